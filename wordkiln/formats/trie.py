"""The plain trie of many words as arrays, from which word graphs and Lexica's trie are made."""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from wordkiln.columns import Numbers, offsets_of
from wordkiln.tiled import BATCH


@dataclass(frozen=True)
class Trie:
    """The nodes are numbered depth first. Node 0 is the root, so as a link 0 means none."""

    place: Numbers  # the index of each node's symbol in `symbols`
    depth: Numbers
    child: Numbers  # the first child
    sibling: Numbers  # the next sibling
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
    shared = np.zeros(len(offsets) - 1, np.int32)
    for start in range(0, len(shared), BATCH):  # All of Polish at once would take 500 MB.
        own = offsets[start : start + BATCH + 1]
        lengths = np.diff(own)
        before = np.append(own[0] - offsets[max(start - 1, 0)], lengths[:-1])
        opposite = np.arange(own[0], own[-1]) - np.repeat(before, lengths)
        differences = np.flatnonzero(symbols[own[0] : own[-1]] != symbols.take(opposite)) + own[0]
        first = np.append(differences, own[-1])[np.searchsorted(differences, own[:-1])]
        shared[start : start + BATCH] = np.minimum(first - own[:-1], before)
    return shared
