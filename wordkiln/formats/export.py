"""What the formats for apps share: which columns they hold, and checking them row by row."""

import json
from collections.abc import Iterator, Mapping, Sequence

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.errors import BuildError
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.parquet import ROW_GROUP
from wordkiln.known_facts import FACT_SOURCES, WORD_COLUMNS

Row = tuple[object, ...]

FORMAT_VERSION = 1
ALWAYS = ("word", "hidden", "common")

compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def about(lexicon: Lexicon) -> dict[str, object]:
    return {
        "format_version": FORMAT_VERSION,
        "name": lexicon.name,
        "language": lexicon.language.name,
        "tiles": list(lexicon.language.tiles),
        "notice": lexicon.notice,
    }


def expect_keys(
    build: Build, name: str, found: Mapping[str, object], expected: Mapping[str, object]
) -> None:
    for key, value in expected.items():
        if found.get(key) != value:
            raise build.damaged(name, f"has a wrong {key}")


def exported(lexicon: Lexicon) -> pa.Table:
    """Select the words, their flags and the facts in `export`: by default, all that are known."""
    table, no_facts = lexicon.table, {*WORD_COLUMNS, FACT_SOURCES}
    facts = [name for name in table.column_names if name not in no_facts and name[0] != "_"]
    chosen = lexicon.export
    if chosen is None:  # A note is the maintainer's own, so it is exported only by name.
        chosen = [name for name in facts if name != "note" and table[name].null_count < len(table)]
    for name in chosen:
        if name not in facts:
            raise BuildError(
                f"`export` names {name!r}, which is no fact; choose from {', '.join(facts)}"
            )
    return pa.table({name: _finite(table[name]) for name in (*ALWAYS, *chosen)})


def rows_of(table: pa.Table) -> Iterator[Row]:
    """Yield a table's rows, converting one batch at a time to save memory."""
    for batch in table.to_batches(ROW_GROUP):
        yield from zip(*batch.to_pydict().values(), strict=True)


def expect_rows(build: Build, name: str, found: Sequence[Row], expected: pa.Table) -> None:
    """Raise unless a file has the rows of `expected`. The first column is the word."""
    words = pa.array([str(row[0]) for row in found], pa.string())
    expect_same(build, name, words, expected["word"])
    for row, right in zip(found, rows_of(expected), strict=True):
        if row != right:
            raise build.damaged(name, f"has a wrong row for {right[0]}")


def _finite(column: pa.ChunkedArray) -> pa.ChunkedArray:
    """JSON has no way to write NaN or infinity, so they count as unknown."""
    if pa.types.is_floating(column.type):
        return pc.if_else(pc.is_finite(column), column, None)
    return column
