"""The text of the verdict store: tab-separated, sorted by word, one row for each piece of evidence.

Wordkiln writes one form of it, and reads the forms in which editors and spreadsheets save it.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from wordkiln.edited_table import EditedTable
from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.merriam_webster.evidence import SECTIONS, WAYS, Evidence, bare_spelling

FORMAT_VERSION = 1
TITLE = f"# Wordkiln verdicts, format {FORMAT_VERSION}"
COLUMNS = Evidence._fields[:-1]

_VERSION = re.compile(r"wordkiln\W+verdicts\W+format\W+(\d+)", re.IGNORECASE)
_FLAGS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x"), True),
    **dict.fromkeys(("no", "n", "false", "0", ""), False),
}
_FORMULA_STARTS = tuple("=+-@'")


@dataclass
class Contents:
    evidence: dict[str, list[Evidence]] = field(default_factory=dict)
    comments: list[str] = field(default_factory=list)
    added_columns: list[str] = field(default_factory=list)
    torn_line: str = ""  # what a crash left of the last row


def render(contents: Contents) -> str:
    header = _lines([[*COLUMNS, *contents.added_columns]])
    rows = (row for word in sorted(contents.evidence) for row in contents.evidence[word])
    return "\n".join([TITLE, *contents.comments, header]) + render_rows(rows)


def render_rows(rows: Iterable[Evidence]) -> str:
    return _lines([*map(_cell, row[:-1]), *row.remarks] for row in rows)


def read(path: Path) -> Contents:
    data = path.read_bytes()
    with suppress(UnicodeError):  # A crash can cut the last character in two. This drops it.
        data = codecs.getincrementaldecoder("utf-8")().decode(data).encode()
    text = to_text(data, path)
    if (version := _VERSION.search(text)) and float(version[1]) > FORMAT_VERSION:
        raise SourceError(
            f"{path} has format {version[1]}, and this Wordkiln reads up to {FORMAT_VERSION}; "
            "upgrade Wordkiln"
        )
    table = EditedTable(path, text, COLUMNS, "verdict store")
    contents, last = (
        Contents(added_columns=[table.headings[i] for i in table.added]),
        table.lines[-1],
    )
    may_be_torn = not last.endswith("\n") and last.count(table.separator) + 1 < len(COLUMNS)
    for number, cells in table.rows():
        try:
            row = _evidence(cells[: len(COLUMNS)], cells[len(COLUMNS) :])
        except ValueError as problem:
            if not (may_be_torn and number == len(table.lines)):
                raise table.error(number, problem) from None
            contents.torn_line = last
            break
        if row not in (known := contents.evidence.setdefault(row.word, [])):
            known.append(row)
    contents.comments = [line for line in table.comments if not _VERSION.search(line)]
    return contents


def _evidence(cells: list[str], remarks: list[str]) -> Evidence:
    word, section, headword, spelling, part, labels, unabridged, abbreviation, way, date = [
        cell and " ".join(cell.split()).removeprefix("'") for cell in cells
    ]
    word = word.lower()
    section, way = _choice("section", section, SECTIONS), _choice("way", way, WAYS)
    if not word or " " in word or '"' in word or word.startswith("#"):
        raise ValueError(f"`word` is {word!r}, not one word")
    if spelling and bare_spelling(spelling) != bare_spelling(word):
        raise ValueError(f"the spelling {spelling!r} is not one of the word {word!r}")
    if spelling in ("TRUE", "FALSE"):  # Spreadsheets take these two words for truth values.
        headword, spelling = headword.lower(), word
    flags = _flag("unabridged", unabridged), _flag("abbreviation", abbreviation)
    kept = tuple(remarks) if any(remarks) else ()
    return Evidence(word, section, headword, spelling, part, labels, *flags, way, date, kept)


def _choice(column: str, cell: str, choices: tuple[str, ...]) -> str:
    if (choice := cell.lower()) not in choices:
        raise ValueError(f"`{column}` is {cell!r}, not one of {', '.join(choices)}")
    return choice


def _flag(column: str, cell: str) -> bool:
    if (flag := _FLAGS.get(cell.lower())) is None:
        raise ValueError(f"`{column}` is {cell!r}, not yes or empty")
    return flag


def _cell(value: object) -> str:
    if isinstance(value, bool) or not value:
        return "yes" if value else ""
    # With no quotation marks to escape, a row that is torn anywhere can still be parsed.
    text = " ".join(str(value).replace('"', "”").split())
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _lines(rows: Iterable[list[str]]) -> str:
    text = io.StringIO()
    csv.writer(text, delimiter="\t", lineterminator="\n").writerows(rows)
    return text.getvalue()
