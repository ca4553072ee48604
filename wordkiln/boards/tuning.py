"""Tuning a Lexica letter distribution for fewer poor boards, without losing variety.

Each round draws boards, gives each a reward, and moves the weight of a letter's k-th copy by how
much better than average the boards with that copy did.

The result must be the same on every CPU, so every sum is exact, and the only other
arithmetic is + - * /, which IEEE 754 fixes to the last bit. It does not fix `log` or `exp`.
"""

import json
import math
from itertools import cycle, islice

import numpy as np

from wordkiln.boards.survey import SIDE, Survey, statistics
from wordkiln.boards.trie import MIN_LENGTH, Trie
from wordkiln.columns import Numbers, to_lines
from wordkiln.formats import distribution, lexica
from wordkiln.formats.distribution import LARGEST_BOARD, Distribution
from wordkiln.tiled import TiledWords

SURVEY_BOARDS = 5000
ROUNDS = 24
ROUND_BOARDS = 2000
RATE = 3.5
VARIETY = 0.5  # what 1% more different words is worth, against 1% more words on a poor board
CAUTION = 15  # A prior of this many average boards, so that a few lucky ones move a weight little.
FLOOR = 0.35  # A letter keeps at least a third of its counted share, with room for rounding.

_FIRST_WEIGHTS = 100_000  # what the first weights add up to, before rounding
_UNIT = 1 << 20  # Rewards are whole numbers of this fraction.


def tuned_files(words: TiledWords, *, seed: int) -> dict[str, str]:
    """The texts of the tuned distribution and of its statistics, by file name."""
    language = words.language
    found = lexica.count_letters(words)
    counted = _filled(found or {letter: [1] for letter in sorted(set("".join(language.tiles)))})
    trie = Trie.of(to_lines(words.text()), "".join(counted), qu_tile=language.qu_tile)

    def survey(weights: Distribution) -> Survey:
        return Survey.of(weights, trie, SURVEY_BOARDS, _source(seed, stream=0))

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
    return {
        distribution.file_name(language, tuned=True): distribution.dump(tuned, comments).decode(),
        distribution.STATISTICS_FILE: json.dumps(statistics(before, after), indent=2) + "\n",
    }


def tune(counted: Distribution, trie: Trie, source: np.random.PCG64) -> Distribution:
    """Improve on `counted`, whose letters are the trie's. Every row keeps its length."""
    weights = np.zeros((len(counted), max(LARGEST_BOARD, *map(len, counted.values()))))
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
        survey = Survey.of(rounded(), trie, ROUND_BOARDS, source)
        # The rate decays, so that the last rounds average out the noise of sampling.
        rate = RATE * (ROUNDS - done) / ROUNDS
        weights = _nudged(weights, floor, *_gains(survey, weights.shape[1]), rate)
    return rounded()


def _rewards(survey: Survey) -> Numbers:
    """What each board is worth, in whole numbers of `_UNIT`.

    The first part saturates, so that lifting a poor board counts for more than adding to a rich
    one. The second is what the number of different words would lose without this board.
    """
    boards = len(survey.words)
    plenty = survey.words / (survey.words + max(survey.percentile(5), 1))
    slope = math.fsum(plenty * (1 - plenty)) / boards  # by the logarithm of the word count
    novelty = survey.lone_words * boards / max(survey.different_words, 1)
    return np.asarray((plenty / (slope or 1) + VARIETY * novelty) * _UNIT).astype(np.int64)


def _gains(survey: Survey, longest_row: int) -> tuple[Numbers, Numbers]:
    """Estimate the gradient of the reward for the k-th copy of each letter, and its evidence.

    It compares the boards that have at least k copies with those that have at least k - 1.
    """
    letters, columns = survey.copies.shape[1], longest_row + 1
    slots = (np.arange(letters) * columns + survey.copies).ravel()

    def with_at_least_k_copies(values: Numbers | None) -> Numbers:
        exactly = np.bincount(slots, values, letters * columns).reshape(letters, columns)
        return np.cumsum(exactly[:, ::-1], axis=1)[:, ::-1]

    boards = with_at_least_k_copies(None)
    earned = with_at_least_k_copies(_rewards(survey).repeat(letters)) / _UNIT
    chance = boards[:, 1:] / boards[:, :-1].clip(min=1)
    return earned[:, 1:] - earned[:, :-1] * chance, boards[:, 1:] * (1 - chance)


def _nudged(
    weights: Numbers, floor: Numbers, gains: Numbers, evidence: Numbers, rate: float
) -> Numbers:
    """Follow the gains, keeping the first weights above their floors and every row from rising."""
    first = weights[:, 0]
    # A second copy's weight cannot pass the first's, so once they meet, the first takes its gain.
    tied = (weights[:, 1] > 0.95 * first) & (gains[:, 1] > 0)
    gains[tied, 0] += gains[tied, 1]
    evidence[tied, 0] += evidence[tied, 1]
    # Floors are shares, so raising a letter also raises those at their floors. Charge it for that.
    free = (first > 1.05 * floor) | (gains[:, 0] >= 0)
    gains[free, 0] += first[free] / math.fsum(first[free]) * math.fsum(gains[~free, 0])

    step = np.clip(rate * gains / (evidence + CAUTION), -1, 1)
    step[tied, 1] = 1
    weights = weights * (2 + step) / (2 - step)  # close to exp(step)
    weights /= math.fsum(weights[:, 0])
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
