"""What makes a good puzzle of each game.

Every puzzle is built round one word, its star: a pangram, an answer, or a board's long word.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from wordkiln import solver
from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.limits import Limits
from wordkiln.puzzles.words import Words
from wordkiln.solver.games import GAMES as SOLVERS

PUZZLE_LETTERS = 7
BLOSSOM_TURNS = 12
CONUNDRUM_LETTERS = 9
ATTEMPTS = 12  # scrambles or boards to try for one star


class Fault(StrEnum):
    """Why puzzles were turned down."""

    UNFAMILIAR = "rest on an unfamiliar word (lower --min-familiarity)"
    LETTERS = "have unwanted letters (give --without '')"
    FEW = "have too few answers (lower --min-answers)"
    MANY = "have too many answers (raise --max-answers)"
    PETAL = "have too few familiar words for a petal (lower --min-petal-words)"
    UNFIT = "are withheld, inflected or unsound, whatever the limits"


class Game(ABC):
    default_dictionary: ClassVar[str]
    output: ClassVar[str | None]  # what the solver needs of the dictionary
    defaults: ClassVar[dict[str, Any]]  # every limit that the game has
    fields: ClassVar[dict[str, Any]]  # the types of what is read back from a calendar
    patience: ClassVar[int | None] = None  # how many stars in a row may fail before the search ends

    def __init__(self, dictionary: solver.Dictionary, words: Words, limits: Limits) -> None:
        self.dictionary, self.words, self.limits = dictionary, words, limits
        self.language = dictionary.language

    @abstractmethod
    def candidates(self) -> dict[str, str]:
        """The star of each possible puzzle, by the puzzle's key."""

    @abstractmethod
    def drafts(self, star: str, random: Random) -> Iterator[Puzzle]:
        """Ways to set a puzzle round a star, not yet solved."""

    @abstractmethod
    def stars(self, puzzle: Puzzle) -> list[str]:
        """The words that the puzzle puts on show."""

    def solve(self, puzzle: Puzzle) -> Puzzle:
        """The puzzle with the answers and totals that the dictionary gives it."""
        return puzzle

    def finish(self, draft: Puzzle) -> Puzzle | Fault:
        """The puzzle as it would be published, or why it cannot be."""
        puzzle = self.solve(draft)
        return self.fault(puzzle) or puzzle

    def key(self, puzzle: Puzzle) -> str:
        """What no two days share."""
        return self.stars(puzzle)[0]

    def answers(self, puzzle: Puzzle) -> list[str]:
        return list(puzzle.get("answers") or self.stars(puzzle))

    def blocked(self, puzzle: Puzzle) -> list[str]:
        """The puzzle's words that the dictionary lacks, or keeps from the part they play."""
        known, unlistable = self.words.length, self.words.unlistable
        listed = {word for word in self.answers(puzzle) if word not in known or word in unlistable}
        return sorted(listed | self.words.withheld.intersection(self.stars(puzzle)))

    def star_fault(self, star: str) -> Fault | None:
        if star in self.words.withheld or self.is_inflected(star):
            return Fault.UNFIT
        return None if self.is_familiar(star) else Fault.UNFAMILIAR

    def fault(self, puzzle: Puzzle) -> Fault | None:
        if self.blocked(puzzle) or all(map(self.star_fault, self.stars(puzzle))):
            return Fault.UNFIT
        count = len(self.answers(puzzle))
        if count < self.limits.min_answers:
            return Fault.FEW
        return Fault.MANY if count > (self.limits.max_answers or count) else None

    def is_inflected(self, word: str) -> bool:
        return word in self.words.forms

    def is_familiar(self, word: str) -> bool:
        familiarity = self.words.familiarity
        return not familiarity or familiarity[word] >= self.limits.min_familiarity

    def are_alike(self, one: Puzzle, other: Puzzle) -> bool:
        """Whether the stars begin alike, end alike, or have most of their letters in common."""
        a, b = (self.language.split(self.stars(puzzle)[0]) for puzzle in (one, other))
        shared = len(set(a) & set(b)) / max(len(set(a)), len(set(b)))
        return a[0] == b[0] or a[-2:] == b[-2:] or shared > 0.58  # 3 of 5, or 5 of 7


class Bee(Game):
    default_dictionary, output = SOLVERS["bee"].dictionary, SOLVERS["bee"].output
    defaults: ClassVar = {
        "min_familiarity": 2.7,
        "min_answers": 20,
        "max_answers": 80,
        "without": "s,er",
    }
    fields: ClassVar = {"letters": str, "center": str, "answers": list[str], "pangrams": list[str]}

    def candidates(self) -> dict[str, str]:
        by_letters: dict[str, list[str]] = {}
        for word, letters in self.words.letters.items():
            if len(letters.split() if self.language.separator else letters) == PUZZLE_LETTERS:
                by_letters.setdefault(letters, []).append(word)
        # One withheld pangram spoils the letters, even if it is hidden: players would spot it.
        for word in self.words.excluded:
            by_letters.pop(self.language.key(set(self.language.split(word))), None)
        return {
            letters: min(self.words.withheld.intersection(words) or words, key=self._rank)
            for letters, words in by_letters.items()
        }

    def drafts(self, star: str, random: Random) -> Iterator[Puzzle]:
        for center in random.sample(sorted(set(self.language.split(star))), PUZZLE_LETTERS):
            yield {"letters": self.words.letters[star], "center": center}

    def stars(self, puzzle: Puzzle) -> list[str]:
        return list(puzzle["pangrams"])

    def solve(self, puzzle: Puzzle) -> Puzzle:
        solved = solver.bee(self.dictionary, puzzle["letters"], puzzle["center"])
        pangrams = [found["word"] for found in solved["words"] if found["pangram"]]
        return puzzle | {
            "pangrams": sorted(pangrams, key=self._rank),
            "answers": sorted(found["word"] for found in solved["words"]),
            "score": solved["score"],
            "genius": solved["genius"],
        }

    def key(self, puzzle: Puzzle) -> str:
        return self.language.key(set(self.language.split(puzzle["pangrams"][0])))

    def star_fault(self, star: str) -> Fault | None:
        if fault := super().star_fault(star):
            return fault
        tiles = set(self.language.split(star))
        return Fault.LETTERS if any(group <= tiles for group in self._unwanted) else None

    def are_alike(self, one: Puzzle, other: Puzzle) -> bool:
        return one["center"] == other["center"] or super().are_alike(one, other)

    def _rank(self, word: str) -> tuple[bool, float, str]:
        """The best pangram comes first."""
        return self.is_inflected(word), -self.words.familiarity.get(word, 0), word

    @cached_property
    def _unwanted(self) -> list[set[str]]:
        groups = self.language.play(self.limits.without).replace(",", " ").split()
        if self.limits.without == self.defaults["without"]:  # Not every language has these letters.
            groups = [group for group in groups if not self.language.first_stray(group)]
        return [set(self.language.split(group)) for group in groups]


class Blossom(Bee):
    defaults: ClassVar = {
        "min_familiarity": 2.7,
        "min_answers": 30,
        "max_answers": None,
        "without": "",
        "min_petal_words": 6,
    }

    def finish(self, draft: Puzzle) -> Puzzle | Fault:
        if isinstance(puzzle := super().finish(draft), Fault):
            return puzzle
        split = self.language.split
        familiar = filter(self.is_familiar, puzzle["answers"])
        words_with = Counter(tile for word in familiar for tile in set(split(word)))
        if min(words_with.values()) < self.limits.min_petal_words:
            return Fault.PETAL
        best = solver.blossom(self.dictionary, puzzle["letters"], puzzle["center"])
        plays = [play["word"] for play in best["words"] if play["petal"] in split(play["word"])]
        if len(plays) < BLOSSOM_TURNS:
            return Fault.UNFIT
        del puzzle["genius"]
        return puzzle | {"score": best["score"], "best_game": plays}


class Wordle(Game):
    default_dictionary, output = "wordle-answers", None
    defaults: ClassVar = {"min_familiarity": 2.5, "length": 5}
    fields: ClassVar = {"answer": str}

    def candidates(self) -> dict[str, str]:
        return {word: word for word, n in self.words.length.items() if n == self.limits.length}

    def drafts(self, star: str, random: Random) -> Iterator[Puzzle]:
        yield {"answer": star}

    def stars(self, puzzle: Puzzle) -> list[str]:
        return [puzzle["answer"]]

    def is_inflected(self, word: str) -> bool:
        return word in self.words.inflected  # Found and being are fair answers.


class Conundrum(Game):
    default_dictionary, output = SOLVERS["countdown"].dictionary, SOLVERS["countdown"].output
    defaults: ClassVar = {"min_familiarity": 2.7}
    fields: ClassVar = {"letters": str, "answer": str}

    def candidates(self) -> dict[str, str]:
        return {word: word for word, n in self.words.length.items() if n == CONUNDRUM_LETTERS}

    def drafts(self, star: str, random: Random) -> Iterator[Puzzle]:
        tiles = self.language.split(star)
        for _ in range(ATTEMPTS):
            scrambled = random.sample(tiles, len(tiles))
            # A run of letters should neither give the answer away nor spell a rude word.
            if not any(run in star or run in self.words.unsightly for run in _runs(scrambled)):
                yield {"letters": self.language.separator.join(scrambled), "answer": star}

    def stars(self, puzzle: Puzzle) -> list[str]:
        return [puzzle["answer"]]

    def solve(self, puzzle: Puzzle) -> Puzzle:
        # A hidden anagram would be a second right answer, so it counts here.
        solved = solver.solve_conundrum(self.dictionary, puzzle["letters"], hidden=True)
        words = sorted(found["word"] for found in solved["words"])
        return puzzle if words == [puzzle["answer"]] else puzzle | {"answers": words}

    def fault(self, puzzle: Puzzle) -> Fault | None:
        return Fault.UNFIT if "answers" in puzzle else super().fault(puzzle)

    def is_inflected(self, word: str) -> bool:
        # The game's rule against -s plurals holds even where the facts miss one.
        return super().is_inflected(word) or (word.endswith("s") and not word.endswith("ss"))


class Board(Game):
    default_dictionary, output = SOLVERS["board"].dictionary, SOLVERS["hunt"].output
    defaults: ClassVar = {
        "min_familiarity": 2.7,
        "min_answers": 60,
        "max_answers": 200,
        "length": 8,
        "size": 4,
    }
    fields: ClassVar = {"board": str, "long_word": str, "answers": list[str]}
    patience = 200  # Trying every star against limits that no board meets would take minutes.

    def candidates(self) -> dict[str, str]:
        lengths = range(self.limits.length, self.limits.size**2 + 1)
        return {word: word for word, n in self.words.length.items() if n in lengths}

    def drafts(self, star: str, random: Random) -> Iterator[Puzzle]:
        """The star along a random path, since few random boards have a long familiar word."""
        size, tiles = self.limits.size, self.language.split(star)
        for _ in range(ATTEMPTS):
            if not (path := _random_path(size, len(tiles), random)):
                continue
            cells = dict(zip(path, tiles, strict=True))
            rows = [
                [cells.get((y, x)) or random.choice(self._filling) for x in range(size)]
                for y in range(size)
            ]
            lines = [*rows, *zip(*rows, strict=True)]
            if any(self.words.unsightly & _runs(line) for line in lines):
                continue
            text = "/".join("".join(f"[{c}]" if c[1:] else c for c in row) for row in rows)
            yield {"board": text, "long_word": star}

    def stars(self, puzzle: Puzzle) -> list[str]:
        return [puzzle["long_word"]]

    def solve(self, puzzle: Puzzle) -> Puzzle:
        solved = solver.hunt(self.dictionary, puzzle["board"])
        answers = sorted(found["word"] for found in solved["words"])
        return puzzle | {"rows": solved["board"], "answers": answers, "score": solved["score"]}

    @cached_property
    def _filling(self) -> list[str]:
        """Tiles in the proportions of a sample of the dictionary's words."""
        words = list(self.words.length)
        sample = words[:: 1 + len(words) // 5000]
        return [tile for word in sample for tile in self.language.split(word)]


def _runs(tiles: Sequence[str]) -> set[str]:
    """What can be read in a line of tiles: each run of three or more."""
    return {"".join(tiles[start:end]) for end in range(len(tiles) + 1) for start in range(end - 2)}


def _random_path(size: int, length: int, random: Random) -> list[tuple[int, int]] | None:
    """Cells that each touch the one before, unless the walk meets a dead end."""
    free = [(y, x) for y in range(size) for x in range(size)]
    path, choices = [], free
    for _ in range(length):
        if not choices:
            return None
        row, column = cell = random.choice(choices)
        path.append(cell)
        free.remove(cell)
        choices = [(y, x) for y, x in free if abs(y - row) <= 1 and abs(x - column) <= 1]
    return path


GAMES: dict[str, type[Game]] = {
    "bee": Bee,
    "blossom": Blossom,
    "wordle": Wordle,
    "conundrum": Conundrum,
    "board": Board,
}
