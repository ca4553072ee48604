"""`ledger.parquet`: every entry that a source offered, and the rule that kept or dropped it."""

from enum import StrEnum
from pathlib import Path
from typing import Any

import pyarrow as pa

from wordkiln.formats import parquet
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build

FILE = "ledger.parquet"


class Rule(StrEnum):
    """In the order in which they are tried. The first that fits an entry decides it."""

    PHRASE = "phrase"
    HYPHEN = "hyphen"
    NON_LETTER = "non-letter"
    CAPITALS = "capitals"
    PROPER_NOUN = "proper-noun"
    TOO_SHORT = "too-short"
    TOO_LONG = "too-long"
    TOO_MANY_DISTINCT = "too-many-distinct"
    ROMAN_NUMERAL = "roman-numeral"
    TOO_FEW_SOURCES = "too-few-sources"
    NOT_REQUIRED = "not-in-required"
    EXCLUDED = "excluded"
    HIDDEN = "hidden"
    ALLOWED = "allowed"
    INCLUDED = "included"

    @property
    def keeps(self) -> bool:
        return self in (Rule.HIDDEN, Rule.ALLOWED, Rule.INCLUDED)

    @property
    def order(self) -> int:
        return list(Rule).index(self)

    def describe(self, detail: str) -> str:
        """A phrase that follows "it is", given the ledger's `detail`."""
        return _PHRASES[self].format(detail)


_PHRASES = {
    Rule.PHRASE: "a phrase",
    Rule.HYPHEN: "hyphenated",
    Rule.NON_LETTER: "spelt with the non-letter {}",
    Rule.CAPITALS: "in capitals, like an abbreviation",
    Rule.PROPER_NOUN: "capitalised, like a proper noun",
    Rule.TOO_SHORT: "shorter than {} letters",
    Rule.TOO_LONG: "longer than {} letters",
    Rule.TOO_MANY_DISTINCT: "spelt with more than {} different letters",
    Rule.ROMAN_NUMERAL: "a Roman numeral",
    Rule.TOO_FEW_SOURCES: "in fewer than {} sources",
    Rule.NOT_REQUIRED: "missing from the required list {}",
    Rule.EXCLUDED: "excluded by {}",
    Rule.HIDDEN: "valid, but hidden by {}",
    Rule.ALLOWED: "in an allow list",
    Rule.INCLUDED: "included, with no rule against it",
}


def write(ledger: pa.Table, folder: Path) -> None:
    parquet.write(ledger, folder / FILE, repetitive=["source", "rule", "detail"])


def read(build: Build) -> pa.Table:
    return parquet.read(build, FILE)


def look_up(build: Build, played: str) -> list[dict[str, Any]]:
    return parquet.rows_of(build, FILE, played)


def deciding(rows: list[dict[str, Any]]) -> tuple[Rule, str]:
    """Of one word's entries, the rule and detail of the one that got furthest."""
    row = max(rows, key=lambda row: (row["rule"] == Rule.ALLOWED, Rule(row["rule"]).order))
    return Rule(row["rule"]), row["detail"]


def check(build: Build, lexicon: Lexicon) -> None:
    words = lexicon.words
    ledger = parquet.read(build, FILE, ["word", "kept"])
    expect_same(build, FILE, ledger["word"].filter(ledger["kept"]).unique(), words.text())
