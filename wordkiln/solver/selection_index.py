"""Finding the words in a selection of nine tiles, from the anagram index."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, run_starts, to_arrow, to_lines, to_numpy, whole
from wordkiln.formats import anagrams, primes
from wordkiln.solver.dictionary import Edition
from wordkiln.solver.offered import offered
from wordkiln.solver.products import BATCH, ProductTable, Racks
from wordkiln.tiled import TiledWords

SIZE = 9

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
        """The words of one length that `tiles`, in the language's order, hold."""
        found = {self._family_of.get(key) for key in self._keys_in(tiles, length)}
        return sorted(
            word
            for family in found
            if family is not None
            for word in self._words[self._starts[family] : self._ends[family]].to_pylist()
        )

    def longest(self, tiles: Sequence[str]) -> str:
        """The first of the longest words that `tiles`, in the language's order, hold."""
        first_word, join = self._first_word_of.get, self.language.separator.join
        for length in _SUBSETS:
            if found := [*filter(None, map(first_word, map(join, combinations(tiles, length))))]:
                return min(found)
        return ""

    def longest_of_many(self, selections: Sequence[str]) -> tuple[list[str], Numbers]:
        """`longest` for each selection, and the numbers of those that must be read one by one."""
        prime_of, table, answers = self._by_product
        racks = Racks.read(selections, self.language, prime_of)
        together = racks.plain & (racks.tiled.lengths == SIZE)
        nothing = len(answers) - 1
        best = np.full(len(selections), nothing)
        for batch in np.split(np.flatnonzero(together), range(4096, len(selections), 4096)):
            tiles = racks.primes(batch, SIZE).T
            low, high = _subset_products(tiles[:4]), _subset_products(tiles[4:])
            for subsets in _SUBSETS.values():
                found = np.full(len(batch), nothing)
                step = BATCH // (len(batch) + 1) + 1
                for some in np.split(subsets, range(step, len(subsets), step)):
                    families = table.look_up(low[some & 15] * high[some >> 4])
                    np.minimum(found, families.min(axis=0), out=found)
                best[batch] = found
                unsolved = np.flatnonzero(found == nothing)
                batch, low, high = batch[unsolved], low.take(unsolved, 1), high.take(unsolved, 1)
        return answers[best].tolist(), np.flatnonzero(~together)

    def _keys_in(self, tiles: Sequence[str], length: int) -> Iterator[str]:
        return map(self.language.separator.join, combinations(tiles, length))

    @cached_property
    def _family_of(self) -> dict[str, int]:
        return {key: family for family, key in enumerate(_listed(self._keys))}

    @cached_property
    def _first_word_of(self) -> dict[str, str]:
        return dict(zip(_listed(self._keys), _listed(self._first_words), strict=True))

    @cached_property
    def _by_product(self) -> tuple[dict[str, int], ProductTable, Numbers]:
        tiled = TiledWords.split(self._first_words, self.language)
        prime_of = primes.assign(tiled)
        words = Racks.of(tiled, prime_of)
        products = np.multiply.reduceat(words.prime_of[tiled.codes], tiled.offsets[:-1])
        families = np.flatnonzero(words.plain)  # No other word divides a plain selection.
        table = ProductTable(products[families], families, missing=len(tiled))
        return prime_of, table, np.array([*_listed(self._first_words), ""], object)


def _listed(column: pa.Array) -> list[str]:
    return to_lines(column).split("\n")[:-1]


def _subset_products(tiles: Numbers) -> Numbers:
    """Row m is the product of the rows of `tiles` whose bits are set in m."""
    products = np.ones((1 << len(tiles), tiles.shape[1]), np.uint64)
    for place, row in enumerate(tiles):
        np.multiply(products[: 1 << place], row, out=products[1 << place : 2 << place])
    return products
