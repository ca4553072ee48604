"""Drawing a board from a letter distribution, as Lexica does."""

from itertools import takewhile
from random import Random
from typing import TypedDict

from wordkiln.errors import UsageError
from wordkiln.formats import distribution
from wordkiln.formats.distribution import Distribution
from wordkiln.formats.manifest import Build


class Board(TypedDict):
    text: str  # in the form that the solver reads
    rows: list[list[str]]


class Boards(TypedDict):
    seed: int
    boards: list[Board]


def read_weights(build: Build, *, counted: bool) -> Distribution:
    build.require("lexica")
    name = distribution.file_name(build.language, tuned=not counted)
    return build.parse(name, distribution.parse)


def draw_boards(
    weights: Distribution, *, size: int, count: int, seed: int | None, qu_tile: bool
) -> Boards:
    """Draw boards, and give the seed that will draw the same ones again."""
    seed = Random().randrange(10**9) if seed is None else seed
    random = Random(seed)
    boards = (draw_board(weights, size, random, qu_tile=qu_tile) for _ in range(count))
    return {"seed": seed, "boards": [{"text": _text(rows), "rows": rows} for rows in boards]}


def draw_board(
    weights: Distribution, size: int, random: Random, *, qu_tile: bool
) -> list[list[str]]:
    """Draw a square board. A letter's chance is the first of its weights that is still unused."""
    # A weight of 0 is never drawn, so it hides the rest of its row.
    left = {letter: list(takewhile(bool, weights[letter])) for letter in sorted(weights)}
    if (usable := sum(map(len, left.values()))) < size * size:
        raise UsageError(
            f"a {size}x{size} board needs {size * size} weights above 0, and the distribution "
            f"has {usable}; choose a smaller board or another distribution"
        )
    cells = []
    for _ in range(size * size):
        letters = [letter for letter, row in left.items() if row]
        [letter] = random.choices(letters, [left[letter][0] for letter in letters])
        del left[letter][0]
        cells.append("qu" if qu_tile and letter == "q" else letter)
    random.shuffle(cells)
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _text(rows: list[list[str]]) -> str:
    return "/".join("".join(f"[{cell}]" if cell[1:] else cell for cell in row) for row in rows)
