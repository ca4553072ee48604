"""Spelling Bee, over Blossom's index: the two games accept the same words."""

from dataclasses import dataclass

import numpy as np

from wordkiln.formats.blossom import MIN_LENGTH
from wordkiln.solver.dictionary import Dictionary, Edition, from_one_edition
from wordkiln.solver.ordering import in_order
from wordkiln.solver.puzzle_index import Puzzle, PuzzleIndex
from wordkiln.solver.request import PuzzleCenter, PuzzleLetters, WordsRequest
from wordkiln.solver.results import Bee

PANGRAM_BONUS = 7
GENIUS_PERCENT = 70


@dataclass(frozen=True, kw_only=True)
class BeeRequest(WordsRequest):
    letters: PuzzleLetters
    center: PuzzleCenter

    def solve(self, dictionary: Dictionary) -> Bee:
        return bee(dictionary, self.letters, self.center, **self.options("sort"))


def genius_score(total: int) -> int:
    return (total * GENIUS_PERCENT + 50) // 100  # to the nearest point


@from_one_edition
def bee(
    edition: Edition,
    letters: str,
    center: str,
    *,
    sort: str = "score",
    common: bool = False,
    hidden: bool = False,
) -> Bee:
    """Every answer, best first, with the total and the score that ranks as Genius."""
    puzzle = Puzzle.read(letters, center, edition.language)
    answers = edition.index(PuzzleIndex, common, hidden).answers(puzzle)
    lengths = answers.tiled.lengths
    scores = np.where(lengths == MIN_LENGTH, 1, lengths) + PANGRAM_BONUS * answers.is_pangram
    words = [answers.scored(edition, row, score) for row, score in enumerate(scores.tolist())]
    words.sort(key=lambda word: -word["score"])
    total = int(scores.sum())
    return {
        "words": in_order(edition, words, sort),
        "score": total,
        "genius": genius_score(total),
        "center": puzzle.center,
        "petals": puzzle.petals,
    }
