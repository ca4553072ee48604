"""`words.parquet`: one row a word, in code point order, with the plain lists made from it."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from wordkiln.columns import Flags, from_lines, to_arrow, to_lines
from wordkiln.formats import parquet, wordlist
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.manifest import Build
from wordkiln.tiled import TiledWords

FILE = "words.parquet"


def assemble(
    played: pa.Array,
    words: TiledWords,
    *,
    spellings: pa.Array,
    sources: pa.Array,
    common: Flags,
    hidden: Flags,
) -> pa.Table:
    language = words.language
    points = np.array([0, *(language.points.get(tile, 0) for tile in language.tiles)], np.int32)
    return pa.table(
        {
            "word": played,
            "spellings": spellings,
            "length": to_arrow(words.lengths.astype(np.int32)),
            "letters": words.distinct_tiles().text(language.separator),
            "points": to_arrow(words.total(points).astype(np.int32)),
            "common": to_arrow(common),
            "hidden": to_arrow(hidden),
            "sources": sources,
        }
    )


def write(table: pa.Table, folder: Path) -> None:
    parquet.write(table, folder / FILE, repetitive=["length", "points", "sources.list.element"])
    for name, column in _plain_lists(table).items():
        wordlist.write(to_lines(column), folder / name)


def read(build: Build, columns: Sequence[str] | None = None) -> pa.Table:
    return parquet.read(build, FILE, columns)


def look_up(build: Build, played: str) -> dict[str, Any] | None:
    """One word's row."""
    return next(iter(parquet.rows_of(build, FILE, played)), None)


def check(build: Build) -> TiledWords:
    """Check the plain lists against the table, and return its words."""
    table = read(build, ["word", "common", "hidden"])
    for name, column in _plain_lists(table).items():
        expect_same(build, name, build.parse(name, lambda data: from_lines(data.decode())), column)
    return TiledWords.split(table["word"], build.language)


def _plain_lists(table: pa.Table) -> dict[str, pa.ChunkedArray]:
    return {
        wordlist.WORDS: table["word"],
        wordlist.HIDDEN: table["word"].filter(table["hidden"]),
        wordlist.COMMON: table["word"].filter(table["common"]),
    }
