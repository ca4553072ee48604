"""JSON: an array of words, rows or records, an object keyed by word, or JSON Lines."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.nested import Number, entries_in, table_of_pieces
from wordkiln.sources.parsers.table_entries import entries_of

_PIECE = 1 << 19  # characters
_JSON_LINES = re.compile(r"\{.*\} *\n\s*\{")
_DECODER = json.JSONDecoder(parse_int=Number, parse_float=Number.of)


def parse(member: Member, reading: Reading) -> Batches:
    label, text = member.label, decode(member, reading, limit_lines=False)
    is_keyed = re.match(r"\s*\{", text) and not _JSON_LINES.match(text)
    if len(text) > _PIECE and not (is_keyed and reading.source.column):
        # On any error or unusual shape, fall back to decoding the whole text at once.
        with suppress(ValueError, RecursionError):
            if table := table_of_pieces(label, _pieces(text)):
                return entries_of(table, reading)
    return entries_in(label, _load(label, text), reading)


def _pieces(text: str) -> Iterator[Any]:
    """Decode a long array or object in parts, since as Python objects it takes 15 times its size.

    A cut inside an item makes invalid JSON, so a wrong cut raises an error and never misreads.
    """
    if _JSON_LINES.match(text):
        start = 0
        while start < len(text):
            end = text.find("\n", start + _PIECE) + 1 or len(text)
            yield list(map(_DECODER.decode, filter(str.strip, text[start:end].split("\n"))))
            start = end
        return
    start = len(text) - len(text.lstrip()) + 1
    opening = text[start - 1 : start]
    closing, between = ("]", r"\}\s*(,)\s*\{") if opening == "[" else ("}", r'(,)\s*"[^"]*"\s*:')
    while cut := re.compile(between).search(text, start + _PIECE):
        yield _DECODER.decode(opening + text[start : cut.start(1)] + closing)
        start = cut.end(1)
    yield _DECODER.decode(opening + text[start:])


def _load(label: str, text: str) -> Any:
    try:
        try:
            return _DECODER.decode(text) if text.strip() else []
        except json.JSONDecodeError as error:
            if error.msg != "Extra data":
                raise
        values, at = [], 0
        for line in text.split("\n"):
            if line.strip():
                value, end = _DECODER.raw_decode(text, at + len(line) - len(line.lstrip()))
                if end != at + len(line.rstrip()):
                    raise json.JSONDecodeError("Expecting one value on the line", text, at)
                values.append(value)
            at += len(line) + 1
        return values
    except json.JSONDecodeError as error:
        remedy = "if it has a word on each line, set `format: text`"
        if re.search(r"(?m)^\{.*\n\{", text):
            remedy = "correct it"
        elif re.search(r"[\[{]", text):
            remedy = "correct it, or if it is a program's array set `format: code`"
        raise SourceError(
            f"{label}, line {error.lineno}, column {error.colno}: not JSON ({error.msg}); {remedy}"
        ) from None
    except RecursionError:
        raise SourceError(f"{label} is nested too deeply; save it as an array of words") from None
