"""Drawing and scoring many boards at once. A board is a row of letter numbers, in reading order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import product

import numpy as np

from wordkiln.boards import boggle_points, kernels
from wordkiln.boards.trie import PLANE, Trie, code_points, letter_codes
from wordkiln.columns import Flags, Numbers
from wordkiln.errors import UsageError
from wordkiln.language import describe_character
from wordkiln.threads import run_all

MAX_CELLS = 64
MAX_STEPS = 1 << 21  # in the trie, for one board. A typical 4x4 board takes 500.


@dataclass(frozen=True)
class Tally:
    """What a search found. The first three have an entry for each board."""

    words: Numbers
    points: Numbers
    cut_short: Flags  # The search ran out of steps, so the board's figures may be too low.
    sightings: Sequence[Numbers]  # from each thread; see `kernels.search`

    def variety(self) -> tuple[int, Numbers]:
        """Count the distinct words on all boards, and for each board those that no other has."""
        both = sum(self.sightings[1:], self.sightings[0])
        owners = both[both[:, 1] == 1, 0] - 1
        return int(np.count_nonzero(both[:, 1])), np.bincount(owners, minlength=len(self.words))


def encode(boards: Sequence[str], letters: str) -> Numbers:
    """Number the letters of boards of one size, which are written one character a cell."""
    if len(sizes := set(map(len, boards))) > 1:
        raise UsageError(f"the boards have {min(sizes)} to {max(sizes)} cells; give one size")
    text = "".join(boards)
    codes = letter_codes(letters)[code_points(text)]
    if (codes < 0).any():
        stray = describe_character(text[codes.argmin()])
        raise UsageError(f"{stray} is not a letter of the trie; use only {letters}")
    return codes.astype(np.uint16).reshape(len(boards), max(sizes, default=0))


def score(
    trie: Trie,
    boards: Numbers,
    *,
    width: int = 4,
    points: Callable[[int], int] = boggle_points,
    threads: int = 1,
) -> Tally:
    """Count the words on each board, and their `points`, which go by length."""
    tally = search(trie, boards, width, points, threads, MAX_STEPS)
    if tally.cut_short.any():
        raise UsageError(
            f"board {tally.cut_short.argmax() + 1} has more than {MAX_STEPS:,} paths that begin "
            "a word; use a smaller board, or one that repeats its letters less"
        )
    return tally


def search(
    trie: Trie, boards: Numbers, width: int, points: Callable[[int], int], threads: int, steps: int
) -> Tally:
    """Score boards, marking as `cut_short` any that needs more than `steps` steps."""
    cells = boards.shape[1]
    # The kernel checks no bounds.
    if width < 1 or cells % width or cells > MAX_CELLS:
        raise UsageError(f"give boards of up to {MAX_CELLS} cells in rows of {width}, not {cells}")
    if boards.size and not 0 <= boards.min() <= boards.max() < len(trie.letters):
        raise UsageError(f"number the boards' letters from 0 to {len(trie.letters) - 1}")
    if threads < 1:
        raise UsageError(f"use 1 or more threads, not {threads}")
    boards = np.require(boards, np.uint16, ["C", "W"])
    by_length = np.array([points(n) if n else 0 for n in range(trie.lengths.max() + 1)], np.int64)
    neighbours = _neighbours(cells, width)
    results = np.zeros((len(boards), 3), np.int64)

    def search_share(thread: int) -> Numbers:
        start, stop = (len(boards) * edge // threads for edge in (thread, thread + 1))
        sightings = np.zeros((len(trie.nodes), 2), np.int32)
        kernels.search(
            trie.nodes,
            trie.lengths,
            by_length,
            neighbours,
            boards[start:stop],
            start + 1,
            np.empty((steps + 2, 3), np.uint64),
            np.empty(steps + 2, np.uint32),
            np.empty(trie.nodes.shape[1] * PLANE // 8 * 256, np.uint64),
            sightings,
            results[start:stop],
        )
        return sightings

    sightings = run_all([partial(search_share, share) for share in range(threads)], threads)
    return Tally(results[:, 0], results[:, 1], results[:, 2] > 0, sightings)


def draw(
    rows: Sequence[Sequence[int]], count: int, cells: int, source: np.random.PCG64
) -> tuple[Numbers, Numbers]:
    """Draw boards from a distribution's rows. Also count each letter on each board."""
    weights = np.zeros((len(rows), cells + 1), np.int64)
    for letter, row in enumerate(rows):
        weights[letter, : min(len(row), cells)] = row[:cells]
    if weights.min() < 0 or np.cumprod(weights > 0, axis=1).sum() < cells:
        raise UsageError(f"a board of {cells} cells needs as many weights above 0; add some")
    boards, copies = np.zeros((count, cells), np.uint16), np.zeros((count, len(rows)), np.uint8)
    # Numpy promises that a bit generator's raw stream never changes; its other methods may.
    kernels.draw(weights, source.random_raw((count, cells)), boards, copies)
    return boards, copies


def _neighbours(cells: int, width: int) -> Numbers:
    masks = [0] * cells
    for one, other in product(range(cells), repeat=2):
        if abs(one // width - other // width) <= 1 and abs(one % width - other % width) <= 1:
            masks[one] |= 1 << other
    return np.array(masks, np.uint64)
