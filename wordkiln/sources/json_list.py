"""JSON: an array of words, rows or records, an object keyed by word, or JSON Lines."""

import json
from collections import Counter
from collections.abc import Iterator
from typing import Any

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Request
from wordkiln.sources.decoding import decode
from wordkiln.sources.headers import find_table
from wordkiln.sources.tables import Table, heading


def parse(member: Member, request: Request) -> Iterator[list[str]]:
    label, settings = member.label, dict(request.settings)
    value = _load(label, decode(member, request, limit_lines=False))
    if isinstance(value, dict) and (key := _list_key(label, value, settings.get("column"))):
        value = value[key]
        if heading(key) == heading(settings.get("column", "")):
            del settings["column"]
    table = _table(label, value, settings)
    entries = table.entries(settings)
    try:
        "".join(entries).encode()
    except UnicodeEncodeError as error:
        escape = ascii(error.object[error.start])
        raise SourceError(f"{label}: {escape} is half a character; remove it") from None
    yield entries


def _load(label: str, text: str) -> Any:
    # Numbers stay as written, but are still told apart from words.
    decoder = json.JSONDecoder(parse_int=_Number, parse_float=_fraction)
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


def _fraction(written: str) -> _Number:
    """JSON's 1.234 is never a thousand, and as 1.2340 it cannot be taken for one."""
    digits, e, exponent = written.lower().partition("e")
    return _Number(digits + "0" * (digits[-4:-3] == ".") + e + exponent)


def _list_key(label: str, value: dict[str, Any], wanted: str | None) -> str | None:
    """The key under which an object such as {"version": 2, "words": […]} keeps its list."""
    holders = [key for key, item in value.items() if isinstance(item, list | dict)]
    for name in filter(None, [wanted, "words"]):
        named = [key for key in holders if heading(key) == heading(name)]
        if named and (wanted or len(holders) < len(value) or len(value) <= 3):
            return named[0]
    if len(holders) == 1 and (len(value) > 1 or isinstance(value[holders[0]], list)):
        return holders[0]
    if holders and (len(holders) < len(value) or _is_grouped(value)):
        keys = ", ".join(holders[:8]).encode(errors="backslashreplace").decode()
        raise SourceError(
            f"{label}: the words may be under any of {keys}; "
            "set `column` to the right key, or save them as one array"
        )
    return None


def _is_grouped(value: dict[str, Any]) -> bool:
    """A few keys over long arrays are more likely categories than words with definitions."""
    sizes = [len(item) for item in value.values() if isinstance(item, list | dict)]
    return len(value) <= 50 and sum(sizes) > 10 * len(value)


def _table(label: str, value: Any, settings: dict[str, Any]) -> Table:
    if isinstance(value, dict):
        if all(isinstance(item, dict) for item in value.values()):
            value = [{**item, "word": word} for word, item in value.items()]
        else:
            counts = list(map(_cell, value.values()))
            return Table(label, ["word", ""], [list(value), counts], range(1, len(value) + 1))
    if not isinstance(value, list):
        raise SourceError(f"{label} holds a single value; save an array of words")
    items = list(enumerate(value, start=1))
    if all(isinstance(item, dict) for item in value):
        names = _shared_keys(label, value)
        columns = [[_cell(item.get(name)) for item in value] for name in names]
        return Table(label, names, columns, range(1, len(value) + 1) if names else [])
    if all(isinstance(item, list) for item in value):
        return find_table(label, ((n, list(map(_cell, item))) for n, item in items), settings)
    for number, item in items:
        if not isinstance(item, str):
            raise SourceError(
                f"{label}, item {number}: {json.dumps(item)[:40]} is not text like the other "
                "words; put it in quotes, or remove it"
            )
    return Table(label, ["word"], [value], range(1, len(value) + 1))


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
