"""Anagrams and racks, over the prime table."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fnmatch import translate
from typing import Annotated, overload

import numpy as np
import pyarrow as pa

from wordkiln.columns import Numbers, offsets_of, to_arrow, to_numpy
from wordkiln.errors import UsageError
from wordkiln.formats import primes
from wordkiln.language import Language
from wordkiln.solver.arguments import BLANK, expect_whole_numbers, list_of_texts, read_tiles
from wordkiln.solver.dictionary import Dictionary, Edition, from_one_edition
from wordkiln.solver.ordering import in_order
from wordkiln.solver.prime_index import MAX_LISTED_TILES, PrimeIndex
from wordkiln.solver.products import Racks
from wordkiln.solver.request import MinLength, Option, WordsRequest
from wordkiln.solver.results import Anagrams, RackWord

MAX_BLANKS = 8
MAX_LEFT_OVER = 200_000_000  # Tiles in one answer, since each word lists the rest of the rack.
MAX_SERVED_TILES = 100
MAX_SERVED_WORDS = 60_000

_BLANK_MARKS = f"{BLANK}_*"
_ANY_TILE_MARKS = f".{BLANK}_"
_ANY_RUN_MARK = "*"


@dataclass(frozen=True, kw_only=True)
class AnagramRequest(WordsRequest):
    rack: Annotated[str, Option("Letters, with ?, _ or * for a blank.", "RACK", positional=True)]
    exact: Annotated[bool, Option("Use every tile of the rack.")] = False
    min_length: MinLength = 1
    max_length: Annotated[int | None, Option("Leave out longer words.", "N")] = None
    pattern: Annotated[
        str | None, Option("The word's shape: . is any tile, and * any run of them.", "SHAPE")
    ] = None
    on_board: Annotated[
        bool, Option("The pattern's letters are on the board, and need not be in the rack.")
    ] = False

    def solve(self, dictionary: Dictionary) -> Anagrams:
        options = self.options("exact", "min_length", "max_length", "pattern", "on_board", "sort")
        return anagrams(dictionary, self.rack, **options)

    def check_cost(self, dictionary: Dictionary) -> None:
        if (held := _count_for_server(dictionary, self)) > MAX_SERVED_WORDS:
            raise UsageError(
                f"the rack holds {held:,} words, and the server goes through at most "
                f"{MAX_SERVED_WORDS:,}; use fewer tiles or blanks, or `wordkiln anagram`"
            )


@dataclass(frozen=True)
class _Limits:
    exact: bool
    shortest: int
    longest: int | None

    def __post_init__(self) -> None:
        expect_whole_numbers(min_length=self.shortest, max_length=self.longest or 0)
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
    on_board: bool = False,
    sort: str = "score",
    common: bool = False,
    hidden: bool = False,
) -> Anagrams:
    """The words that a rack holds, or with `exact` those that use it all, highest points first.

    `?` in the rack is a blank. In `pattern`, `.` is any one tile and `*` any number of them. Its
    letters come from the rack, unless they are `on_board`.
    """
    language, limits = edition.language, _Limits(exact, min_length, max_length)
    in_rack, blanks = _read_rack(rack, language)
    shape, fixed = _read_pattern(pattern, language)
    fits = _matcher(shape, language) if shape else None
    board = fixed if on_board else Counter()
    tiles = in_rack + board
    index, size = edition.index(PrimeIndex, common, hidden), tiles.total() + blanks
    rows = index.held(tiles, blanks, limits.lengths(size))
    found = index.words.take(to_arrow(rows)).to_pylist()
    try:
        spelt = [(word, language.split(word) if language.long_tiles else word) for word in found]
        spelt = [(word, needed) for word, needed in spelt if not fits or fits(needed)]
    except (UsageError, KeyError):
        raise edition.build.damaged(primes.FILE, "has a word that is not made of tiles") from None
    if board:  # A word that is all on the board already is no play.
        spelt = [(word, needed) for word, needed in spelt if len(needed) > board.total()]
    if len(spelt) * size > MAX_LEFT_OVER:
        raise UsageError(
            f"{len(spelt):,} words, each with the rest of {size:,} tiles, are too much to list; "
            "limit their length or give a pattern"
        )
    words = [_play(word, needed, tiles, blanks, edition) for word, needed in spelt]
    if any(len(word["blanks"]) > blanks for word in words):
        raise edition.build.damaged(primes.FILE, "has a wrong product")
    words.sort(key=lambda word: (-word["score"], -word["length"], word["word"]))
    lacking = [*(fixed - tiles).elements()]
    return {
        "words": in_order(edition, words, sort),
        "score": words[0]["score"] if words else 0,
        "rack": language.separator.join([*in_rack.elements(), *BLANK * blanks]),
        "lacking": lacking if len(lacking) > blanks else [],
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
    racks, limits = list_of_texts(racks, "`racks`"), _Limits(exact, min_length, max_length)
    index = edition.index(PrimeIndex, common, hidden)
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


@from_one_edition
def _count_for_server(edition: Edition, request: AnagramRequest) -> int:
    """Count a large rack's words, which is much quicker than scoring them. A small one gives 0."""
    tiles, blanks = _read_rack(request.rack, edition.language)
    if request.on_board:
        tiles += _read_pattern(request.pattern, edition.language)[1]
    if (size := tiles.total() + blanks) > MAX_SERVED_TILES:
        raise UsageError(f"the server takes racks of up to {MAX_SERVED_TILES} tiles; give fewer")
    if size <= 9 and blanks <= 2:
        return 0
    lengths = _Limits(request.exact, request.min_length, request.max_length).lengths(size)
    index = edition.index(PrimeIndex, request.common, request.hidden)
    return len(index.held(tiles, blanks, lengths))


def _read_rack(rack: str, language: Language) -> tuple[Counter[str], int]:
    """The rack's tiles, in the language's order, and its number of blanks."""
    typed = Counter(read_tiles(rack, language, _BLANK_MARKS))
    if not typed:
        raise UsageError(f"the rack is empty; give its letters, with {BLANK} for a blank")
    if (blanks := sum(typed.pop(mark, 0) for mark in _BLANK_MARKS)) > MAX_BLANKS:
        raise UsageError(f"the rack has {blanks:,} blanks; give at most {MAX_BLANKS}")
    return Counter({t: typed[t] for t in sorted(typed, key=language.codes.__getitem__)}), blanks


def _read_pattern(pattern: str | None, language: Language) -> tuple[list[str], Counter[str]]:
    """The pattern's tiles and marks in order, and its tiles alone."""
    marks = _ANY_TILE_MARKS + _ANY_RUN_MARK
    try:
        shape = read_tiles(pattern or "", language, marks)
    except UsageError as error:
        raise UsageError(f"in the pattern, {error}") from None
    return shape, Counter(tile for tile in shape if tile not in set(marks))


def _matcher(shape: list[str], language: Language) -> Callable[[Sequence[str]], object]:
    # Each tile becomes one ordinary character, so that fnmatch can safely match the pattern.
    stand_ins = {tile: chr(0x100 + code) for tile, code in language.codes.items()}
    meanings = {**stand_ins, **dict.fromkeys(_ANY_TILE_MARKS, "?"), _ANY_RUN_MARK: "*"}
    glob = "".join(meanings[tile] for tile in shape)
    matches = re.compile(translate(glob)).match
    return lambda tiles: matches("".join([stand_ins[tile] for tile in tiles]))


def _play(
    word: str, needed: Sequence[str], rack: Counter[str], blanks: int, edition: Edition
) -> RackWord:
    language = edition.language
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
    return {
        "word": word,
        "display": edition.display(word),
        "score": score,
        "length": len(needed),
        "blanks": stood_for,
        "left": rest,
    }
