"""Measuring a letter distribution by the 4x4 boards that it gives."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from wordkiln.boards import boggle_points, bulk
from wordkiln.boards.trie import Trie
from wordkiln.columns import Numbers
from wordkiln.formats.distribution import Distribution

SIDE = 4
STEPS = 1 << 15  # for one board: ample for real words, and a bound for a list like a, aa, aaa
BARS = 30


@dataclass(frozen=True)
class Survey:
    words: Numbers  # on each board
    lone_words: Numbers  # on each board and no other
    copies: Numbers  # of each letter on each board
    different_words: int
    cut_short: int  # boards whose words were not all counted

    @classmethod
    def of(
        cls, weights: Distribution, trie: Trie, boards: int, source: np.random.PCG64
    ) -> "Survey":
        rows = [weights.get(letter, []) for letter in trie.letters]
        drawn, copies = bulk.draw(rows, boards, SIDE * SIDE, source)
        tally = bulk.search(trie, drawn, SIDE, boggle_points, 1, STEPS)
        different, lone = tally.variety()
        return cls(tally.words, lone, copies, different, int(tally.cut_short.sum()))

    def percentile(self, percent: int) -> int:
        return int(np.sort(self.words)[len(self.words) * percent // 100])

    @property
    def mean(self) -> float:
        return round(int(self.words.sum()) / len(self.words), 1)

    def describe(self) -> str:
        return (
            f"5th percentile {self.percentile(5)}, median {self.percentile(50)}, mean {self.mean}; "
            f"{self.different_words} different words in all"
        )


def statistics(counted: Survey, tuned: Survey) -> dict[str, Any]:
    """Summarise two surveys of equal size, with histograms over the same bins."""
    most = int(max(counted.words.max(), tuned.words.max()))
    round_numbers = (digit * 10**power for power in range(9) for digit in (1, 2, 5))
    width = next(width for width in round_numbers if most < width * BARS)

    def figures(survey: Survey) -> dict[str, Any]:
        bars = np.bincount(survey.words // width, minlength=most // width + 1).tolist()
        return {
            "p5": survey.percentile(5),
            "median": survey.percentile(50),
            "mean": survey.mean,
            "different_words": survey.different_words,
            "histogram": [[bar * width, boards] for bar, boards in enumerate(bars)],
        }

    return {"boards": len(tuned.words), "counted": figures(counted), "tuned": figures(tuned)}
