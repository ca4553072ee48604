"""Why one dictionary has a word or lacks it, in a sentence."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from wordkiln.curate import filters
from wordkiln.errors import BuildError, DefinitionError
from wordkiln.formats import ledger
from wordkiln.formats.ledger import Entry
from wordkiln.formats.manifest import Build
from wordkiln.triage import typed_words
from wordkiln.triage.limits import Misfit, misfits
from wordkiln.triage.lists import Lists

if TYPE_CHECKING:
    from wordkiln.english.wordnet import WordNet

ABSENT = "in-no-source"
LEFT_OUT = "and those are left out"  # how the reason ends for a name that no source has


class Cause(NamedTuple):
    rule: str
    reason: str
    note: str | None = None


class Names:
    """Looks each word up in WordNet at most once."""

    def __init__(self) -> None:
        self._found: dict[str, str | None] = {}

    def of(self, played: str) -> str | None:
        """Paris for paris, if English has it only with capitals."""
        if played not in self._found:
            self._found[played] = None
            with suppress(DefinitionError):
                self._found[played] = self._wordnet.capitalised(played)
        return self._found[played]

    @cached_property
    def _wordnet(self) -> "WordNet":
        from wordkiln.english.wordnet import WordNet

        return WordNet.find()


class Causes:
    """The causes for some words. A word such as x-ray can also be asked about as xray."""

    def __init__(self, lists: Lists, build: Build, words: Sequence[str], names: Names) -> None:
        self._lists, self._build, self._language, self._names = lists, build, build.language, names
        played = set(map(build.language.play, words))
        played |= {typed_words.without_punctuation(word, build.language) for word in played} - {""}
        self._words = sorted(played)
        self._ledger = ledger.by_word(ledger.look_up(build, *played))

    def rows(self, played: str) -> list[Entry]:
        return self._ledger.get(played, [])

    def of(self, played: str) -> Cause:
        rows = self.rows(played)
        entry = filters.deciding(rows) if rows else None
        rule = entry["rule"] if entry else ABSENT
        note = next(filter(None, (each["note"] for each in [entry, *rows] if each)), None)
        if self._language.first_stray(played):
            return Cause(rule, typed_words.describe_stray(played, self._language), note)
        if not (entry and entry["kept"]) and (misfit := self._misfits.get(played)):
            reason = f"the game cannot play it, as it is {misfit.step.description}"
            return Cause(misfit.step.rule, reason, note)
        if not entry and (cause := self._blocked(played) or self._left_out_of_parent(played)):
            return cause
        decided = f"it is {self._describe(entry)}" if entry else "no source has it"
        if name := self.as_a_name(played):
            kind = "an abbreviation" if name.isupper() else "a name"
            decided = f"{name} is {kind}, {LEFT_OUT}" + (f" ({decided})" if entry else "")
        return Cause(rule, decided, note)

    def why_unplayable(self, played: str) -> str | None:
        """The game's own rule that shuts a word out, with the line that sets it."""
        if stray := self._language.first_stray(played):
            place = self._lists.place(self._build.name, "language")
            return (
                f"the game has no tile for {stray!r} (`language: {self._language.name}` in {place})"
            )
        if misfit := self._misfits.get(played):
            key = filters.LIMITS[misfit.step.rule]
            place = self._lists.place(misfit.dictionary, key)
            return f"`{key}: {misfit.step.detail}` in {place} is a rule of the game"
        return None

    def as_a_name(self, played: str) -> str | None:
        """The name that a missing English word spells, if no filter explains its absence."""
        rows, drops_names = (
            self.rows(played),
            self._build.manifest["recipe"]["proper_nouns"] == "drop",
        )
        entry = filters.deciding(rows) if rows else None
        is_explained = entry and (entry["kept"] or entry["rule"] in filters.FILTERS)
        if self._language.iso_code != "en" or is_explained or not drops_names:
            return None
        return self._names.of(played)

    @cached_property
    def _misfits(self) -> dict[str, Misfit]:
        return misfits(self._lists, self._build.name, self._words)

    @cached_property
    def _blocklists(self) -> dict[str, dict[str, str]]:
        """The words of each of the project's own blocklists, with their notes."""
        names = self._lists.editable(self._build.name, "block")
        return {name: self._lists.file(name).notes(self._language) for name in names}

    @cached_property
    def _parents(self) -> dict[str, "Causes"]:
        project, name = self._lists.project, self._build.name
        parents = (n for n in project.dictionaries[name].include if project.is_dictionary(n, name))
        builds = filter(None, map(self._lists.build, parents))
        return {b.name: Causes(self._lists, b, self._words, self._names) for b in builds}

    def _blocked(self, played: str) -> Cause | None:
        """The ledger has only the words that sources offer, but any word can be blocked."""
        for name, notes in self._blocklists.items():
            if played in notes:
                reason = f"it is blocked in {self._lists.path(name)}, and no source has it"
                return Cause("excluded", reason, notes[played] or None)
        return None

    def _left_out_of_parent(self, played: str) -> Cause | None:
        with suppress(BuildError):  # A damaged parent is reported when it is asked itself.
            for name, parent in self._parents.items():
                cause = parent.of(self._lists.language(name).play(played))
                if cause.rule != ABSENT and not any(row["kept"] for row in parent.rows(played)):
                    reason = f"it is not in {name}, which this is made from: {cause.reason}"
                    return cause._replace(reason=reason)
        return None

    def _describe(self, entry: Entry) -> str:
        """The ledger's reason, with a rule's own sentence in place of its values if it has one."""
        for rule in self._lists.project.dictionaries[self._build.name].rules:
            if rule.name == entry["rule"] and rule.reason:
                entry = {**entry, "detail": " ".join(rule.reason.split()).rstrip(".")}
        return filters.describe(entry)
