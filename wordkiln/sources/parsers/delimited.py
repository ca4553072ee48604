"""CSV and TSV, with any usual separator."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

import pyarrow as pa

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.headers import under_header
from wordkiln.sources.parsers.remarks import take_remarks, without_comments
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import SAMPLE, Row, Table

_SEPARATORS = "\t;|,"  # The comma comes last, since it also stands inside numbers.
# A cell may hold a #, so a remark runs to the end of the line only after two spaces or a number.
_REMARK = re.compile(r'(?m)^(?:[^"#\n]|"[^"#\n]*")*+(?:(?<=  )|(?<=\d ))#(?![\d\t;|,]).*')


def parse(member: Member, reading: Reading) -> Iterator[pa.Table]:
    return entries_of(table_of(member.label, decode(member, reading), reading), reading)


def table_of(label: str, text: str, reading: Reading) -> Table:
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        lines = islice(re.finditer(r"(?m)^[^#\n].*", text), SAMPLE)
        sample = [without_comments(re.sub(r'"[^"]*"', _without_hash, line[0])) for line in lines]
        separator = main_separator(sample) or _any_separator(sample, reading)
    remarks = {}
    if "#" in text:
        # A quote in a comment must not open a field. A lone # may head a column of row numbers.
        text = re.sub(rf"(?m)^ *#(?!{re.escape(separator)}).*", "", text)
        text, remarks = take_remarks(text, _REMARK)
    try:
        table = Table.of_rows(label, _rows(label, text, separator, quoted=True))
    except SourceError:
        if separator != "\t":
            raise
        # TSV often has no quoting at all.
        table = Table.of_rows(label, _rows(label, text, separator, quoted=False))
    return under_header(replace(table, separator=separator, remarks=remarks), reading)


def _without_hash(quoted: re.Match[str]) -> str:
    return quoted[0].replace("#", "")


def main_separator(lines: Sequence[str]) -> str | None:
    """The separator that stands between values on most lines."""
    bare = [re.sub(r'"[^"]*"', "x", line).strip(" " + _SEPARATORS) for line in lines]
    bare = list(filter(None, bare))
    counts = {separator: sum(separator in line for line in bare) for separator in _SEPARATORS}
    return next((separator for separator, n in counts.items() if 2 * n > len(bare)), None)


def _any_separator(lines: Sequence[str], reading: Reading) -> str:
    """Spaces make phrases, unless they stand beside numbers or a column is asked for."""
    spaced = r"\S ++\S" if reading.source.column else r"\S ++[\d.]++\s*+$|^\s*+[\d.]++ +\S"
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    if not any(counts.values()) and 2 * sum(bool(re.search(spaced, n)) for n in lines) > len(lines):
        return " "
    return max(counts, key=counts.__getitem__)


def _rows(label: str, text: str, separator: str, *, quoted: bool) -> Iterator[Row]:
    reader = csv.reader(
        (line[0] for line in re.finditer(r".*\n|.+", text)),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    line, width_above = 1, 0
    try:
        for cells in reader:
            if reader.line_num > line and _swallowed_rows(cells, separator, width_above):
                raise csv.Error
            width_above = len(cells)
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        raise SourceError(
            f"{label}, line {line}: a quotation mark is never closed; close or remove it"
        ) from None


def _swallowed_rows(cells: list[str], separator: str, width_above: int) -> bool:
    """Whether a cell of several lines is really the rows that follow a stray quotation mark."""
    width = max(len(cells), width_above)
    inner_lines = (line for cell in cells for line in cell.split("\n")[1:])
    return len(cells) < width or any(line.count(separator) == width - 1 for line in inner_lines)
