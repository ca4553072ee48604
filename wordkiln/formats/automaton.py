"""Building a KWG's nodes, a whole level of the trie at a time."""

from typing import NamedTuple

import numpy as np

from wordkiln.columns import Numbers, offsets_of
from wordkiln.errors import BuildError
from wordkiln.formats.graph import SEPARATOR
from wordkiln.formats.trie import Trie
from wordkiln.readers.graph import ACCEPTS, CHILD, IS_LAST
from wordkiln.tiled import TiledWords

_LABEL_BITS = 9  # without the flags
_LINK_BITS = 26  # A label with two flags, and two links, make one 63-bit key.


class Nodes(NamedTuple):
    """A graph as first children and next siblings. Node 0 stands for none."""

    label: Numbers  # from the lowest bit: whether a word ends here, the tile, the word's flags
    child: Numbers
    sibling: Numbers


def minimise(words: TiledWords, *, gaddag: bool = False) -> Numbers:
    """The KWG of `words`, with equal states merged and sibling lists sharing their tails."""
    return _minimise(words.in_order(), 0, gaddag).astype(np.uint32)


def minimise_with_flags(words: TiledWords, flags: Numbers) -> tuple[Numbers, Numbers]:
    """A KWG in which only words with equal flags end at the same node, and each node's flags.

    The words must be in the tiles' order. Each has two bits of flags.
    """
    graph = _minimise(words, flags.astype(np.int16), gaddag=False)
    return graph.astype(np.uint32), (graph >> 32).astype(np.uint8)


def _minimise(words: TiledWords, flags: Numbers | int, gaddag: bool) -> Numbers:
    """Return 64-bit nodes: a KWG node in the low half, and its word's flags in the high half."""
    if not len(words):
        return np.array([IS_LAST, IS_LAST])
    trie = Trie.of(words.codes, words.offsets)
    nodes = Nodes(words.codes.take(trie.place).astype(np.int16) << 1, trie.child, trie.sibling)
    nodes.label[trie.word_ends] |= flags << _LABEL_BITS | 1
    levels, roots = trie.levels[::-1], [1, 0]
    if gaddag:
        more_nodes, more_levels = _gaddag(words, trie)
        levels, roots = levels + more_levels, [1, len(nodes.label) + 1]
        nodes = Nodes(*map(np.concatenate, zip(nodes, more_nodes, strict=True)))
    output = "engine" if gaddag else "kwg" if isinstance(flags, int) else "npm and wheel"
    distinct, merged = _merge_equals(nodes, _heights(nodes, levels))
    if len(distinct.label) >> _LINK_BITS:  # The keys have overflowed.
        raise _too_large(len(distinct.label), output)
    graph = _lay_out(distinct, merged[roots])
    if len(graph) > CHILD + 1:
        raise _too_large(len(graph), output)
    return graph


def _gaddag(words: TiledWords, trie: Trie) -> tuple[Nodes, list[Numbers]]:
    """The GADDAG's nodes, numbered after those of `trie`, and its levels from the deepest up.

    It spells each word backwards, and each shorter prefix backwards with a separator after it.
    What may follow that separator is what follows the prefix in `trie`, so it just links there.
    """
    prefixes = np.concatenate([trie.word_ends, np.flatnonzero(trie.child)[1:]])
    has_separator = np.arange(len(prefixes)) >= len(words)
    lengths = trie.depth[prefixes] + has_separator
    offsets = offsets_of(lengths)
    backwards = np.repeat((trie.place[prefixes] + offsets[:-1]).astype(np.int32), lengths)
    backwards -= np.arange(len(backwards), dtype=np.int32)
    strings = TiledWords(words.language, words.codes[backwards], offsets)
    strings.codes[offsets[1:][has_separator] - 1] = SEPARATOR
    order = strings.order()
    strings, prefixes, has_separator = strings.take(order), prefixes[order], has_separator[order]

    own, shift = Trie.of(strings.codes, strings.offsets), len(trie.child)
    nodes = Nodes(
        strings.codes[own.place].astype(np.int16) << 1,
        np.where(own.child, own.child + shift, 0),
        np.where(own.sibling, own.sibling + shift, 0),
    )
    nodes.label[own.word_ends[~has_separator]] |= 1
    nodes.child[own.word_ends[has_separator]] = trie.child[prefixes[has_separator]]
    return nodes, [level + shift for level in own.levels[::-1]]


def _heights(nodes: Nodes, levels: list[Numbers]) -> Numbers:
    """Measure the longest path of child and sibling links from each node, deepest level first."""
    heights = np.zeros(len(nodes.label), np.int32)
    for level in levels:
        # Going from the last sibling to the first, each step adds 1. The large jump at each new
        # list of siblings makes the running maximum start afresh.
        level = level[::-1]
        bias = np.cumsum(np.where(nodes.sibling[level], -1, 1 << 32))
        heights[level] = np.maximum.accumulate(heights[nodes.child[level]] + bias) - bias + 1
    return heights


def _merge_equals(nodes: Nodes, heights: Numbers) -> tuple[Nodes, Numbers]:
    """Return the distinct nodes, and the number that each old node has among them.

    Equal nodes have equal heights, and their links lead to lower nodes, which are already merged.
    """
    by_height = np.argsort(heights.astype(np.min_scalar_type(heights.max())), kind="stable")
    merged = np.zeros(len(heights), np.int32)
    keys, total = [np.zeros(1, np.int64)], 1
    for ready in np.split(by_height, np.cumsum(np.bincount(heights)))[1:-1]:
        key = nodes.label[ready].astype(np.int64) << _LINK_BITS | merged.take(nodes.child[ready])
        key = key << _LINK_BITS | merged.take(nodes.sibling[ready])
        distinct, which = np.unique(key, return_inverse=True)
        merged[ready] = total + which
        keys.append(distinct)
        total += len(distinct)
    key, link = np.concatenate(keys), (1 << _LINK_BITS) - 1
    return Nodes(key >> 2 * _LINK_BITS, key >> _LINK_BITS & link, key & link), merged


def _lay_out(nodes: Nodes, roots: Numbers) -> Numbers:
    """Write out each sibling list that is not the tail of another."""
    is_tail = np.zeros(len(nodes.label), np.bool_)
    is_tail[nodes.sibling] = True
    heads = np.flatnonzero(~is_tail)
    steps = [(np.arange(len(heads)), heads)]  # the unfinished lists, and the next node of each
    while (goes_on := nodes.sibling[steps[-1][1]] != 0).any():
        lists, members = steps[-1]
        steps.append((lists[goes_on], nodes.sibling[members[goes_on]]))
    starts = 2 + offsets_of(np.bincount(np.concatenate([lists for lists, _ in steps])))

    at = np.zeros(starts[-1], np.int64)
    for step, (lists, members) in enumerate(steps):
        at[starts[lists] + step] = members
    place = np.full(len(nodes.label), len(at))  # where each node is first written
    np.minimum.at(place, at, np.arange(len(at)))
    graph = nodes.label[at] * ACCEPTS | (nodes.sibling[at] == 0) * IS_LAST | place[nodes.child[at]]
    graph[:2] |= place[roots]
    return np.asarray(graph)


def _too_large(nodes: int, output: str) -> BuildError:
    return BuildError(
        f"the word graph has {nodes:,} nodes, and a KWG holds {CHILD + 1:,}; "
        f"set a lower `max_length`, or take {output} out of `outputs`"
    )
