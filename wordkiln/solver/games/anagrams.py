"""Anagrams and racks, over the prime table."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import translate
from typing import overload

import numpy as np
import pyarrow as pa

from wordkiln.columns import Numbers, offsets_of, to_arrow, to_numpy
from wordkiln.errors import UsageError
from wordkiln.formats import primes
from wordkiln.language import Language
from wordkiln.solver.dictionary import Edition, from_one_edition
from wordkiln.solver.letters import BLANK, expect_many, read_tiles, write_tiles
from wordkiln.solver.prime_index import MAX_LISTED_TILES, PrimeIndex
from wordkiln.solver.products import Racks
from wordkiln.solver.results import Anagrams, RackWord

MAX_BLANKS = 8
MAX_LEFT_OVER = 200_000_000  # Tiles in one answer, since each word lists the rest of the rack.


@dataclass(frozen=True)
class _Limits:
    exact: bool
    shortest: int
    longest: int | None

    def __post_init__(self) -> None:
        if self.shortest < 1:
            raise UsageError(f"the least length is {self.shortest}; give 1 or more")
        if self.longest is not None and self.longest < self.shortest:
            raise UsageError(
                f"the greatest length, {self.longest}, is below the least, {self.shortest}; "
                "raise it"
            )

    def lengths(self, tiles: int) -> range:
        shortest = max(self.shortest, tiles) if self.exact else self.shortest
        return range(min(shortest, tiles + 1), min(self.longest or tiles, tiles) + 1)


@dataclass(frozen=True, eq=False, repr=False)
class WordLists(Sequence[list[str]]):
    """Item i is the words of rack i in code point order. They become strings only when read."""

    _words: pa.Array
    _rows: Numbers
    _offsets: Numbers

    @property
    def counts(self) -> Numbers:
        """The number of words of each rack."""
        return np.diff(self._offsets)

    def __len__(self) -> int:
        return len(self._offsets) - 1

    @overload
    def __getitem__(self, index: int) -> list[str]: ...
    @overload
    def __getitem__(self, index: slice) -> list[list[str]]: ...
    def __getitem__(self, index: int | slice) -> list[str] | list[list[str]]:
        if isinstance(index, slice):
            return [self[rack] for rack in range(len(self))[index]]
        rack = range(len(self))[index]
        rows = self._rows[self._offsets[rack] : self._offsets[rack + 1]]
        return sorted(self._words.take(to_arrow(rows)).to_pylist())

    def __repr__(self) -> str:
        return f"<{len(self._rows):,} words of {len(self):,} racks>"


@from_one_edition
def anagrams(
    edition: Edition,
    rack: str,
    *,
    exact: bool = False,
    min_length: int = 1,
    max_length: int | None = None,
    pattern: str | None = None,
    common: bool = False,
    hidden: bool = False,
) -> Anagrams:
    """The words that a rack holds, or with `exact` those that use it all, highest points first.

    `?` in the rack is a blank. In `pattern`, `.` is any one tile and `*` any number of them.
    """
    language, limits = edition.language, _Limits(exact, min_length, max_length)
    tiles, blanks = _read_rack(rack, language)
    fits = _matcher(pattern, language) if pattern else None
    index, size = edition.index(PrimeIndex, common, hidden), tiles.total() + blanks
    rows = index.held(tiles, blanks, limits.lengths(size))
    found = index.words.take(to_arrow(rows)).to_pylist()
    try:
        spelt = [(word, language.split(word) if language.long_tiles else word) for word in found]
        spelt = [(word, needed) for word, needed in spelt if not fits or fits(needed)]
    except (UsageError, KeyError):
        raise edition.build.damaged(primes.FILE, "has a word that is not made of tiles") from None
    if len(spelt) * size > MAX_LEFT_OVER:
        raise UsageError(
            f"{len(spelt):,} words, each with the rest of {size:,} tiles, are too much to list; "
            "limit their length or give a pattern"
        )
    words = [_play(word, needed, tiles, blanks, language) for word, needed in spelt]
    if any(len(word["blanks"]) > blanks for word in words):
        raise edition.build.damaged(primes.FILE, "has a wrong product")
    words.sort(key=lambda word: (-word["score"], -word["length"], word["word"]))
    return {
        "words": words,
        "score": words[0]["score"] if words else 0,
        "rack": write_tiles([*tiles.elements(), *BLANK * blanks], language),
    }


@from_one_edition
def bulk_anagrams(
    edition: Edition,
    racks: Sequence[str],
    *,
    exact: bool = False,
    min_length: int = 1,
    max_length: int | None = None,
    common: bool = False,
    hidden: bool = False,
) -> WordLists:
    """The words that each of many racks holds, without their points."""
    expect_many(racks, "`racks`")
    limits, index = (
        _Limits(exact, min_length, max_length),
        edition.index(PrimeIndex, common, hidden),
    )
    read = Racks.read(racks, edition.language, index.prime_of)
    sizes = read.tiled.lengths
    together = read.plain & (sizes > 0) & (sizes <= MAX_LISTED_TILES)
    batches = [(np.zeros(0, np.int64), np.zeros(0, np.int64), np.zeros(0, np.int32))]
    for number in np.flatnonzero(~together).tolist():
        try:
            tiles, blanks = _read_rack(racks[number], edition.language)
        except UsageError as error:
            raise UsageError(f"racks[{number}]: {error}") from None
        rows = index.held(tiles, blanks, limits.lengths(tiles.total() + blanks))
        batches.append((np.array([number]), np.array([len(rows)]), rows.astype(np.int32)))

    twins = np.arange(len(racks))  # Of racks with the same tiles, only one is solved.
    for size in np.unique(sizes[together]).tolist():
        alike = np.flatnonzero(together & (sizes == size))
        products = read.primes(alike, size).prod(axis=1)
        _, firsts, families = np.unique(products, return_index=True, return_inverse=True)
        twins[alike] = alike[firsts][families]
        batches += index.held_by_many(read, alike[firsts], size, limits.lengths(size))

    solved, counts, rows = map(np.concatenate, zip(*batches, strict=True))
    places = np.zeros(len(racks), np.int64)
    places[solved] = np.arange(len(solved))
    lists = pa.LargeListArray.from_arrays(to_arrow(offsets_of(counts)), to_arrow(rows))
    lists = lists.take(to_arrow(places[twins]))
    return WordLists(index.words, to_numpy(lists.values), to_numpy(lists.offsets))


def _read_rack(rack: str, language: Language) -> tuple[Counter[str], int]:
    """The rack's tiles, in the language's order, and its number of blanks."""
    typed = Counter(read_tiles(rack, language, BLANK))
    if not typed:
        raise UsageError(f"the rack is empty; give its letters, with {BLANK} for a blank")
    if (blanks := typed.pop(BLANK, 0)) > MAX_BLANKS:
        raise UsageError(f"the rack has {blanks:,} blanks; give at most {MAX_BLANKS}")
    return Counter({t: typed[t] for t in sorted(typed, key=language.codes.__getitem__)}), blanks


def _matcher(pattern: str, language: Language) -> Callable[[Sequence[str]], object]:
    # Each tile becomes one character that means nothing to fnmatch, which never backtracks far.
    stand_ins = {tile: chr(0x100 + code) for tile, code in language.codes.items()}
    meanings = {".": "?", BLANK: "?", "*": "*", **stand_ins}
    glob = "".join(meanings[tile] for tile in read_tiles(pattern, language, f".*{BLANK}"))
    matches = re.compile(translate(glob)).match
    return lambda tiles: matches("".join([stand_ins[tile] for tile in tiles]))


def _play(
    word: str, needed: Sequence[str], rack: Counter[str], blanks: int, language: Language
) -> RackWord:
    left, stood_for, score = dict(rack), [], 0
    for tile in needed:
        if left.get(tile):
            left[tile] -= 1
            score += language.points.get(tile, 0)
        else:
            stood_for.append(tile)
    left[BLANK] = blanks - len(stood_for)
    gap = language.separator
    rest = "".join([(tile + gap) * copies for tile, copies in left.items()]).rstrip()
    return {"word": word, "score": score, "length": len(needed), "blanks": stood_for, "left": rest}
