"""`ledger.parquet`: every entry that a source offered, and the rule that kept or dropped it."""

from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import Any, TypedDict, cast

import pyarrow as pa

from wordkiln.columns import contiguous, run_starts, to_arrow
from wordkiln.formats import parquet
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build

FILE = "ledger.parquet"
_ROW_GROUP = 1 << 14  # `why` decodes a whole group to find one word.
_LATER_COLUMNS = ("note", "form_of")  # The first release wrote neither.


class Entry(TypedDict):
    word: str
    entry: str
    source: str
    kept: bool
    rule: str  # a key of `curate.filters.FILTERS`, or the name of one of the recipe's rules
    detail: str
    note: str | None
    form_of: str | None  # the listed word whose family this is in


def write(ledger: pa.Table, folder: Path) -> None:
    repetitive = ["source", "rule", "detail", *_LATER_COLUMNS]
    parquet.write(ledger, folder / FILE, repetitive=repetitive, row_group=_ROW_GROUP)


def as_entries(rows: list[dict[str, Any]]) -> list[Entry]:
    return [cast(Entry, dict.fromkeys(_LATER_COLUMNS) | row) for row in rows]


def look_up(build: Build, *played: str) -> list[Entry]:
    return as_entries(parquet.rows_of(build, FILE, *played))


def by_word(entries: list[Entry]) -> dict[str, list[Entry]]:
    """The entries must be in the ledger's order."""
    return {word: list(own) for word, own in groupby(entries, itemgetter("word"))}


def check(build: Build, lexicon: Lexicon) -> None:
    ledger = parquet.read(build, FILE, ["word", "kept"])
    kept = contiguous(ledger["word"].filter(ledger["kept"]))
    expect_same(build, FILE, kept.filter(to_arrow(run_starts(kept))), lexicon.table["word"])
