"""`words.sqlite`: the words and their facts for a mobile app, indexed three ways."""

import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pyarrow as pa

from wordkiln.errors import BuildError
from wordkiln.formats import export
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build

FILE = "words.sqlite"


def write(lexicon: Lexicon, folder: Path) -> None:
    rows = _rows(lexicon)
    create_words, create_about, *create_indexes = _schema(rows.schema)
    insert = f"INSERT INTO words VALUES ({', '.join('?' * rows.num_columns)})"
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as database:
        settings = f"PRAGMA page_size = 4096; PRAGMA user_version = {export.FORMAT_VERSION}"
        database.executescript(f"{settings}; BEGIN; {create_words}; {create_about}")
        database.executemany("INSERT INTO about VALUES (?, ?)", _about(lexicon).items())
        database.executemany(insert, export.rows_of(rows))
        for statement in create_indexes:
            database.execute(statement)
        database.execute("COMMIT")
        database.execute("VACUUM")  # Fills the pages, and leaves no stale bytes in them.
        (folder / FILE).write_bytes(database.serialize())


def check(build: Build, lexicon: Lexicon) -> None:
    expected = _rows(lexicon)
    schema, about, rows = build.parse(FILE, _parse)
    export.expect_rows(build, FILE, rows, expected)
    if sorted(schema) != sorted(_schema(expected.schema)):
        raise build.damaged(FILE, "has a wrong table or index")
    export.expect_keys(build, FILE, about, _about(lexicon))


def _rows(lexicon: Lexicon) -> pa.Table:
    """The table `words`. SQLite has no lists, so a list is the text of a JSON array."""
    facts = export.exported(lexicon)
    columns = {
        "word": facts["word"],
        "length": lexicon.table["length"],
        "anagram_key": lexicon.words.sorted_tiles().text(lexicon.language.separator),
        "letters": lexicon.table["letters"],
    }
    own = facts.column_names[1:]
    for name, copies in Counter(name.lower() for name in (*columns, *own)).items():
        if copies > 1:
            raise BuildError(
                f"{FILE} would have two columns named {name}; "
                "rename that fact, or leave it out of `export`"
            )
    for name in own:
        columns[name] = _as_json(facts[name]) if facts[name].type.num_fields else facts[name]
    return pa.table(columns)


def _as_json(lists: pa.ChunkedArray) -> pa.Array:
    rows = lists.to_pylist()
    return pa.array([None if row is None else export.compact_json(row) for row in rows], pa.utf8())


def _schema(columns: pa.Schema) -> list[str]:
    declared = ", ".join(f"{_quoted(column.name)} {_type_of(column.type)}" for column in columns)
    return [
        f"CREATE TABLE words ({declared}, PRIMARY KEY (word)) WITHOUT ROWID",
        "CREATE TABLE about (key TEXT PRIMARY KEY, value TEXT) WITHOUT ROWID",
        "CREATE INDEX words_by_anagram_key ON words (anagram_key)",
        "CREATE INDEX words_by_letters ON words (letters)",
    ]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def _type_of(kind: pa.DataType) -> str:
    if pa.types.is_integer(kind) or pa.types.is_boolean(kind):
        return "INTEGER"
    return "REAL" if pa.types.is_floating(kind) else "TEXT"


def _about(lexicon: Lexicon) -> dict[str, str]:
    values = export.about(lexicon) | {"tiles": " ".join(lexicon.language.tiles)}
    return {key: str(value) for key, value in values.items()}


def _parse(data: bytes) -> tuple[list[str], dict[str, str], list[export.Row]]:
    """Return a database's CREATE statements, its table `about`, and its words."""
    if not data.startswith(b"SQLite format 3\0"):
        raise ValueError("it is not a SQLite database")
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(data)
            [verdict] = database.execute("PRAGMA integrity_check(1)").fetchone()
            if verdict != "ok":  # It also compares each index with its table.
                raise ValueError(verdict)
            schema = [str(sql) for [sql] in database.execute("SELECT sql FROM sqlite_master")]
            about = dict(database.execute("SELECT key, value FROM about"))
            return schema, about, database.execute("SELECT * FROM words ORDER BY word").fetchall()
    except sqlite3.Error as error:
        raise ValueError(error) from None
