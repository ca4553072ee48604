"""A trie laid out for bulk scoring: a child is found by counting bits, with no search."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Numbers

MIN_LENGTH = 3
PLANE = 32  # letters in one mask
IS_WORD_SHIFT = 32
FIRST_CHILD_SHIFT = 33


@dataclass(frozen=True)
class Trie:
    """Node 0 is the root, and a node's children are consecutive, in the order of `letters`.

    A node has one integer for each 32 letters: a bit for each of those that leads to a child,
    then whether a word ends here, then the index of the first such child.
    """

    letters: str
    nodes: Numbers
    lengths: Numbers  # for each node, the characters of the word that ends there, or 0

    @classmethod
    def of(cls, words: Sequence[str] | str, letters: str, *, qu_tile: bool) -> "Trie":
        """The trie of a list of words, or of lines that each end in a new line.

        A word that no board of `letters` can spell is left out. With a Qu tile, `q` stands for it.
        """
        lines = words if isinstance(words, str) else "".join(f"{word}\n" for word in words)
        lengths = _split(lines)[2]
        if qu_tile:
            lines = lines.replace("qu", "\0").replace("q", "\1").replace("\0", "q")
        characters, places, cells = _split(lines)
        codes = letter_codes(letters)[characters]
        strays = np.flatnonzero((codes < 0) & (characters != ord("\n")))
        playable = (lengths >= MIN_LENGTH) & (cells <= 64)
        playable[np.searchsorted(places, strays, side="right") - 1] = False
        places, cells, lengths = places[playable], cells[playable], lengths[playable]

        planes = -(-len(letters) // PLANE)
        levels, word_lengths = [], [np.zeros(1, np.uint8)]
        parents, size = np.zeros(len(places), np.int64), 1
        while above := len(word_lengths[-1]):
            arcs, children = np.unique(
                parents * planes * PLANE + codes[places], return_inverse=True
            )
            level = np.zeros(above * planes, np.int64)
            slots, bits = np.divmod(arcs, PLANE)
            eldest = np.flatnonzero(np.diff(slots, prepend=-1))
            masks = np.add.reduceat(1 << bits, eldest)
            level[slots[eldest]] = masks | (size + eldest) << FIRST_CHILD_SHIFT
            level[::planes] |= (word_lengths[-1] > 0).astype(np.int64) << IS_WORD_SHIFT
            levels.append(level)
            size += len(arcs)

            goes_on = cells > 1
            word_lengths.append(np.zeros(len(arcs), np.uint8))
            word_lengths[-1][children[~goes_on]] = lengths[~goes_on]
            parents, lengths = children[goes_on], lengths[goes_on]
            places, cells = places[goes_on] + 1, cells[goes_on] - 1
        nodes = np.concatenate(levels).view(np.uint64).reshape(-1, planes)
        return cls(letters, nodes, np.concatenate(word_lengths))


def letter_codes(letters: str) -> Numbers:
    """For each code point, its place in `letters`, or -1."""
    codes = np.full(0x110000, -1, np.int16)
    codes[code_points(letters)] = np.arange(len(letters))
    return codes


def code_points(text: str) -> Numbers:
    return np.frombuffer(text.encode("utf-32-le"), "<u4")


def _split(lines: str) -> tuple[Numbers, Numbers, Numbers]:
    """The characters of `lines`, and where each line starts and how long it is."""
    characters = code_points(lines)
    ends = np.flatnonzero(characters == ord("\n"))
    lengths = np.diff(ends, prepend=-1) - 1
    return characters, ends - lengths, lengths
