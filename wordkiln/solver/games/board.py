"""Random boards, drawn from a dictionary's letter distribution as Lexica draws them."""

from dataclasses import dataclass
from typing import Annotated

from wordkiln.boards.drawing import Boards, draw_boards, read_weights
from wordkiln.errors import UsageError
from wordkiln.formats.distribution import Distribution
from wordkiln.solver.dictionary import Dictionary, Edition, from_one_edition
from wordkiln.solver.request import GameRequest, Option

MAX_BOARDS = 10_000
MAX_SERVED_BOARDS = 100


@dataclass(frozen=True, kw_only=True)
class BoardRequest(GameRequest):
    size: Annotated[int, Option("Cells along a side: 4, 5 or 6.", "N", least=4, most=6)] = 4
    count: Annotated[
        int, Option("How many boards.", "N", flags=("--count", "-n"), least=1, most=MAX_BOARDS)
    ] = 1
    seed: Annotated[int | None, Option("The same seed gives the same boards.", "N", least=0)] = None
    counted: Annotated[
        bool, Option("Which of the dictionary's distributions.", flags=("--counted/--tuned",))
    ] = False

    def solve(self, dictionary: Dictionary) -> Boards:
        return _draw_from(dictionary, self)

    def draw(self, weights: Distribution, qu_tile: bool) -> Boards:
        return draw_boards(
            weights, size=self.size, count=self.count, seed=self.seed, qu_tile=qu_tile
        )

    def check_cost(self, dictionary: Dictionary) -> None:
        if self.count > MAX_SERVED_BOARDS:
            raise UsageError(f"the server draws up to {MAX_SERVED_BOARDS} boards; ask for fewer")


@from_one_edition
def _draw_from(edition: Edition, request: BoardRequest) -> Boards:
    weights = read_weights(edition.build, counted=request.counted)
    return request.draw(weights, edition.language.qu_tile)
