"""Finding the words on a board, by walking the board and the word graph together."""

from collections.abc import Container, Sequence
from functools import lru_cache

from wordkiln.readers.alphabet import Alphabet
from wordkiln.readers.graph import ACCEPTS, CHILD, ROOT, Graph

HOLE = "."
MAX_STEPS = 2_000_000  # Only a board and a list of one repeated letter come near it.

_NO_TILE = 0  # No node has a child for it, so it marks a hole, or a cell that the path is using.
_ANY_TILE = -1

Path = list[list[int]]  # [row, column] pairs


class TooManyPathsError(ValueError):
    """A board would take too long to search."""


class _Node:
    """Where a run of tiles leads. `BoardSolver.unpack` fills in what can follow."""

    __slots__ = ("children", "ends_word", "index", "next_tiles")

    def __init__(self, index: int, ends_word: bool) -> None:
        self.index, self.ends_word = index, ends_word
        self.children: _Children = ()  # by tile number
        self.next_tiles = _ANY_TILE  # a bit for each tile number that has a child


_Children = tuple[_Node | None, ...]


class _Cell:
    __slots__ = ("around", "face", "later_tiles", "place", "tile", "tiles_around")

    around: list["_Cell"]
    tiles_around: int  # a bit for each of their tile numbers

    def __init__(self, face: str, place: list[int], alphabet: Alphabet) -> None:
        self.face, self.place = face, place
        self.tile = alphabet.codes.get(face, _NO_TILE)
        self.later_tiles: list[int] = []  # of a face such as Qu
        if self.tile == _NO_TILE and face != HOLE:
            self.tile, *self.later_tiles = (alphabet.codes[tile] for tile in alphabet.split(face))


class BoardSolver:
    """Keeps the parts of a graph that boards have reached as objects, which are quicker to walk.

    It finds the words whose flags are among `flags`. Threads share it with no lock: those that
    race to unpack a node store equal values.
    """

    def __init__(self, graph: Graph, alphabet: Alphabet, flags: Container[int] = (0,)) -> None:
        self._graph, self._alphabet, self._flags = graph, alphabet, flags
        self._nodes: dict[int, _Node] = {}
        self._root = _Node(ROOT, ends_word=False)

    def solve(self, faces: Sequence[str], width: int, shortest: int) -> dict[str, Path]:
        """Map each word to the first of its paths in reading order.

        `faces` are the cells' played forms, row after row. A word counts if it has at least
        `shortest` tiles. A malformed graph raises `ValueError`.
        """
        search, cells = _Search(self, shortest), _cells(faces, width, self._alphabet)
        search.extend("", [], self.unpack(self._root), cells)
        for cell in cells:
            del cell.around  # Cells that refer to each other would wait for the garbage collector.
        if not self._alphabet.long_tiles:
            return search.paths
        split = self._alphabet.split  # The search counts characters, of which a tile has several.
        return {word: path for word, path in search.paths.items() if len(split(word)) >= shortest}

    def unpack(self, node: _Node) -> _Children:
        """The node's children."""
        if node.children:
            return node.children
        graph, next_tiles = self._graph, 0
        children: list[_Node | None] = [None] * (len(self._alphabet.tiles) + 1)
        for index in graph.children(node.index):
            if not 0 < (tile := graph.tiles[index]) < len(children):
                raise ValueError(f"the language has no tile {tile}")
            bits = ACCEPTS | CHILD if graph.flags[index] in self._flags else CHILD
            packed = graph.nodes[index] & bits
            children[tile] = self._nodes.setdefault(packed, _Node(index, packed >= ACCEPTS))
            next_tiles |= 1 << tile
        if node in _descendants(children):
            raise ValueError(f"it has a loop at node {node.index}")
        node.children, node.next_tiles = tuple(children), next_tiles
        return node.children

    def follow(self, node: _Node, tiles: list[int]) -> _Node | None:
        for tile in tiles:
            if (child := self.unpack(node)[tile]) is None:
                return None
            node = child
        return node


class _Search:
    def __init__(self, solver: BoardSolver, shortest: int) -> None:
        self.solver, self.shortest = solver, shortest
        self.paths: dict[str, Path] = {}
        self.steps = 0

    def extend(self, prefix: str, path: Path, children: _Children, cells: list[_Cell]) -> None:
        """Go on from `path`, which spells `prefix`, into each of `cells` that can follow."""
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise TooManyPathsError(
                f"the board has over {MAX_STEPS:,} paths that begin words; "
                "make it smaller or more varied"
            )
        for cell in cells:
            node = children[cell.tile]
            if node is None:
                continue
            if cell.later_tiles and not (node := self.solver.follow(node, cell.later_tiles)):
                continue
            if node.ends_word:
                word = prefix + cell.face
                if len(word) >= self.shortest and word not in self.paths:
                    self.paths[word] = [*path, cell.place]
            if node.next_tiles & cell.tiles_around:  # Many paths stop here, sparing a call.
                tile, cell.tile = cell.tile, _NO_TILE
                path.append(cell.place)
                onward = node.children or self.solver.unpack(node)
                self.extend(prefix + cell.face, path, onward, cell.around)
                path.pop()
                cell.tile = tile


def _cells(faces: Sequence[str], width: int, alphabet: Alphabet) -> list[_Cell]:
    cells = [_Cell(face, [*divmod(n, width)], alphabet) for n, face in enumerate(faces)]
    bits = [1 << cell.tile for cell in cells]
    for cell, numbers in zip(cells, _neighbours(width, len(cells)), strict=True):
        around, tiles_around = [], 0
        for number in numbers:
            around.append(cells[number])
            tiles_around |= bits[number]
        cell.around, cell.tiles_around = around, tiles_around
    return cells


@lru_cache(maxsize=64)
def _neighbours(width: int, cells: int) -> tuple[tuple[int, ...], ...]:
    """For each cell, those that touch it at a side or a corner, in reading order."""
    return tuple(
        tuple(
            row * width + column
            for row in range(max(y - 1, 0), min(y + 2, cells // width))
            for column in range(max(x - 1, 0), min(x + 2, width))
            if (row, column) != (y, x)
        )
        for y, x in (divmod(cell, width) for cell in range(cells))
    )


def _descendants(children: list[_Node | None]) -> set[_Node]:
    """These nodes, and those that they lead to through the nodes unpacked so far."""
    reached, pending = set(), list(filter(None, children))
    while pending:
        if (node := pending.pop()) not in reached:
            reached.add(node)
            pending += filter(None, node.children)
    return reached
