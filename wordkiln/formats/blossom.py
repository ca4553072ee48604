"""`blossom.txt`: each word that Blossom can play, with its score for every bonus letter."""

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
from wordkiln.tiled import TiledWords

FILE = "blossom.txt"
MIN_LENGTH = 4
LETTERS = 7
PANGRAM_BONUS = 7
PETAL_BONUS = 5

_LINE = r"^[^\d+]+(\d{1,9}|(\d{1,9}[^\d+]+)+)\+?$"


def base_points(lengths: Numbers) -> Numbers:
    points: Numbers = np.where(lengths < 7, 2 * lengths - 6, 3 * lengths - 9)
    return points


def write(lexicon: Lexicon, folder: Path) -> None:
    (folder / FILE).write_bytes(_compile(lexicon.words))


def read(build: Build) -> pa.Array:
    """Read the file as a column of lines."""
    build.require("blossom")
    return build.parse(FILE, lambda data: from_lines(data.decode() + "\n" if data else ""))


def read_words(build: Build) -> pa.Array:
    """Read the words alone, after checking that each line is a word followed by scores."""
    lines = read(build)
    is_sound = to_numpy(pc.match_substring_regex(lines, _LINE))
    if not is_sound.all():
        problem = f"line {is_sound.argmin() + 1:,} is not a word followed by scores"
        raise build.damaged(FILE, f"is malformed: {problem}")
    return words_of(lines)


def words_of(lines: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(lines, r"\d.*", "")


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

    # Tiles with the same score form a group, which is written as the score and then its tiles.
    # A word with no repeated tile has one group, and its tiles are left out.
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
    """Find where each word first has each of its tiles, as an index of `codes`, and how often.

    A word's rows are sorted by count and then by index. Packing the index into the low bits of the
    sort key is much quicker than `argsort`, and the key fits 64 bits for one batch of words.
    """
    owners, low_bits = words.owners().astype(np.int64), (1 << 32) - 1
    by_tile = np.sort((owners << 8 | words.codes) << 32 | np.arange(len(owners)))
    starts = np.flatnonzero(np.diff(by_tile >> 32, prepend=-1))
    first, counts = by_tile[starts] & low_bits, np.diff(starts, append=len(owners))
    by_count = np.sort((owners[first] << 16 | counts) << 32 | first)
    return by_count & low_bits, by_count >> 32 & 0xFFFF
