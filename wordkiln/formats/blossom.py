"""`blossom.txt`: each word that Blossom can play, with its score for every bonus letter."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import (
    Numbers,
    from_lines,
    grouped,
    offsets_of,
    strings,
    to_arrow,
    to_lines,
    to_numpy,
)
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

FILE = "blossom.txt"
MIN_LENGTH = 4
LETTERS = 7
PANGRAM_BONUS = 7
PETAL_BONUS = 5

_LINE = re.compile(r"([^\d+]+)(\d{1,9}|(?:\d{1,9}[^\d+]+)+)(\+?)", re.ASCII)  # as in Arrow
_GROUP = re.compile(r"(\d+)(\D*)", re.ASCII)


@dataclass(frozen=True)
class Line:
    word: str
    scores: dict[str, int]  # by bonus tile
    pangram: bool


def base_points(lengths: Numbers) -> Numbers:
    points: Numbers = np.where(lengths < 7, 2 * lengths - 6, 3 * lengths - 9)
    return points


def write(lexicon: Lexicon, folder: Path) -> None:
    (folder / FILE).write_bytes(_compile(lexicon.words))


def read(build: Build) -> pa.Array:
    """The column of lines, each for `parse_line`."""
    build.require("blossom")
    return build.parse(FILE, lambda data: from_lines(data.decode() + "\n" if data else ""))


def read_words(build: Build) -> pa.Array:
    """The column of words, once every line is seen to have the shape of one."""
    lines = read(build)
    is_sound = to_numpy(pc.match_substring_regex(lines, f"^{_LINE.pattern}$"))
    if not is_sound.all():
        problem = f"line {is_sound.argmin() + 1:,} is not a word followed by scores"
        raise build.damaged(FILE, f"is malformed: {problem}")
    return words_of(lines)


def words_of(lines: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(lines, r"\d.*", "")


def parse_line(line: str, language: Language) -> Line:
    if not (match := _LINE.fullmatch(line)):
        raise ValueError(f"{line!r} is not a word followed by scores")
    word, groups, plus = match.groups()
    tiles = language.split(word)
    # A group's letters are not split afresh, as the tiles C and H would then read as CH.
    by_count: dict[int, list[str]] = {}
    for tile in dict.fromkeys(tiles):
        by_count.setdefault(tiles.count(tile), []).append(tile)
    expected = [by_count[count] for count in sorted(by_count)]
    found = _GROUP.findall(groups)
    if [letters or word for _, letters in found] != ["".join(group) for group in expected]:
        raise ValueError(f"the letters after the scores in {line!r} are not those of its word")
    pairs = zip(found, expected, strict=True)
    scores = {tile: int(score) for (score, _), group in pairs for tile in group}
    return Line(word, scores, bool(plus))


def check(build: Build, lexicon: Lexicon) -> None:
    words = lexicon.words
    expect_same(build, FILE, words_of(read(build)), _playable(words).text())
    if build.read(FILE) != _compile(words):
        raise build.damaged(FILE, "has a wrong score")


def _playable(words: TiledWords) -> TiledWords:
    return words.select((words.lengths >= MIN_LENGTH) & (words.distinct_counts() <= LETTERS))


def _compile(words: TiledWords) -> bytes:
    text = "".join(to_lines(_lines(part)) for part in _playable(words).batches())
    return text.removesuffix("\n").encode()


def _lines(words: TiledWords) -> pa.Array:
    first, counts = _tile_rows(words)
    owners = words.owners().take(first)
    distinct = np.bincount(owners, minlength=len(words))
    is_pangram = distinct == LETTERS
    base = base_points(words.lengths) + PANGRAM_BONUS * is_pangram
    scores = base.take(owners) + PETAL_BONUS * counts
    opens_group = np.ones(len(owners), np.bool_)
    opens_group[1:] = (owners[1:] != owners[:-1]) | (counts[1:] != counts[:-1])
    has_repeats = (distinct < words.lengths).take(owners)

    # A row is written as its score, if it opens a group, and its tile, if any tile repeats.
    numbers = ["", *map(str, range(1, scores.max(initial=0) + 1))]
    tiles = ["", *words.language.tiles]
    texts = strings([number + tile for number in numbers for tile in tiles])
    which = scores * opens_group * len(tiles) + words.codes.take(first) * has_repeats
    rows, nothing = texts.take(to_arrow(which)), texts[0]
    return pc.binary_join_element_wise(
        words.text(),
        pc.binary_join(grouped(rows, offsets_of(distinct)), nothing),
        strings(["", "+"]).take(to_arrow(is_pangram.astype(np.int8))),
        nothing,
    )


def _tile_rows(words: TiledWords) -> tuple[Numbers, Numbers]:
    """For each different tile of each word: its first place in `codes`, and its count.

    A word's rows are in order of count and then of place. Each sort has the place in the low bits
    of its key, which is much quicker than `argsort`. The keys fit for one batch of words.
    """
    owners, low_bits = words.owners().astype(np.int64), (1 << 32) - 1
    by_tile = np.sort((owners << 8 | words.codes) << 32 | np.arange(len(owners)))
    starts = np.flatnonzero(np.diff(by_tile >> 32, prepend=-1))
    first, counts = by_tile[starts] & low_bits, np.diff(starts, append=len(owners))
    by_count = np.sort((owners[first] << 16 | counts) << 32 | first)
    return by_count & low_bits, by_count >> 32 & 0xFFFF
