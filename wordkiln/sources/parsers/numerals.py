"""Numbers, however they are written: 1,234.5 and 1.234,5 and 1 234."""

import re
from collections.abc import Callable, Sequence
from math import isclose, nan

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, to_numpy
from wordkiln.encoding import is_utf8
from wordkiln.sources.parsers.headings import in_words
from wordkiln.sources.parsers.tables import Table, matches

NUMBER = r"[-+]?[.,]?\d(?:[\d.,'’_\u00a0\u202f]*\d)?(?:[eE][-+]?\d+)?%?"
# What programs write where they have no number.
MISSING = r"n/?a|nan|null|none|[-?]|#\w.*"

_NUMBER = re.compile(NUMBER)
_GROUPING = re.compile(r"(?<=\d)[ '’_\u00a0\u202f](?=\d{3})|(?<!\s)\s*%$")
_WRITTEN = r"[-+]?([1-9]\d{0,2}(GROUP\d{2,3})*GROUP\d{3}|\d*)(POINT\d+)?([eE][-+]?\d+)?"
_BY_POINT = {
    point: re.compile(_WRITTEN.replace("GROUP", f"[{group}]").replace("POINT", f"[{point}]"))
    for point, group in (".,", ",.")
}
_FULL_WIDTH = str.maketrans("０１２３４５６７８９．，％", "0123456789.,%")
_BLOCK = 1 << 16  # cells


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_bare(cell)))


def unmistakable(fraction: str) -> str:
    """Pad a float such as 1.234 to 1.2340, so that its point is not read as a thousands mark."""
    digits, e, exponent = fraction.lower().partition("e")
    return digits + "0" * (digits[-4:-3] == ".") + e + exponent


def cell_text(value: object) -> str:
    """Write a value from a workbook or a database as the cell of a CSV file would have it."""
    if isinstance(value, bytes):  # A BLOB that is no text becomes an entry that is counted as lost.
        return value.decode().strip() if is_utf8(value) else "\ufffd"
    if isinstance(value, bool):  # Spreadsheets retype the words true and false.
        return str(value).lower()
    if isinstance(value, float):
        return unmistakable(repr(value))
    return "" if value is None else str(value).strip()


def holds_numbers(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells if cell]
    return bool(filled) and 2 * sum(map(is_number, filled)) >= len(filled)


def numbers_the_rows(cells: pa.ChunkedArray) -> bool:
    numbers = _whole_numbers(cells)
    return len(numbers) > 0 and numbers[0] in (0, 1) and bool((np.diff(numbers) == 1).all())


def may_be_ranks(cells: pa.ChunkedArray) -> bool:
    """Whether the numbers rise as ranks do, allowing for ties and deleted lines."""
    numbers = _whole_numbers(cells)
    if len(numbers) < 3 or (np.diff(numbers) < 0).any():
        return False
    return bool(numbers[0] < numbers[-1] <= 2 * len(numbers) + 10)


def _whole_numbers(cells: pa.ChunkedArray) -> Numbers:
    """Convert the cells to integers. The result is empty if any cell is not one."""
    are_whole = matches(cells, r"^\d{1,9}$").all()
    return to_numpy(cells.cast(pa.int32())) if are_whole else np.zeros(0, np.int32)


def ends_in_sum(cells: pa.ChunkedArray) -> bool:
    filled = cells.filter(pc.not_equal(cells, ""))
    if len(filled) < 3 or not cells[-1].as_py():
        return False
    readings = (_values(filled, point) for point in _BY_POINT)
    return any(isclose(values[:-1].sum(), values[-1], rel_tol=1e-6) for values in readings)


def read_numbers(
    table: Table,
    column: int,
    *,
    needed_by: str,
    may_be_missing: bool,
    agree: Callable[[Numbers, Numbers], bool],
) -> Numbers:
    """Convert a column to numbers, with NaN for a missing one.

    `1.234` may be a fraction or a thousand, so both readings are tried. That is an error only if
    both fit every cell, nothing else decides, and they do not `agree` in what matters.
    """
    cells = table.columns[column]
    is_excused = matches(cells, f"(?i)^({MISSING})?$") & may_be_missing
    has_mark = matches(cells, "[.,]") & ~is_excused
    readings, misfits = {}, []
    for point in _BY_POINT if has_mark.any() else ".":
        values = _values(cells, point)
        if (is_bad := ~np.isfinite(values) & ~is_excused).any():
            misfits.append(int(is_bad.argmax()))
        else:
            readings[point] = values
    if not readings:
        raise table.error(
            max(misfits),
            f"{table.describe(max(misfits), column)} where {needed_by} needs a number written like "
            "the others; correct or remove the line",
        )
    first, last = readings.get("."), readings.get(",")
    if first is None or last is None:
        return next(iter(readings.values()))
    row = int(has_mark.argmax())
    if point := _evident_point(table, column, "." if "." in cells[row].as_py() else ","):
        return readings[point]
    if not agree(first, last):
        raise table.error(
            row,
            f"{cells[row].as_py()!r} may be a fraction or thousands, and {needed_by} depends on "
            "which; save the numbers without thousands separators, or as 1.2340",
        )
    return first


def _evident_point(table: Table, column: int, mark: str) -> str:
    """Infer the decimal point when `mark` always has three digits after it. Empty if unsure."""
    cells, name = table.columns[column], in_words(table.names[column])
    if "zipf" in name:
        return mark
    # A program that wrote a fraction as 1,200 would have written 35 as 35,000.
    is_padded = matches(cells, r"[.,]\d\d0$").any() and matches(cells, r"^[1-9]\d*$").any()
    if is_padded or name in ("count", "occurrences", "rank"):
        return "," if mark == "." else "."
    return "." if (mark, table.separator) == (".", ",") else ""


def _values(cells: pa.ChunkedArray, point: str) -> Numbers:
    """Convert cells to numbers, or NaN. Arrow reads the plain ones, and Python the rest."""
    values = np.empty(len(cells))
    for start in range(0, len(cells), _BLOCK):
        block, out = contiguous(cells[start : start + _BLOCK]), values[start : start + _BLOCK]
        is_plain = matches(block, rf"^\d+([{point}]\d+)?([eE][-+]?\d{{1,3}})?$")
        plain = pc.replace_substring(block.filter(is_plain), ",", ".")
        out[is_plain] = to_numpy(plain.cast(pa.float64()))
        out[~is_plain] = [_value(cell, point) for cell in block.filter(~is_plain).to_pylist()]
    return values


def _bare(cell: str) -> str:
    return _GROUPING.sub("", cell if cell.isascii() else cell.translate(_FULL_WIDTH))


def _value(cell: str, point: str) -> float:
    bare = _bare(cell)
    if not (_NUMBER.fullmatch(bare) and _BY_POINT[point].fullmatch(bare)):
        return nan
    return float(bare.replace("," if point == "." else ".", "").replace(",", "."))
