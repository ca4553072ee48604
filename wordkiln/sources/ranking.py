"""The `top` words of a frequency list, however its numbers are written."""

import re
from collections.abc import Sequence

from wordkiln.errors import SourceError

NUMBER = r"[-+]?[.,]?\d(?:[\d.,'’_\u00a0\u202f]*\d)?(?:[eE][-+]?\d+)?%?"
COUNT_HEADINGS = ["count", "frequency", "freq", "occurrences", "freqcount", "zipf"]
RANK_HEADINGS = ["rank", "ranking", "position", "rang"]

_NUMBER = re.compile(NUMBER)
_GROUPING = re.compile(r"(?<=\d)[ '’_\u00a0\u202f](?=\d{3})|\s*%$")
_CONVENTIONS = [
    (re.compile(rf"[-+]?([1-9]\d{{0,2}}([{g}]\d{{2,3}})*[{g}]\d{{3}}|\d*)([{d}]\d+)?([eE][-+]?\d+)?"), g)
    for d, g in (".,", ",.")
]  # fmt: skip


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(_GROUPING.sub("", cell)))


def numbers_the_rows(cells: Sequence[str]) -> bool:
    return any(
        all(cell == str(number) for number, cell in enumerate(cells, first)) for first in (0, 1)
    )


def best(label: str, rows: Sequence[tuple[int, str, str]], top: int, *, rising: bool) -> list[str]:
    """Rank rows of line, word and number. Equals keep the file's order.

    `1.234` may be a fraction or a thousand, so both readings are tried. Only if both fit every
    number, and they choose different words, is the file ambiguous.
    """
    cells = [_GROUPING.sub("", cell) for _, _, cell in rows]
    choices, misfits = [], []
    for pattern, grouping in _CONVENTIONS:
        unfit = (i for i, c in enumerate(cells) if not (is_number(c) and pattern.fullmatch(c)))
        if (misfit := next(unfit, None)) is not None:
            misfits.append(misfit)
            continue
        values = [float(cell.replace(grouping, "").replace(",", ".")) for cell in cells]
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
