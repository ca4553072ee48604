"""Word Hunt, Boggle and Lexica, over the word graph. This needs only the standard library."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from operator import itemgetter
from typing import Annotated

from wordkiln.boards import boggle_points
from wordkiln.errors import UsageError
from wordkiln.formats import graph
from wordkiln.language import Language
from wordkiln.readers.board import HOLE, BoardSolver, TooManyPathsError
from wordkiln.solver.arguments import expect_text, expect_whole_numbers, list_of_texts
from wordkiln.solver.dictionary import Dictionary, Edition, Offer, from_one_edition
from wordkiln.solver.grid import read_grid
from wordkiln.solver.ordering import in_order
from wordkiln.solver.request import MinLength, Option, WordsRequest
from wordkiln.solver.results import BoardWord, Hunt

MIN_LENGTH = 3

_FIRST_ARROWS = ("⇖⇑⇗", "⇐ ⇒", "⇙⇓⇘")
_ARROWS = ("↖↑↗", "← →", "↙↓↘")


@cache
def _word_hunt_points(length: int) -> int:
    return (100, 400, 800)[length - 3] if length < 6 else 400 * length - 1000


@cache
def _lexica_points(length: int) -> int:
    before, points = 1, 1
    for _ in range(length - 4):
        before, points = points, before + points
    return points


# Each game's points for a word of some length. With None, the points of its cells are added up.
SCORINGS: dict[str, Callable[[int], int] | None] = {
    "wordhunt": _word_hunt_points,
    "boggle": cache(boggle_points),
    "lexica": _lexica_points,
    "lexica-letters": None,
}


@dataclass(frozen=True, kw_only=True)
class HuntRequest(WordsRequest):
    board: Annotated[
        str, Option("One string, or rows split by spaces or slashes.", "BOARD", positional=True)
    ]
    scoring: Annotated[str, Option(f"One of {', '.join(SCORINGS)}.", "GAME")] = "wordhunt"
    min_length: MinLength = MIN_LENGTH

    def solve(self, dictionary: Dictionary) -> Hunt:
        return hunt(dictionary, self.board, **self.options("scoring", "min_length", "sort"))


@from_one_edition
def hunt(
    edition: Edition,
    board: str | Sequence[str],
    *,
    scoring: str = "wordhunt",
    min_length: int = MIN_LENGTH,
    sort: str = "score",
    common: bool = False,
    hidden: bool = False,
) -> Hunt:
    """Every word on a board, best first, each with a path.

    `board` is one string or a list of rows; `.` is a hole and `[qu]` one cell. `scoring` is
    wordhunt, boggle, lexica or lexica-letters.
    """
    expect_text(scoring, "`scoring`")
    expect_whole_numbers(min_length=min_length)
    if scoring not in SCORINGS:
        raise UsageError(f"no scoring is called {scoring!r}; choose from {', '.join(SCORINGS)}")
    if min_length < MIN_LENGTH:
        raise UsageError(f"words of {min_length} letters never score; ask for {MIN_LENGTH} or more")
    language, by_length = edition.language, SCORINGS[scoring]
    if not (by_length or language.points):
        raise UsageError(f"{language.name} has no letter points; choose another scoring")
    text = board if isinstance(board, str) else "/".join(list_of_texts(board, "the board"))
    grid = read_grid(text, language, q_is_qu=q_is_qu(scoring, language))
    try:
        paths = edition.index(_board_solver).solve(grid.faces, grid.width, min_length)
    except TooManyPathsError as error:
        raise UsageError(str(error)) from None
    except ValueError as error:
        raise edition.build.damaged(graph.FILE, f"is malformed: {error}") from None

    # The sorts are stable, so the words end by score, then length, then spelling.
    found = sorted(edition.index(Offer, common, hidden).among(paths))
    found.sort(key=len, reverse=True)
    lengths = list(map(len, found))
    if language.long_tiles:  # A word then has fewer tiles than characters.
        lengths = [len(language.split(word)) for word in found]
    rows = grid.rows()
    if by_length:
        scores = list(map(by_length, lengths))
    else:
        points = [[_cell_points(face, language) for face in row] for row in rows]
        scores = [sum(points[row][column] for row, column in paths[word]) for word in found]
    display = edition.respellings.get
    words: list[BoardWord] = [
        {"word": word, "display": display(word, word), "score": score, "path": paths[word]}
        for word, score in zip(found, scores, strict=True)
    ]
    words.sort(key=itemgetter("score"), reverse=True)
    words = in_order(edition, words, sort)
    return {"words": words, "score": sum(scores), "board": rows, "scoring": scoring}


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


def q_is_qu(scoring: str, language: Language) -> bool:
    """Whether a q typed on a board is the face Qu."""
    if scoring == "boggle":
        return "q" in language.codes and "u" in language.codes
    return scoring != "wordhunt" and language.qu_tile


def _board_solver(edition: Edition) -> BoardSolver:
    return BoardSolver(graph.read(edition.build), edition.language)


def _cell_points(face: str, language: Language) -> int:
    if face == HOLE:
        return 0
    tiles = language.split(face)
    is_qu_tile = language.qu_tile and tiles == ["q", "u"]
    return sum(language.points.get(tile, 0) for tile in (["q"] if is_qu_tile else tiles))
