"""The steps that would change a word's fate in one dictionary, each checked in a trial."""

import codecs
import shlex
from collections.abc import Mapping, Sequence

from wordkiln.config import edits
from wordkiln.config.schema import Rule
from wordkiln.curate.filters import FILTERS, deciding, hides
from wordkiln.formats.ledger import Entry
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE, Build, command_to_build
from wordkiln.language import Language
from wordkiln.triage import typed_words
from wordkiln.triage.causes import Causes
from wordkiln.triage.lists import Lists
from wordkiln.triage.trial import DEFINITION_GATES, Breach, Change, Trial


def advise(
    lists: Lists,
    build: Build,
    causes: Causes,
    words: Sequence[str],
    respelt: Mapping[str, Sequence[Entry]],
) -> list[str]:
    """A remedy for each word. `respelt` has the ledger's rows for élève under the key eleve."""
    language = build.language
    meant = [_meant(word, build, causes, respelt) for word in words]
    possible = {
        each: rows for each, rows in meant if not causes.why_unplayable(language.play(each))
    }
    steps = _steps(Trial(lists, list(possible)), build, possible)
    remedies = []
    for word, (spelling, rows) in zip(words, meant, strict=True):
        is_as_typed, aim = language.play(spelling) == language.play(word), _aim(rows)
        if spelling not in possible:
            obstacle = causes.why_unplayable(language.play(spelling))
            remedies.append(f"no edit of a list would help, as {obstacle}")
        elif is_as_typed:
            remedies.append(f"to {aim} it, {steps[spelling]}")
        elif aim == "keep":
            remedies.append(f"to keep it as {spelling}, {steps[spelling]}")
        else:
            kept = [row for row in respelt.get(language.play(word), rows) if row["kept"]]
            choice = " or ".join({row["word"]: _written(row, language) for row in kept}.values())
            remedies.append(f"to play it, write {choice}, which is in {build.name}")
    return remedies


def _meant(
    word: str, build: Build, causes: Causes, respelt: Mapping[str, Sequence[Entry]]
) -> tuple[str, Sequence[Entry]]:
    """The spelling that a remedy should be about, and its rows in the ledger."""
    language, played = build.language, build.language.play(word)
    if played in respelt:
        entry = deciding(respelt[played])
        rows = [row for row in respelt[played] if row["word"] == entry["word"]]
        return _written(entry, language), rows
    spelling = word if language.capitalised_nouns else language.lower_case(word)
    if language.first_stray(played):
        spelling = typed_words.without_punctuation(spelling, language) or spelling
    return spelling, causes.rows(language.play(spelling))


def _written(entry: Entry, language: Language) -> str:
    keeps_case = language.capitalised_nouns and not entry["entry"].isupper()
    return entry["entry"] if keeps_case else entry["word"]


def _aim(rows: Sequence[Entry]) -> str:
    if not any(row["kept"] for row in rows):
        return "keep"
    return "offer" if any(map(hides, rows)) else "drop"


def _steps(trial: Trial, build: Build, rows: Mapping[str, Sequence[Entry]]) -> dict[str, str]:
    """Each round takes one more step for every word, so that one trial can check them all."""
    pending = advices = [_Advice(trial, build, word, own) for word, own in rows.items()]
    while pending := [advice for advice in pending if advice.take_a_step()]:
        trial.change([change for advice in pending for change in advice.changes])
        for advice in pending:
            for rule in advice.exempt_from:
                trial.spare(rule, build.language.play(advice.word))
    return {advice.word: advice.in_words() for advice in advices}


class _Advice:
    def __init__(self, trial: Trial, build: Build, word: str, rows: Sequence[Entry]) -> None:
        self.word = word
        self.changes: list[Change] = []
        self.exempt_from: list[Rule] = []
        self._trial, self._lists, self._build, self._built_rows = trial, trial.lists, build, rows
        self._name, self._aim = build.name, _aim(rows)
        self._steps: dict[str, str] = {}  # each step, with a remark on why it is needed
        self._commands: dict[str, list[str]] = {}  # the dictionaries to give `add` and `block`

    def take_a_step(self) -> bool:
        """Deal with the first thing that is still in the way. Return False if nothing is."""
        act = {"keep": self._keep, "offer": self._offer, "drop": self._drop}[self._aim]
        return act(self._name) or self._pass_gates()

    def in_words(self) -> str:
        steps = [*map(self._command, self._commands), *map("".join, self._steps.items())]
        reached = self._reached()
        for breach in self._breaches():
            gate = self._gate(breach.dictionary, breach.gate)
            if breach.gate in DEFINITION_GATES:
                command = f"wordkiln define {self.word} --set TEXT -d {self._name}"
                steps.append(f"give it an inoffensive definition with `{command}`, for the gates")
            elif breach.through:
                steps.append(f"take it out of the list {breach.through}, which {gate} names")
            else:
                steps.append(f"take it out of {gate}")
        for name in reached:
            if limit := self._trial[name].size_gate([self.word]):
                steps.append(f"loosen {self._gate(name, limit)}")
        recipes = self._lists.project.dictionaries
        built = [n for n in reached[1:] if recipes[n].publish and self._lists.build(n)]
        command = command_to_build(",".join([self._name, *built]), self._build.recipe_file)
        rebuild = f"{'; then ' if steps else ''}run `{command}`"
        return ". ".join([", and ".join(dict.fromkeys(steps)) + rebuild, *self._cautions(reached)])

    def _cautions(self, reached: Sequence[str]) -> list[str]:
        fate, recipes = self._trial[self._name].fate(self.word), self._lists.project.dictionaries
        cautions = ["It will be valid, but hidden"] if fate.is_hidden else []
        if not fate.is_sure and (unread := self._trial[self._name].unread):
            cautions.append(f"The rules were not tried, as only a build can read {unread[0]}")
        if others := [name for name in reached if name != self._name and recipes[name].publish]:
            cautions.append(f"That also reaches {', '.join(others)}")
        return cautions

    def _keep(self, name: str) -> bool:
        # A word must get into the guesses before it can be an answer.
        if any(self._keep(base) for base in self._lists.bases(name)):
            return True
        if self._trial[name].fate(self.word).is_kept:
            return False
        blocklists = self._lists.editable(name, "block")
        if rows := self._rows(name):
            entry = deciding(rows)
            is_blocked = entry["rule"] == "excluded" and not entry["form_of"]
            blocklists = [each for each in blocklists if is_blocked and each == entry["detail"]]
        if any(self._unlist(each, name) for each in blocklists):
            return True
        return self._run("add", name)

    def _drop(self, name: str) -> bool:
        fate = self._trial[name].fate(self.word)
        if fate.is_sure and not fate.is_kept:
            return False
        kept, editable = (
            [r for r in self._rows(name) if r["kept"]],
            self._lists.editable(name, "add"),
        )
        is_only_added = all(row["source"] in editable and not row["form_of"] for row in kept)
        if is_only_added and any(self._unlist(row["source"], name) for row in kept):
            return True
        return self._run("block", name)

    def _offer(self, name: str) -> bool:
        if not (hiding := list(filter(hides, self._rows(name)))):
            return False
        entry, recipe = hiding[0], self._lists.project.dictionaries[name]
        if entry["rule"] not in FILTERS:
            return self._exempt(name, entry["rule"])
        if entry["detail"] in recipe.hide:
            return self._unlist(entry["detail"], name)
        # It was hidden in a dictionary that this one includes.
        return entry["detail"] in self._lists.project.dictionaries and self._offer(entry["detail"])

    def _pass_gates(self) -> bool:
        """Mend a gate that names the word through a list. `in_words` reports the other gates."""
        for breach in self._breaches():
            name, through = breach.dictionary, breach.through
            if not through:
                continue
            if breach.gate == "must_have" and self._aim == "keep":
                if self._run("add", name):
                    return True
                continue
            remark = f" (as the gate `{breach.gate}` of {name} names {through})"
            if self._unlist(through, name, remark=remark):
                return True
        return False

    def _rows(self, name: str) -> Sequence[Entry]:
        """The word's rows in the trial's ledger or, if the trial is unsure, in the last build's."""
        if (fate := self._trial[name].fate(self.word)).is_sure:
            return fate.rows
        if name == self._name:
            return self._built_rows
        return next(iter(self._lists.last_ledger(name, [self.word]).values()), [])

    def _unlist(self, name: str, user: str, remark: str = "") -> bool:
        """Take the word out of one of the lists of `user`. Return False if that is no new step."""
        if self._lists.project.is_dictionary(name, user):
            return self._take_out_of_dictionary(name, remark)
        path, source, draft = self._lists.path(name), self._lists.source(name), self._trial[user]
        lines = [self.word] if name in draft.unread else draft.lines(name, self.word)
        changes = [Change(path, line, is_listed=False) for line in lines]
        if set(changes) <= set(self.changes):
            return False
        is_scrambled = bool(source and source.rot13)
        what = " and ".join(f"`{codecs.encode(x, 'rot13') if is_scrambled else x}`" for x in lines)
        if is_scrambled or self._lists.is_plain(name):
            what = f"the line{'s' if len(lines) > 1 else ''} {what}"
        self._steps[f"remove {what}{' (in rot13)' if is_scrambled else ''} from {path}"] = remark
        self.changes += changes
        return True

    def _take_out_of_dictionary(self, dictionary: str, remark: str) -> bool:
        """Prefer a list of exceptions that only this dictionary excludes, such as not-swears."""
        lists = self._lists
        for name in lists.named_for(dictionary, "block")[1:]:
            users = {user for user, role in lists.uses(name) if role == "exclude"}
            source, change = lists.source(name), Change(lists.path(name), self.word, is_listed=True)
            is_legible = source and not source.rot13 and lists.is_plain(name)
            if is_legible and users == {dictionary} and change not in self.changes:
                self._steps[f"add the line `{self.word}` to {change.path}"] = remark
                self.changes.append(change)
                return True
        return self._run("block", dictionary)

    def _exempt(self, dictionary: str, rule_name: str) -> bool:
        played = self._lists.language(dictionary).play(self.word)
        for number, rule in enumerate(self._lists.project.dictionaries[dictionary].rules):
            if rule.name == rule_name and rule not in self.exempt_from:
                place = self._lists.place(dictionary, "rules", number)
                test = f"({' '.join(rule.expression.split())}) and word != {played!r}"
                self._steps[f"change the rule {rule.name} in {place} to `hide: {test}`"] = ""
                self.exempt_from.append(rule)
                return True
        return False

    def _run(self, edit: str, dictionary: str) -> bool:
        if dictionary in self._commands.setdefault(edit, []):
            return False
        for name in self._lists.with_partners([dictionary], edit):
            self._commands[edit].append(name)
            for own in ("add", "block"):
                path = self._lists.path(edits.source_name(name, own))
                self.changes.append(Change(path, self.word, is_listed=own == edit))
        return True

    def _command(self, edit: str) -> str:
        command = ["wordkiln", edit, self.word]
        command += [part for name in dict.fromkeys(self._commands[edit]) for part in ("-d", name)]
        command += ["--alone"]
        if self._build.recipe_file != DEFAULT_RECIPE_FILE:
            command += ["--configfile", self._build.recipe_file]
        return (
            f"run `{' '.join(part if part.isalnum() else shlex.quote(part) for part in command)}`"
        )

    def _gate(self, dictionary: str, gate: str) -> str:
        return (
            f"the gate `{gate}` of {dictionary} in {self._lists.place(dictionary, 'gates', gate)}"
        )

    def _breaches(self) -> list[Breach]:
        names = self._reached(with_gates=True)
        return [breach for name in names for breach in self._trial[name].breaches(self.word)]

    def _reached(self, *, with_gates: bool = False) -> list[str]:
        recipes, paths = self._lists.project.dictionaries, {each.path for each in self.changes}
        ruled = [name for name in recipes if set(recipes[name].rules) & set(self.exempt_from)]
        listed = self._lists.reached_by(paths, with_gates=with_gates)
        return list(dict.fromkeys([self._name, *listed, *ruled]))
