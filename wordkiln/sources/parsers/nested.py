"""Finding the table in nested arrays and objects, as JSON and source code have them."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import chain, islice
from typing import Any, Self

import pyarrow as pa

from wordkiln.columns import contiguous
from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Reading
from wordkiln.sources.parsers.headers import under_header
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading, in_words, names_a_column
from wordkiln.sources.parsers.numerals import unmistakable
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import SAMPLE, Table, stacked

Object = dict[str, Any]

_MOST_METADATA = 50  # An object with more keys than this is keyed by word.
_MOST_SENSES = 10  # A longer array is a word list, and not the definitions of its key.
_KEYED_COLUMNS = ("word", "definition")  # of the table that an object keyed by word gives
_ERROR_KEYS = {"message", "error", "status", "code", "detail", "documentation_url"}
_WRAPPER_KEY = re.compile(
    r"\b(description|version|name|title|status|lang|language|locale|source|licen[cs]e|author|url"
    r"|date|comment|note|category|theme|id|type|data|items|list|results|entries)\b|words"
)


class Number(str):
    """A number, kept as its text. The type tells the number 12 from the string "12"."""

    __slots__ = ()

    @classmethod
    def of(cls, written: str) -> Self:
        return cls(unmistakable(written))


def first_key(reading: Reading) -> str:
    """Give the first step of a dotted `column`: spells, for `column: spells.name`."""
    return heading((reading.source.column or "").partition(".")[0])


def past_key(reading: Reading) -> Reading:
    """Drop the first step of a dotted `column`, once it has been followed."""
    return reading.with_settings(column=(reading.source.column or "").partition(".")[2] or None)


def entries_in(label: str, value: Any, reading: Reading, prefix: str = "") -> Batches:
    """Descend to the table and read it. `prefix` is the part of `column` already followed."""
    table = None
    try:
        while table is None and isinstance(value, dict):
            whole = heading(reading.source.column or "")
            wanted = whole if whole in map(heading, value) else first_key(reading)
            if wanted == "keys" and wanted not in value:
                table, reading = _keyed_by_word(label, value), past_key(reading)
            elif (columns := _as_columns(value, wanted)) is not None:
                table = _of_columns(label, columns)
            elif (items := _as_array(value, wanted)) is not None:
                value = items
            elif (key := _list_key(label, value, wanted, reading.notes)) is None:
                table = _keyed_by_word(label, value)
            else:
                value = value[key]
                if isinstance(value, str):
                    value = re.split(r"[,;|\n]" if re.search("[,;|\n]", value) else r"\s+", value)
                if heading(key) == wanted:
                    prefix += f"{key}."
                    for _ in key.split("."):
                        reading = past_key(reading)
        table = _of_array(label, value, reading) if table is None else table
    except UnicodeEncodeError as error:
        escape = ascii(error.object[error.start])
        raise SourceError(f"{label}: {escape} is half a character; remove it") from None
    return entries_of(replace(table, column_prefix=prefix), reading)


def table_of_pieces(label: str, pieces: Iterable[Any]) -> Table | None:
    """Join the parts of an array of records, or of an object keyed by word. Else return None."""
    parts: list[tuple[int, dict[str, pa.Array]]] = []
    lists, value_name = set(), None
    for piece in pieces:
        if isinstance(piece, list) and all(isinstance(item, dict) for item in piece):
            table = _of_records(label, piece)
        elif isinstance(piece, dict) and not any(isinstance(v, dict) for v in piece.values()):
            if not parts and (len(piece) <= _MOST_METADATA or _are_numbers(piece)):
                return None
            table = _keyed_by_word(label, piece)
            value_name = table.names[1] if value_name is None else value_name
            table = replace(table, names=["word", value_name])
        else:
            return None
        lists |= {table.names[i] for i in table.lists}
        arrays = dict(zip(table.names, map(contiguous, table.columns), strict=True))
        parts.append((len(piece), arrays))
    names = list(dict.fromkeys(name for _, columns in parts for name in columns))
    at = frozenset(map(names.index, lists))
    return Table.of_columns(label, names, [stacked(parts, n) for n in names], "item", lists=at)


def _as_columns(value: Object, wanted: str) -> dict[str, list[Any]] | None:
    """Recognise a table stored by column, as {"word": […], "count": […]} or as pandas does."""
    if not value or len(value) > _MOST_METADATA:
        return None
    if isinstance(value.get("data"), list) and value.keys() <= {"columns", "index", "name", "data"}:
        return _split_columns(value)
    cells = list(value.values())
    if all(isinstance(item, list) and len(item) == len(cells[0]) for item in cells):
        names = list(map(heading, value))
        # "words" beside "answers" is two lists, even if they happen to be equally long.
        is_table = any(name in WORD_HEADINGS and name != "words" for name in names) or (
            "words" in names and sum(map(_is_word_list, cells)) == 1 and wanted in ("", "words")
        )
        return value if is_table and len(value) > 1 else None
    if not all(isinstance(item, dict) and item for item in cells):
        return None
    rows = dict.fromkeys(chain.from_iterable(cells))
    columns = {name: [item.get(row) for row in rows] for name, item in value.items()}
    if any(2 * sum(map(str.isdecimal, item)) >= len(item) for item in cells):
        return columns
    is_indexed_by_word = all(map(names_a_column, value)) and not any(map(names_a_column, rows))
    if not is_indexed_by_word or wanted or any(heading(key) in WORD_HEADINGS for key in value):
        return None
    return {"word": list(rows), **columns}


def _split_columns(value: Object) -> dict[str, list[Any]] | None:
    """Read what pandas writes with orient="split"."""
    names, index, rows = value.get("columns"), value.get("index"), value["data"]
    if isinstance(names, list) and all(isinstance(r, list) and len(r) == len(names) for r in rows):
        columns = {_cell(name): [row[i] for row in rows] for i, name in enumerate(names)}
    elif isinstance(index, list) and names is None:
        columns = {_cell(value.get("name")): rows}
    else:
        return None
    if isinstance(index, list) and len(index) == len(rows) and _is_word_list(index):
        is_named = any(heading(name) in WORD_HEADINGS for name in columns)
        columns = {"index" if is_named else "word": index, **columns}
    return columns


def _as_array(value: Object, wanted: str) -> list[Any] | None:
    """Flatten an object whose keys are only row numbers, word lengths or first letters."""
    if not value or wanted in map(heading, value):
        return None
    if "schema" in value and isinstance(value.get("data"), list):  # pandas' orient="table"
        return list(value["data"])
    is_numbered = _are_numbers(value)
    if all(map(_is_word_list, value.values())) and (
        is_numbered
        or all(len(k) == 1 and w[:1].lower() == k.lower() for k in value for w in value[k])
    ):
        return list(chain.from_iterable(value.values()))
    return list(value.values()) if is_numbered else None


def _list_key(label: str, value: Object, wanted: str, notes: list[str]) -> str | None:
    """Find the list's key in a wrapper such as {"version": 2, "words": […]}, if this is one."""
    holders = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    by_heading = {heading(key): key for key in holders}
    is_wrapper = all(_WRAPPER_KEY.search(in_words(key)) for key in islice(value, _MOST_METADATA))
    if (wanted or is_wrapper) and wanted not in _KEYED_COLUMNS:
        for name, item in value.items():  # The list may be one string of words.
            if type(item) is str and heading(name) == (wanted or "words"):
                return name
    if wanted and wanted in by_heading:
        return by_heading[wanted]
    is_counts = all(isinstance(item, Number) for item in value.values())
    if value.keys() <= _ERROR_KEYS and not is_counts:
        raise SourceError(f"{label} is a server's error message, not a word list; fetch it again")
    if len(value) > _MOST_METADATA or not holders:
        return None
    if key := by_heading.get("words"):
        if others := [other for other in holders if other != key and _is_word_list(value[other])]:
            notes.append(
                f"{label}: the list under {key} is read, and not {_listing(others)}; "
                "set `column` to the right key"
            )
        return key
    if _is_glossary(value, holders):
        return None
    if len(holders) > 1:
        raise SourceError(
            f"{label}: the words may be under any of {_listing(holders)}; set `column` to the "
            "right key, or `column: keys` if these keys are themselves the words"
        )
    if len(value) > 1 and _may_be_glossary(value):
        notes.append(
            f"{label}: the list under {_listing(holders)} is read; to confirm, set `column` to "
            "that key, or `column: keys` if the keys are themselves the words"
        )
    return next(iter(holders))


def _is_glossary(value: Object, holders: Object) -> bool:
    """Whether the keys are words, and the values their definitions or records."""
    if len(holders) == len(value):
        return all(map(_is_flat_record, holders.values()))
    prose = sum(type(item) is str and " " in item for item in value.values())
    return prose >= (1 if len(holders) > 1 else 2) and _may_be_glossary(value)


def _may_be_glossary(value: Object) -> bool:
    return not any(_WRAPPER_KEY.search(in_words(key)) for key in value) and all(
        type(item) is str or (_is_word_list(item) and len(item) <= _MOST_SENSES)
        for item in value.values()
    )


def _is_flat_record(item: object) -> bool:
    if not isinstance(item, dict) or len(item) > 10:
        return False
    return not any(isinstance(field, list | dict) for field in item.values())


def _is_word_list(item: object) -> bool:
    return isinstance(item, list) and bool(item) and all(type(word) is str for word in item)


def _are_numbers(keys: Iterable[str]) -> bool:
    return all(key.isdecimal() for key in keys)


def _listing(keys: Iterable[str]) -> str:
    return ", ".join([*keys][:8]).encode(errors="backslashreplace").decode()


def _keyed_by_word(label: str, value: Object) -> Table:
    if value and all(isinstance(item, dict) for item in value.values()):
        return _of_records(label, [{**item, "word": word} for word, item in value.items()])
    cells = list(value.values())
    is_prose = 2 * sum(" " in _joined(cell) for cell in cells[:SAMPLE]) > len(cells[:SAMPLE])
    return _of_columns(label, {"word": list(value), "definition" if is_prose else "": cells})


def _of_array(label: str, items: Any, reading: Reading) -> Table:
    if not isinstance(items, list):
        raise SourceError(f"{label} holds a single value; save an array of words")
    if all(isinstance(item, dict) for item in items):
        return _of_records(label, items)
    if all(isinstance(item, list) for item in items):
        rows = ((number, list(map(_cell, item))) for number, item in enumerate(items, start=1))
        return under_header(Table.of_rows(label, rows, "item"), reading)
    for number, item in enumerate(items, start=1):
        if not isinstance(item, str):
            shown = "a nested value" if isinstance(item, list | dict) else None
            remedy = "remove it" if shown else "put it in quotes, or remove it"
            raise SourceError(
                f"{label}, item {number}: {shown or json.dumps(item, default=repr)} is not text "
                f"like the other words; {remedy}"
            )
    return _of_columns(label, {"word": items})


def _of_records(label: str, records: list[Object]) -> Table:
    """Make a column of each key. If there are very many, as in a thesaurus, drop the rare ones."""
    uses = Counter(key for record in records for key in record)
    names = [key for key, count in uses.items() if len(uses) <= 100 or 100 * count >= len(records)]
    if uses and not names:
        raise SourceError(f"{label}: its records share no key; give each the key `word`")
    return _of_columns(label, {name: [record.get(name) for record in records] for name in names})


def _of_columns(label: str, columns: dict[str, list[Any]]) -> Table:
    "".join(columns).encode()  # This raises on a lone surrogate, which no message could show.
    lists = frozenset(
        i
        for i, cells in enumerate(columns.values())
        if any(isinstance(cell, list) for cell in cells) and not any(map(_cell, cells))
    )
    texts = (list(map(_joined, cells)) for cells in columns.values())
    return Table.of_columns(label, list(columns), texts, "item", lists=lists)


def _joined(value: Any) -> str:
    return "; ".join(filter(None, map(_cell, value))) if isinstance(value, list) else _cell(value)


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else ""
