"""Reading a whole KWG back, a level at a time, in order to check it."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

import numpy as np

from wordkiln.columns import Numbers, offsets_of
from wordkiln.formats.graph import SEPARATOR
from wordkiln.readers.graph import ACCEPTS, CHILD, IS_LAST, TILE_SHIFT, Graph
from wordkiln.tiled import TiledWords

Level = tuple[Numbers, Numbers]  # paths of one length as rows of tiles, and the last node of each


def spell_out(graph: Sequence[int], expected: TiledWords) -> TiledWords:
    """Every word of a graph. `expected` bounds the work, so that a loop cannot hang it."""
    return _words_and_ends(_sound_nodes(graph, expected), expected)[0]


def spell_out_with_flags(graph: Graph, expected: TiledWords) -> tuple[TiledWords, Numbers]:
    """Every word, shortest first and then in the tiles' order, and the flags of each."""
    flags = np.frombuffer(graph.flags, np.uint8).astype(np.int64)
    words, ends = _words_and_ends(_sound_nodes(graph.nodes, expected) | flags << 32, expected)
    return words, ends >> 32


def _words_and_ends(nodes: Numbers, expected: TiledWords) -> tuple[TiledWords, Numbers]:
    found, ends = [np.zeros((0, 0), np.uint8)], [nodes[:0]]
    for paths, arcs in _levels(nodes, 0, expected):
        is_word = (arcs & ACCEPTS) > 0
        found.append(np.compress(is_word, paths, axis=0))
        ends.append(np.compress(is_word, arcs))
    lengths = np.repeat(np.arange(len(found)), [len(level) for level in found])
    codes = np.concatenate([level.ravel() for level in found])
    return TiledWords(expected.language, codes, offsets_of(lengths)), np.concatenate(ends)


def check_gaddag(graph: Sequence[int], expected: TiledWords) -> None:
    """Raise a `ValueError` unless the GADDAG has just the words of the word graph.

    It must spell each prefix of a word backwards. That path is a word if the prefix is one, and
    its separator leads to the same state as the prefix does in the word graph.
    """
    nodes = _sound_nodes(graph, expected)
    for forwards, backwards in zip_longest(*(_levels(nodes, root, expected) for root in (0, 1))):
        if not forwards or not backwards or not _mirrors(forwards, backwards, nodes):
            raise ValueError("its GADDAG does not have the words of its word graph")


def _mirrors(forwards: Level, backwards: Level, nodes: Numbers) -> bool:
    (prefixes, prefix_ends), (paths, arcs) = forwards, backwards
    first_child = nodes[arcs & CHILD]
    has_separator = ((arcs & CHILD) > 0) & ((first_child & ~np.uint32(IS_LAST | CHILD)) == 0)
    ends = (arcs & ACCEPTS) | (first_child & CHILD) * has_separator
    order = np.lexsort(prefixes.T)  # by the last tile first, as the GADDAG has them
    return np.array_equal(paths[ends > 0], prefixes[order, ::-1]) and np.array_equal(
        ends[ends > 0], prefix_ends[order] & (ACCEPTS | CHILD)
    )


def _sound_nodes(graph: Sequence[int], expected: TiledWords) -> Numbers:
    nodes = np.asarray(graph, np.uint32)
    tiles = nodes >> TILE_SHIFT
    if (nodes & CHILD).max() >= len(nodes) or not nodes[-1] & IS_LAST:
        raise ValueError("a node points past the end")
    is_ordered = ((nodes[2:-1] & IS_LAST) > 0) | (tiles[2:-1] < tiles[3:])
    if not is_ordered.all() or tiles.max() > len(expected.language.tiles):
        raise ValueError("its siblings are not the language's tiles in rising order")
    return nodes


def _levels(nodes: Numbers, root: int, expected: TiledWords) -> Iterator[Level]:
    """The paths from node 0, or those from node 1 as far as a separator, in the tiles' order."""
    ends = np.flatnonzero(nodes & IS_LAST)
    siblings = np.repeat(ends, np.diff(ends, prepend=-1)) - np.arange(len(nodes)) + 1
    siblings[0] = 0
    states, paths = nodes[root : root + 1] & CHILD, np.zeros((1, 0), np.uint8)
    most_paths, longest = len(expected.codes) + 1024, expected.lengths.max(initial=0) + 64
    while True:
        if root:
            is_separator = (states > 0) & (nodes[states] >> TILE_SHIFT == SEPARATOR)
            states = np.where(is_separator & (siblings[states] == 1), 0, states + is_separator)
        if not (counts := siblings[states]).any():
            return
        if counts.sum() > most_paths or paths.shape[1] > longest:
            raise ValueError("it has a loop, or far more words than the table")
        arcs = nodes[np.repeat(states - offsets_of(counts)[:-1], counts) + np.arange(counts.sum())]
        tiles = (arcs >> TILE_SHIFT).astype(np.uint8)
        paths = np.column_stack([np.repeat(paths, counts, axis=0), tiles])
        yield paths, arcs
        states = arcs & CHILD
