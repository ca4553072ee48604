"""Word Hunt, Boggle and Lexica, over the word graph. This needs only the standard library."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise

from wordkiln.errors import UsageError
from wordkiln.formats import kwg
from wordkiln.formats.kwg import ACCEPTS, CHILD
from wordkiln.language import Language
from wordkiln.solver.dictionary import Edition, Offer, from_one_edition
from wordkiln.solver.grid import HOLE, Grid, neighbours, read_grid
from wordkiln.solver.results import BoardWord, Hunt

MIN_LENGTH = 3
MAX_STEPS = 2_000_000  # Only a board and a list of one repeated letter come near it.

_FIRST_ARROWS = ("⇖⇑⇗", "⇐ ⇒", "⇙⇓⇘")
_ARROWS = ("↖↑↗", "← →", "↙↓↘")


def _word_hunt_points(length: int) -> int:
    return (100, 400, 800)[length - 3] if length < 6 else 400 * length - 1000


def _boggle_points(length: int) -> int:
    return (1, 1, 2, 3, 5)[length - 3] if length < 8 else 11


def _lexica_points(length: int) -> int:
    before, points = 1, 1
    for _ in range(length - 4):
        before, points = points, before + points
    return points


# Points by length; without them, a word scores the points of its cells.
SCORINGS: dict[str, Callable[[int], int] | None] = {
    "wordhunt": _word_hunt_points,
    "boggle": _boggle_points,
    "lexica": _lexica_points,
    "lexica-letters": None,
}


class Arcs(dict[int, dict[int, int]]):
    """`kwg.Graph.arcs` of each state met so far. Threads that race store equal values."""

    def __init__(self, edition: Edition) -> None:
        self.build = edition.build
        self.graph = kwg.read(edition.build)

    def __missing__(self, state: int) -> dict[int, int]:
        try:
            arcs = self.graph.arcs(state)
            if state in self._reached_from(arcs):
                raise ValueError(f"it has a loop at node {state}")
        except ValueError as error:
            raise self.build.damaged(kwg.FILE, f"is malformed: {error}") from None
        self[state] = arcs
        return arcs

    def follow(self, node: int, codes: Sequence[int]) -> int:
        for code in codes:
            node = self[node & CHILD].get(code, 0)
        return node

    def _reached_from(self, arcs: dict[int, int]) -> set[int]:
        """The states that `arcs` lead to, directly or through the states met so far."""
        reached, pending = set(), list(arcs.values())
        while pending:
            if (state := pending.pop() & CHILD) not in reached:
                reached.add(state)
                if state in self:
                    pending += self[state].values()
        return reached


@from_one_edition
def hunt(
    edition: Edition,
    board: str | Sequence[str],
    *,
    scoring: str = "wordhunt",
    min_length: int = MIN_LENGTH,
    common: bool = False,
    hidden: bool = False,
) -> Hunt:
    """Every word on a board, best first, each with a path.

    `board` is one string or a list of rows; `.` is a hole and `[qu]` one cell. `scoring` is
    wordhunt, boggle, lexica or lexica-letters.
    """
    if scoring not in SCORINGS:
        raise UsageError(f"no scoring is called {scoring!r}; choose from {', '.join(SCORINGS)}")
    if min_length < MIN_LENGTH:
        raise UsageError(f"words of {min_length} letters never score; ask for {MIN_LENGTH} or more")
    language, by_length = edition.language, SCORINGS[scoring]
    if not (by_length or language.points):
        raise UsageError(f"{language.name} has no letter points; choose another scoring")
    text = board if isinstance(board, str) else "/".join(board)
    grid = read_grid(text, language, q_is_qu=_q_is_qu(scoring, language))
    tiles = [[] if face == HOLE else language.split(face) for face in grid.faces]
    codes = [[language.codes[tile] for tile in cell] for cell in tiles]
    paths = _search(edition.index(Arcs), grid, codes)

    offer = edition.index(Offer, common, hidden)
    sizes = [len(cell) for cell in tiles]
    points = [_cell_points(cell, language) for cell in tiles]
    # Paths share these pairs: a list for every step would keep the garbage collector busy.
    places = [[*divmod(cell, grid.width)] for cell in range(len(tiles))]
    words: list[BoardWord] = []
    for word, path in paths.items():
        length = sum(map(sizes.__getitem__, path))
        if length >= min_length and word in offer:
            score = by_length(length) if by_length else sum(points[cell] for cell in path)
            words.append({"word": word, "score": score, "path": [places[c] for c in path]})
    words.sort(key=lambda found: (-found["score"], -len(found["word"]), found["word"]))
    total = sum(found["score"] for found in words)
    return {"words": words, "score": total, "board": grid.rows(), "scoring": scoring}


def draw_path(board: Sequence[Sequence[str]], path: Sequence[Sequence[int]]) -> str:
    """Draw a path of `hunt` on its `board`: a double arrow, then single arrows, then ⊗."""
    marks = [[" " if face == HOLE else "*" for face in row] for row in board]
    for (row, column), arrow in zip(path, arrows(path), strict=True):
        marks[row][column] = arrow
    return "\n".join(" ".join(row).rstrip() for row in marks)


def arrows(path: Sequence[Sequence[int]]) -> list[str]:
    """The mark for each cell of a path."""
    steps = [(to[0] - at[0] + 1, to[1] - at[1] + 1) for at, to in pairwise(path)]
    marks = [
        (_ARROWS if i else _FIRST_ARROWS)[down][right] for i, (down, right) in enumerate(steps)
    ]
    return [*marks, "⊗"]


def _q_is_qu(scoring: str, language: Language) -> bool:
    if scoring == "boggle":
        return "q" in language.codes and "u" in language.codes
    return scoring != "wordhunt" and language.qu_tile


def _cell_points(tiles: list[str], language: Language) -> int:
    is_qu_tile = language.qu_tile and tiles == ["q", "u"]
    return sum(language.points.get(tile, 0) for tile in (["q"] if is_qu_tile else tiles))


def _search(arcs: Arcs, grid: Grid, codes: list[list[int]]) -> dict[str, list[int]]:
    """Each word on the grid, with the first of its paths in reading order."""
    faces, later_codes = grid.faces, [cell[1:] for cell in codes]
    moves = {cell: (tiles[0], cell) for cell, tiles in enumerate(codes) if tiles}
    moves_from = [
        [moves[cell] for cell in around if cell in moves]
        for around in neighbours(grid.width, len(codes))
    ]
    paths: dict[str, list[int]] = {}
    path: list[int] = []
    is_free, steps = [True] * len(codes), 0

    def extend(word: str, choices: dict[int, int], onward: Iterable[tuple[int, int]]) -> None:
        nonlocal steps
        if (steps := steps + 1) > MAX_STEPS:
            raise UsageError(
                f"the board has over {MAX_STEPS:,} paths that begin words; "
                "make it smaller or more varied"
            )
        for code, cell in onward:
            if code in choices and is_free[cell]:
                node, longer = choices[code], word + faces[cell]
                if later_codes[cell]:
                    node = arcs.follow(node, later_codes[cell])
                if node & ACCEPTS and longer not in paths:
                    paths[longer] = [*path, cell]
                if state := node & CHILD:
                    path.append(cell)
                    is_free[cell] = False
                    extend(longer, arcs[state], moves_from[cell])
                    is_free[path.pop()] = True

    extend("", arcs[arcs.graph.root], moves.values())
    return paths
