"""The `top` words of a frequency list, however its numbers are written."""

import re
from collections.abc import Sequence
from math import isclose, isnan, nan

from wordkiln.errors import SourceError

NUMBER = r"[-+]?[.,]?\d(?:[\d.,'’_\u00a0\u202f]*\d)?(?:[eE][-+]?\d+)?%?"
COUNT_HEADINGS = ["count", "frequency", "freq", "occurrences", "freqcount", "zipf"]
RANK_HEADINGS = ["rank", "ranking", "position", "rang"]

_NUMBER = re.compile(NUMBER)
_GROUPING = re.compile(r"(?<=\d)[ '’_\u00a0\u202f](?=\d{3})|(?<!\s)\s*%$")
_WRITTEN = r"[-+]?([1-9]\d{0,2}(GROUP\d{2,3})*GROUP\d{3}|\d*)(POINT\d+)?([eE][-+]?\d+)?"
_CONVENTIONS = [
    (re.compile(_WRITTEN.replace("GROUP", f"[{group}]").replace("POINT", f"[{point}]")), group)
    for point, group in (".,", ",.")
]


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_GROUPING.sub("", cell)))


def numbers_the_rows(cells: Sequence[str]) -> bool:
    return any(
        all(cell == str(number) for number, cell in enumerate(cells, first)) for first in (0, 1)
    )


def may_be_ranks(cells: Sequence[str]) -> bool:
    """Whether these could number the rows, but for ties and deleted lines."""
    if len(cells) < 3 or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    numbers = list(map(int, cells))
    return numbers == sorted(numbers) and numbers[0] < numbers[-1] <= 2 * len(numbers) + 10


def ends_in_sum(cells: Sequence[str]) -> bool:
    for convention in _CONVENTIONS:
        values = [_value(cell, *convention) for cell in cells if cell]
        if len(values) > 2 and cells[-1] and isclose(sum(values[:-1]), values[-1], rel_tol=1e-6):
            return True
    return False


def _value(cell: str, pattern: re.Pattern[str], grouping: str) -> float:
    """The number in one convention, or NaN."""
    bare = _GROUPING.sub("", cell)
    if not (_NUMBER.fullmatch(bare) and pattern.fullmatch(bare)):
        return nan
    return float(bare.replace(grouping, "").replace(",", "."))


def best(label: str, rows: Sequence[tuple[int, str, str]], top: int, *, rising: bool) -> list[str]:
    """Rank rows of line, word and number. Equals keep the file's order.

    `1.234` may be a fraction or a thousand, so both readings are tried. Only if both fit every
    number, and they choose different words, is the file ambiguous.
    """
    choices, misfits = [], []
    for convention in _CONVENTIONS:
        values = [_value(cell, *convention) for _, _, cell in rows]
        if any(map(isnan, values)):
            misfits.append([*map(isnan, values)].index(True))
            continue
        order = sorted(range(len(rows)), key=values.__getitem__, reverse=not rising)
        choices.append(list(dict.fromkeys(rows[i][1] for i in order))[:top])
    if not choices:
        line, word, cell = rows[max(misfits)]
        raise SourceError(
            f"{label}, line {line}: {word!r} has {cell!r} where `top` needs a number written like "
            "the others; correct or remove the line"
        )
    if set(choices[0]) != set(choices[-1]):
        line, _, cell = next(row for row in rows if re.search("[.,]", row[2]))
        raise SourceError(
            f"{label}, line {line}: {cell!r} may be a fraction or thousands, and the ranking "
            "depends on which; save the numbers without thousands separators, or as 1.2340"
        )
    return choices[0]
