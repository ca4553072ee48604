"""The review sheet: a CSV file with a row for each word, which `audit` writes and `apply` reads."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from wordkiln.edited_table import EditedTable
from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.files import write_text

# A spreadsheet takes such a cell for a formula, a number, a date or a truth value, unless an
# apostrophe comes first. Text that already has apostrophes there gets one more.
_NOT_TEXT = re.compile(r"'*(?:\s*[-=+@]|[\t\r]|\S*\d\S*$|(?:true|false)$)", re.IGNORECASE)
_NEEDED = ("word", "action")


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
    """Each row that is not empty, after the number of its line."""
    if (data := path.read_bytes()).startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise SourceError(f"{path} is a workbook; save it as CSV UTF-8")
    text = to_text(data, path, remedy="save the sheet as CSV UTF-8")
    table = EditedTable(path, text, _NEEDED, "review sheet")
    headings = [*_NEEDED, *(table.headings[at].lower() for at in table.added)]
    for twice in (column for column in Row._fields if headings.count(column) > 1):
        raise SourceError(f"{path}, line {table.header_line}: {twice} heads two columns; keep one")
    for number, cells in table.rows():
        found = dict(zip(headings, cells, strict=True))
        yield number, Row(*(_unguarded(found.get(column, "").strip()) for column in Row._fields))


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _NOT_TEXT.match(cell) else cell
