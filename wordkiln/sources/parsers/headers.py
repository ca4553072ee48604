"""Finding a table's header below any title rows. A guess that could lose a word gets a warning."""

import re
from dataclasses import replace
from itertools import takewhile

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import to_numpy
from wordkiln.sources import Reading
from wordkiln.sources.parsers.headings import WORD_HEADINGS, heading, names_a_column
from wordkiln.sources.parsers.numerals import MISSING, holds_numbers, is_number
from wordkiln.sources.parsers.tables import Row, Table, matches

_MAX_TITLE_ROWS = 30
_FAILED_NUMBER = re.compile(rf"{MISSING}|-?inf(inity)?|.*\s[\d.,]+", re.IGNORECASE)


def under_header(written: Table, reading: Reading) -> Table:
    """Drop the title rows and the header, and name the columns after the header."""
    table = _tidied(written)
    rows = _top_rows(table)
    source = reading.source
    at = _named_header(rows, [source.column])
    if at is None:
        at = _evident_header(table, rows)
        is_doubtful = at is not None and (_has_entries(rows[:at]) or not _names_words(rows[at][1]))
        if at is None or is_doubtful:
            confirmed = _named_header(rows, [source.frequency_column, *source.columns.values()])
            at, is_doubtful = (at, is_doubtful) if confirmed is None else (confirmed, False)
        if at is not None and is_doubtful:
            reading.notes.append(
                f"{table.label}, {table.unit} {rows[at][0]}: {', '.join(rows[at][1])[:60]!r} is "
                "taken for the header, and nothing down to it is read; to confirm, set `column` "
                "to a heading"
            )
    if at is None:
        if rows and source.phrases != "join" and _filled(_top_rows(table[-1:])[0][1]) > 1:
            return table[len(list(takewhile(lambda row: _is_title(row[1]), rows))) :]
        return table
    names = rows[at][1]
    body = replace(table[at + 1 :], names=names)
    if not len(body) and 2 * sum(map(names_a_column, names)) < _filled(names) > 2:
        reading.notes.append(
            f"{table.label}, {table.unit} {rows[at][0]}: this is taken for a header with nothing "
            "under it; if every cell is a word, set `format: words`"
        )
    if _filled(names) == 1:  # A later `word` in a single column is the word itself.
        return body
    # Files that were joined end to end repeat their header, so drop its copies.
    differs = np.zeros(len(body), np.bool_)
    for cells, name in zip(body.columns, names, strict=True):
        differs |= to_numpy(pc.not_equal(cells, name))
    return body.where(differs)


def _tidied(table: Table) -> Table:
    """Trim the cells and drop the empty rows."""
    is_filled = np.zeros(len(table), np.bool_)
    for i, cells in enumerate(table.columns):
        if matches(cells, r"^[\s\pZ\x85]|[\s\pZ\x85]$").any():
            table.columns[i] = pc.utf8_trim_whitespace(cells)  # in place, to hold one copy
        is_filled |= table.is_filled(i)
    return table.where(is_filled)


def _top_rows(table: Table) -> list[Row]:
    rows = zip(*table.sample, strict=True)
    return [(int(line), list(cells)) for line, cells in zip(table.lines, rows, strict=False)]


def _named_header(rows: list[Row], names: list[str | None]) -> int | None:
    """Find the row that holds all the headings that the recipe names."""
    wanted = {heading(name) for name in names if name and not name.isdecimal()}
    tops = enumerate(rows[:_MAX_TITLE_ROWS])
    matches = [i for i, (_, cells) in tops if wanted and wanted <= set(map(heading, cells))]
    return max(matches, key=lambda i: _filled(rows[i][1]) > 1, default=None)


def _evident_header(table: Table, rows: list[Row]) -> int | None:
    """Find a row with a heading such as `word`, or else the first with text above numbers."""
    numeric = [i for i, cells in enumerate(table.sample) if holds_numbers(cells)]
    is_wide = 2 * sum(_filled(cells) > 1 for _, cells in rows) > len(rows)
    over_numbers = None
    for at, (_, cells) in enumerate(rows[:_MAX_TITLE_ROWS]):
        counts = [cells[i] for i in numeric if cells[i]]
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
    """Whether a row is a single phrase. Dropping it is safe, since a phrase is not a word."""
    return _filled(cells) == 1 and " " in max(cells)


def _filled(cells: list[str]) -> int:
    return sum(map(bool, cells))
