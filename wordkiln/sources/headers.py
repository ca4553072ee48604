"""Telling a sheet's titles and header from its words."""

import re
from collections.abc import Iterable, Mapping
from itertools import dropwhile
from typing import Any

from wordkiln.sources.ranking import is_number
from wordkiln.sources.tables import WORD_HEADINGS, Row, Table, heading, holds_numbers

_MAX_TITLE_ROWS = 30
_FAILED_NUMBER = re.compile(
    r"n/?a|nan|-?inf(inity)?|null|none|[-?]|#\w.*|.*\s[\d.,]+", re.IGNORECASE
)


def find_table(label: str, written: Iterable[Row], settings: Mapping[str, Any]) -> Table:
    stripped = ((line, [cell.strip() for cell in cells]) for line, cells in written)
    rows = [row for row in stripped if any(row[1])]
    wanted = settings.get("column")
    at = _named_header(rows, heading(wanted)) if wanted and not wanted.isdecimal() else None
    if at is None:
        at = _evident_header(Table.of_rows(label, [], rows[:1000]), rows)
    if at is None:
        return Table.of_rows(label, [], list(dropwhile(lambda row: _is_title(row[1]), rows)))
    names = rows[at][1]
    # Files that were joined end to end repeat their header. In one column it may be a word.
    body = [row for row in rows[at + 1 :] if row[1] != names or _filled(names) == 1]
    return Table.of_rows(label, names, body)


def _named_header(rows: list[Row], wanted: str) -> int | None:
    matches = [i for i, row in enumerate(rows[:_MAX_TITLE_ROWS]) if wanted in map(heading, row[1])]
    return max(matches, key=lambda i: _filled(rows[i][1]) > 1, default=None)


def _evident_header(sample: Table, rows: list[Row]) -> int | None:
    """The row that names a column of words, or else the last to put text over numbers."""
    numeric = [i for i, cells in enumerate(sample.columns) if holds_numbers(cells)]
    is_wide = 2 * sum(_filled(cells) > 1 for _, cells in rows[:1000]) > len(sample.lines)
    over_numbers = None
    for at, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        counts = [cells[i] for i in numeric if i < len(cells) and cells[i]]
        has_word = any(cell.isalpha() for cell in cells)
        if any(map(is_number, counts)):
            if has_word:
                break
        elif is_wide and _filled(cells) == 1:
            continue
        elif any(heading(cell) in WORD_HEADINGS for cell in cells):
            return at
        elif counts and not any(map(_FAILED_NUMBER.fullmatch, counts)):
            over_numbers = at
        elif has_word and not is_wide:
            break
    return over_numbers


def _is_title(cells: list[str]) -> bool:
    """Only a phrase, so no word is lost if it is really an entry."""
    return _filled(cells) == 1 and " " in max(cells)


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
