"""One table of a SQLite database, read from a copy in memory so that the file never changes."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace

import pyarrow as pa

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.archive import refuse_size
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading
from wordkiln.sources.parsers.numerals import cell_text
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Row, Table, choose_sheet

# Views and computed columns are left out, since their SQL could run without end.
_TABLES = """
    SELECT name FROM sqlite_master
    WHERE type = 'table' AND name NOT LIKE 'sqlite~_%' ESCAPE '~' AND name != 'android_metadata'
"""
_COLUMNS = "SELECT name FROM pragma_table_info(?)"
_JOURNAL_MODE = slice(18, 20)  # header bytes, reset as a copy in memory has no write-ahead log


def parse(member: Member, reading: Reading) -> Batches:
    data = bytearray(member.data)
    data[_JOURNAL_MODE] = b"\1\1"
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            del data
            table = _read(database, member.label, reading.source.sheet)
    except (sqlite3.Error, UnicodeError, MemoryError) as error:
        raise SourceError(
            f"{member.label} is no readable SQLite database ({error}); "
            "fetch it again, or export its words as CSV"
        ) from None
    return entries_of(table, reading)


def _read(database: sqlite3.Connection, label: str, wanted: str | None) -> Table:
    headings = {
        str(name): [column for (column,) in database.execute(_COLUMNS, [name])]
        for (name,) in database.execute(_TABLES).fetchall()
    }
    if not headings:
        raise SourceError(f"{label} is a database with no tables; correct `path`")
    likely = [name for name in headings if set(map(heading, headings[name])) & set(WORD_HEADINGS)]
    name = choose_sheet(headings, likely, wanted, f"{label} is a database with the tables")
    columns = ", ".join(map(_quoted, headings[name]))
    cursor = database.execute(f"SELECT {columns} FROM {_quoted(name)} NOT INDEXED")
    table = Table.of_rows(f"{label}, table {name}", _rows(label, cursor), "row")
    empty = pa.chunked_array([pa.repeat("", len(table))])
    padding = [empty] * (len(headings[name]) - len(table.columns))
    return replace(table, names=headings[name], columns=table.columns + padding)


def _rows(label: str, cursor: sqlite3.Cursor) -> Iterator[Row]:
    size = 0
    for number, values in enumerate(cursor, start=1):
        cells = list(map(cell_text, values))
        refuse_size(label, size := size + sum(map(len, cells)) + 1)
        yield number, cells


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
