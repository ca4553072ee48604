"""Building and spelling out a KWG's nodes, a whole level at a time."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Numbers, offsets_of, to_numpy
from wordkiln.errors import BuildError
from wordkiln.formats.kwg import ACCEPTS, CHILD, IS_LAST, TILE_SHIFT
from wordkiln.tiled import TiledWords

_LINK_BITS = 27  # A label and two links make one 63-bit key.


class Nodes(NamedTuple):
    """A trie as first children and next siblings. Node 0 stands for none."""

    label: Numbers  # twice the tile, plus 1 if a word ends here
    child: Numbers
    sibling: Numbers


def minimise(words: TiledWords) -> Numbers:
    """The KWG of `words`, with equal states merged and sibling lists sharing their tails."""
    if not len(words):
        return np.array([IS_LAST, IS_LAST], np.uint32)
    return _lay_out(*_merge_equals(_trie(words)))


def spell_out(graph: Sequence[int], expected: TiledWords) -> TiledWords:
    """Every word of a graph. `expected` bounds the work, so that a loop cannot hang it."""
    nodes = np.asarray(graph, np.uint32)
    ends = np.flatnonzero(nodes & IS_LAST)
    if (nodes & CHILD).max() >= len(nodes) or not nodes[-1] & IS_LAST:
        raise ValueError("a node points past the end")
    is_ordered = ((nodes[2:-1] & IS_LAST) > 0) | (
        nodes[2:-1] >> TILE_SHIFT < nodes[3:] >> TILE_SHIFT
    )
    if not is_ordered.all() or nodes.max() >> TILE_SHIFT > len(expected.language.tiles):
        raise ValueError("its siblings are not the language's tiles in rising order")
    siblings = ends[np.searchsorted(ends, np.arange(len(nodes)))] - np.arange(len(nodes)) + 1
    siblings[0] = 0

    states, paths = nodes[:1] & CHILD, np.zeros((1, 0), np.uint8)
    found, tiles_left = [paths[:0]], len(expected.codes) + 1024
    while (counts := siblings[states]).any():
        tiles_left -= counts.sum()
        if tiles_left < 0 or paths.shape[1] > expected.lengths.max(initial=0) + 64:
            raise ValueError("it has a loop, or far more words than the table")
        parents = np.repeat(np.arange(len(states)), counts)
        arcs = nodes[states[parents] + np.arange(len(parents)) - offsets_of(counts)[parents]]
        paths = np.column_stack([paths[parents], (arcs >> TILE_SHIFT).astype(np.uint8)])
        found.append(paths[(arcs & ACCEPTS) > 0])
        states = arcs & CHILD
    lengths = np.repeat(np.arange(len(found)), [len(level) for level in found])
    codes = np.concatenate([level.ravel() for level in found])
    return TiledWords(expected.language, codes, offsets_of(lengths))


def _trie(words: TiledWords) -> Nodes:
    """The plain trie, numbered level by level. Its root is node 1."""
    order = to_numpy(pc.sort_indices(words.as_binary()))
    places, remaining = words.offsets[order], words.lengths[order]
    parents = np.zeros(len(words), np.int64)  # each unfinished word's node on the level above
    levels = [Nodes(*(np.zeros(1, np.int32) for _ in range(3)))]
    size = 1
    while len(places):
        tiles = words.codes[places].astype(np.int32)
        is_new = np.diff(parents << 8 | tiles, prepend=-1) != 0
        numbers = np.arange(size, size + is_new.sum(), dtype=np.int32)
        is_eldest = np.diff(parents[is_new], prepend=-1) != 0
        if size > 1:
            levels[-1].child[parents[is_new][is_eldest]] = numbers[is_eldest]
        label = tiles[is_new] << 1 | (remaining[is_new] == 1)
        sibling = np.where(np.roll(is_eldest, -1), 0, numbers + 1)
        levels.append(Nodes(label, np.zeros_like(numbers), sibling))
        size += len(numbers)
        goes_on = remaining > 1
        parents = (np.cumsum(is_new) - 1)[goes_on]
        places, remaining = places[goes_on] + 1, remaining[goes_on] - 1
    if size >> _LINK_BITS:
        raise _too_large(size)
    return Nodes(*(np.concatenate(column) for column in zip(*levels, strict=True)))


def _merge_equals(trie: Nodes) -> tuple[Nodes, int]:
    """Merge nodes with the same label, child and sibling. Returns them and the root.

    A node is merged in the round after the later of its two links. Equal nodes have equal depth
    below them, so they meet in the same round.
    """
    size = len(trie.label)
    pointed_from = np.zeros(size, np.int32)
    pointed_from[trie.child] = pointed_from[trie.sibling] = np.arange(size, dtype=np.int32)
    merged = np.full(size, -1, np.int64)
    merged[0] = 0
    keys, total = [np.zeros(1, np.int64)], 1
    ready = np.flatnonzero((trie.child == 0) & (trie.sibling == 0))[1:]
    while len(ready):
        key = trie.label[ready].astype(np.int64) << _LINK_BITS | merged[trie.child[ready]]
        key = key << _LINK_BITS | merged[trie.sibling[ready]]
        distinct, which = np.unique(key, return_inverse=True)
        merged[ready] = total + which
        keys.append(distinct)
        total += len(distinct)
        above = np.sort(pointed_from[ready])
        above = above[np.diff(above, prepend=0) != 0]
        ready = above[(merged[trie.child[above]] >= 0) & (merged[trie.sibling[above]] >= 0)]
    key, link = np.concatenate(keys), (1 << _LINK_BITS) - 1
    return Nodes(key >> 2 * _LINK_BITS, key >> _LINK_BITS & link, key & link), int(merged[1])


def _lay_out(nodes: Nodes, root: int) -> Numbers:
    """Write out each sibling list that is not the tail of another."""
    is_tail = np.zeros(len(nodes.label), np.bool_)
    is_tail[nodes.sibling] = True
    heads = np.flatnonzero(~is_tail)
    steps = [(np.arange(len(heads)), heads)]  # which lists are still going, and at which nodes
    while (goes_on := nodes.sibling[steps[-1][1]] != 0).any():
        lists, members = steps[-1]
        steps.append((lists[goes_on], nodes.sibling[members[goes_on]]))
    starts = 2 + offsets_of(np.bincount(np.concatenate([lists for lists, _ in steps])))
    if starts[-1] > CHILD + 1:
        raise _too_large(int(starts[-1]))

    at = np.zeros(starts[-1], np.int64)
    for step, (lists, members) in enumerate(steps):
        at[starts[lists] + step] = members
    placed, first_place = np.unique(at, return_index=True)
    place = np.zeros(len(nodes.label), np.int64)
    place[placed] = first_place
    graph = nodes.label[at] * ACCEPTS | (nodes.sibling[at] == 0) * IS_LAST | place[nodes.child[at]]
    graph[0] |= place[root]
    return np.asarray(graph, np.uint32)


def _too_large(nodes: int) -> BuildError:
    return BuildError(
        f"the word graph has {nodes:,} nodes, and a KWG holds {CHILD + 1:,}; "
        "set a lower `max_length`, or take kwg out of `outputs`"
    )
