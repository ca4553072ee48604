"""The text of the verdict store: tab-separated, sorted by word, one row for each piece of evidence.

Wordkiln writes one form of it, and reads the forms in which editors and spreadsheets save it.
"""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import zip_longest
from pathlib import Path

from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.language import normalise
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
    text = normalise(to_text(data, path))
    contents = Contents()
    lines = io.StringIO(text, newline=None).readlines()
    start, separator, header = _find_header(path, lines, contents.comments)
    places = [header.index(column) for column in COLUMNS]
    added = [place for place, name in enumerate(header) if name and place not in places]
    titles = next(csv.reader([lines[start]], delimiter=separator))
    contents.added_columns = [" ".join(titles[place].split()) for place in added]

    for number, cells in _rows(path, lines, start + 1, separator):
        if (first := cells[0].lstrip()).startswith("#") and not first.startswith("#NAME?"):
            # Comments are rewritten above the header, so drop any that looks like the title.
            if not _VERSION.search(comment := " ".join(" ".join(cells).split())):
                contents.comments.append(comment)
            continue
        is_unfinished = number == len(lines) and not lines[-1].endswith("\n")
        may_be_torn = is_unfinished and len(cells) < len(COLUMNS)
        named = zip_longest(cells, header, fillvalue="")
        try:
            if any(cell.strip() and not name for cell, name in named):
                raise ValueError("a cell has no column name above it")
            cells += [""] * (len(header) - len(cells))
            row = _evidence([cells[place] for place in places], [cells[place] for place in added])
        except ValueError as problem:
            if may_be_torn:
                contents.torn_line = lines[-1]
                break
            raise SourceError(f"{path}, line {number}: {problem}; mend or delete the row") from None
        if row not in (known := contents.evidence.setdefault(row.word, [])):
            known.append(row)
    return contents


def _find_header(path: Path, lines: list[str], comments: list[str]) -> tuple[int, str, list[str]]:
    """The header's index, separator and column names. The lines above it go to `comments`."""
    for index, line in enumerate(lines):
        if version := _VERSION.search(line):
            if float(version[1]) > FORMAT_VERSION:
                raise SourceError(
                    f"{path} has format {version[1]}, and this Wordkiln reads up to "
                    f"{FORMAT_VERSION}; upgrade Wordkiln"
                )
            continue
        for separator in "\t,;|":
            cells = next(csv.reader([line[:4096]], delimiter=separator), [])
            names = [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
            if "word" in names and "section" in names:
                for column in COLUMNS:
                    if names.count(column) != 1:
                        raise SourceError(
                            f"{path}, line {index + 1}: the header needs exactly one column "
                            f"`{column}`; restore the file from git, or mend the header"
                        )
                return index, separator, names
        if (comment := line.strip('\t\n ,;"')) and not comment.startswith("sep="):
            comments.append(comment if comment.startswith("#") else f"# {comment}")
    raise SourceError(
        f"{path} is no verdict store: it lacks the header `{' '.join(COLUMNS)}`; "
        "restore it from git, or delete it and run `wordkiln check`"
    )


def _rows(
    path: Path, lines: list[str], start: int, separator: str
) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not blank, with the number of its last line."""
    reader = csv.reader(lines[start:], delimiter=separator, strict=True)
    number = start
    try:
        for cells in reader:
            number = start + reader.line_num
            if "".join(cells).strip():
                yield number, cells
    except csv.Error:
        raise SourceError(
            f"{path}, line {number + 1}: a quotation mark has no partner; mend or delete the row"
        ) from None


def _evidence(cells: list[str], remarks: list[str]) -> Evidence:
    word, section, headword, spelling, part, labels, unabridged, abbreviation, way, date = [
        cell and " ".join(cell.split()).removeprefix("'") for cell in cells
    ]
    word = word.lower()
    if word.startswith(("<<<<<<<", "=======", ">>>>>>>")):
        raise ValueError("this is the mark of a merge conflict, whose two sides can both stay")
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
