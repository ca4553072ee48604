"""Plain text: a word on each line, perhaps quoted, numbered or counted, with `#` comments."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import islice

import numpy as np
import pyarrow as pa

from wordkiln.columns import from_lines, to_arrow
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers import delimited, glossary, headings, numerals, ranking
from wordkiln.sources.parsers.decoding import decode, numbered_lines
from wordkiln.sources.parsers.numerals import NUMBER
from wordkiln.sources.parsers.remarks import Remarks, notes_at, take_remarks
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import SAMPLE, Row, Table

_BLOCK = 1 << 21  # characters
# An atomic group, as a no-break space may join or separate numbers (2^n backtracking).
_NUMBER = f"(?>{NUMBER})"
_COUNTED = re.compile(
    rf"(?:({_NUMBER})[.):]?\s++)?([^\t;,|]*?[^\s;,|:])(?::?((?:\s++{_NUMBER})++))?"
)
_QUOTED = re.compile(r'(?m)^[ \t]*["“](.*)["”][ \t]*$')
_IN_APOSTROPHES = re.compile(r"(?m)^([ \t]*)['‘](.*)['’]")
_BULLET = re.compile(r"(?m)^[ \t]*+[-*•][ \t]++")
_TAB_AND_COUNT = re.compile(rf"(?m)(?<=\S)\t++{_NUMBER}[ \t]*+$")
_SPACED_THOUSANDS = re.compile(r"\t\d{1,3}( \d{3})++$")
_TRAILING = re.compile(r"(?m)(?<![ \t,;])[ \t,;]+$")


def parse(member: Member, reading: Reading) -> Batches:
    written = decode(member, reading)
    text, remarks = take_remarks(written)
    source, sample = reading.source, _sample(text)
    wants_table = source.column or source.columns or source.top
    if not wants_table and _most(str.isalpha, sample):
        return _plain_entries(text, remarks)
    if _most(_BULLET.match, sample):
        sample = _sample(text := _BULLET.sub("", text))
    # Apostrophes are quotation marks only if most lines have them. Otherwise 'n' is a spelling.
    if _most(_IN_APOSTROPHES.match, sample):
        text = _IN_APOSTROPHES.sub(r"\1\2", text)
    is_counted = _most(_has_count, sample)
    if source.column in (None, "1") and not is_counted and glossary.is_glossary(sample):
        table = glossary.table_of(member.label, text, remarks, may_have_phrases=True)
        return entries_of(table, reading)
    has_columns = source.column or source.frequency_column
    if has_columns or (not is_counted and delimited.main_separator(sample)):
        return entries_of(delimited.table_of(member.label, written, reading), reading)
    if is_counted:
        table = _counted_table(member.label, text, keep_phrases=source.phrases == "join")
        return entries_of(replace(table, remarks=remarks), reading)
    if wants_table:
        rows = ((number, [_unwrapped(line)]) for number, line in numbered_lines(text))
        table = Table.of_rows(member.label, rows)
        return entries_of(replace(table, words=0, remarks=remarks), reading)
    return _plain_entries(text, remarks)


def _sample(text: str) -> list[str]:
    return [line[0].strip() for line in islice(re.finditer(r"\S.*", text), SAMPLE)]


def _most(test: Callable[[str], object], lines: list[str]) -> bool:
    return 2 * sum(map(bool, map(test, lines))) > len(lines)


def _plain_entries(text: str, remarks: Remarks) -> Batches:
    start, line = 0, 1
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        entries = from_lines(_unwrapped(text[start:end]).removesuffix("\n") + "\n")
        lines = np.arange(line, line + len(entries), dtype=np.int32)
        notes = {"note": notes_at(lines, remarks)} if remarks else {}
        yield pa.table({"entry": entries, **notes, "_line": to_arrow(lines)})
        start, line = end, line + len(entries)


def _unwrapped(text: str) -> str:
    """Remove what a spreadsheet or a program's source leaves round each word."""
    if "\t" in text:
        text = _TAB_AND_COUNT.sub("", text)
    if "," in text or ";" in text:
        text = _TRAILING.sub("", text)
    if '"' in text or "“" in text:
        text = _QUOTED.sub(r"\1", text)
    return text


def _has_count(line: str) -> bool:
    match = None if line.isalpha() else _match_counted(line)
    return bool(match and (match[1] or match[3]))


def _match_counted(line: str) -> re.Match[str] | None:
    if len(line) >= 200:
        return None
    if " " in line and "\t" in line:
        line = _SPACED_THOUSANDS.sub(lambda count: count[0].replace(" ", ""), line)
    return _COUNTED.fullmatch(line)


def _counted_table(label: str, text: str, *, keep_phrases: bool) -> Table:
    """Split lines such as `1. cat 12` into columns. The first is dropped if few lines have it."""
    table = Table.of_rows(label, _counted_rows(text, keep_phrases))
    first = text.lstrip().partition("\n")[0].strip()
    is_numbered = 3 * table.is_filled(0).sum() > len(table)
    names = _headings(first, is_numbered, len(table.columns)) + [""] * len(table.columns)
    skipped = 0 if is_numbered else 1
    table = replace(
        table,
        names=names[skipped : len(table.columns)],
        columns=table.columns[skipped:],
        words=1 - skipped,
    )
    return replace(table, counts=_count_column(table, 1 - skipped))


def _counted_rows(text: str, keep_phrases: bool) -> Iterator[Row]:
    for number, line in numbered_lines(text):
        word, _, count = line.partition(" ")
        if word.isalpha() and count.isdecimal():  # most lines, which need no pattern
            yield number, ["", word, count]
            continue
        match = _match_counted(line)
        before, word, after = match.groups("") if match else ("", line, "")
        # Skip a phrase with no number, such as the header, which would make `top` fail.
        is_entry = keep_phrases and not all(map(headings.names_a_column, word.split()))
        if before or after or is_entry or len(word.split()) == 1:
            yield number, [before, _unwrapped(word), *re.findall(_NUMBER, after)]


def _headings(first: str, is_numbered: bool, width: int) -> list[str]:
    """Take headings from the first line, for the leading number, the word and later numbers."""
    if re.match(r"\d+[.)]\s", first):
        return ["rank"]
    if _has_count(first):
        return []
    names = first.split("\t") if "\t" in first else first.split()
    for at, name in enumerate(names):
        if headings.heading(name) in headings.WORD_HEADINGS:
            after = names[at + 1 :]
            return [" ".join(names[:at]), name, *([" ".join(after)] if width == 3 else after)]
    if len(names) < 2:
        return []
    return names if is_numbered else ["", *names]


def _count_column(table: Table, words: int) -> int | None:
    """Find the counts: the only unheaded numbers beside the words, unless ranks or lengths."""
    beside = [i for i in (words - 1, words + 1) if 0 <= i < len(table.columns)]
    found = [
        i
        for i in beside
        if 3 * table.is_filled(i).sum() > len(table)
        and not numerals.numbers_the_rows(table.columns[i])
    ]
    if len(found) != 1 or table.names[found[0]]:
        return None
    cells = table.columns[found[0]]
    is_other = numerals.may_be_ranks(cells) or ranking.are_lengths(cells, table.columns[words])
    return None if is_other else found[0]
