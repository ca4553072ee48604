"""What would change a word's fate in one dictionary, with every gate that the change would fail."""

import codecs
import shlex
from collections.abc import Sequence

from wordkiln.config import edits
from wordkiln.curate.filters import FILTERS, Remedy, deciding, remedy_for
from wordkiln.formats.ledger import Entry
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE, Build
from wordkiln.triage.forecast import Forecast, has_rules, limits_needed, size_gate
from wordkiln.triage.lists import Lists


class Advice:
    """Gathers the steps for one word, and follows each in a forecast of the next build."""

    def __init__(self, lists: Lists, build: Build, word: str, rows: Sequence[Entry]) -> None:
        self._lists, self._build, self._word, self._rows = lists, build, word, rows
        self._name, self._recipe = build.name, lists.project.dictionaries[build.name]
        self._entry = deciding(rows) if rows else None
        self._forecast = Forecast(lists, word)
        self._steps: list[str] = []
        self._cautions: list[str] = []

    def sentence(self, called: str = "it") -> str:
        language = self._build.language
        if language.first_stray(language.play(self._word)):
            return self._to_keep(Remedy.RESPELL, called)
        match remedy := remedy_for(self._entry) if self._entry else Remedy.ADD:
            case Remedy.UNHIDE:
                return self._to_offer()
            case Remedy.TAKE_BACK | Remedy.BLOCK:
                return self._to_drop()
        return self._to_keep(remedy, called)

    def _to_keep(self, remedy: Remedy, called: str) -> str:
        language, entry = self._build.language, self._entry
        if remedy is Remedy.RESPELL:
            stray = language.first_stray(language.play(self._word))
            self._steps.append(
                f"give {self._place(self._name)} a language that extends {language.name} and has "
                f"{stray!r} in its `tiles` or `folds`"
            )
            self._run("add", self._name)
        elif remedy is Remedy.UNBLOCK and entry and self._has_line(entry, "block"):
            self._unblock(entry["detail"])
        else:
            self._widen_limits()
            if not (remedy is Remedy.WIDEN_LIMITS and self._has_only_limits()):
                self._run("add", self._name)
        self._clear_gates(growth=1)
        if self._forecast.is_hidden(self._name):
            self._cautions.append("It will be valid, but hidden")
        elif has_rules(self._recipe, "hide"):
            self._cautions.append("A rule may still hide it")
        return self._conclude(f"keep {called}")

    def _to_drop(self) -> str:
        kept = [row for row in self._rows if row["kept"]]
        if all(remedy_for(row) is Remedy.TAKE_BACK and self._has_line(row, "add") for row in kept):
            for name in dict.fromkeys(row["source"] for row in kept):
                self._unlist(name, self._name)
        else:
            self._run("block", self._name)
        self._clear_gates(growth=-1)
        return self._conclude("drop it")

    def _to_offer(self) -> str:
        self._unhide(self._name, self._rows)
        self._clear_gates(growth=0)
        return self._conclude("offer it")

    def _has_line(self, row: Entry, edit: str) -> bool:
        """Whether a line in one of the project's own lists decided this row."""
        name = row["detail"] if edit == "block" else row["source"]
        return not row["form_of"] and name in self._lists.editable(self._name, edit)

    def _has_only_limits(self) -> bool:
        """Whether nothing after the limits can drop the word."""
        recipe = self._recipe
        is_filtered = recipe.require or recipe.min_sources > 1 or recipe.roman_numerals == "drop"
        return not (
            is_filtered or has_rules(recipe, "drop") or self._forecast.excluding(self._name)
        )

    def _unblock(self, blocklist: str) -> None:
        self._unlist(blocklist, self._name)
        if self._forecast.is_allowed(self._name):
            return
        if self._forecast.excluding(self._name):
            self._run("add", self._name)
        elif has_rules(self._recipe, "drop"):
            self._cautions.append("Its rules will then judge the word like any other")

    def _widen_limits(self) -> None:
        needs = limits_needed(self._recipe, self._build.language, self._word)
        if not needs:
            return
        heirs = [heir for key in needs for heir in self._heirs(key)]
        widened = list(dict.fromkeys([self._name, *heirs]))
        self._forecast.widened.update(widened)
        settings = " and ".join(f"`{key}: {need}`" for key, need in needs.items())
        step = f"set {settings} in the recipe of {self._place(self._name)}"
        self._steps.append(step + (f" (inherited by {', '.join(widened[1:])})" if heirs else ""))
        recipes = self._lists.project.dictionaries
        capped = [n for n in recipes if recipes[n].gates.max_words and self._forecast.reaches(n)]
        if capped:
            self._cautions.append(
                "Wider limits let other words in, so the gate `max_words` of "
                f"{', '.join(capped)} may need raising"
            )

    def _heirs(self, key: str) -> list[str]:
        """The dictionaries that take a key from this one's recipe, through a YAML anchor."""
        project = self._lists.project
        written = project.written.get("dictionaries", {})
        if not (own := written.get(self._name)):
            return []
        # What a recipe inherits is recorded under its key `<<`, with the lines that it came from.
        own_lines = {line for keys, line in own.lines.items() if keys[:-1] == own.keys}
        merging = {keys[1] for keys, n in own.lines.items() if "<<" in keys and n in own_lines}
        return [
            name
            for name, other in written.items()
            if name in merging - {self._name}
            and (*other.keys, key) not in other.lines
            and getattr(project.dictionaries[name], key) == getattr(self._recipe, key)
        ]

    def _unhide(self, dictionary: str, rows: Sequence[Entry]) -> None:
        recipe, forecast = self._lists.project.dictionaries[dictionary], self._forecast
        for name in recipe.hide:
            if forecast.is_in(name, dictionary):
                self._unlist(name, dictionary)
        for parent in forecast.parents(dictionary):
            if forecast.is_hidden(parent) or any(row["detail"] == parent for row in rows):
                self._unhide(parent, self._lists.ledger_rows(parent, self._word))
        played = self._lists.language(dictionary).play(self._word)
        fitting = {row["rule"] for row in rows if row["kept"] and row["rule"] not in FILTERS}
        for rule in recipe.rules:
            if rule.name in fitting:
                self._steps.append(
                    f"change the rule {rule.name} of {self._place(dictionary)} to "
                    f"`hide: ({' '.join(rule.expression.split())}) and word != {played!r}`"
                )
            elif rule.action == "hide":
                self._cautions.append(f"The rule {rule.name} may still hide it")

    def _unlist(self, name: str, user: str) -> None:
        """Take the word out of a list that the recipe of `user` names."""
        lists = self._lists
        if lists.project.is_dictionary(name, user):
            self._take_out_of_dictionary(name)
            return
        rows = self._rows if user == self._name else lists.ledger_rows(user, self._word)
        heads = [row["form_of"] for row in rows if row["detail"] == name and row["form_of"]]
        line, source = heads[0] if heads else self._word, lists.source(name)
        if source and source.rot13:
            what = f"the line `{codecs.encode(line, 'rot13')}` (it is in rot13)"
        else:
            what = f"the line `{line}`" if lists.is_plain(name) else f"`{line}`"
        self._steps.append(f"remove {what} from {lists.path(name)}")
        self._forecast.change(name, has_word=False)

    def _take_out_of_dictionary(self, dictionary: str) -> None:
        """A list of exceptions that serves this dictionary alone is the place, if it has one."""
        lists = self._lists
        for name in lists.named_for(dictionary, "block")[1:]:
            excluding = {user for user, role in lists.uses(name) if role == "exclude"}
            is_legible = (
                (source := lists.source(name)) and not source.rot13 and lists.is_plain(name)
            )
            if (
                is_legible
                and excluding == {dictionary}
                and not self._forecast.is_allowed(dictionary)
            ):
                self._steps.append(f"add the line `{self._word}` to {lists.path(name)}")
                self._forecast.change(name, has_word=True)
                return
        self._run("block", dictionary)

    def _run(self, edit: str, dictionary: str) -> None:
        command = ["wordkiln", edit, self._word, "-d", dictionary, "--alone"]
        if self._build.recipe_file != DEFAULT_RECIPE_FILE:
            command += ["--configfile", self._build.recipe_file]
        quoted = [part if part.isalnum() else shlex.quote(part) for part in command]
        self._steps.append(f"run `{' '.join(quoted)}`")
        for own in ("add", "block"):
            self._forecast.change(edits.source_name(dictionary, own), has_word=own == edit)

    def _clear_gates(self, growth: int) -> None:
        for obstacle in list(self._forecast.obstacles()):
            name, gate, through = obstacle.dictionary, obstacle.gate, obstacle.through
            if through and gate != "must_have" and self._forecast.is_in(through, name):
                self._unlist(through, name)
                self._steps[-1] += f" (as the gate `{gate}` of {name} names {through})"
        for obstacle in self._forecast.obstacles():
            gate = f"the gate `{obstacle.gate}` of {self._place(obstacle.dictionary)}"
            if obstacle.through:
                step = f"take it out of the list {obstacle.through}, which {gate} names"
            else:
                step = f"take it out of {gate}"
            self._steps.append(step if obstacle.is_certain else f"{step} if that then fails")
        for name in filter(self._forecast.reaches, self._lists.project.dictionaries):
            if self._forecast.fits(name) and (limit := size_gate(self._lists, name, growth)):
                self._steps.append(f"loosen the gate `{limit}` of {self._place(name)}")

    def _place(self, dictionary: str) -> str:
        project = self._lists.project
        if dictionary == self._name or not project.written:
            return f"{dictionary} in {self._build.recipe_file}"
        file = project.recipe_file(dictionary).removeprefix(f"{self._lists.root.as_posix()}/")
        return f"{dictionary} in {file}"

    def _conclude(self, aim: str) -> str:
        steps, rebuild = ", and ".join(dict.fromkeys(self._steps)), self._build.build_command
        recipes = self._lists.project.dictionaries
        others = [
            name
            for name in recipes
            if name != self._name and recipes[name].publish and self._forecast.reaches(name)
        ]
        if others:
            count = (
                "1 other dictionary" if len(others) == 1 else f"{len(others)} other dictionaries"
            )
            self._cautions.append(f"That reaches {count} too")
        advice = f"to {aim}, {steps}{'; then ' if steps else ''}run `{rebuild}`"
        return ". ".join([advice, *self._cautions])
