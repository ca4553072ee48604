"""What the solvers over prime products share, when they answer many racks at once."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Flags, Numbers, from_lines
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

BATCH = 1 << 15  # Products at a time, so that the temporary arrays stay in the processor's cache.

_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)


class ProductTable:
    """A hash table from products to numbers, which looks up a whole array at a time."""

    def __init__(self, products: Numbers, values: Numbers, missing: int) -> None:
        """`products` are distinct and above 0."""
        bits = (4 * len(products) + 1).bit_length()
        self._shift, self._last = np.uint64(64 - bits), (1 << bits) - 1
        self._products = np.zeros(1 << bits, np.uint64)
        self._values = np.full(1 << bits, missing, np.int32)
        slots = self._first_slots(products)
        while len(products):
            is_free = self._products[slots] == 0
            self._products[slots[is_free]] = products[is_free]
            won = self._products[slots] == products
            self._values[slots[won]] = values[won]
            products, values, slots = products[~won], values[~won], (slots[~won] + 1) & self._last

    def look_up(self, products: Numbers) -> Numbers:
        wanted = products.ravel()
        slots = self._first_slots(wanted)
        moving = self._taken_by_others(slots, wanted)
        while len(moving):
            onward = slots[moving] = (slots[moving] + 1) & self._last
            moving = moving[self._taken_by_others(onward, wanted[moving])]
        return self._values.take(slots).reshape(products.shape)

    def _first_slots(self, products: Numbers) -> Numbers:
        slots: Numbers = products * _GOLDEN_RATIO
        slots >>= self._shift
        return slots.view(np.int64)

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
        bits = (np.log2(prime_of) * 1024 + 1).astype(np.int32)  # in 1,024ths, rounded up
        bits[0] = 64 * 1024
        return cls(tiled, prime_of, tiled.total(bits) < 64 * 1024)

    def primes(self, rows: Numbers, length: int) -> Numbers:
        """A row of primes for each of the racks `rows`, which all have `length` tiles."""
        codes = self.tiled.codes.take(self.tiled.offsets[rows, None] + np.arange(length))
        return self.prime_of.take(codes)
