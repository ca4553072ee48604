"""Finding the words that racks hold, by division of prime products."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from math import prod

import numpy as np

from wordkiln.columns import Numbers, contiguous, offsets_of, run_starts, to_arrow, to_numpy
from wordkiln.formats import primes
from wordkiln.solver.dictionary import Edition, Offer
from wordkiln.solver.products import ProductTable, Racks

# A rack with more tiles has so many divisors that dividing every word is quicker.
MAX_LISTED_TILES = 15
BATCH = 1 << 16  # Divisors at a time, so that temporary arrays stay in the processor's cache.


class PrimeIndex:
    """The offered words, sorted by product. A run of anagrams is called a family."""

    def __init__(self, edition: Edition, common: bool, hidden: bool) -> None:
        self.prime_of = primes.read_map(edition.build)
        table = primes.read(edition.build)
        words, products = contiguous(table["word"]), to_numpy(table["product64"])
        rows = np.flatnonzero(edition.index(Offer, common, hidden).flags(words))
        rows = rows[np.argsort(products[rows])]
        self.words = words.take(to_arrow(rows))
        self.products, self.lengths = products[rows], to_numpy(table["length"])[rows]
        # Products beyond 64 bits are stored as 0, so they come first, and as decimal text.
        large = rows[: np.count_nonzero(self.products == 0)]
        try:
            exact = map(int, contiguous(table["product"]).take(to_arrow(large)).to_pylist())
            self.large_products = np.array(list(exact), object)
        except ValueError:
            raise edition.build.damaged(primes.FILE, "has a product that is no number") from None

    def held(self, rack: Counter[str], blanks: int, lengths: range) -> Numbers:
        """Find the rows of the words that can be made from one rack."""
        powers = {self.prime_of[tile]: copies for tile, copies in rack.items()}
        is_short = not blanks and rack.total() <= MAX_LISTED_TILES
        if is_short and prod(prime**copies for prime, copies in powers.items()) < 1 << 64:
            bases = np.array([list(powers)], np.uint64)
            divisors = _divisors(bases, list(powers.values()), lengths)[0]
            starts = np.searchsorted(self.products, divisors)
            return _runs(starts, np.searchsorted(self.products, divisors, "right") - starts)
        rows = np.flatnonzero((self.lengths >= lengths.start) & (self.lengths < lengths.stop))
        large, small = np.split(rows, [np.searchsorted(rows, len(self.large_products))])
        supplied = np.concatenate(
            [_supplied(self.large_products[large], powers), _supplied(self.products[small], powers)]
        )
        found: Numbers = rows[self.lengths[rows] - supplied <= blanks]
        return found

    def held_by_many(
        self, racks: Racks, wanted: Numbers, length: int, lengths: range
    ) -> Iterator[tuple[Numbers, Numbers, Numbers]]:
        """For plain racks of one `length`, yield batches: racks, their word counts, the rows."""
        tiles = racks.primes(wanted, length)
        # Racks whose tiles repeat in the same places have divisors of the same shapes.
        is_new = np.ones(tiles.shape, np.bool_)
        is_new[:, 1:] = tiles[:, 1:] != tiles[:, :-1]
        shapes = is_new @ (1 << np.arange(length))
        order = np.argsort(shapes, kind="stable")
        table, starts, sizes = self._families
        for alike in np.split(order, np.flatnonzero(np.diff(shapes[order])) + 1):
            firsts = np.flatnonzero(is_new[alike[0]])
            copies = np.diff(firsts, append=length).tolist()
            step = BATCH // prod(count + 1 for count in copies) + 1
            for batch in np.split(alike, range(step, len(alike), step)):
                divisors = _divisors(tiles[batch][:, firsts], copies, lengths)
                hits, families = table.find(divisors)
                found = sizes.take(families)
                ends = np.searchsorted(hits, np.arange(len(batch) + 1) * divisors.shape[1])
                counts = np.diff(offsets_of(found)[ends])
                yield wanted[batch], counts, _runs(starts.take(families), found)

    @cached_property
    def _families(self) -> tuple[ProductTable, Numbers, Numbers]:
        """The table from a product to its family, and each family's first row and size."""
        starts = np.flatnonzero(run_starts(to_arrow(self.products)) & (self.products > 0))
        table = ProductTable(self.products[starts], np.arange(len(starts)))
        return table, starts, np.diff(starts, append=len(self.products))


def _divisors(bases: Numbers, copies: Sequence[int], lengths: range) -> Numbers:
    """For each row of primes, the divisors of its product that have `lengths` prime factors."""
    total = prod(count + 1 for count in copies)
    divisors, factors = np.ones((total, len(bases)), np.uint64), np.zeros(total, np.int64)
    done = 1
    for base, count in zip(bases.T, copies, strict=True):
        for start in range(done, done * (count + 1), done):
            np.multiply(divisors[start - done : start], base, out=divisors[start : start + done])
            factors[start : start + done] = factors[start - done : start] + 1
        done *= count + 1
    wanted: Numbers = divisors[(factors >= lengths.start) & (factors < lengths.stop)]
    return wanted.T


def _supplied(products: Numbers, powers: dict[int, int]) -> Numbers:
    """Count the tiles of each word that the rack supplies. It only divides, so cannot overflow."""
    supplied = np.zeros(len(products), np.int32)
    for prime, copies in powers.items():
        rows, rest = np.arange(len(products)), products
        for _ in range(copies):
            quotients = rest // prime
            divides = np.flatnonzero((quotients * prime == rest) & (quotients > 0))
            if not len(divides):
                break
            rows, rest = rows[divides], quotients[divides]
            supplied[rows] += 1
    return supplied


def _runs(starts: Numbers, sizes: Numbers) -> Numbers:
    """Concatenate `range(start, start + size)` for every start and size."""
    offsets = offsets_of(sizes)
    rows: Numbers = np.repeat(starts - offsets[:-1], sizes) + np.arange(offsets[-1])
    return rows.astype(np.int32)
