"""`words.kwg`: the minimal word graph, in the node format of the Scrabble engines.

Walking a graph needs only the standard library, so that a board is solved without loading numpy.
"""

from __future__ import annotations

import sys
from array import array
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from wordkiln.formats.manifest import Build

if TYPE_CHECKING:
    from wordkiln.formats.lexicon import Lexicon

FILE = "words.kwg"
TILE_SHIFT = 24
ACCEPTS = 1 << 23
IS_LAST = 1 << 22
CHILD = IS_LAST - 1
SEPARATOR = 0  # the tile at which a GADDAG turns from going backwards to going forwards


class Graph:
    """A state is the index of its first node; 0 is the state with no way on."""

    def __init__(self, data: bytes) -> None:
        if len(data) < 8 or len(data) % 4:
            raise ValueError(f"{len(data)} bytes are not two or more 32-bit nodes")
        self.nodes = array("I", data)
        if sys.byteorder == "big":
            self.nodes.byteswap()
        self.root = self.nodes[0] & CHILD

    def arcs(self, state: int) -> dict[int, int]:
        """The nodes that leave a state, by tile number."""
        arcs: dict[int, int] = {}
        if not state:
            return arcs
        for node in self.nodes[state : state + 255]:
            arcs[node >> TILE_SHIFT] = node
            if node & IS_LAST:
                return arcs
        raise ValueError(f"the siblings at node {state} have no end")

    def accepts(self, codes: Iterable[int]) -> bool:
        node = self.root
        for code in codes:
            node = self.arcs(node & CHILD).get(code, 0)
        return bool(node & ACCEPTS)


def write(lexicon: Lexicon, folder: Path) -> None:
    from wordkiln.formats.automaton import minimise

    (folder / FILE).write_bytes(minimise(lexicon.words).astype("<u4").tobytes())


def read(build: Build) -> Graph:
    build.require("kwg")
    return build.parse(FILE, Graph)


def check(build: Build, lexicon: Lexicon) -> None:
    from wordkiln.formats.comparison import expect_same
    from wordkiln.formats.graph_reading import spell_out

    words = lexicon.words.shortest_first()  # as they are spelt out, which is quickest to compare
    found = build.parse(FILE, lambda data: spell_out(Graph(data).nodes, words))
    expect_same(build, FILE, found.text(), words.text())
