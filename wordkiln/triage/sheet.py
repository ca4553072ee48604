"""The review sheet: a CSV file with a row for each word, which `audit` writes and `apply` reads."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.files import write_text

# A spreadsheet takes such a cell for a formula, a number, a date or a truth value, unless an
# apostrophe comes first. Text that already has apostrophes there gets one more.
_NOT_TEXT = re.compile(r"'*(?:\s*[-=+@]|[\t\r]|\S*\d\S*$|(?:true|false)$)", re.IGNORECASE)


class Row(NamedTuple):
    word: str
    finding: str = ""
    action: str = ""
    note: str = ""
    definition: str = ""
    dictionary: str = ""


def write(path: Path, rows: Iterable[Row]) -> None:
    text = io.StringIO()
    guarded = ([f"'{cell}" if _NOT_TEXT.match(cell) else cell for cell in row] for row in rows)
    csv.writer(text).writerows([Row._fields, *guarded])
    write_text(path, "\ufeff" + text.getvalue())  # Without the mark, Excel garbles accents.


def read(path: Path) -> Iterator[tuple[int, Row]]:
    """Each row that is not empty, after the number of the line on which it starts."""
    if (data := path.read_bytes()).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SourceError(f"{path} is a workbook; save it as CSV UTF-8")
    text = to_text(data, path, remedy="save the sheet as CSV UTF-8")
    lines = io.StringIO(text, newline=None).readlines()
    above, separator, headings = _header(path, lines)
    reader = csv.reader(lines[above:], delimiter=separator, skipinitialspace=True, strict=True)
    number = above + 1
    try:
        for cells in reader:
            cells = [_unguarded(cell.strip()) for cell in cells]
            if any(cells[len(headings) :]):
                raise csv.Error("it has more cells than there are headings")
            if any(cells):
                found = dict(zip(headings, cells, strict=False))
                yield number, Row(*(found.get(column, "") for column in Row._fields))
            number = above + reader.line_num + 1
    except csv.Error as error:
        raise SourceError(
            f"{path}, line {number}: {error}; put a cell that holds {separator!r} or a quotation "
            'mark in "quotation marks", and double any inside it'
        ) from None


def _header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """The number of the line of headings, its separator, and the headings in lower case."""
    for number, line in enumerate(lines, start=1):
        for separator in ",;\t|":
            headings = [cell.strip().strip('"').strip().lower() for cell in line.split(separator)]
            if {"word", "action"} <= set(headings):
                for twice in (column for column in Row._fields if headings.count(column) > 1):
                    raise SourceError(f"{path}, line {number}: {twice} heads two columns; keep one")
                return number, separator, headings
    raise SourceError(f"{path} has no line of headings with `word` and `action`; add it at the top")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell
