"""The plain trie of many words as arrays, from which word graphs and Lexica's trie are made."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordkiln.columns import Numbers, offsets_of


@dataclass(frozen=True)
class Trie:
    """The nodes are numbered depth first. Node 0 is the root, so as a link 0 means none."""

    place: Numbers  # where each node's symbol is among those of the words
    depth: Numbers
    child: Numbers  # the first
    sibling: Numbers  # the next
    word_ends: Numbers  # for each word, its last node
    levels: list[Numbers]  # the nodes of depth 1, 2, … in order

    @classmethod
    def of(cls, symbols: Numbers, offsets: Numbers) -> "Trie":
        """Word i is `symbols[offsets[i]:offsets[i + 1]]`. They must be sorted."""
        offsets = offsets.astype(np.int32)
        # A word adds a node for each symbol after those that it shares with the word before.
        shared = _shared_lengths(symbols, offsets)
        added = np.diff(offsets) - shared
        word_ends = offsets_of(added).astype(np.int32)
        numbers = np.arange(word_ends[-1] + 1, dtype=np.int32)
        depth, place = np.zeros_like(numbers), np.zeros_like(numbers)
        depth[1:] = numbers[1:] + np.repeat(shared - word_ends[:-1], added)
        place[1:] = depth[1:] + np.repeat(offsets[:-1] - 1, added)

        has_child = np.diff(depth, append=0) > 0
        by_depth = np.argsort(depth.astype(np.min_scalar_type(depth.max())), kind="stable")
        sibling = np.zeros_like(numbers)
        sibling[by_depth[:-1]] = by_depth[1:] * ~has_child[by_depth[1:] - 1]
        levels = np.split(by_depth, np.cumsum(np.bincount(depth)))[1:-1]
        return cls(place, depth, (numbers + 1) * has_child, sibling, word_ends[1:], levels)

    def parents(self) -> Numbers:
        """A node's parent is the latest node before it on the level above."""
        parents = np.zeros_like(self.depth)
        for above, level in pairwise(self.levels):
            parents[level] = above[np.searchsorted(above, level) - 1]
        return parents


def _shared_lengths(symbols: Numbers, offsets: Numbers) -> Numbers:
    """How many symbols each word shares with the start of the word before."""
    lengths = np.diff(offsets)
    before = np.concatenate([[0], lengths]).astype(np.int32)[:-1]
    opposite = np.arange(len(symbols), dtype=np.int32)
    opposite -= np.repeat(before, lengths)
    differences = np.append(np.flatnonzero(symbols != symbols.take(opposite)), len(symbols))
    first = differences[np.searchsorted(differences, offsets[:-1])]
    return np.asarray(np.minimum(first - offsets[:-1], before), np.int32)
