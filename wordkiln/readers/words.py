"""A dictionary for word games. Call `load()` once, and keep the result."""

import pkgutil
import re
from collections.abc import Callable, Sequence
from typing import TypedDict, TypeVar

from wordkiln.readers.alphabet import any_of, normalise
from wordkiln.readers.board import HOLE, BoardSolver, Path
from wordkiln.readers.graph import COMMON, ROOT
from wordkiln.readers.storage import Data, DataError

__all__ = ["BoardWord", "DataError", "Words", "load"]

_BLANKS = "?_*"
_ANY_TILE = ".?_"
_ANY_RUN = "*"
_LISTED_FLAGS = {False: (0, COMMON), True: (COMMON,)}  # by the option `common`

_State = TypeVar("_State")


class BoardWord(TypedDict):
    word: str
    path: Path


def load() -> "Words":
    """Open the dictionary in this package. Raises `DataError` if it is missing or damaged."""
    return Words(Data(lambda name: pkgutil.get_data(__name__, name) or b""))


class Words:
    """A dictionary, safe to share between threads. `word in words` says whether a word is valid.

    Text may be typed in any case, and is folded as the language folds it. A list has played forms,
    longest first and then in the order of the tiles. It never has a hidden word.
    """

    def __init__(self, data: Data) -> None:
        self._data, self._graph, self._alphabet = data, data.graph, data.alphabet
        self._boards = {
            common: BoardSolver(data.graph, data.alphabet, flags)
            for common, flags in _LISTED_FLAGS.items()
        }
        self.name, self.language, self.tiles = data.name, data.alphabet.name, data.alphabet.tiles

    def __len__(self) -> int:
        return self._data.size

    def __repr__(self) -> str:
        return f"<{len(self):,} words of {self.name}>"

    def __contains__(self, word: str) -> bool:
        return self._find(self.fold(word)) is not None

    def fold(self, text: str) -> str:
        """The played form of typed text: in English, "Café" gives "cafe"."""
        return self._alphabet.play(_text(text, "the word").strip())

    def is_common(self, word: str) -> bool:
        """Whether a word is valid, and marked as one that most people know."""
        node = self._find(self.fold(word))
        return node is not None and bool(self._graph.flags[node] & COMMON)

    def is_prefix(self, text: str) -> bool:
        """Whether any valid word starts with this text, or is this text."""
        return self._starts(ROOT, self.fold(text))

    def define(self, word: str) -> str | None:
        """A word's definition, or None if the package has none for it."""
        played = self.fold(word)
        if self._find(played) is None:
            return None
        return self._data.definition(played, self._codes(played))

    def anagrams(self, rack: str, *, min_length: int = 1, common: bool = False) -> list[str]:
        """The words that some or all of a rack's tiles make. `?` is a blank."""

        def take(left: list[str], tile: str) -> list[str] | None:
            for usable in (tile, "?"):
                if usable in left:
                    at = left.index(usable)
                    return left[:at] + left[at + 1 :]
            return None

        typed = self._read(rack, "the rack", _BLANKS)
        tiles = ["?" if tile in set(_BLANKS) else tile for tile in typed]
        return self._list(tiles, take, lambda _: True, min_length, common)

    def using(self, letters: str, *, min_length: int = 1, common: bool = False) -> list[str]:
        """The words that are made of these letters alone, each as often as it is needed."""
        tiles = set(self._read(letters, "the letters", ""))
        return self._list(
            tiles, lambda _, tile: tiles if tile in tiles else None, bool, min_length, common
        )

    def match(self, pattern: str, *, min_length: int = 1, common: bool = False) -> list[str]:
        """The words that fit a pattern, in which `.` is any tile and `*` is any run of tiles."""
        shape, any_tile = self._read(pattern, "the pattern", _ANY_TILE + _ANY_RUN), set(_ANY_TILE)

        def skip_runs(places: set[int]) -> set[int]:
            for at, mark in enumerate(shape):
                if mark == _ANY_RUN and at in places:  # A run may be empty.
                    places.add(at + 1)
            return places

        def advance(places: set[int], tile: str) -> set[int] | None:
            """From the places in the pattern that a prefix reaches to those one tile later."""
            onward = {
                at if shape[at] == _ANY_RUN else at + 1
                for at in places
                if at < len(shape) and (shape[at] in (tile, _ANY_RUN) or shape[at] in any_tile)
            }
            return skip_runs(onward) if onward else None

        start = skip_runs({0})
        return self._list(start, advance, lambda places: len(shape) in places, min_length, common)

    def board(
        self, rows: Sequence[str | Sequence[str]], *, min_length: int = 3, common: bool = False
    ) -> list[BoardWord]:
        """The words on a board, each with a path of [row, column] pairs.

        A row is text, such as "catd" or "[qu]it.", or a list of its cells. `.` is a hole.
        """
        _check_options(min_length, common)
        grid = self._read_board(rows)
        faces = [self._face(cell) for row in grid for cell in row]
        paths = self._boards[common].solve(faces, len(grid[0]), min_length)
        codes = {word: self._codes(word) for word in paths}
        words = sorted(paths, key=lambda word: (-len(codes[word]), codes[word]))
        return [{"word": word, "path": paths[word]} for word in words]

    def _codes(self, played: str) -> list[int]:
        return [self._alphabet.codes[tile] for tile in self._alphabet.split(played)]

    def _find(self, played: str) -> int | None:
        return None if self._alphabet.first_stray(played) else self._graph.find(self._codes(played))

    def _starts(self, node: int, rest: str) -> bool:
        """This compares text rather than tiles, since a prefix may end halfway through a tile."""
        for child in self._graph.children(node):
            tile = self.tiles[self._graph.tiles[child] - 1]
            if tile.startswith(rest):
                return True
            if rest.startswith(tile) and self._starts(child, rest[len(tile) :]):
                return True
        return False

    def _read(self, text: str, what: str, marks: str) -> list[str]:
        if not (tiles := self._alphabet.read(_text(text, what), marks)):
            raise ValueError(f"{what} cannot be empty; give at least one letter")
        return tiles

    def _list(
        self,
        start: _State,
        advance: Callable[[_State, str], _State | None],
        is_complete: Callable[[_State], bool],
        min_length: int,
        common: bool,
    ) -> list[str]:
        """Walk the graph a level at a time, leaving a branch when `advance` gives None."""
        _check_options(min_length, common)
        graph, flags = self._graph, _LISTED_FLAGS[common]
        level, by_length = [(ROOT, "", start)], []
        while level:
            words, onward = [], []
            for node, prefix, state in level:
                if graph.ends_word(node) and graph.flags[node] in flags and is_complete(state):
                    words.append(prefix)
                for child in graph.children(node):
                    tile = self.tiles[graph.tiles[child] - 1]
                    if (after := advance(state, tile)) is not None:
                        onward.append((child, prefix + tile, after))
            level = onward
            by_length.append(words)
        return [word for words in reversed(by_length[min_length:]) for word in words]

    def _read_board(self, rows: Sequence[str | Sequence[str]]) -> list[list[str]]:
        """A character is a cell. A bare qu or ch is one cell only if that evens out the rows."""
        alphabet, kinds = self._alphabet, (str, list, tuple)
        if not isinstance(rows, list | tuple) or not all(isinstance(row, kinds) for row in rows):
            raise TypeError(f"the board must be a list of rows, like ['cat', 'dog'], not {rows!r}")
        for joined in (alphabet.inseparable_tiles, (*alphabet.long_tiles, "qu")):
            cell = re.compile("|".join(filter(None, [r"\[[^\[\]]*\]", any_of(joined), r"[^\s,]"])))
            grid = [
                cell.findall(alphabet.lower_case(normalise(row)))
                if isinstance(row, str)
                else [_text(each, "a cell") for each in row]
                for row in rows
            ]
            if not any(grid):
                raise ValueError("the board cannot be empty; give its rows, like ['cat', 'dog']")
            if len(set(map(len, grid))) == 1:
                return grid
        raise ValueError(
            f"the board's rows have {', '.join(str(len(row)) for row in grid)} cells; make them "
            f"equal, with {HOLE} for a hole and brackets round a cell of several letters, as [qu]"
        )

    def _face(self, cell: str) -> str:
        face = self.fold(cell[1:-1] if cell.startswith("[") and cell.endswith("]") else cell)
        if face != HOLE and not self._alphabet.split(face):
            raise ValueError(f"the cell {cell!r} has no letter; write {HOLE} for a hole")
        return face


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise TypeError(f"{what} must be a string, not {value!r}")
    return value


def _check_options(min_length: object, common: object) -> None:
    if not isinstance(min_length, int) or not isinstance(common, bool):
        raise TypeError("min_length must be a whole number, and common must be True or False")
    if min_length < 1:
        raise ValueError(f"min_length is {min_length}; give 1 or more")
