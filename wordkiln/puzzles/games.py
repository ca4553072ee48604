"""What makes a good puzzle of each game.

Every puzzle is built round one featured word: a pangram, an answer, or a board's long word.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from wordkiln import solver
from wordkiln.formats.familiarity import LEAST_IF_COMMON
from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.limits import Limits
from wordkiln.puzzles.words import Words
from wordkiln.solver.games import GAMES as SOLVERS
from wordkiln.solver.games.bee import genius_score

PUZZLE_LETTERS = 7
BLOSSOM_TURNS = 12
CONUNDRUM_LETTERS = 9
ATTEMPTS = 12  # scrambles or boards to try for one featured word


class Fault(StrEnum):
    """Why a puzzle was turned down. Each value completes a sentence such as "12 puzzles …"."""

    UNFAMILIAR = "rest on an unfamiliar word (lower --min-familiarity)"
    LETTERS = "have unwanted letters (give --without '')"
    FEW = "have too few answers (lower --min-answers)"
    MANY = "have too many answers (raise --max-answers)"
    PETAL = "have too few familiar words for a petal (lower --min-petal-words)"
    UNFIT = "are withheld, inflected or unsound, whatever the limits"


class Game(ABC):
    default_dictionary: ClassVar[str]
    output: ClassVar[str | None]  # the output that the dictionary must have been built with
    defaults: ClassVar[dict[str, Any]]  # each of the game's limits, with its default
    fields: ClassVar[dict[str, Any]]  # the keys that a day of a calendar must have, with types
    solved_fields: ClassVar[tuple[str, ...]] = ()  # the ones that a day typed by hand may omit
    featured_field: ClassVar[str] = "answer"
    # The search ends when this many featured words in a row have given no puzzle.
    patience: ClassVar[int | None] = None

    def __init__(self, dictionary: solver.Dictionary, words: Words, limits: Limits) -> None:
        self.dictionary, self.words, self.limits = dictionary, words, limits
        self.language = dictionary.language

    def candidates(self) -> dict[str, str]:
        """Map the key of each possible puzzle to its featured word."""
        return {word: word for word, length in self.words.length.items() if self.fits(length)}

    def fits(self, length: int) -> bool:
        """Whether a featured word may have this many tiles."""
        return length == self.limits.length

    @abstractmethod
    def drafts(self, word: str, random: Random) -> Iterator[Puzzle]:
        """Yield unsolved puzzles that feature a word, in the order in which to try them."""

    def featured(self, puzzle: Puzzle) -> list[str]:
        """Return the puzzle's featured words, the best first. Only a Bee can have several."""
        return [self.language.play(puzzle[self.featured_field].strip())]  # A person may type it.

    def solve(self, puzzle: Puzzle) -> Puzzle:
        """Return the puzzle with the answers and totals that the dictionary gives it."""
        return puzzle

    def finish(self, draft: Puzzle) -> Puzzle | Fault:
        """Solve a draft, and return either the puzzle or the reason to turn it down."""
        puzzle = self.solve(draft)
        return self.fault(puzzle) or puzzle

    def key(self, puzzle: Puzzle) -> str:
        """Return what identifies a puzzle. Two days with the same key count as a repeat."""
        return self.featured(puzzle)[0]

    def answers(self, puzzle: Puzzle) -> list[str]:
        """Return the words that count towards the puzzle's totals."""
        return list(puzzle.get("answers") or self.featured(puzzle))

    def accepted(self, puzzle: Puzzle) -> set[str]:
        return {*self.answers(puzzle), *puzzle.get("bonus", ())}

    def blocked(self, puzzle: Puzzle) -> list[str]:
        """Return the puzzle's words that are missing from the dictionary, or too offensive."""
        known, unlistable = self.words.length, self.words.unlistable
        listed = {word for word in self.accepted(puzzle) if word not in known or word in unlistable}
        return sorted(listed | self.words.withheld.intersection(self.featured(puzzle)))

    def word_fault(self, word: str) -> Fault | None:
        if word in self.words.withheld or self.is_inflected(word):
            return Fault.UNFIT
        return None if self.is_familiar(word) else Fault.UNFAMILIAR

    def fault(self, puzzle: Puzzle) -> Fault | None:
        if self.blocked(puzzle) or all(map(self.word_fault, self.featured(puzzle))):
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
        """Whether two featured words begin alike, end alike, or share most of their letters."""
        a, b = (self.language.split(self.featured(puzzle)[0]) for puzzle in (one, other))
        shared = len(set(a) & set(b)) / max(len(set(a)), len(set(b)))
        return a[0] == b[0] or a[-2:] == b[-2:] or shared > 0.58  # 3 of 5, or 5 of 7


class Bee(Game):
    default_dictionary, output = SOLVERS["bee"].dictionary, SOLVERS["bee"].output
    defaults: ClassVar = {
        "min_familiarity": 2.7,
        "min_answers": 20,
        "max_answers": 80,
        "without": "s,er",
        "bonus": False,
    }
    fields: ClassVar = {"letters": str, "center": str, "answers": list[str], "pangrams": list[str]}
    solved_fields: ClassVar[tuple[str, ...]] = ("answers", "pangrams")

    def candidates(self) -> dict[str, str]:
        by_letters: dict[str, list[str]] = {}
        for word, letters in self.words.letters.items():
            if len(letters.split() if self.language.separator else letters) == PUZZLE_LETTERS:
                by_letters.setdefault(letters, []).append(word)
        # Players would spot an offensive pangram, so one such word rules out its seven letters.
        for word in self.words.excluded:
            by_letters.pop(self.language.key(set(self.language.split(word))), None)
        return {
            letters: min(self.words.withheld.intersection(words) or words, key=self._rank)
            for letters, words in by_letters.items()
        }

    def drafts(self, word: str, random: Random) -> Iterator[Puzzle]:
        for center in random.sample(sorted(set(self.language.split(word))), PUZZLE_LETTERS):
            yield {"letters": self.words.letters[word], "center": center}

    def featured(self, puzzle: Puzzle) -> list[str]:
        return list(puzzle["pangrams"])

    def solve(self, puzzle: Puzzle) -> Puzzle:
        solved = solver.bee(self.dictionary, puzzle["letters"], puzzle["center"])
        scores = {found["word"]: found["score"] for found in solved["words"]}
        pangrams = [found["word"] for found in solved["words"] if found["pangram"]]
        pangrams.sort(key=self._rank)
        # The best pangram always counts, so that every puzzle has one.
        bonus = set(filter(self._is_bonus, scores)).difference(pangrams[:1])
        score = sum(points for word, points in scores.items() if word not in bonus)
        puzzle = puzzle | {
            "letters": self.language.key([solved["center"], *solved["petals"]]),
            "center": solved["center"],
            "pangrams": [word for word in pangrams if word not in bonus],
            "answers": sorted(scores.keys() - bonus),
            "bonus": sorted(bonus),
            "score": score,
            "genius": genius_score(score),
        }
        if not self.limits.bonus:
            del puzzle["bonus"]
        return puzzle

    def blocked(self, puzzle: Puzzle) -> list[str]:
        """A pangram must not be offensive even when it is only a bonus word."""
        withheld = self.words.withheld.intersection(puzzle.get("bonus", ()))
        pangrams = (word for word in withheld if self.words.letters[word] == puzzle["letters"])
        return sorted({*super().blocked(puzzle), *pangrams})

    def key(self, puzzle: Puzzle) -> str:
        return self.language.key(set(self.language.split(puzzle["pangrams"][0])))

    def word_fault(self, word: str) -> Fault | None:
        if fault := super().word_fault(word):
            return fault
        tiles = set(self.language.split(word))
        return Fault.LETTERS if any(group <= tiles for group in self._unwanted) else None

    def are_alike(self, one: Puzzle, other: Puzzle) -> bool:
        return one["center"] == other["center"] or super().are_alike(one, other)

    def _is_bonus(self, word: str) -> bool:
        familiarity = self.words.familiarity.get(word, LEAST_IF_COMMON)
        return self.limits.bonus and familiarity < LEAST_IF_COMMON

    def _rank(self, word: str) -> tuple[bool, float, str]:
        """Sort pangrams with the uninflected ones first, and then the most familiar."""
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
    solved_fields = ()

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

    def drafts(self, word: str, random: Random) -> Iterator[Puzzle]:
        yield {"answer": word}

    def is_inflected(self, word: str) -> bool:
        # A form that is also a word of its own, such as "found" or "being", is a fair answer.
        return word in self.words.inflected


class Conundrum(Game):
    default_dictionary, output = SOLVERS["countdown"].dictionary, SOLVERS["countdown"].output
    defaults: ClassVar = {"min_familiarity": 2.7}
    fields: ClassVar = {"letters": str, "answer": str}

    def fits(self, length: int) -> bool:
        return length == CONUNDRUM_LETTERS

    def drafts(self, word: str, random: Random) -> Iterator[Puzzle]:
        tiles = self.language.split(word)
        for _ in range(ATTEMPTS):
            scrambled = random.sample(tiles, len(tiles))
            # A run of letters should neither give the answer away nor spell a rude word.
            if not any(run in word or run in self.words.never_spelt for run in _runs(scrambled)):
                yield {"letters": self.language.separator.join(scrambled), "answer": word}

    def solve(self, puzzle: Puzzle) -> Puzzle:
        # A hidden anagram would be a second right answer, so it counts here.
        solved = solver.solve_conundrum(self.dictionary, puzzle["letters"], hidden=True)
        words = sorted(found["word"] for found in solved["words"])
        return puzzle if words == self.featured(puzzle) else puzzle | {"answers": words}

    def fault(self, puzzle: Puzzle) -> Fault | None:
        return Fault.UNFIT if "answers" in puzzle else super().fault(puzzle)

    def is_inflected(self, word: str) -> bool:
        # Countdown allows no -s plural, and the dictionary may not have marked them all.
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
    featured_field = "long_word"
    patience = 200  # Trying every word against limits that no board meets would take minutes.

    def fits(self, length: int) -> bool:
        return self.limits.length <= length <= self.limits.size**2

    def drafts(self, word: str, random: Random) -> Iterator[Puzzle]:
        """Lay the word along a random path, since few random boards have a long familiar word."""
        size, tiles = self.limits.size, self.language.split(word)
        for _ in range(ATTEMPTS):
            if not (path := _random_path(size, len(tiles), random)):
                continue
            cells = dict(zip(path, tiles, strict=True))
            rows = [
                [cells.get((y, x)) or random.choice(self._filling) for x in range(size)]
                for y in range(size)
            ]
            lines = [*rows, *zip(*rows, strict=True)]
            if any(self.words.never_spelt & _runs(line) for line in lines):
                continue
            text = "/".join("".join(f"[{c}]" if c[1:] else c for c in row) for row in rows)
            yield {"board": text, "long_word": word}

    def solve(self, puzzle: Puzzle) -> Puzzle:
        solved = solver.hunt(self.dictionary, puzzle["board"])
        answers = sorted(found["word"] for found in solved["words"])
        return puzzle | {"rows": solved["board"], "answers": answers, "score": solved["score"]}

    @cached_property
    def _filling(self) -> list[str]:
        """The tiles to fill a board from, each about as frequent as it is in the dictionary."""
        words = list(self.words.length)
        sample = words[:: 1 + len(words) // 5000]
        return [tile for word in sample for tile in self.language.split(word)]


def _runs(tiles: Sequence[str]) -> set[str]:
    """Return the text of each run of three or more tiles in a line."""
    return {"".join(tiles[start:end]) for end in range(len(tiles) + 1) for start in range(end - 2)}


def _random_path(size: int, length: int, random: Random) -> list[tuple[int, int]] | None:
    """Walk at random between touching cells. Return None if the walk meets a dead end."""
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
