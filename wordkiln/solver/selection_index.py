"""Finding the words in a selection of nine tiles, from the anagram index."""

from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, run_starts, to_arrow, to_numpy, whole
from wordkiln.formats import anagrams, primes
from wordkiln.solver.dictionary import Edition
from wordkiln.solver.offered import offered
from wordkiln.solver.products import BATCH, ProductTable, Racks
from wordkiln.tiled import TiledWords

SIZE = 9

_Tiles = tuple[str, ...]
_WIDTH = 4096  # Selections solved side by side.
# By length: the subsets of a selection as bit masks, which name the places that they keep.
_SUBSETS = {
    length: np.array(
        [sum(1 << place for place in kept) for kept in combinations(range(SIZE), length)]
    )
    for length in range(SIZE, 0, -1)
}


class SelectionIndex:
    """The offered words of up to nine tiles. Those with the same key are a family."""

    def __init__(self, edition: Edition, common: bool, hidden: bool) -> None:
        self.language = edition.language
        table = anagrams.read(edition.build)
        groups = whole(table["words"])
        words, families = groups.flatten(), to_numpy(pc.list_parent_indices(groups))
        if not to_numpy(pc.utf8_length(words)).all():
            raise edition.build.damaged(anagrams.FILE, "has an empty word")
        is_short = to_numpy(table["length"])[families] <= SIZE
        rows = np.flatnonzero(is_short & offered(edition, words, common, hidden))
        self._words = words.take(to_arrow(rows))
        starts = np.flatnonzero(run_starts(to_arrow(families[rows])))
        # Families are numbered by their first words, so the least number wins a tie.
        order = to_numpy(pc.sort_indices(self._words.take(to_arrow(starts))))
        self._starts, self._ends = starts[order], np.append(starts[1:], len(rows))[order]
        self._keys = whole(table["key"]).take(to_arrow(families[rows][self._starts]))
        self._first_words = self._words.take(to_arrow(self._starts))

    def words_in(self, tiles: Sequence[str], length: int) -> list[str]:
        """The words of one length that `tiles` hold."""
        ordered = sorted(tiles, key=self.language.codes.__getitem__)
        keys = set(map(self.language.separator.join, combinations(ordered, length)))
        return sorted(
            word
            for family in map(self._family_of.get, keys)
            if family is not None
            for word in self._words[self._starts[family] : self._ends[family]].to_pylist()
        )

    def longest(self, tiles: Sequence[str]) -> str:
        """The first of the longest words that `tiles` hold."""
        ordered = sorted(tiles)
        for length, keys, first_word_of in self._by_length:
            if found := keys.intersection(combinations(ordered, length)):
                return min(map(first_word_of.__getitem__, found))
        return ""

    def longest_of_many(self, selections: Sequence[str]) -> tuple[list[str], list[int]]:
        """`longest` for each selection, and the numbers of those that must be read one by one."""
        prime_of, table, answers = self._by_product
        racks = Racks.read(selections, self.language, prime_of)
        together = racks.plain & (racks.tiled.lengths == SIZE)
        nothing = len(answers) - 1
        best = np.full(len(selections), nothing, np.int32)
        for batch in np.split(np.flatnonzero(together), range(_WIDTH, len(selections), _WIDTH)):
            tiles = racks.primes(batch, SIZE).T
            low, high = _subset_products(tiles[:4]), _subset_products(tiles[4:])
            for subsets in _SUBSETS.values():
                if not len(batch):
                    break
                step = BATCH // len(batch)
                for some in np.split(subsets, range(step, len(subsets), step)):
                    places, families = table.find(low[some & 15] * high[some >> 4])
                    np.minimum.at(best, batch.take(places % len(batch)), families)
                unsolved = np.flatnonzero(best.take(batch) == nothing)
                batch, low, high = batch[unsolved], low.take(unsolved, 1), high.take(unsolved, 1)
        return answers[best].tolist(), np.flatnonzero(~together).tolist()

    @cached_property
    def _family_of(self) -> dict[str, int]:
        return {key: family for family, key in enumerate(_listed(self._keys))}

    @cached_property
    def _by_length(self) -> list[tuple[int, frozenset[_Tiles], dict[_Tiles, str]]]:
        """Keys as the tuples that `combinations` yields, since joining them costs the most."""
        first_words: dict[int, dict[_Tiles, str]] = {length: {} for length in _SUBSETS}
        for key, word in zip(_listed(self._keys), _listed(self._first_words), strict=True):
            tiles = tuple(sorted(key.split() if self.language.separator else key))
            first_words.get(len(tiles), {})[tiles] = word
        return [(length, frozenset(words), words) for length, words in first_words.items()]

    @cached_property
    def _by_product(self) -> tuple[dict[str, int], ProductTable, Numbers]:
        tiled = TiledWords.split(self._first_words, self.language)
        prime_of = primes.assign(tiled)
        words = Racks.of(tiled, prime_of)
        products = np.multiply.reduceat(words.prime_of[tiled.codes], tiled.offsets[:-1])
        families = np.flatnonzero(words.plain)  # No other word divides a plain selection.
        table = ProductTable(products[families], families)
        return prime_of, table, np.array([*_listed(self._first_words), ""], object)


def _listed(column: pa.Array) -> list[str]:
    values: list[str] = column.to_pylist()
    return values


def _subset_products(tiles: Numbers) -> Numbers:
    """Row m is the product of the rows of `tiles` whose bits are set in m."""
    products = np.ones((1 << len(tiles), tiles.shape[1]), np.uint64)
    for place, row in enumerate(tiles):
        np.multiply(products[: 1 << place], row, out=products[1 << place : 2 << place])
    return products
