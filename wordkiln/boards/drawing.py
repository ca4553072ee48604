"""Drawing a board from a letter distribution, as Lexica does."""

from itertools import takewhile
from random import Random

from wordkiln.errors import UsageError
from wordkiln.formats.distribution import Distribution


def draw_board(
    weights: Distribution, size: int, random: Random, *, qu_tile: bool
) -> list[list[str]]:
    """The rows of a square board. Each cell takes a letter by its first remaining weight."""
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


def board_text(rows: list[list[str]]) -> str:
    """A board on one line, in the form that the solver reads."""
    return "/".join("".join(f"[{cell}]" if cell[1:] else cell for cell in row) for row in rows)
