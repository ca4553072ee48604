"""Reading a board as people type it."""

import re
import unicodedata
from dataclasses import dataclass
from math import isqrt

from wordkiln.errors import UsageError
from wordkiln.language import Language, any_of, normalise
from wordkiln.readers.board import HOLE

MAX_CELLS = 225
# The Word Hunt maps that are not full squares.
MAPS = (
    (".###.", "#####", "##.##", "#####", ".###."),
    ("##.##", "#####", ".###.", "#####", "##.##"),
)

_MAX_CHARACTERS = 20 * MAX_CELLS
_TOO_LARGE = f"the board is too large; give at most {MAX_CELLS} cells, holes included"

Rows = list[list[str]]


@dataclass(frozen=True)
class Grid:
    width: int
    faces: tuple[str, ...]  # played forms, in reading order

    def rows(self) -> Rows:
        starts = range(0, len(self.faces), self.width)
        return [list(self.faces[start : start + self.width]) for start in starts]


def read_grid(text: str, language: Language, *, q_is_qu: bool) -> Grid:
    """Read a board in which each character, or each group in brackets, is a cell.

    With `q_is_qu`, a bare `qu` is one cell if that gives the board a shape. A bare `ch` is one
    cell only if the board has no shape otherwise.
    """
    if len(text) > _MAX_CHARACTERS:
        raise UsageError(_TOO_LARGE)
    lines = [line for line in re.split(r"[/\r\n]", normalise(text)) if line.strip()]
    if not lines:
        raise UsageError("the board is empty; give its letters, such as catd/wofo/irdg/noas")
    inseparable = language.inseparable_tiles
    typed = _rows(lines, language, inseparable)
    if sum(map(len, typed)) > MAX_CELLS:
        raise UsageError(_TOO_LARGE)
    qu = ("qu",) if q_is_qu else ()
    rows = (
        (_arrange(_rows(lines, language, inseparable + qu)) if qu else None)
        or _arrange(typed)
        or _arrange(_rows(lines, language, language.long_tiles + qu))
    )
    faces = [_face(cell, language, q_is_qu) for row in rows or typed for cell in row]
    if not rows:
        raise UsageError(_shapeless(typed))
    return Grid(len(rows[0]), tuple(faces))


def _rows(lines: list[str], language: Language, joined: tuple[str, ...]) -> Rows:
    cell = re.compile("|".join([r"\[[^\[\]]*\]", *([any_of(joined)] if joined else []), "."]))
    runs = [
        [_cells(run, language, cell) for run in line.replace(",", " ").split()] for line in lines
    ]
    if all(len(run) == 1 for line in runs for run in line):  # The spaces are between cells.
        return [[run[0] for run in line] for line in runs]
    return [run for line in runs for run in line]


def _cells(run: str, language: Language, cell: re.Pattern[str]) -> list[str]:
    if run.isascii():  # It has no combining mark.
        return cell.findall(language.lower_case(run))
    cells: list[str] = []
    for found in cell.findall(language.lower_case(run)):
        if cells and unicodedata.combining(found[0]) and found not in language.codes:
            cells[-1] += found
        else:
            cells.append(found)
    return cells


def _arrange(rows: Rows) -> Rows | None:
    """Lay cells out as a rectangle, a square or one of `MAPS`. Return None if none fits."""
    lengths, cells = [len(row) for row in rows], [cell for row in rows for cell in row]
    side = isqrt(len(cells))
    if not cells:
        return None
    if len(rows) > 1 and len(set(lengths)) == 1:
        return rows
    if len(rows) == 1 and side > 1 and side * side == len(cells):
        return [cells[start : start + side] for start in range(0, len(cells), side)]
    for shape in MAPS:
        counts = [row.count("#") for row in shape]
        if lengths in (counts, [sum(counts)]):
            rest = iter(cells)
            return [[next(rest) if mark == "#" else HOLE for mark in row] for row in shape]
    return None


def _face(cell: str, language: Language, q_is_qu: bool) -> str:
    if q_is_qu and cell == "q":
        return "qu"
    if cell in language.codes or cell == HOLE:
        return cell
    if cell in ("[", "]", "[]"):
        raise UsageError("the board has a stray bracket; put one cell's letters in each, as [qu]")
    face = language.play(cell.strip("[]"))
    if not language.split(face):
        raise UsageError(f"{cell!r} is no letter of {language.name}; write {HOLE} for a hole")
    return face


def _shapeless(rows: Rows) -> str:
    if len(rows) == 1:
        return (
            f"{len(rows[0])} letters make no board; give 16, 20, 21 or 25 for a Word Hunt map, "
            "another square number, or rows split by /, with a cell of two letters as [qu]"
        )
    lengths = ", ".join(str(len(row)) for row in rows)
    return (
        f"the board's rows have {lengths} cells; make them equal, with {HOLE} for a hole and "
        "brackets round a cell of several letters, as [qu]"
    )
