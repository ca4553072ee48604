"""From a table to its entries: the column of words, its facts, and the rows that `top` keeps."""

import re
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.sources import Batches, Reading
from wordkiln.sources.merging import merge_rows
from wordkiln.sources.parsers import numerals, ranking
from wordkiln.sources.parsers.fact_columns import read_facts
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading
from wordkiln.sources.parsers.remarks import notes_at
from wordkiln.sources.parsers.tables import Table, matches

_BATCH = 1 << 16  # rows
_REMARK = r"(?:^|[\s\pZ])#+(?P<note>.*)"


def entries_of(table: Table, reading: Reading) -> Batches:
    if not len(table):
        return
    table = _with_words(table, reading.source.column)
    at = table.words or 0
    if _ends_in_total(table, at):
        table = table[:-1]
    _note_missing_words(table, at, reading)
    table = table.where(~matches(table.columns[at], r"^(#|$)"))
    if not len(table):
        return
    words, notes = _words_and_notes(table, at)
    top = reading.source.top
    ranked_by = ranking.ranking_column(table, words, reading) if top else None
    facts = read_facts(table, reading, used=(at, ranked_by))
    if notes := [*notes, *([facts["note"]] if "note" in facts else [])]:
        facts["note"] = pc.coalesce(*notes)
    if "lemmas" in facts and "inflected" not in facts:
        is_a_lemma = pc.is_in(words, pc.list_flatten(facts["lemmas"]))
        facts["inflected"] = pc.if_else(facts["lemmas"].is_valid(), pc.invert(is_a_lemma), None)
    rows = pa.table({"entry": words, **facts, f"_{table.unit}": table.lines})
    if top:
        rows = rows.take(ranking.top_rows(table, words, ranked_by, top))
    for start in range(0, len(rows), _BATCH):
        batch = rows.slice(start, _BATCH)
        # Merge a very repetitive batch at once, to save the caller's memory.
        is_repetitive = len(batch) == _BATCH and 2 * len(batch["entry"].unique()) < _BATCH
        yield merge_rows(batch, "entry") if is_repetitive else batch


def _with_words(table: Table, wanted: str | None) -> Table:
    """Decide which column holds the words."""
    if wanted is not None:
        return replace(table, words=table.named(wanted, "column"))
    if table.words is not None:
        return table
    if known := table.headed(WORD_HEADINGS):
        return replace(table, words=table.named(table.names[known[0]], "column"))
    texts = [
        i
        for i, cells in enumerate(table.sample)
        if i not in table.lists and table.is_filled(i).any() and not numerals.holds_numbers(cells)
    ]
    if len(texts) == 1:
        return replace(table, words=texts[0])
    are_prose = [_share_with_spaces(table.sample[i]) > 0.5 for i in texts]
    if are_prose == [False, True] and _share_with_spaces(table.sample[texts[0]]) < 0.2:
        return _as_glossary(table, *texts)
    remedy = ""
    if table.separator and are_prose[:1] == [True]:
        remedy = "if each line is a word and then its definition, set `format: glossary`, or else "
    elif table.separator and len(texts) == len(table.columns) and not any(are_prose):
        remedy = "if every cell is a word, set `format: words`, or else "
    raise table.choose("cannot tell which column holds the words", "column", remedy)


def _share_with_spaces(cells: list[str]) -> float:
    return sum(" " in cell for cell in cells) / max(sum(map(bool, cells)), 1)


def _as_glossary(table: Table, words: int, prose: int) -> Table:
    """Read a column of sentences as definitions, unless its first cell may be a heading."""
    names = list(table.names)
    if not any(names) and len(table) > 1 and re.fullmatch(r"\S+", table.sample[prose][0]):
        raise table.choose("cannot tell whether this line is a header", "column")
    names[prose] = names[prose] or "definition"
    return replace(table, names=names, words=words)


def _note_missing_words(table: Table, words: int, reading: Reading) -> None:
    if (is_missing := ~table.is_filled(words)).any():
        has_more = np.zeros(len(table), np.bool_)
        for cells in table.columns:
            has_more |= matches(cells, r"^[^#]*\pL")
        if (is_missing := is_missing & has_more).any():
            name = repr(table.names[words]) if table.names[words] else f"column {words + 1}"
            problem = (
                f"nothing is under {name}, so no word is read ({is_missing.sum():,} of "
                f"{len(table):,} {table.unit}s); put the word there, or remove the {table.unit}"
            )
            reading.notes.append(str(table.error(int(is_missing.argmax()), problem)))


def _ends_in_total(table: Table, words: int) -> bool:
    """Whether the last row is a spreadsheet's sum of the others, and not the word total."""
    if heading(table.columns[words][-1].as_py()) not in ("total", "totals", "sum", "grandtotal"):
        return False
    counts = (cells for cells in table.columns if not numerals.numbers_the_rows(cells))
    return any(map(numerals.ends_in_sum, counts))


def _words_and_notes(table: Table, column: int) -> tuple[pa.ChunkedArray, list[pa.Array]]:
    """Separate the words from their # remarks, which end the line or share the word's cell."""
    words = table.columns[column]
    notes = [notes_at(table.lines, table.remarks)] if table.remarks else []
    if matches(words, _REMARK).any():
        remarks = pc.struct_field(pc.extract_regex(words, _REMARK), "note")
        remarks = pc.utf8_trim_whitespace(remarks)
        notes.append(pc.if_else(pc.equal(remarks, ""), None, remarks))
        words = pc.utf8_rtrim_whitespace(pc.replace_substring_regex(words, _REMARK, ""))
    # Spreadsheets put the words true and false in capitals.
    if (is_retyped := matches(words, "^(TRUE|FALSE)$")).any():
        words = pc.if_else(is_retyped, pc.ascii_lower(words), words)
    return words, notes
