"""The entries that a recipe's `include` and `allow` lists offer, and the fate of each."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, coded, run_starts, strings, to_arrow, to_numpy
from wordkiln.config.schema import Dictionary
from wordkiln.language import Language
from wordkiln.sources.word_list import WordList
from wordkiln.tiled import TiledWords


@dataclass(frozen=True)
class Step:
    """One use of a filter or a rule, such as excluding one list."""

    rule: str
    keeps: bool
    description: str  # follows "it is"
    detail: str = ""  # the list or limit in question


class Candidates:
    """A row for each entry, sorted by played form. The first step to fit a row decides it."""

    def __init__(
        self, name: str, recipe: Dictionary, language: Language, lists: Mapping[str, WordList]
    ) -> None:
        self.name, self.recipe, self.language, self.lists = name, recipe, language, lists
        self.offering = [lists[each] for each in dict.fromkeys([*recipe.include, *recipe.allow])]
        played = pa.concat_arrays([each.played for each in self.offering])
        order = pc.sort_indices(played)
        self.order, self.played = to_numpy(order), played.take(order)
        self.written = pa.concat_arrays([each.written for each in self.offering]).take(order)
        self.source = self.gather(
            [np.full(len(e), n, np.int32) for n, e in enumerate(self.offering)]
        )
        self.is_allowed = np.array([e.name in recipe.allow for e in self.offering])[self.source]
        self.tiled = TiledWords.split(self.played, language)

        is_new_word = run_starts(self.played)
        self.words = self.played.filter(to_arrow(is_new_word))
        self.word = np.cumsum(is_new_word, dtype=np.int32) - 1  # each row's place in `words`

        self.steps: list[Step] = []
        self.step = np.full(len(played), -1, np.int32)
        self._details: list[tuple[Flags, pa.Array]] = []

    def __len__(self) -> int:
        return len(self.step)

    @property
    def undecided(self) -> Flags:
        return self.step < 0

    def gather(self, by_list: list[Numbers]) -> Numbers:
        """A value for each row, from one array for each of the `offering` lists."""
        return np.concatenate(by_list)[self.order]

    def decide(self, where: Flags, step: Step, details: pa.Array | None = None) -> None:
        """`details` is a `coded` text for each row `where`, if they differ from row to row."""
        if details is not None:
            self._details.append((where & self.undecided, details.filter(self.undecided[where])))
        self.step[where & self.undecided] = len(self.steps)
        self.steps.append(step)

    def details(self) -> pa.Array:
        texts, chosen = [strings([step.detail for step in self.steps])], self.step.copy()
        for where, details in self._details:
            chosen[where] = sum(map(len, texts)) + to_numpy(details.indices)
            texts.append(details.dictionary)
        return coded(pa.concat_arrays(texts), chosen)

    @cached_property
    def has_stray(self) -> Flags:
        """Which rows have a character that is no tile."""
        return ~self.tiled.are_whole()

    @cached_property
    def places(self) -> dict[str, Numbers]:
        """For each entry of each list, its place in `words`, or -1.

        Words that were dropped before this is first asked for need not be found, and may not be.
        """
        unsorted = np.empty_like(self.word)
        unsorted[self.order] = self.word
        places = _split(unsorted, self.offering)
        others = [listed for name, listed in self.lists.items() if name not in places]
        is_open = np.zeros(len(self.words), np.bool_)
        is_open[self.word[self.undecided]] = True
        # One look-up for them all, since most of its time goes into hashing the words.
        played = pa.chunked_array([listed.played for listed in others], pa.string())
        found = to_numpy(pc.index_in(played, self.words.filter(is_open)).fill_null(-1))
        found = np.append(np.flatnonzero(is_open), -1)[found]
        return places | _split(found, others)

    def listed_in(self, name: str, entries: Flags | None = None) -> Flags:
        """Which rows have a word of a list, or of some of its entries."""
        places = self.places[name] if entries is None else self.places[name][entries]
        is_listed = np.zeros(len(self.words) + 1, np.bool_)  # The last is for -1.
        is_listed[places] = True
        return is_listed[self.word]

    def first_of_each_source(self, where: Flags) -> Numbers:
        """Of the rows `where`, the first for each word in each source."""
        rows = np.flatnonzero(where)
        is_new_word = np.diff(self.word[rows], prepend=-1) != 0
        return np.compress(is_new_word | (np.diff(self.source[rows], prepend=-1) != 0), rows)


def _split(values: Numbers, lists: list[WordList]) -> dict[str, Numbers]:
    parts = np.split(values, np.cumsum([len(listed) for listed in lists], dtype=np.int64))
    return {listed.name: part for listed, part in zip(lists, parts, strict=False)}
