"""The `lexica` output: the game's own files, and a tuned letter distribution beside them."""

import json
from collections.abc import Iterator
from pathlib import Path

from wordkiln.formats import Figures, distribution, lexica
from wordkiln.formats.lexica import check as check
from wordkiln.formats.lexicon import Lexicon
from wordkiln.lexica import tuned

_FIGURES = {
    "p5": "A poor board (5th percentile)",
    "median": "Median",
    "mean": "Mean",
    "different_words": "Different words in all",
}


def write(lexicon: Lexicon, folder: Path) -> None:
    lexica.write(lexicon, folder)
    tuned.write(lexicon, folder)


def warnings(lexicon: Lexicon) -> Iterator[str]:
    weights = sum(map(len, lexica.count_letters(lexicon.words).values()))
    if weights < distribution.LARGEST_BOARD:
        yield f"{lexicon.name} has too few letters for Lexica to fill a 6x6 board; add more words"


def figures(folder: Path) -> Iterator[Figures]:
    survey = json.loads((folder / distribution.STATISTICS_FILE).read_bytes())
    counted, better = survey["counted"], survey["tuned"]
    yield {
        "title": "Words on a 4\N{MULTIPLICATION SIGN}4 board",
        "header": [f"Over {survey['boards']:,} boards", "Counted", "Tuned"],
        "rows": [
            [label, round(counted[key]), round(better[key])] for key, label in _FIGURES.items()
        ],
        "is_chart": False,
    }
    bars = zip(counted["histogram"], better["histogram"], strict=True)
    yield {
        "title": "Boards by their number of words",
        "header": ["Words", "Counted", "Tuned"],
        "rows": [[f"from {words:,}", before, after] for (words, before), (_, after) in bars],
        "is_chart": True,
    }
