"""JSON: an array of words, rows or records, an object keyed by word, or JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import pyarrow as pa

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.headers import under_header
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading
from wordkiln.sources.parsers.numerals import unmistakable
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Table

_MOST_METADATA = 50  # An object with more keys than this is keyed by word.
_ERROR_KEYS = {"message", "error", "status", "code", "detail", "documentation_url"}


def parse(member: Member, reading: Reading) -> Iterator[pa.Table]:
    label = member.label
    value = _load(label, decode(member, reading, limit_lines=False))
    while isinstance(value, dict) and (key := _list_key(label, value, reading.source.column)):
        value = value[key]
        if heading(key) == heading(reading.source.column or ""):
            reading = replace(reading, source=reading.source.model_copy(update={"column": None}))
    try:
        table = _table(label, value, reading)
    except UnicodeEncodeError as error:
        escape = ascii(error.object[error.start])
        raise SourceError(f"{label}: {escape} is half a character; remove it") from None
    return entries_of(table, reading)


def _load(label: str, text: str) -> Any:
    # Numbers stay as written, but are still told apart from words.
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=lambda n: _Number(unmistakable(n)))
    try:
        try:
            return decoder.decode(text) if text.strip() else []
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
        values, at = [], 0
        for line in text.split("\n"):
            if line.strip():
                value, end = decoder.raw_decode(text, at + len(line) - len(line.lstrip()))
                if end != at + len(line.rstrip()):
                    raise json.JSONDecodeError("Expecting one value on the line", text, at)
                values.append(value)
            at += len(line) + 1
        return values
    except json.JSONDecodeError as error:
        raise SourceError(
            f"{label}, line {error.lineno}, column {error.colno}: not JSON ({error.msg}); "
            "correct it, or set `format: text`"
        ) from None
    except RecursionError:
        raise SourceError(f"{label} is nested too deeply; save it as an array of words") from None


class _Number(str):
    __slots__ = ()


def _list_key(label: str, value: dict[str, Any], wanted: str | None) -> str | None:
    """The key under which an object such as {"version": 2, "words": […]} keeps its list."""
    holders = {key: item for key, item in value.items() if isinstance(item, list | dict)}
    by_heading = {heading(key): key for key in holders}
    if _is_columns(value):
        return None
    if wanted and heading(wanted) in by_heading:
        return by_heading[heading(wanted)]
    if (
        value
        and value.keys() <= _ERROR_KEYS
        and not all(isinstance(v, _Number) for v in value.values())
    ):
        raise SourceError(f"{label} is a server's error message, not a word list; fetch it again")
    if len(value) > _MOST_METADATA:
        return None
    if "words" in by_heading:
        return by_heading["words"]
    is_glossary = len(holders) == len(value) and all(map(_is_flat_record, holders.values()))
    if is_glossary or not holders:
        return None
    if len(holders) > 1:
        keys = ", ".join([*holders][:8]).encode(errors="backslashreplace").decode()
        raise SourceError(
            f"{label}: the words may be under any of {keys}; "
            "set `column` to the right key, or save them as one array"
        )
    return next(iter(holders))


def _is_flat_record(item: object) -> bool:
    if not isinstance(item, dict) or len(item) > 10:
        return False
    return not any(isinstance(field, list | dict) for field in item.values())


def _is_columns(value: dict[str, Any]) -> bool:
    """Whether this is a table by column, such as {"word": […], "count": […]}."""
    sizes = {len(item) if isinstance(item, list) else -1 for item in value.values()}
    is_named = any(heading(key) in WORD_HEADINGS for key in value)
    return 1 < len(value) <= _MOST_METADATA and is_named and len(sizes) == 1 and sizes != {-1}


def _table(label: str, value: Any, reading: Reading) -> Table:
    if isinstance(value, dict):
        if _is_columns(value):
            return _of_columns(label, value)
        if all(isinstance(item, dict) for item in value.values()):
            value = [{**item, "word": word} for word, item in value.items()]
        else:
            return _of_columns(label, {"word": list(value), "": list(value.values())})
    if not isinstance(value, list):
        raise SourceError(f"{label} holds a single value; save an array of words")
    items = list(enumerate(value, start=1))
    if all(isinstance(item, dict) for item in value):
        names = _shared_keys(label, value)
        return _of_columns(label, {name: [item.get(name) for item in value] for name in names})
    if all(isinstance(item, list) for item in value):
        rows = ((number, list(map(_cell, item))) for number, item in items)
        return under_header(Table.of_rows(label, rows, "item"), reading)
    for number, item in items:
        if not isinstance(item, str):
            raise SourceError(
                f"{label}, item {number}: {json.dumps(item)[:40]} is not text like the other "
                "words; put it in quotes, or remove it"
            )
    return _of_columns(label, {"word": value})


def _of_columns(label: str, columns: dict[str, list[Any]]) -> Table:
    "".join(columns).encode()  # Headings reach messages, so they too must be whole characters.
    lists = frozenset(
        i
        for i, cells in enumerate(columns.values())
        if any(isinstance(cell, list) for cell in cells) and not any(map(_cell, cells))
    )
    texts = (list(map(_joined, cells)) for cells in columns.values())
    return Table.of_columns(label, list(columns), texts, "item", lists=lists)


def _joined(value: Any) -> str:
    return "; ".join(filter(None, map(_cell, value))) if isinstance(value, list) else _cell(value)


def _shared_keys(label: str, records: list[dict[str, Any]]) -> list[str]:
    """Where each record has keys of its own, as in a thesaurus, those are data and not columns."""
    uses = Counter(key for record in records for key in record)
    if len(uses) <= 100:
        return list(uses)
    if names := [key for key, count in uses.items() if 100 * count >= len(records)]:
        return names
    raise SourceError(f"{label}: its records share no key; give each a `word`, or save an array")


def _cell(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value if isinstance(value, str) else ""
