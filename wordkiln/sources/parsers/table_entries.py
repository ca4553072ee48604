"""From a table to its entries: the column of words, its facts, and the rows that `top` keeps."""

from collections.abc import Iterator
from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.sources import Reading
from wordkiln.sources.parsers import numerals, ranking
from wordkiln.sources.parsers.fact_columns import read_facts
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading
from wordkiln.sources.parsers.remarks import notes_at
from wordkiln.sources.parsers.tables import Table, matches

_BATCH = 1 << 16  # rows
_REMARK = r"(?:^|[\s\pZ])#+(?P<note>.*)"


def entries_of(table: Table, reading: Reading) -> Iterator[pa.Table]:
    if not len(table):
        return
    at = _word_column(table, reading.source.column)
    table = replace(table, words=at)
    if _ends_in_total(table, at):
        table = table[:-1]
    table = table.where(~matches(table.columns[at], r"^(#|$)"))
    if not len(table):
        return
    words, notes = _words_and_notes(table, at)
    top = reading.source.top
    ranked_by = ranking.ranking_column(table, words, reading) if top else None
    facts = read_facts(table, reading, used=(at, ranked_by))
    if notes := [*notes, *([facts["note"]] if "note" in facts else [])]:
        facts["note"] = pc.coalesce(*notes)
    rows = pa.table({"entry": words, **facts, f"_{table.unit}": table.lines})
    if top:
        rows = rows.take(ranking.top_rows(table, words, ranked_by, top))
    for start in range(0, len(rows), _BATCH):
        yield rows.slice(start, _BATCH)


def _word_column(table: Table, wanted: str | None) -> int:
    if wanted is not None:
        return table.named(wanted, "column")
    if table.words is not None:
        return table.words
    if known := table.headed(WORD_HEADINGS):
        return table.named(table.names[known[0]], "column")
    candidates = [
        i
        for i, cells in enumerate(table.sample)
        if i not in table.lists and table.is_filled(i).any() and not numerals.holds_numbers(cells)
    ]
    if len(candidates) != 1:
        raise table.choose("cannot tell which column holds the words", "column")
    return candidates[0]


def _ends_in_total(table: Table, words: int) -> bool:
    """Whether the last row is a spreadsheet's sum of the others, and not the word total."""
    if heading(table.columns[words][-1].as_py()) not in ("total", "totals", "sum", "grandtotal"):
        return False
    counts = (cells for cells in table.columns if not numerals.numbers_the_rows(cells))
    return any(map(numerals.ends_in_sum, counts))


def _words_and_notes(table: Table, column: int) -> tuple[pa.ChunkedArray, list[pa.Array]]:
    """Remarks stand at the end of a line, or in the word's own cell."""
    words = table.columns[column]
    notes = [notes_at(table.lines, table.remarks)] if table.remarks else []
    if matches(words, _REMARK).any():
        remarks = pc.struct_field(pc.extract_regex(words, _REMARK), "note")
        remarks = pc.utf8_trim_whitespace(remarks)
        notes.append(pc.if_else(pc.equal(remarks, ""), None, remarks))
        words = pc.utf8_rtrim_whitespace(pc.replace_substring_regex(words, _REMARK, ""))
    # Spreadsheets retype these two words.
    if (is_retyped := matches(words, "^(TRUE|FALSE)$")).any():
        words = pc.if_else(is_retyped, pc.ascii_lower(words), words)
    return words, notes
