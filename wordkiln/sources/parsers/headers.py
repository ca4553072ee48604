"""Telling a sheet's titles and header from its words. A guess that could lose a word is noted."""

import re
from collections.abc import Iterable
from itertools import dropwhile

from wordkiln.sources import Reading
from wordkiln.sources.parsers.ranking import is_number
from wordkiln.sources.parsers.tables import WORD_HEADINGS, Row, Table, heading, holds_numbers

_MAX_TITLE_ROWS = 30
_FAILED_NUMBER = re.compile(
    r"n/?a|nan|-?inf(inity)?|null|none|[-?]|#\w.*|.*\s[\d.,]+", re.IGNORECASE
)


def find_table(label: str, written: Iterable[Row], reading: Reading) -> Table:
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in written)
    rows = [row for row in stripped if any(row[1])]
    wanted = reading.settings.get("column")
    at = _named_header(rows, heading(wanted)) if wanted and not wanted.isdecimal() else None
    if at is None:
        at = _evident_header(Table.of_rows(label, [], rows[:1000]), rows)
        if at is not None and (_has_entries(rows[:at]) or not _names_words(rows[at][1])):
            reading.notes.append(
                f"{label}, line {rows[at][0]}: {', '.join(rows[at][1])[:60]!r} is taken for the "
                "header, and nothing down to it is read; to confirm, set `column` to a heading"
            )
    if at is None:
        if rows and _filled(rows[-1][1]) > 1:
            rows = list(dropwhile(lambda row: _is_title(row[1]), rows))
        return Table.of_rows(label, [], rows)
    names = rows[at][1]
    # Files that were joined end to end repeat their header. In one column it may be a word.
    body = [row for row in rows[at + 1 :] if row[1] != names or _filled(names) == 1]
    return Table.of_rows(label, names, body)


def _named_header(rows: list[Row], wanted: str) -> int | None:
    matches = [i for i, row in enumerate(rows[:_MAX_TITLE_ROWS]) if wanted in map(heading, row[1])]
    return max(matches, key=lambda i: _filled(rows[i][1]) > 1, default=None)


def _evident_header(sample: Table, rows: list[Row]) -> int | None:
    """The row that names a column of words, or else the first to put text over numbers."""
    numeric = [i for i, cells in enumerate(sample.columns) if holds_numbers(cells)]
    is_wide = 2 * sum(_filled(cells) > 1 for _, cells in rows[:1000]) > len(sample.lines)
    over_numbers = None
    for at, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        counts = [cells[i] for i in numeric if i < len(cells) and cells[i]]
        if any(map(is_number, counts)) or (is_wide and _filled(cells) == 1):
            continue
        heads_numbers = bool(counts) and not any(map(_FAILED_NUMBER.fullmatch, counts))
        follows_titles = not _has_entries(rows[:at]) or _is_set_apart(rows, at)
        if _names_words(cells) and (heads_numbers or follows_titles):
            return at
        if heads_numbers and follows_titles and over_numbers is None:
            over_numbers = at
    return over_numbers


def _names_words(cells: list[str]) -> bool:
    return any(heading(cell) in WORD_HEADINGS for cell in cells)


def _has_entries(rows: list[Row]) -> bool:
    return any(cell.isalpha() for _, cells in rows for cell in cells)


def _is_set_apart(rows: list[Row], at: int) -> bool:
    """Whether a few capitalised rows and then an empty one come before this row."""
    are_capitalised = all(next(filter(None, cells)).istitle() for _, cells in rows[:at])
    return at <= 3 and are_capitalised and rows[at][0] > rows[at - 1][0] + 1


def _is_title(cells: list[str]) -> bool:
    """Only a phrase, so no word is lost if it is really an entry."""
    return _filled(cells) == 1 and " " in max(cells)


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
