"""Finding the words of a seven-letter puzzle in the compiled list, for Blossom and Spelling Bee."""

from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Flags, Numbers, to_arrow, to_lines
from wordkiln.errors import UsageError
from wordkiln.formats import blossom
from wordkiln.formats.blossom import LETTERS, MIN_LENGTH
from wordkiln.language import Language
from wordkiln.solver.arguments import read_tiles
from wordkiln.solver.dictionary import Edition, Offer
from wordkiln.solver.results import PuzzleWord
from wordkiln.tiled import TiledWords


@dataclass(frozen=True)
class Puzzle:
    center: str
    petals: list[str]  # in the language's order, as they come up

    @classmethod
    def read(cls, letters: str, center: str, language: Language) -> "Puzzle":
        tiles, middle = read_tiles(letters, language), read_tiles(center, language)
        if len(tiles) != LETTERS:
            raise UsageError(
                f"a puzzle has {LETTERS} letters, not {len(tiles)}; give the six petals and the "
                "centre"
            )
        if repeated := [tile for tile in tiles if tiles.count(tile) > 1]:
            raise UsageError(f"{repeated[0]} is given twice; give {LETTERS} different letters")
        if len(middle) != 1 or middle[0] not in tiles:
            raise UsageError(
                f"the centre {center!r} is not among the letters; choose one of {' '.join(tiles)}"
            )
        return cls(middle[0], sorted(set(tiles) - set(middle), key=language.codes.__getitem__))


@dataclass(frozen=True)
class Answers:
    """Words of one puzzle, with what their scores depend on."""

    words: list[str]
    tiled: TiledWords
    petal_counts: Numbers  # indexed by word and petal
    is_pangram: Flags

    @classmethod
    def of(cls, words: list[str], tiled: TiledWords, puzzle: Puzzle) -> "Answers":
        column_of = np.full(256, LETTERS - 1)
        column_of[[tiled.language.codes[petal] for petal in puzzle.petals]] = range(LETTERS - 1)
        cells = tiled.owners() * LETTERS + column_of[tiled.codes]
        counts = np.bincount(cells, minlength=len(words) * LETTERS).reshape(-1, LETTERS)
        return cls(words, tiled, counts[:, :-1], counts.min(axis=1) > 0)

    def scored(self, edition: Edition, row: int, score: int) -> PuzzleWord:
        word, pangram = self.words[row], bool(self.is_pangram[row])
        return {"word": word, "display": edition.display(word), "score": score, "pangram": pangram}


class PuzzleIndex:
    """The offered words, sorted by a key that packs their distinct tiles, a byte for each."""

    def __init__(self, edition: Edition, common: bool, hidden: bool) -> None:
        self._words = blossom.read_words(edition.build)
        self._tiled = TiledWords.split(self._words, edition.language)
        distinct = self._tiled.distinct_tiles()
        is_playable = (self._tiled.lengths >= MIN_LENGTH) & (distinct.lengths <= LETTERS)
        if not (is_playable.all() and self._tiled.codes.all()):
            raise edition.build.damaged(blossom.FILE, "has a word that no puzzle can hold")
        keys = np.zeros(len(distinct), np.int64)
        for place in range(LETTERS):
            longer = np.flatnonzero(distinct.lengths > place)
            keys[longer] = keys[longer] << 8 | distinct.codes[distinct.offsets[longer] + place]
        rows = np.flatnonzero(edition.index(Offer, common, hidden).flags(self._words))
        self._rows = rows[np.argsort(keys[rows])]
        self._keys = keys[self._rows]

    def answers(self, puzzle: Puzzle) -> Answers:
        """Look up each set of the letters that holds the centre. Words are in code point order."""
        codes, keys = self._tiled.language.codes, [0]
        for code in sorted(codes[tile] for tile in (puzzle.center, *puzzle.petals)):
            longer = [key << 8 | code for key in keys]
            keys = longer if code == codes[puzzle.center] else keys + longer
        starts, ends = (np.searchsorted(self._keys, keys, side) for side in ("left", "right"))
        runs = zip(starts.tolist(), ends.tolist(), strict=True)
        rows = np.sort(np.concatenate([self._rows[start:end] for start, end in runs]))
        words = to_lines(self._words.take(to_arrow(rows))).split("\n")[:-1]
        return Answers.of(words, self._tiled.take(rows), puzzle)
