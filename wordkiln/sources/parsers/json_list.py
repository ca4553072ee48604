"""JSON: an array of words, rows or records, an object keyed by word, or JSON Lines."""

import json
import re
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.nested import Number, entries_in


def parse(member: Member, reading: Reading) -> Iterator[pa.Table]:
    value = _load(member.label, decode(member, reading, limit_lines=False))
    return entries_in(member.label, value, reading)


def _load(label: str, text: str) -> Any:
    decoder = json.JSONDecoder(parse_int=Number, parse_float=Number.of)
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
        remedy = (
            "correct it, or if it is a program's array set `format: code`"
            if re.search(r"[\[{]", text)
            else "if it has a word on each line, set `format: text`"
        )
        raise SourceError(
            f"{label}, line {error.lineno}, column {error.colno}: not JSON ({error.msg}); {remedy}"
        ) from None
    except RecursionError:
        raise SourceError(f"{label} is nested too deeply; save it as an array of words") from None
