"""Trying an edit before it is built, by running the real filters, rules and gates on its words."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import pyarrow as pa

from wordkiln.columns import among, strings
from wordkiln.config.schema import ROLES, WORD_GATES, Rule
from wordkiln.curate import filters
from wordkiln.curate.curation import curate
from wordkiln.errors import WordkilnError
from wordkiln.facts.families import FORM_OF
from wordkiln.formats import ledger
from wordkiln.formats.ledger import Entry
from wordkiln.pipeline.ingredients import Ingredients
from wordkiln.release import gates
from wordkiln.sources.word_list import WordList
from wordkiln.triage.lists import Lists

DEFINITION_GATES = ("must_define", "clean_definitions")


@dataclass(frozen=True)
class Change:
    """A word is put into the list in a file, or taken out of it."""

    path: str
    spelling: str
    is_listed: bool
    definition: str | None = None


@dataclass(frozen=True)
class Fate:
    """What the next build will do with a word in one dictionary."""

    rows: Sequence[Entry]  # of its ledger
    is_sure: bool  # False if it depends on a source that only a build can read

    @property
    def is_kept(self) -> bool:
        return self.is_sure and any(row["kept"] for row in self.rows)

    @property
    def is_hidden(self) -> bool:
        return self.is_kept and any(map(filters.hides, self.rows))


@dataclass(frozen=True)
class Breach:
    """A gate that a word will fail."""

    dictionary: str
    gate: str
    through: str | None  # the list by which the gate names the word, if it does so by a list


class Trial:
    """Some words, and some changes to the lists. A dictionary is curated when it is asked about.

    A source that only a build can read, such as a plugin's fact or a spell checker that has not
    been expanded, is left out. A fate that it could alter is then marked as unsure.
    """

    def __init__(
        self, lists: Lists, words: Sequence[str], changes: Collection[Change] = ()
    ) -> None:
        self.lists, self.words = lists, words
        self.changes: dict[str, list[Change]] = {}  # by path
        self.exempt: dict[Rule, list[str]] = {}  # the words that a `hide` rule is changed to spare
        self._drafts: dict[str, Draft] = {}
        self.change(changes)

    def __getitem__(self, dictionary: str) -> "Draft":
        if dictionary not in self._drafts:
            self._drafts[dictionary] = Draft(self, dictionary)
        return self._drafts[dictionary]

    def change(self, changes: Collection[Change]) -> None:
        for change in changes:
            self.changes.setdefault(change.path, []).append(change)
        for name in self.lists.reached_by({change.path for change in changes}, with_gates=True):
            self._drafts.pop(name, None)

    def spare(self, rule: Rule, played: str) -> None:
        """Stop a `hide` rule from fitting a word, in every recipe that has the rule."""
        self.exempt.setdefault(rule, []).append(played)
        self._drafts.clear()


class Draft:
    """One dictionary, curated from the excerpts of its lists."""

    def __init__(self, trial: Trial, name: str) -> None:
        self._trial, self._name = trial, name
        self._recipe, self._language = trial.lists.recipe(name), trial.lists.language(name)
        self._played = strings(list(map(self._language.play, trial.words)))
        self._lists: dict[str, WordList] = {}
        self._incomplete: dict[str, list[str]] = {}  # the unread sources that each list lacks
        in_roles = [each for role in ROLES for each in getattr(self._recipe, role)]
        in_gates = [each for g in WORD_GATES for each in getattr(self._recipe.gates, g).lists]
        self._gather([*in_roles, *in_gates])
        self.unread = [source for each in in_roles for source in self._incomplete.get(each, [])]
        self.table: pa.Table | None = None
        self._rows: dict[str, list[Entry]] = {}
        with suppress(WordkilnError):  # The build reports a recipe that is at fault.
            self._curate()

    def fate(self, word: str) -> Fate:
        rows, recipe = self._rows.get(self._language.play(word), []), self._recipe
        if not (self.unread and rows):
            return Fate(rows, is_sure=self.table is not None and not self.unread)
        entry, incomplete = filters.deciding(rows), self._incomplete.keys()
        if entry["kept"]:  # Of the missing lists, only one that hides can touch an allowed word.
            can_hide = incomplete & {*recipe.hide} or any(rule.hide for rule in recipe.rules)
            is_allowed = any(row["source"] in {*recipe.allow} - incomplete for row in rows)
            return Fate(rows, is_allowed and not can_hide)
        # An `allow` list outweighs every blocklist but the dictionary's own, which comes first.
        deciding = {
            entry["detail"],
            *(recipe.allow if entry["detail"] != recipe.exclude[0] else ()),
        }
        is_blocked = entry["rule"] == "excluded" and not incomplete & deciding
        return Fate(rows, is_blocked or entry["rule"] in filters.LIMITS)

    def lines(self, name: str, word: str) -> list[str]:
        """The entries of a list that bring a word: Straße and Strasse, or a form's lemma."""
        listed, played = self._lists[name], self._language.play(word)
        rows = listed.entries.filter(among(listed.played, strings([played]))).to_pylist()
        lemmas = [row[FORM_OF] for row in rows if row.get(FORM_OF)]
        return self.lines(name, lemmas[0]) if lemmas else [row["entry"] for row in rows]

    def breaches(self, word: str) -> list[Breach]:
        return self._breaches.get(self._language.play(word), [])

    def size_gate(self, words: Sequence[str]) -> str | None:
        """The gate on size that these words would fail, counting from the last build."""
        if not (build := self._trial.lists.build(self._name)):
            return None
        count, limits = build.manifest["counts"]["words"], self._recipe.gates
        fewest, most = limits.min_words or 0, limits.max_words or float("inf")
        if fewest + len(words) <= count <= most - len(words):
            return None
        before = self._trial.lists.last_ledger(self._name, words)
        for played in set(map(self._language.play, words)):
            if (fate := self.fate(played)).is_sure:
                count += fate.is_kept - any(row["kept"] for row in before.get(played, []))
        return "min_words" if count < fewest else "max_words" if count > most else None

    def _gather(self, names: Sequence[str]) -> None:
        trial, lists = self._trial, self._trial.lists
        sources = [name for name in names if not lists.project.is_dictionary(name, self._name)]
        self._lists = lists.excerpts.of(self._name, sources, trial.words)
        for name in dict.fromkeys(names):
            if name not in sources and (table := trial[name].table) is not None:
                self._lists[name] = WordList.of_dictionary(name, table, self._language)
                if trial[name].unread:
                    self._incomplete[name] = trial[name].unread
            elif name not in self._lists:
                # A missing `include` offers every word, so that the filters can still judge them.
                offered = self._played if name in self._recipe.include else strings([])
                self._lists[name] = WordList.of(name, pa.table({"entry": offered}), self._language)
                self._incomplete[name] = [name]
            if name in sources and (changes := trial.changes.get(lists.path(name))):
                self._lists[name] = _changed(self._lists[name], changes)

    def _curate(self) -> None:
        lists, exempt = self._trial.lists, self._trial.exempt
        rules = [
            rule.model_copy(update={"hide": f"({rule.hide}) and word not in {exempt[rule]}"})
            if rule in exempt
            else rule
            for rule in ([] if self.unread else self._recipe.rules)  # They need every column.
        ]
        recipe, found = self._recipe.model_copy(update={"rules": rules}), Ingredients(self._lists)
        sources = {name: lists.source(name) for name in self._lists if name not in self._incomplete}
        found.add_families(recipe, {name: source for name, source in sources.items() if source})
        curation = curate(self._name, recipe, self._language, found.lists, wordnet=found.wordnet)
        rows = curation.ledger.filter(among(curation.ledger["word"], self._played))
        self.table, self._rows = curation.table, ledger.by_word(rows.to_pylist())

    @cached_property
    def _breaches(self) -> dict[str, list[Breach]]:
        found: dict[str, list[Breach]] = {}
        if self.table is None:
            return found
        asked = self.table.filter(among(self.table["word"], self._played))
        for gate, wrong in self._wrong_words(asked):
            for word in wrong.filter(among(wrong, self._played)).to_pylist():
                if self.fate(word).is_sure:
                    ways = self._ways_of_naming(gate, word)
                    found.setdefault(word, []).extend(Breach(self._name, gate, w) for w in ways)
        return found

    def _wrong_words(self, table: pa.Table) -> Iterator[tuple[str, pa.Array]]:
        limits, source_of = self._recipe.gates, self._trial.lists.source
        yield from gates.wrong_words(limits, table, self._language, self._lists)
        if not self.unread:
            yield "clean_definitions", gates.unclean(limits.clean_definitions, table, self._lists)
            edits = [v for k, v in self._lists.items() if (s := source_of(k)) and s.may_be_empty]
            yield "must_define", gates.without_edits(gates.undefined(limits, table), edits)

    def _ways_of_naming(self, gate: str, word: str) -> Iterator[str | None]:
        if gate in DEFINITION_GATES:
            yield None
            return
        named = getattr(self._recipe.gates, gate)
        if word in map(self._language.play, named.words):
            yield None
        for name in named.lists:
            if self._trial.lists.project.is_dictionary(name, self._name):
                yield from [name] if self._trial[name].fate(word).is_kept else []
            elif name not in self._incomplete and self.lines(name, word):
                yield name


def _changed(listed: WordList, changes: Sequence[Change]) -> WordList:
    latest = {listed.language.play(each.spelling): each for each in changes}
    added = [each for each in latest.values() if each.is_listed]
    entries = {"entry": strings([each.spelling for each in added])}
    if any(each.definition for each in added):
        entries["definition"] = pa.array([each.definition for each in added])
    return listed.part(~among(listed.played, strings(list(latest)))).extended(pa.table(entries))
