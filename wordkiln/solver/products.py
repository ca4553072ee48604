"""A hash table of prime products, and racks as products, for solving many racks at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Flags, Numbers, from_lines
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)  # Multiplying by it spreads numbers over 64 bits.
_FILTER_BITS = 1  # A hash has this many bits more than a slot's number, for `_may_hold`.


class ProductTable:
    """A hash table from products to numbers, which looks up a whole array at a time."""

    def __init__(self, products: Numbers, values: Numbers) -> None:
        """`products` are distinct and above 0."""
        # When products share a slot, the one written last keeps it. Small products, of short
        # words, are looked up most often, so they go last and are found at the first try.
        order = np.argsort(products)[::-1]
        products, values = products[order], values[order]
        self._bits = (4 * len(products) + 1).bit_length()
        self._products = np.zeros(1 << self._bits, np.uint64)
        self._values = np.full(1 << self._bits, -1, np.int32)
        # Most products that are looked up are absent. A flag for each hash rules them out, and
        # this array, unlike the table, is small enough to stay in the processor's cache.
        self._may_hold = np.zeros(1 << self._bits + _FILTER_BITS, np.bool_)
        self._may_hold[hashes := self._hashes(products)] = True
        slots = hashes >> _FILTER_BITS
        while len(products):
            is_free = self._products[slots] == 0
            self._products[slots[is_free]] = products[is_free]
            won = self._products[slots] == products
            self._values[slots[won]] = values[won]
            products, values, slots = products[~won], values[~won], self._after(slots[~won])

    def find(self, products: Numbers) -> tuple[Numbers, Numbers]:
        """Look products up. Return the flat indices of those that are found, and their values."""
        products = products.ravel()
        hashes = self._hashes(products)
        places = np.flatnonzero(self._may_hold.take(hashes))
        wanted, slots = products.take(places), hashes.take(places) >> _FILTER_BITS
        moving = self._taken_by_others(slots, wanted)
        while len(moving):
            onward = slots[moving] = self._after(slots[moving])
            moving = moving[self._taken_by_others(onward, wanted[moving])]
        values = self._values.take(slots)
        hits = np.flatnonzero(values >= 0)
        return places.take(hits), values.take(hits)

    def _hashes(self, products: Numbers) -> Numbers:
        hashes: Numbers = products * _GOLDEN_RATIO
        hashes >>= np.uint64(64 - self._bits - _FILTER_BITS)
        return hashes.view(np.int64)

    def _after(self, slots: Numbers) -> Numbers:
        after: Numbers = (slots + 1) & (len(self._products) - 1)
        return after

    def _taken_by_others(self, slots: Numbers, products: Numbers) -> Numbers:
        there = self._products.take(slots)
        return np.flatnonzero((there != products) & (there != 0))


@dataclass(frozen=True)
class Racks:
    """Many racks as tiles. A `plain` one is all letters, and its product fits 64 bits."""

    tiled: TiledWords
    prime_of: Numbers  # by tile number
    plain: Flags

    @classmethod
    def read(cls, texts: Sequence[str], language: Language, primes: dict[str, int]) -> "Racks":
        lines = "\n".join([*texts, ""])
        if lines.count("\n") != len(texts):
            lines = "".join(text.replace("\n", " ") + "\n" for text in texts)
        lines = language.play(lines).encode(errors="replace").decode()
        return cls.of(TiledWords.split(from_lines(lines), language), primes)

    @classmethod
    def of(cls, tiled: TiledWords, primes: dict[str, int]) -> "Racks":
        prime_of = np.array([1, *(primes[tile] for tile in tiled.language.tiles)], np.uint64)
        # A product fits if its primes' logarithms, in 1,024ths and rounded up, add to under 64.
        bits = (np.log2(prime_of) * 1024 + 1).astype(np.int32)
        bits[0] = 64 * 1024  # Tile 0 is a character that is no letter, so its rack is not plain.
        return cls(tiled, prime_of, tiled.total(bits) < 64 * 1024)

    def primes(self, rows: Numbers, length: int) -> Numbers:
        """Give a row of primes, in tile order, for each of these racks. All have one `length`."""
        codes = self.tiled.codes.take(self.tiled.offsets[rows, None] + np.arange(length))
        return self.prime_of.take(np.sort(codes.astype(np.int32), axis=1))
