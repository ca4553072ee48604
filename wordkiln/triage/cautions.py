"""What someone should know about their edits before they build, and what they should build."""

import shlex
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from wordkiln.config.loading import load_project
from wordkiln.curate import filters
from wordkiln.errors import BuildError, ConfigError
from wordkiln.formats.manifest import BUILD_FOLDER, Build, built_names, command_to_build
from wordkiln.triage.families import Family
from wordkiln.triage.limits import misfits
from wordkiln.triage.lists import Lists
from wordkiln.triage.trial import DEFINITION_GATES, Change, Trial

_SHOWN = 10


class Edited(NamedTuple):
    edit: str
    words: Sequence[str]
    dictionaries: Sequence[str]
    are_named: bool  # whether the dictionaries were chosen with -d


class Cautions:
    def __init__(self, lists: Lists, changes: Sequence[Change], edited: Sequence[Edited]) -> None:
        self._lists, self._changes, self._edited = lists, changes, edited
        self._words = list(
            dict.fromkeys(
                [
                    *(change.spelling for change in changes),
                    *(w for each in edited for w in each.words),
                ]
            )
        )
        self._paths = {change.path for change in changes}
        self._trial = Trial(lists, self._words, changes)
        self._others = _other_recipe_files(self._lists)

    def all(self, families: Sequence[Family]) -> Iterator[str]:
        for edited in self._edited:
            if not edited.are_named:
                yield from self._of_reach(edited, families)
            if edited.edit in ("add", "common"):
                yield from self._of_addition(edited)
            elif edited.edit == "define":
                yield from self._of_definition(edited.words[0], edited.dictionaries)
        yield from self._of_gates(self._trial, self._lists.project.dictionaries)
        for lists, built in self._others.values():
            yield from self._of_gates(Trial(lists, self._words, self._changes), built)

    def build_commands(self) -> list[str]:
        """One command for each recipe file, which builds no more than it needs to."""
        reached: dict[str, list[str]] = defaultdict(list)
        for lists, names in [
            (self._lists, self._lists.project.dictionaries),
            *self._others.values(),
        ]:
            for name in lists.reached_by(self._paths):
                if name in names and lists.project.dictionaries[name].publish:
                    reached[lists.project.recipe_file(name)].append(name)
        commands = [command_to_build(",".join(names), file) for file, names in reached.items()]
        return commands or ["wordkiln build"]

    def _of_reach(self, edited: Edited, families: Sequence[Family]) -> Iterator[str]:
        codes = dict.fromkeys(self._lists.language(name).iso_code for name in edited.dictionaries)
        if len(codes) > 1:
            yield f"this goes to dictionaries in {', '.join(codes)}; -d chooses among them"
        others = self._others
        if edited.edit == "block" and any(each.is_new for each in families):
            # The word may be of a language whose dictionaries have not been built here yet.
            others = _foreign_recipe_files(codes) | others
        for file, (lists, names) in others.items():
            if not set(names) & set(lists.reached_by(self._paths)):
                yield (
                    f"this reaches no dictionary of {file}; to edit one, give "
                    f"--configfile {shlex.quote(file)} and its name, such as -d {names[0]}"
                )

    def _of_addition(self, edited: Edited) -> Iterator[str]:
        """Where an added word will still not be offered."""
        found: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        for name in edited.dictionaries:
            unfit = misfits(self._lists, name, edited.words)
            for word in edited.words:
                if trouble := self._trouble(name, word, unfit):
                    found[word, *trouble].append(name)
        alike: dict[str, list[str]] = defaultdict(list)
        for (word, fate, detail), names in found.items():
            alike[f"{fate} {', '.join(names)}{detail}"].append(word)
        yield from (f"{_some(words)} {fate}" for fate, words in alike.items())

    def _of_definition(self, word: str, dictionaries: Sequence[str]) -> Iterator[str]:
        fates = (self._trial[name].fate(word) for name in dictionaries)
        if all(fate.is_sure and not fate.is_kept for fate in fates):
            where = dictionaries[0] if len(dictionaries) == 1 else "any dictionary"
            yield f"{word} is not in {where}, so its definition is not used; add the word too"

    def _trouble(self, name: str, word: str, unfit: Iterable[str]) -> tuple[str, str] | None:
        """The words of a warning that go before and after the dictionary's name."""
        language, draft = self._lists.language(name), self._trial[name]
        if (played := language.play(word)) in unfit or language.first_stray(played):
            return "does not fit the letters or the limits of", ""
        if not (fate := draft.fate(word)).is_sure:
            return "was not tried against the rules of", ", which only a build can do"
        if not fate.rows:
            return "does not reach", "; name that with -d if it should"
        if not fate.is_kept:
            return (
                "is still kept out of",
                f", as it is {filters.summary(filters.deciding(fate.rows))}",
            )
        for base in self._lists.bases(name):
            if (own := self._trial[base].fate(word)).is_sure and not own.is_kept:
                return "will be in", f", but not in {base}, which it is made from; add it there too"
        return ("stays hidden in", "") if fate.is_hidden else None

    def _of_gates(self, trial: Trial, dictionaries: Iterable[str]) -> Iterator[str]:
        lists = trial.lists
        alike: dict[str, list[str]] = defaultdict(list)
        for name in lists.reached_by(self._paths, with_gates=True):
            if name not in dictionaries:
                continue
            failing: dict[tuple[str, str | None], list[str]] = defaultdict(list)
            for word in self._words:
                for breach in trial[name].breaches(word):
                    failing[breach.gate, breach.through].append(word)
            for (gate, through), words in failing.items():
                verb = "needs another definition of" if gate in DEFINITION_GATES else "names"
                way = f" through the list {through}" if through else ""
                place = lists.place(name, "gates", gate)
                alike[f"`{gate}` in {place}, which {verb} {_listed(words)}{way}"].append(name)
            if limit := trial[name].size_gate(self._words):
                alike[f"`{limit}` in {lists.place(name, 'gates', limit)}"].append(name)
        for gate, names in alike.items():
            failure = f"{', '.join(names)} will fail the gate {gate}"
            yield f"{failure}; change the gate, or undo this edit"


def _listed(words: Sequence[str]) -> str:
    rest = len(words) - _SHOWN
    return ", ".join(words[:_SHOWN]) + (f" and {rest:,} more" if rest > 0 else "")


def _some(words: Sequence[str]) -> str:
    return f"each of {_listed(words)}" if len(words) > 1 else words[0]


def _other_recipe_files(lists: Lists) -> dict[str, tuple[Lists, list[str]]]:
    """Each other recipe file that has built something here, with its lists and what it built."""
    built: dict[str, list[str]] = defaultdict(list)
    for name in built_names():
        with suppress(BuildError):
            if name not in lists.project.dictionaries:
                built[Build.open(BUILD_FOLDER / name).recipe_file].append(name)
    found = {}
    for file, names in built.items():
        with suppress(ConfigError):
            project = load_project([Path(file)])
            if current := [name for name in names if name in project.dictionaries]:
                found[file] = Lists(project), current
    return found


def _foreign_recipe_files(codes: Collection[str]) -> dict[str, tuple[Lists, list[str]]]:
    """The files in config/ with dictionaries in other languages than these, and their names."""
    found = {}
    for path in sorted(Path("config").glob("*.yaml")):
        with suppress(ConfigError):
            lists = Lists(load_project([path]))
            if names := [
                n for n in lists.project.targets if lists.language(n).iso_code not in codes
            ]:
                found[path.as_posix()] = lists, names
    return found
