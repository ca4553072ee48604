"""A column of counts, of any scale, on the Zipf scale: log10 of the uses in a billion words."""

import re
from functools import partial

import numpy as np

from wordkiln.columns import Numbers
from wordkiln.sources.parsers import headings, numerals
from wordkiln.sources.parsers.tables import Table

_STATED_TOTALS = {
    r"million|\b(f?pmw?|[pw]pm|subtlwf)\b": 1e6,
    r"billion|\bppb\b": 1e9,
    r"per ?cent|\bpct\b": 100.0,
}
_MANY_RANKS = 20  # Fewer counts than this may well happen to be 1, 2, 3 and so on.


def zipf_of(table: Table, column: int) -> Numbers:
    """Convert a column of counts to Zipf values, with NaN where a count is missing or zero."""
    name = headings.in_words(table.names[column].replace("%", " percent "))
    remedy = "set `columns.frequency` to a column of counts, or give this one another name there"
    if re.search(r"\b(log|lg|ln)(\b|\d|freq|count)", name) and "zipf" not in name:
        raise table.error(0, f"{table.names[column]!r} holds logarithms; {remedy}")
    scale = partial(_on_the_scale, name)
    counts = numerals.read_numbers(
        table,
        column,
        needed_by="`frequency`",
        may_be_missing=True,
        agree=lambda one, other: np.allclose(
            scale(one.copy()), scale(other.copy()), atol=0.011, equal_nan=True
        ),
    )
    if _are_ranks(table, column, counts):
        raise table.error(0, f"column {column + 1} holds ranks, which are not counts; {remedy}")
    if (is_wrong := counts > 9 if "zipf" in name else counts < 0).any():
        row, expected = int(is_wrong.argmax()), "Zipf value" if "zipf" in name else "count"
        raise table.error(
            row, f"{table.describe(row, column)}, which is no {expected}; correct it, or {remedy}"
        )
    return scale(counts)


def _are_ranks(table: Table, column: int, numbers: Numbers) -> bool:
    name, cells = table.names[column], table.columns[column]
    if headings.names_ranks(name):
        return True
    if not headings.names_counts(name) and numerals.may_be_ranks(cells):
        return True
    count = len(numbers)
    could_be = count >= _MANY_RANKS and numbers.max() == count
    return bool(could_be and np.array_equal(np.sort(numbers), np.arange(1, count + 1)))


def _on_the_scale(name: str, counts: Numbers) -> Numbers:
    """Convert counts to Zipf values in place, to save memory."""
    if "zipf" in name:
        return counts.round(2, out=counts)
    with np.errstate(all="ignore"):
        total = next((n for unit, n in _STATED_TOTALS.items() if re.search(unit, name)), None)
        # Numbers that add up to less than one are shares of a text that has other words too.
        total = total or max(float(counts.sum(where=~np.isnan(counts))), 1.0)
        values: Numbers = np.log10(counts, out=counts)
        values += 9 - np.log10(total)
    values[np.isinf(values)] = np.nan
    return values.round(2, out=values)
