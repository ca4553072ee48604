"""`words.parquet`: one row a word, in code point order, with the plain lists made from it."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from wordkiln.columns import Flags, from_lines, to_arrow, to_lines
from wordkiln.formats import parquet, wordlist
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.manifest import Build
from wordkiln.known_facts import FACT_SOURCES, FACTS, RATINGS
from wordkiln.tiled import TiledWords

FILE = "words.parquet"
TYPES = {
    "text": pa.string(),
    "number": pa.float64(),
    "whole number": pa.int32(),
    "flag": pa.bool_(),
    "list": pa.list_(pa.string()),
}
LISTED = ("word", "common", "hidden", "display")  # the columns that the plain lists repeat
_OPTIONAL = FACTS | RATINGS
_REPETITIVE = [
    *("length", "points", "frequency", "grade", *RATINGS, "note", FACT_SOURCES),
    *(f"{name}.list.element" for name in ("sources", "parts_of_speech", "labels")),
]


def assemble(
    played: pa.Array,
    words: TiledWords,
    *,
    spellings: pa.Array,
    sources: pa.Array,
    common: Flags,
    hidden: Flags,
    facts: Mapping[str, pa.Array],
) -> pa.Table:
    """Make the table. A standard fact that is not in `facts` gets a column of nulls."""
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
            **{name: pa.nulls(len(played), TYPES[kind]) for name, kind in FACTS.items()},
            **facts,
        }
    )


def with_columns(table: pa.Table, columns: Mapping[str, pa.Array]) -> pa.Table:
    """Replace the columns that have these names, and append those that are new."""
    return pa.table({name: table[name] for name in table.column_names} | dict(columns))


def write(table: pa.Table, folder: Path) -> None:
    parquet.write(table, folder / FILE, repetitive=_REPETITIVE)
    for name, column in _plain_lists(table).items():
        (folder / name).write_bytes(to_lines(column).encode())


def read(build: Build, columns: Sequence[str] | None = None) -> pa.Table:
    """Read the table. A column that an older release did not write is filled with nulls."""
    table = parquet.read(build, FILE, columns, optional=_OPTIONAL)
    for name in columns or _OPTIONAL:
        if name not in table.column_names:
            table = table.append_column(name, pa.nulls(len(table), TYPES[_OPTIONAL[name]]))
    return table.select(columns) if columns else table


def read_list(build: Build, name: str = wordlist.WORDS) -> pa.Array:
    """Read a plain list as a column."""
    return build.parse(name, lambda data: from_lines(data.decode()))


def look_up(build: Build, played: str) -> dict[str, Any] | None:
    """One word's row."""
    rows = parquet.rows_of(build, FILE, played)
    return dict.fromkeys(_OPTIONAL) | rows[0] if rows else None


def check(build: Build, table: pa.Table) -> None:
    """Check the plain lists against the table."""
    for name, column in _plain_lists(table).items():
        if name == wordlist.DISPLAY and name not in build.manifest["files"]:
            continue  # The first release wrote none.
        expect_same(build, name, read_list(build, name), column)


def _plain_lists(table: pa.Table) -> dict[str, pa.ChunkedArray]:
    import pyarrow.compute as pc

    respelt = table.select(["word", "display"]).filter(
        pc.not_equal(table["word"], table["display"])
    )
    return {
        wordlist.DISPLAY: pc.binary_join_element_wise(respelt["word"], respelt["display"], "\t"),
        wordlist.WORDS: table["word"],
        wordlist.HIDDEN: table["word"].filter(table["hidden"]),
        wordlist.COMMON: table["word"].filter(table["common"]),
    }
