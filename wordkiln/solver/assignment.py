"""Assigning words to petals for the highest total.

This is `scipy.optimize.linear_sum_assignment` for a few columns, where importing scipy would take
longer than the rest of the command. Each round adds one word along the augmenting path
that gains most (successive shortest paths), so the assignment is always optimal for its size.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Scores = Sequence[Mapping[int, int]]  # for each petal, the score of each word that it can take


class _Chain(NamedTuple):
    gain: int
    moves: tuple[tuple[int, int], ...]  # (word, its new petal)


def assign(scores: Scores, places: Sequence[int]) -> dict[int, int]:
    """Map each chosen word to its petal. Petal p takes at most `places[p]` words.

    As many places are filled as can be, with the highest total for that many.
    """
    petal_of: dict[int, int] = {}
    free = list(places)
    while any(free):
        chains = _best_chains(scores, petal_of)
        if not (ends := [petal for petal in chains if free[petal]]):
            break
        end = max(ends, key=lambda petal: chains[petal].gain)
        petal_of.update(chains[end].moves)
        free[end] -= 1
    return petal_of


def _best_chains(scores: Scores, petal_of: Mapping[int, int]) -> dict[int, _Chain]:
    """For each petal, find the best moves that give it one more word and no other petal fewer."""
    chains = {}
    for petal, column in enumerate(scores):
        if unused := [word for word in column if word not in petal_of]:
            word = max(unused, key=column.__getitem__)
            chains[petal] = _Chain(column[word], ((word, petal),))
    improved = True
    while improved:  # Bellman-Ford. No cycle gains, as the assignment is the best of its size.
        improved = False
        for word, old in petal_of.items():
            if old not in chains:
                continue
            gain, moves = chains[old].gain - scores[old][word], chains[old].moves
            for new, column in enumerate(scores):
                if word in column and (new not in chains or gain + column[word] > chains[new].gain):
                    chains[new] = _Chain(gain + column[word], (*moves, (word, new)))
                    improved = True
    return chains
