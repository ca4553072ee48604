"""Spelling Bee, over Blossom's index: the two games accept the same words."""

import numpy as np

from wordkiln.formats.blossom import MIN_LENGTH
from wordkiln.solver.dictionary import Edition, from_one_edition
from wordkiln.solver.puzzle_index import Puzzle, PuzzleIndex
from wordkiln.solver.results import Bee, PuzzleWord

PANGRAM_BONUS = 7
GENIUS_PERCENT = 70


@from_one_edition
def bee(
    edition: Edition, letters: str, center: str, *, common: bool = False, hidden: bool = False
) -> Bee:
    """Every answer, best first, with the total and the score that ranks as Genius."""
    puzzle = Puzzle.read(letters, center, edition.language)
    answers = edition.index(PuzzleIndex, common, hidden).answers(puzzle)
    lengths = answers.tiled.lengths
    scores = np.where(lengths == MIN_LENGTH, 1, lengths) + PANGRAM_BONUS * answers.is_pangram
    rows = zip(answers.words, scores.tolist(), answers.is_pangram.tolist(), strict=True)
    words: list[PuzzleWord] = [
        {"word": word, "score": score, "pangram": pangram} for word, score, pangram in rows
    ]
    words.sort(key=lambda word: -word["score"])
    total = int(scores.sum())
    return {
        "words": words,
        "score": total,
        "genius": (total * GENIUS_PERCENT + 50) // 100,  # to the nearest point
        "center": puzzle.center,
        "petals": puzzle.petals,
    }
