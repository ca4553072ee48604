"""Tuning a Lexica letter distribution for fewer poor boards, without losing variety.

Each round draws boards, gives each a reward, and moves the weight of a letter's k-th copy by how
much better than average the boards with that copy did.

The result must be the same on every CPU, so sums are taken over whole numbers, and the only other
arithmetic is + - * /, which IEEE 754 fixes to the last bit. It does not fix `log` or `exp`.
"""

import math
import os
from itertools import cycle, islice
from pathlib import Path

import numpy as np

from wordkiln.boards.survey import SIDE, Survey, statistics
from wordkiln.boards.trie import MIN_LENGTH, Trie
from wordkiln.columns import Numbers, to_lines
from wordkiln.files import write_json, write_text
from wordkiln.formats import distribution, lexica
from wordkiln.formats.distribution import LARGEST_BOARD, Distribution
from wordkiln.tiled import TiledWords

STATISTICS_FILE = "lexica/tuned/statistics.json"
SURVEY_BOARDS = 5000
ROUNDS = 20
ROUND_BOARDS = 2500
RATE = 2.0
VARIETY = 0.5  # what 1% more different words is worth, against 1% more words on a poor board
CAUTION = 20  # Imagined average boards with each copy, so that a few lucky ones move it little.
FLOOR = 0.35  # of a letter's counted share: a third, with room for rounding
THREADS = min(2, os.cpu_count() or 1)

_FIRST_WEIGHTS = 100_000  # what the first weights add up to, before rounding
_UNIT = 1 << 20  # Rewards are whole numbers of this fraction.


def write(words: TiledWords, folder: Path, *, seed: int) -> None:
    """Write the tuned distribution of `words`, and its statistics beside the counted one's."""
    language = words.language
    found = lexica.count_letters(words)
    counted = _filled(found or {letter: [1] for letter in sorted(set("".join(language.tiles)))})
    trie = Trie.of(to_lines(words.text()), "".join(counted), qu_tile=language.qu_tile)

    def survey(weights: Distribution) -> Survey:
        return Survey.of(weights, trie, SURVEY_BOARDS, _source(seed, stream=0), THREADS)

    before = survey(counted)
    tuned = counted if before.cut_short else tune(counted, trie, _source(seed, stream=1))
    after = survey(tuned)
    notes = []
    if (added := _size(counted) - _size(found)) > 0:
        notes.append(f"The words give too few weights for a 6x6 board, so {added} were added.")
    if after.mean <= before.mean or after.percentile(5) < before.percentile(5):
        tuned, after = counted, before
        notes.append("Tuning found nothing better, so these are the counted weights.")
    if before.cut_short or after.cut_short:
        notes.append("Some boards have too many paths to follow, so the figures may be too low.")

    comments = [
        f"Letter distribution for {language.name}, tuned by Wordkiln with seed {seed}.",
        f"Words of {MIN_LENGTH} or more letters on a board, over {SURVEY_BOARDS} "
        f"{SIDE}x{SIDE} boards that the tuning did not see:",
        f"  tuned:   {after.describe()}",
        f"  counted: {before.describe()}",
        *notes,
    ]
    text = distribution.dump(tuned, comments).decode()
    write_text(folder / distribution.file_name(language, tuned=True), text)
    write_json(folder / STATISTICS_FILE, statistics(before, after))


def tune(counted: Distribution, trie: Trie, source: np.random.PCG64) -> Distribution:
    """Improve on `counted`, whose letters are the trie's. Every row keeps its length."""
    weights = np.zeros((len(counted), max(map(len, counted.values()))))
    for letter, row in enumerate(counted.values()):
        weights[letter, : len(row)] = row
    weights /= math.fsum(weights[:, 0])
    floor = weights[:, 0] * FLOOR

    def rounded() -> Distribution:
        whole = np.ceil(weights * _FIRST_WEIGHTS).astype(np.int64).clip(min=1).tolist()
        return {
            letter: row[: len(counted[letter])] for letter, row in zip(counted, whole, strict=True)
        }

    for done in range(ROUNDS):
        survey = Survey.of(rounded(), trie, ROUND_BOARDS, source, THREADS)
        # Long strides first, then short ones, which average out the luck of the draw.
        rate = RATE * (ROUNDS - done) / ROUNDS
        step = np.clip(rate * _advantages(survey, weights.shape[1]), -1, 1)
        weights *= (2 + step) / (2 - step)  # close to exp(step)
        weights = _constrained(weights, floor)
    return rounded()


def _rewards(survey: Survey) -> Numbers:
    """How much better than average each board is.

    The first part saturates, so that lifting a poor board counts for more than adding to a rich
    one. The second is what the number of different words would lose without this board.
    """
    plenty = 4 * survey.words / (survey.words + max(survey.percentile(50), 1))
    novelty = survey.lone_words * len(survey.words) / max(survey.different_words, 1)
    rewards = ((plenty + VARIETY * novelty) * _UNIT).astype(np.int64)
    return np.asarray(rewards - rewards.sum() // len(rewards))


def _advantages(survey: Survey, longest_row: int) -> Numbers:
    """For each letter and k, the mean reward of boards with a k-th copy, less that of the boards
    that stopped one short of it."""
    rewards, letters = _rewards(survey), survey.copies.shape[1]
    columns = max(longest_row, SIDE * SIDE) + 1
    slots = (np.arange(letters) * columns + survey.copies).ravel()
    boards = np.bincount(slots, minlength=letters * columns).reshape(letters, columns)
    earned = np.bincount(slots, rewards.repeat(letters), boards.size).reshape(letters, columns)

    def at_least(exactly: Numbers) -> Numbers:
        return np.cumsum(exactly[:, ::-1], axis=1)[:, ::-1]

    offered, taken = at_least(boards)[:, :-1], at_least(boards)[:, 1:]
    expected = at_least(earned)[:, :-1] * taken / offered.clip(min=1)
    spread = taken * (offered - taken) / offered.clip(min=1)
    return np.asarray((at_least(earned)[:, 1:] - expected) / (spread + CAUTION) / _UNIT)[
        :, :longest_row
    ]


def _constrained(weights: Numbers, floor: Numbers) -> Numbers:
    """Make the first weights add up to 1 with none under its floor, and let no row rise."""
    weights = weights / math.fsum(weights[:, 0])
    spare = np.maximum(weights[:, 0] - floor, 0)
    weights[:, 0] = floor + spare * (1 - FLOOR) / math.fsum(spare)
    return np.minimum.accumulate(weights, axis=1)


def _filled(counted: Distribution) -> Distribution:
    """Add weights of 1, commonest letter first, until the largest board can be drawn."""
    filled = {letter: list(row) for letter, row in counted.items()}
    commonest = sorted(filled.values(), reverse=True)
    for row in islice(cycle(commonest), max(LARGEST_BOARD - _size(counted), 0)):
        row.append(1)
    return filled


def _size(weights: Distribution) -> int:
    return sum(map(len, weights.values()))


def _source(seed: int, *, stream: int) -> np.random.PCG64:
    return np.random.PCG64([stream, seed < 0, abs(seed)])
