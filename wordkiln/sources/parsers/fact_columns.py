"""A table's other columns, as facts about its words."""

import json
import re
from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous
from wordkiln.config.source import is_fact_name
from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS, Kind
from wordkiln.sources import Reading
from wordkiln.sources.parsers import headings, numerals
from wordkiln.sources.parsers.headings import names_counts
from wordkiln.sources.parsers.tables import Table, matches
from wordkiln.sources.parsers.terms import items_of
from wordkiln.sources.parsers.zipf import zipf_of

_UNTIDY = r" *(\x1b\[[\d;]*m|[\p{Cc}\xa0\x{2028}\x{2029}])[\s\xa0]*"  # line ends, colour codes
_SCORE = r"^(\d?\d|100)?$"  # Crossword lists rate each entry, as in `otter;50`.
_TRUE, _FALSE = "true|yes|y|t|x|✓", "false|no|n|f"


def read_facts(table: Table, reading: Reading, used: Collection[int | None]) -> dict[str, pa.Array]:
    """Read the facts that `columns` names, or else the columns that have well-known headings.

    In the second case a note mentions the columns that are left out, except those in `used`.
    """
    if wanted := reading.source.columns:
        return {
            fact: _read(table, table.named(name, f"columns.{fact}"), fact)
            for fact, name in wanted.items()
        }
    facts, taken = {}, {}
    for fact, column in _plain_facts(table).items():
        try:
            facts[fact], taken[fact] = _read(table, column, fact), column
        except SourceError as error:  # Nobody asked for it, so the words are read without it.
            if table.names[column] and numerals.holds_numbers(table.sample[column]):
                reading.notes.append(f"no {fact} is read, because of {error}")
                used = [*used, column]
    others = (i for i in range(len(table.columns)) if i not in (*used, *taken.values()))
    if passed_over := [i for i in others if _says_something(table, i)]:
        reading.notes.append(_advice(table, passed_over[:12], taken))
    return facts


def _plain_facts(table: Table) -> dict[str, int]:
    names = [headings.heading(name) for name in table.names]
    found = {
        fact: [i for i, name in enumerate(names) if name in known]
        for fact, known in headings.FACT_HEADINGS.items()
    }
    found["frequency"] = (
        table.headed(["zipf", *headings.COUNT_HEADINGS])
        or [i for i, name in enumerate(table.names) if names_counts(name)]
        or ([] if table.counts is None else [table.counts])
    )
    return {fact: at[0] for fact, at in found.items() if len(at) == 1 and at[0] != table.words}


def _says_something(table: Table, column: int) -> bool:
    """Tell a column of data from row numbers, an empty column, or the 1s of {"cat": 1}."""
    cells = table.columns[column]
    is_placeholder = not table.names[column] and matches(cells, "^(0|1|true|)$").all()
    is_numbering = numerals.numbers_the_rows(cells) and not names_counts(table.names[column])
    return bool(table.is_filled(column).any()) and not is_placeholder and not is_numbering


def _advice(table: Table, passed_over: list[int], taken: dict[str, int]) -> str:
    chosen = dict(taken)
    for column in passed_over:
        names = (name for name in _names_for(table, column) if name not in chosen)
        chosen[next(name for name in names if _can_be(table, column, name))] = column
    shown = ", ".join(repr(table.names[i]) if table.names[i] else str(i + 1) for i in passed_over)
    line = ", ".join(f"{fact}: {_reference(table, i)}" for fact, i in chosen.items())
    subject = f"column {shown} is" if len(passed_over) == 1 else f"columns {shown} are"
    return f"{table.label}: {subject} not read; to keep what it says, add `columns: {{{line}}}`"


def _names_for(table: Table, column: int) -> list[str]:
    """Suggest names for the fact in a column, best first."""
    name = headings.in_words(table.names[column]).replace(" ", "_")
    usual = {"pos": "parts_of_speech", "lemma": "lemmas", "label": "labels", "tags": "labels"}
    if not name and table.separator == ";" and matches(table.columns[column], _SCORE).all():
        name = "score"
    elif not name:
        name = "frequency" if numerals.holds_numbers(table.sample[column]) else "definition"
    names = [usual.get(name, name), f"listed_{name}", f"column_{column + 1}"]
    return [*filter(is_fact_name, names), f"column_{column + 1}_again"]


def _can_be(table: Table, column: int, fact: str) -> bool:
    try:
        return fact not in FACTS or _read(table, column, fact) is not None
    except SourceError:
        return False


def _reference(table: Table, column: int) -> str:
    """Write a column's heading for a YAML recipe, or its number if the heading is not unique."""
    name = table.names[column]
    if not name or table.headed([headings.heading(name)]) != [column]:
        return str(column + 1)
    is_bare = re.fullmatch(r"[^\W\d]\w*", name) and not re.fullmatch("(?i)null|true|false", name)
    return name if is_bare else json.dumps(name, ensure_ascii=False)


def _read(table: Table, column: int, fact: str) -> pa.Array | pa.ChunkedArray:
    cells = table.columns[column]
    if fact == "frequency":
        return _with_nulls(zipf_of(table, column))
    match FACTS.get(fact) or _kind_of(table, column):
        case "number":
            return _with_nulls(_numbers(table, column, fact))
        case "whole number":
            values = _numbers(table, column, fact)
            is_wrong = (values % 1 > 0) | (np.abs(values) >= 2**31)
            _refuse(table, column, is_wrong, f"`{fact}` needs a whole number")
            return _with_nulls(values).cast(TYPES["whole number"])
        case "flag":
            is_true, is_filled = matches(cells, rf"(?i)^({_TRUE}|1)$"), table.is_filled(column)
            is_wrong = is_filled & ~is_true & ~matches(cells, rf"(?i)^({_FALSE}|0)$")
            _refuse(table, column, is_wrong, f"`{fact}` needs true or false")
            return pa.array(is_true, mask=~is_filled)
        case "list":
            distinct = contiguous(cells).dictionary_encode()
            lists = [items_of(fact, cell) or None for cell in distinct.dictionary.to_pylist()]
            return pa.array(lists, TYPES["list"]).take(distinct.indices)
    texts = pc.utf8_trim_whitespace(pc.replace_substring_regex(cells, _UNTIDY, " "))
    return pc.if_else(pc.equal(texts, ""), None, texts)


def _kind_of(table: Table, column: int) -> Kind:
    """Infer a column's type. One that is mostly numbers is numeric, so that a typo is an error."""
    cells = table.columns[column]
    known = cells.filter(~matches(cells, f"(?i)^({numerals.MISSING})?$"))[:1000].to_pylist()
    if 2 * sum(map(numerals.is_number, known)) > len(known):
        return "number"
    is_flag = matches(cells, rf"(?i)^({_TRUE}|{_FALSE})?$").all()
    # A column of n alone is more likely to mean nouns.
    return "flag" if is_flag and not matches(cells, "(?i)^[nf]?$").all() else "text"


def _numbers(table: Table, column: int, fact: str) -> Numbers:
    return numerals.read_numbers(
        table, column, needed_by=f"`{fact}`", may_be_missing=True, agree=lambda *_: False
    )


def _with_nulls(values: Numbers) -> pa.Array:
    return pa.array(values, mask=np.isnan(values))


def _refuse(table: Table, column: int, is_wrong: Numbers, need: str) -> None:
    if is_wrong.any():
        row = int(is_wrong.argmax())
        raise table.error(row, f"{table.describe(row, column)} where {need}; correct or empty it")
