"""The nodes of a word graph, in the format of the Scrabble engines, and walking them.

This module needs only the standard library, so that a board is solved without loading numpy.
"""

import sys
from array import array
from collections.abc import Iterable

from wordkiln.formats.manifest import Build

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


def read(build: Build) -> Graph:
    build.require("kwg")
    return build.parse(FILE, Graph)
