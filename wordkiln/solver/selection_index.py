"""Finding the words in a selection of nine tiles, from the anagram index."""

import sys
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations, pairwise

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, run_starts, to_arrow, to_numpy
from wordkiln.formats import anagrams, primes
from wordkiln.solver.dictionary import Edition, Offer
from wordkiln.solver.products import ProductTable, Racks
from wordkiln.tiled import TiledWords

SIZE = 9
LENGTHS = range(SIZE, 0, -1)

_Tiles = tuple[str, ...]
_WIDTH = 32768  # Selections solved side by side.
# The subsets of a selection's places, in the order that `longest` tries them. Solved selections
# drop out after each round, and most are solved in the first few.
_SUBSETS = [kept for length in LENGTHS for kept in combinations(range(SIZE), length)]
_ROUNDS = [_SUBSETS[start:end] for start, end in pairwise([0, 10, 22, 46, 70, 130, 256, 511])]


class SelectionIndex:
    """The offered words of up to nine tiles. Those with the same key are a family."""

    def __init__(self, edition: Edition, common: bool, hidden: bool) -> None:
        self.language = edition.language
        table = anagrams.read(edition.build)
        groups = contiguous(table["words"])
        words, families = groups.flatten(), to_numpy(pc.list_parent_indices(groups))
        if not to_numpy(pc.utf8_length(words)).all():
            raise edition.build.damaged(anagrams.FILE, "has an empty word")
        is_short = to_numpy(table["length"])[families] <= SIZE
        rows = np.flatnonzero(is_short & edition.index(Offer, common, hidden).flags(words))
        self._words = words.take(to_arrow(rows))
        self._starts = np.flatnonzero(run_starts(to_arrow(families[rows])))
        self._ends = np.append(self._starts[1:], len(rows))
        self._keys = contiguous(table["key"]).take(to_arrow(families[rows][self._starts]))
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
        """Find a longest word in `tiles`. A tie goes to the word whose sorted tiles come first."""
        ordered = sorted(tiles)
        for length, first_word_of in self._by_length.items():
            for key in combinations(ordered, length):
                if key in first_word_of:
                    return first_word_of[key]
        return ""

    def longest_of_many(self, selections: Sequence[str]) -> tuple[list[str], list[int]]:
        """Run `longest` in bulk. Also return the indices of selections that it had to skip."""
        prime_of, table, answers = self._by_product
        # Tile numbers must sort as `longest` sorts the tiles.
        language = replace(self.language, tiles=tuple(sorted(self.language.tiles)))
        racks = Racks.read(selections, language, prime_of)
        together = racks.plain & (racks.tiled.lengths == SIZE)
        best = np.full(len(selections), -1)  # `answers[-1]` is "", for no word.
        for batch in np.split(np.flatnonzero(together), range(_WIDTH, len(selections), _WIDTH)):
            tiles = racks.primes(batch, SIZE).T.copy()
            for subsets in _ROUNDS:
                places, families = table.find(_products(tiles, subsets))
                # The last write wins, so going backwards leaves each selection its first hit.
                best[batch.take(places[::-1] % len(batch))] = families[::-1]
                unsolved = np.flatnonzero(best.take(batch) < 0)
                if not len(unsolved):
                    break
                batch, tiles = batch.take(unsolved), tiles.take(unsolved, axis=1)
        return answers[best].tolist(), np.flatnonzero(~together).tolist()

    @cached_property
    def _family_of(self) -> dict[str, int]:
        return {key: family for family, key in enumerate(self._keys.to_pylist())}

    @cached_property
    def _by_length(self) -> dict[int, dict[_Tiles, str]]:
        """Key the words by tuples, as `combinations` yields, since joining each would be slow."""
        first_words: dict[int, dict[_Tiles, str]] = {length: {} for length in LENGTHS}
        for key, word in zip(self._keys.to_pylist(), self._first_words.to_pylist(), strict=True):
            tiles = tuple(sorted(map(sys.intern, key.split() if self.language.separator else key)))
            first_words.get(len(tiles), {})[tiles] = word
        return first_words

    @cached_property
    def _by_product(self) -> tuple[dict[str, int], ProductTable, Numbers]:
        tiled = TiledWords.split(self._first_words, self.language)
        prime_of = primes.assign(tiled)
        words = Racks.of(tiled, prime_of)
        products = np.multiply.reduceat(words.prime_of[tiled.codes], tiled.offsets[:-1])
        families = np.flatnonzero(words.plain)  # A plain selection can hold only a plain word.
        table = ProductTable(products[families], families)
        return prime_of, table, np.array([*self._first_words.to_pylist(), ""], object)


def _products(tiles: Numbers, subsets: Sequence[tuple[int, ...]]) -> Numbers:
    """Multiply the rows of `tiles` in each subset, reusing the products of its two halves."""
    halves: dict[tuple[int, ...], Numbers] = {(): np.ones(1, np.uint64)}
    products = np.empty((len(subsets), tiles.shape[1]), np.uint64)
    for row, kept in zip(products, subsets, strict=True):
        middle = bisect_right(kept, SIZE // 2)
        low, high = (_product(tiles, half, halves) for half in (kept[:middle], kept[middle:]))
        np.multiply(low, high, out=row)
    return products


def _product(
    tiles: Numbers, kept: tuple[int, ...], known: dict[tuple[int, ...], Numbers]
) -> Numbers:
    if kept not in known:
        known[kept] = _product(tiles, kept[:-1], known) * tiles[kept[-1]]
    return known[kept]
