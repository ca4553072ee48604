"""CSV and TSV, with any usual separator."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.headers import find_table
from wordkiln.sources.parsers.tables import Row

_SEPARATORS = "\t;|,"  # The comma comes last, since it also stands inside numbers.


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    return parse_text(member.label, decode(member, reading), reading)


def parse_text(label: str, text: str, reading: Reading) -> Iterator[list[str]]:
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):
        separator, text = declared[1], text[declared.end() - 1 :]
    else:
        sample = [line[0] for line in islice(re.finditer(r"(?m)^[^#\n].*", text), 1000)]
        separator = main_separator(sample) or _any_separator(sample, reading)
    # A quote in a comment must not open a field. A lone # may head a column of row numbers.
    text = re.sub(rf"(?m)^ *#(?!{re.escape(separator)}).*", "", text)
    try:
        rows = _rows(label, text, separator, quoted=True)
    except SourceError:
        if separator != "\t":
            raise
        rows = _rows(label, text, separator, quoted=False)  # TSV often has no quoting at all.
    yield find_table(label, rows, reading).entries(reading.settings)


def main_separator(lines: Sequence[str]) -> str | None:
    """The separator that stands between values on most lines."""
    bare = [re.sub(r'"[^"]*"', "x", line).strip(" " + _SEPARATORS) for line in lines]
    bare = list(filter(None, bare))
    counts = {separator: sum(separator in line for line in bare) for separator in _SEPARATORS}
    return next((separator for separator, n in counts.items() if 2 * n > len(bare)), None)


def _any_separator(lines: Sequence[str], reading: Reading) -> str:
    """Spaces make phrases, unless they stand beside numbers or a column is asked for."""
    spaced = r"\S ++\S" if "column" in reading.settings else r"\S ++[\d.]++\s*+$|^\s*+[\d.]++ +\S"
    counts = {separator: sum(separator in line for line in lines) for separator in _SEPARATORS}
    if not any(counts.values()) and 2 * sum(bool(re.search(spaced, n)) for n in lines) > len(lines):
        return " "
    return max(counts, key=counts.__getitem__)


def _rows(label: str, text: str, separator: str, *, quoted: bool) -> list[Row]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
    )
    rows: list[Row] = []
    line = 1
    try:
        for cells in reader:
            if reader.line_num > line and _swallowed_rows(cells, separator, rows):
                raise csv.Error
            rows.append((line, cells))
            line = reader.line_num + 1
    except csv.Error:
        raise SourceError(
            f"{label}, line {line}: a quotation mark is never closed; close or remove it"
        ) from None
    return rows


def _swallowed_rows(cells: list[str], separator: str, above: list[Row]) -> bool:
    """Whether a cell of several lines is really the rows that follow a stray quotation mark."""
    width = max(len(cells), len(above[-1][1]) if above else 0)
    inner_lines = (line for cell in cells for line in cell.split("\n")[1:])
    return len(cells) < width or any(line.count(separator) == width - 1 for line in inner_lines)
