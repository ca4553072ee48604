"""Walking a word graph whose nodes are in KWG, the format of the Scrabble engines."""

import sys
from array import array
from collections.abc import Iterable

TILE_SHIFT = 24
ACCEPTS = 1 << 23
IS_LAST = 1 << 22
CHILD = IS_LAST - 1

# The flags of the word that ends at a node.
COMMON = 1
HIDDEN = 2

ROOT = 0

_IS_LAST_BY_THIRD_BYTE = bytes(bool(byte << 16 & IS_LAST) for byte in range(256))


class Graph:
    """A node is known by its index. `flags` has a byte for each node, and is 0 if not given."""

    def __init__(self, data: bytes, flags: bytes = b"") -> None:
        if len(data) < 8 or len(data) % 4:
            raise ValueError(f"{len(data)} bytes are not two or more 32-bit nodes")
        self.nodes = array("I", data)
        if sys.byteorder == "big":
            self.nodes.byteswap()
        self.flags = flags or bytes(len(self.nodes))
        # With a byte for each node, `bytes.find` can do the scanning.
        self.tiles = data[3::4]
        self._is_last = data[2::4].translate(_IS_LAST_BY_THIRD_BYTE)

    def children(self, node: int) -> range:
        if not (first := self.nodes[node] & CHILD):
            return range(0)
        if (last := self._is_last.find(True, first)) < 0:
            raise ValueError(f"the siblings at node {first} have no end")
        return range(first, last + 1)

    def ends_word(self, node: int) -> bool:
        return bool(self.nodes[node] & ACCEPTS)

    def find(self, codes: Iterable[int]) -> int | None:
        """The node at which the word of these tile numbers ends, if there is such a word."""
        node = ROOT
        for code in codes:
            children = self.children(node)
            if (node := self.tiles.find(code, children.start, children.stop)) < 0:
                return None
        return node if self.ends_word(node) else None
