"""CSV and TSV, with any usual separator."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.headers import under_header
from wordkiln.sources.parsers.headings import FACT_HEADINGS, WORD_HEADINGS, heading
from wordkiln.sources.parsers.remarks import Remarks, take_remarks, without_comments
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import SAMPLE, Row, Table

_SEPARATORS = "\t;|,"  # The comma comes last, since it also stands inside numbers.
# A cell may hold a #, so a remark runs to the end of the line only after two spaces or a number.
_REMARK = re.compile(r'(?m)^(?:[^"#\n]|"[^"#\n]*")*+(?:(?<=  )|(?<=\d ))#(?![\d\t;|,]).*')
# An odd number of quotation marks on a line, or one after a space at its start.
_IRREGULAR_QUOTE = re.compile(r'(?m)^(?: +"|(?:[^"\n]*+"[^"\n]*+")*+[^"\n]*+")')
_MOST_REGULAR_COLUMNS = 200  # A wider table goes to `Table.of_rows`, which limits its size.


def parse(member: Member, reading: Reading) -> Batches:
    return entries_of(table_of(member.label, decode(member, reading), reading), reading)


def table_of(label: str, text: str, reading: Reading) -> Table:
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        lines = islice(re.finditer(r"(?m)^[^#\n].*", text), SAMPLE)
        unhashed = partial(re.sub, r'"[^"]*"', lambda quoted: quoted[0].replace("#", ""))
        sample = [without_comments(unhashed(line[0])) for line in lines]
        separator = main_separator(sample) or _any_separator(sample, reading)
    remarks: Remarks = {}
    if "#" in text:
        # A quote in a comment must not open a field. A lone # may head a column of row numbers.
        text = re.sub(rf"(?m)^ *#(?!{re.escape(separator)}).*", "", text)
        text, remarks = take_remarks(text, _REMARK)
    table = _regular_table(label, text, separator) or _ragged_table(label, text, separator)
    table = under_header(replace(table, separator=separator, remarks=remarks), reading)
    return _with_prose_rejoined(table)


def _regular_table(label: str, text: str, separator: str) -> Table | None:
    """Read with Arrow, which is fast. Return None unless all rows are one line and equally wide."""
    first = re.search(".+", text)
    if not first or not separator.isascii() or separator == " " or f'{separator} "' in text:
        return None
    try:
        names = list(map(str, range(len(next(csv.reader([first[0]], delimiter=separator))))))
        if len(names) > _MOST_REGULAR_COLUMNS or ('"' in text and _IRREGULAR_QUOTE.search(text)):
            return None
        columns = pyarrow.csv.read_csv(
            pa.BufferReader(text.encode()),
            pyarrow.csv.ReadOptions(column_names=names, use_threads=False),
            pyarrow.csv.ParseOptions(delimiter=separator, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string())),
        )
    except (pa.ArrowInvalid, csv.Error):
        return None
    if len(columns) != text.count("\n") + (not text.endswith("\n")):
        return None
    return Table.of_columns(label, [""] * len(names), columns.columns, "line")


def _ragged_table(label: str, text: str, separator: str) -> Table:
    try:
        return Table.of_rows(label, _rows(label, text, separator, quoted=True))
    except SourceError:
        if separator != "\t":  # TSV often has no quoting at all.
            raise
    return Table.of_rows(label, _rows(label, text, separator, quoted=False))


def _with_prose_rejoined(table: Table) -> Table:
    """Rejoin a last column of definitions or notes that was split at its unquoted commas."""
    last = max((i for i, name in enumerate(table.names) if name), default=0)
    prose = FACT_HEADINGS["definition"] + FACT_HEADINGS["note"]
    if last + 1 >= len(table.names) or heading(table.names[last]) not in prose:
        return table
    joint = f"{table.separator} "
    joined = pc.utf8_rtrim(pc.binary_join_element_wise(*table.columns[last:], joint), joint)
    return replace(table, names=table.names[: last + 1], columns=[*table.columns[:last], joined])


def main_separator(lines: Sequence[str]) -> str | None:
    """Find the separator that most lines have between their values."""
    bare = [re.sub(r'"[^"]*"', "x", line).strip(" " + _SEPARATORS) for line in lines]
    bare = list(filter(None, bare))
    usual = [s for s in _SEPARATORS if 2 * sum(s in line for line in bare) > len(bare)]
    if len(usual) < 2:
        return next(iter(usual), None)
    # Several are common. Prefer one that splits off a heading, then a comma with no space after it.
    for line in lines[:5]:
        for separator in usual:
            if any(heading(cell.strip('" ')) in WORD_HEADINGS for cell in line.split(separator)):
                return separator
    if "," in usual and "\t" not in usual:
        start = re.compile(rf"[^\s;|,]*[^\s\d;|,],\S.*{re.escape(usual[0])} ")
        if 2 * sum(bool(start.match(line)) for line in bare) > len(bare):
            return ","
    return usual[0]


def _any_separator(lines: Sequence[str], reading: Reading) -> str:
    """Guess a separator. It is a space only beside numbers, or if the source sets `column`."""
    spaced = r"\S ++\S" if reading.source.column else r"\S ++[\d.]++\s*+$|^\s*+[\d.]++ +\S"
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    if not any(counts.values()) and 2 * sum(bool(re.search(spaced, n)) for n in lines) > len(lines):
        return " "
    return max(counts, key=counts.__getitem__)


def _rows(label: str, text: str, separator: str, *, quoted: bool) -> Iterator[Row]:
    written: list[str] = []  # the lines of the row that is being read

    def lines() -> Iterator[str]:
        for line in re.finditer(r".*\n|.+", text):
            written.append(line[0])
            yield line[0]

    quoting: Literal[0, 3] = csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE
    read = partial(csv.reader, delimiter=separator, quoting=quoting, skipinitialspace=True)
    line, width_above = 1, 0
    try:
        for cells in read(lines()):
            if len(written) > 1:
                next(read(written, strict=True))
                if _swallowed_rows(cells, separator, width_above):
                    raise csv.Error
            width_above = len(cells)
            yield line, cells
            line += len(written)
            written.clear()
    except csv.Error:
        raise SourceError(
            f"{label}, line {line}: a quotation mark is never closed; close or remove it"
        ) from None


def _swallowed_rows(cells: list[str], separator: str, width_above: int) -> bool:
    """Whether a cell of several lines is really the rows between two stray quotation marks."""
    width = max(len(cells), width_above)
    inner_lines = (line for cell in cells for line in cell.split("\n")[1:])
    separators = (line.count(separator) - line.count(f"{separator} ") for line in inner_lines)
    return len(cells) < width or width - 1 in separators
