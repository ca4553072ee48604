"""Finding the words on one board, by walking the board and the word graph together."""

from wordkiln.errors import UsageError
from wordkiln.language import Language
from wordkiln.solver.grid import HOLE, Grid, neighbours
from wordkiln.solver.word_graph import Children, WordGraph

MAX_STEPS = 2_000_000  # Only a board and a list of one repeated letter come near it.
NO_TILE = 0  # No node has a child for it, so it marks a hole, or a cell that the path is using.

Path = list[list[int]]  # [row, column] pairs


class _Cell:
    __slots__ = ("around", "face", "later_tiles", "place", "tile", "tiles_around")

    around: list["_Cell"]
    tiles_around: int  # a bit for each of their tile numbers

    def __init__(self, face: str, place: list[int], language: Language) -> None:
        self.face, self.place = face, place
        self.tile = language.codes.get(face, NO_TILE)
        self.later_tiles: list[int] = []  # of a face such as Qu
        if self.tile == NO_TILE and face != HOLE:
            self.tile, *self.later_tiles = (language.codes[tile] for tile in language.split(face))


def find_words(graph: WordGraph, grid: Grid, language: Language, shortest: int) -> dict[str, Path]:
    """Each word of `shortest` characters or more, with the first of its paths in reading order."""
    search, cells = _Search(graph, shortest), _cells(grid, language)
    search.extend("", [], graph.unpack(graph.root), cells)
    for cell in cells:
        del cell.around  # Cells that refer to each other would wait for the garbage collector.
    return search.paths


class _Search:
    def __init__(self, graph: WordGraph, shortest: int) -> None:
        self.graph, self.shortest = graph, shortest
        self.paths: dict[str, Path] = {}
        self.steps = 0

    def extend(self, prefix: str, path: Path, children: Children, cells: list[_Cell]) -> None:
        """Go on from `path`, which spells `prefix`, into each of `cells` that can follow."""
        self.steps += 1
        if self.steps > MAX_STEPS:
            raise UsageError(
                f"the board has over {MAX_STEPS:,} paths that begin words; "
                "make it smaller or more varied"
            )
        for cell in cells:
            node = children[cell.tile]
            if node is not None:
                if cell.later_tiles:
                    node = self.graph.follow(node, cell.later_tiles)
                if node.ends_word:
                    word = prefix + cell.face
                    if len(word) >= self.shortest and word not in self.paths:
                        self.paths[word] = [*path, cell.place]
                if node.next_tiles & cell.tiles_around:  # Many paths stop here, sparing a call.
                    tile, cell.tile = cell.tile, NO_TILE
                    path.append(cell.place)
                    onward = node.children or self.graph.unpack(node)
                    self.extend(prefix + cell.face, path, onward, cell.around)
                    path.pop()
                    cell.tile = tile


def _cells(grid: Grid, language: Language) -> list[_Cell]:
    cells = [_Cell(face, [*divmod(n, grid.width)], language) for n, face in enumerate(grid.faces)]
    bits = [1 << cell.tile for cell in cells]
    for cell, numbers in zip(cells, neighbours(grid.width, len(cells)), strict=True):
        around, tiles_around = [], 0
        for number in numbers:
            around.append(cells[number])
            tiles_around |= bits[number]
        cell.around, cell.tiles_around = around, tiles_around
    return cells
