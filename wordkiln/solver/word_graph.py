"""A dictionary's word graph, unpacked into objects as far as searches have gone."""

from collections.abc import Iterable

from wordkiln.formats import graph
from wordkiln.formats.graph import ACCEPTS, CHILD
from wordkiln.solver.dictionary import Edition

ANY_TILE = -1


class Node:
    """Where a run of tiles leads. `WordGraph.unpack` fills in what can follow."""

    __slots__ = ("children", "ends_word", "next_tiles", "state")

    def __init__(self, packed: int) -> None:
        self.ends_word = bool(packed & ACCEPTS)
        self.state = packed & CHILD
        self.children: Children = ()  # by tile number
        self.next_tiles = ANY_TILE  # a bit for each tile number that has a child


Children = tuple[Node | None, ...]


class WordGraph:
    """Threads share it with no lock: those that race to unpack a node store equal values."""

    def __init__(self, edition: Edition) -> None:
        self._build = edition.build
        self._graph = graph.read(edition.build)
        self._tile_numbers = range(1, len(edition.language.tiles) + 1)
        self._nodes: dict[int, Node] = {}
        self._dead_end = Node(0)
        self.root = Node(self._graph.root)

    def unpack(self, node: Node) -> Children:
        """The node's children."""
        if node.children:
            return node.children
        children: list[Node | None] = [None] * self._tile_numbers.stop
        next_tiles = 0
        try:
            for tile, packed in self._graph.arcs(node.state).items():
                if tile not in self._tile_numbers:
                    raise ValueError(f"the language has no tile {tile}")
                packed &= ACCEPTS | CHILD
                children[tile] = self._nodes.setdefault(packed, Node(packed))
                next_tiles |= 1 << tile
            if node in _descendants(children):
                raise ValueError(f"it has a loop at node {node.state}")
        except ValueError as error:
            raise self._build.damaged(graph.FILE, f"is malformed: {error}") from None
        node.children, node.next_tiles = tuple(children), next_tiles
        return node.children

    def follow(self, node: Node, tiles: Iterable[int]) -> Node:
        """Where these tiles lead, which may be a dead end."""
        for tile in tiles:
            node = self.unpack(node)[tile] or self._dead_end
        return node


def _descendants(children: list[Node | None]) -> set[Node]:
    """These nodes, and those that they lead to through the nodes unpacked so far."""
    reached, pending = set(), list(filter(None, children))
    while pending:
        if (node := pending.pop()) not in reached:
            reached.add(node)
            pending += filter(None, node.children)
    return reached
