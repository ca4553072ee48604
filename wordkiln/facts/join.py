"""Joining what lists know onto words.

The first source that knows a value gives it. Facts that are lists, such as labels, are merged.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, contiguous, to_numpy
from wordkiln.errors import BuildError
from wordkiln.known_facts import RATINGS
from wordkiln.sources.merging import merge_lists, merge_rows
from wordkiln.sources.word_list import WordList, play


@dataclass(frozen=True)
class Knowledge:
    """What one source knows of some of the words: at most one row for each."""

    source: str
    places: Numbers  # which word each row is about
    facts: pa.Table

    @classmethod
    def of(cls, listed: WordList, places: Numbers, only: Sequence[str] = ()) -> "Knowledge":
        """`places` is the word of each entry, or -1.

        A capitalised entry's facts are used only when the list has no lower-case entry.
        """
        has_ordinary_entry = np.zeros(places.max(initial=0) + 2, np.bool_)
        has_ordinary_entry[places[listed.is_ordinary]] = True
        is_used = (places >= 0) & (listed.is_ordinary | ~has_ordinary_entry[places])
        names = [name for name in listed.facts if not only or name in only]
        rows = listed.entries.select(names).append_column("_place", pa.array(places))
        rows = merge_rows(rows.filter(is_used), "_place")
        if "lemmas" in names:
            lemmas = _played_lemmas(contiguous(rows["lemmas"]), listed)
            rows = rows.set_column(names.index("lemmas"), "lemmas", lemmas)
        return cls(listed.name, to_numpy(rows["_place"]), rows.select(names))

    def has(self, fact: str) -> bool:
        return fact in self.facts.column_names

    def knows(self, fact: str, count: int) -> Flags:
        """Which of `count` words have a value for a fact."""
        is_known = np.zeros(count, np.bool_)
        is_known[self.places] = to_numpy(self.facts[fact].is_valid())
        return is_known

    def only(self, facts: Sequence[str]) -> "Knowledge":
        return replace(self, facts=self.facts.select(list(filter(self.has, facts))))

    def where(self, rows: Flags) -> "Knowledge":
        return Knowledge(self.source, self.places[rows], self.facts.filter(rows))


@dataclass
class Facts:
    """A column for each fact that any source has, and who gave each value."""

    columns: dict[str, pa.Array] = field(default_factory=dict)
    given: dict[tuple[str, str], Flags] = field(default_factory=dict)  # by fact and source

    def credit(self, fact: str, source: str, where: Flags) -> None:
        self.given[fact, source] = where | self.given.get((fact, source), False)

    def describe_sources(self, count: int) -> pa.Array:
        """For each word, a text like "grade=scowl; labels=wordnet,rude"."""
        kinds, examples = kinds_of_rows(self.given.values(), count)
        return pa.array([self._sources_of(word) for word in examples], pa.string()).take(kinds)

    def _sources_of(self, word: int) -> str | None:
        by_fact: dict[str, list[str]] = {}
        for (fact, source), where in self.given.items():
            if where[word]:
                by_fact.setdefault(fact, []).append(source)
        return "; ".join(f"{fact}={','.join(names)}" for fact, names in by_fact.items()) or None


def kinds_of_rows(columns: Iterable[Numbers], count: int) -> tuple[Numbers, Numbers]:
    """Number the rows so that equal ones share a number, and give one row for each number."""
    kinds = np.zeros(count, np.int64)
    for column in columns:
        if kinds.max(initial=0) >> 31:  # Another column could overflow, so renumber first.
            kinds = pd.factorize(kinds)[0]
        kinds = kinds * (int(column.max(initial=0)) + 1) + column
    kinds, different = pd.factorize(kinds)
    examples = np.zeros(len(different), np.int64)
    examples[kinds] = np.arange(count)
    return kinds, examples


def join(knowledge: Sequence[Knowledge], count: int) -> Facts:
    """The facts of `count` words."""
    facts = Facts()
    for name in dict.fromkeys(name for each in knowledge for name in each.facts.column_names):
        knowing = [each for each in knowledge if each.has(name)]
        if (
            name in RATINGS
        ):  # A glossary that rates nothing leaves the name free for a user's column.
            knowing = [each for each in knowing if each.knows(name, count).any()] or knowing[-1:]
        values = _concatenated(name, knowing)
        is_list = pa.types.is_list(values.type)
        chosen, start = np.full(count, -1), 0
        is_merged = np.zeros(count, np.bool_)
        for each in knowing:
            rows = np.flatnonzero(to_numpy(each.facts[name].is_valid()))
            is_first = chosen[each.places[rows]] < 0
            chosen[each.places[rows[is_first]]] = start + rows[is_first]
            is_merged[each.places[rows[~is_first]]] = is_list
            gives = np.zeros(count, np.bool_)
            gives[each.places[rows]] = _has_items(each.facts[name])[rows] if is_list else is_first
            facts.credit(name, each.source, gives)
            start += len(each.facts)
        if is_merged.any():
            places = np.concatenate([each.places for each in knowing])
            groups = (np.cumsum(is_merged) - 1)[places[is_merged[places]]]
            merged = merge_lists(values.filter(is_merged[places]), groups, int(is_merged.sum()))
            chosen[is_merged] = len(values) + np.arange(len(merged))
            values = pa.concat_arrays([values, merged.cast(values.type)])
        facts.columns[name] = values.take(pa.array(chosen, mask=chosen < 0))
    return facts


def look_up(words: pa.Array, lists: Sequence[WordList], only: Sequence[str]) -> Facts:
    """Some facts of words that need not be in the dictionary."""
    knowing = [listed for listed in lists if set(only) & set(listed.facts)]
    return join([Knowledge.of(each, each.places_in(words), only) for each in knowing], len(words))


def _has_items(lists: pa.Array | pa.ChunkedArray) -> Numbers:
    return to_numpy(pc.list_value_length(lists).fill_null(0)) > 0


def _played_lemmas(lemmas: pa.Array, listed: WordList) -> pa.Array:
    written = lemmas.flatten()
    if (played := play(written, listed.language)[0]) is written:
        return lemmas
    offsets = pc.subtract(lemmas.offsets, lemmas.offsets[0])
    respelt = pa.ListArray.from_arrays(offsets, played, mask=lemmas.is_null())
    return merge_lists(respelt, np.arange(len(respelt)), len(respelt))  # Essen and essen are one.


def _concatenated(fact: str, knowing: Sequence[Knowledge]) -> pa.Array:
    try:
        tables = [each.facts.select([fact]) for each in knowing]
        return contiguous(pa.concat_tables(tables, promote_options="permissive")[fact])
    except pa.ArrowException:
        kinds = ", ".join(f"{each.facts[fact].type} in {each.source}" for each in knowing)
        raise BuildError(f"the fact {fact} is {kinds}; give one of them another name") from None
