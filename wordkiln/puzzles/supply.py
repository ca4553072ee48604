"""Choosing a puzzle for each empty day of a calendar, in an order that the seed decides."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from datetime import date, timedelta
from hashlib import sha256
from itertools import chain
from math import inf
from random import Random

from wordkiln.errors import UnsuitableError
from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.games import Fault, Game


class TooFewPuzzlesError(UnsuitableError):
    """A dictionary's good puzzles ran out before the calendar was full."""

    def __init__(self, shortfall: str, remedy: str, *, can_repeat: bool) -> None:
        super().__init__(f"{shortfall}; {remedy}")
        self.shortfall, self.can_repeat = shortfall, can_repeat


class Supply:
    """The good puzzles of a game, each solved only when it is needed.

    A puzzle and its place in the order depend only on its key and the seed. So a calendar that
    is extended equals one that was set in one go.
    """

    def __init__(self, game: Game, seed: str, used: Container[str]) -> None:
        self._game, self._seed, self._used = game, seed, used
        self._faults: Counter[Fault] = Counter()  # of the puzzles turned down so far
        self._waiting: list[Puzzle] = []  # solved, but not yet taken
        self._unseen = self._good_puzzles()

    def fill(self, by_date: dict[str, Puzzle], empty: Sequence[str]) -> None:
        """Add a puzzle to `by_date` for each empty day."""
        for filled, day in enumerate(empty):
            around = (str(date.fromisoformat(day) + timedelta(step)) for step in (-1, 1))
            if puzzle := self._take([by_date[near] for near in around if near in by_date]):
                by_date[day] = dated(self._game, puzzle, day)
                continue
            every = Supply(self._game, self._seed, used=())._unseen
            first = next(every, None)
            if not (first and self._game.limits.repeat):
                raise self._too_few(filled, len(empty), can_repeat=bool(first))
            self._repeat([first, *every], by_date, empty[filled:])
            return

    def _take(self, neighbours: Sequence[Puzzle]) -> Puzzle | None:
        """Take the next puzzle that is unlike its neighbours or, failing that, any that is left."""
        for place, puzzle in enumerate(chain(self._waiting, self._unseen)):
            if place == len(self._waiting):
                self._waiting.append(puzzle)
            if not any(self._game.are_alike(puzzle, other) for other in neighbours):
                return self._waiting.pop(place)
        return self._waiting.pop(0) if self._waiting else None

    def _repeat(self, every: list[Puzzle], by_date: dict[str, Puzzle], days: Sequence[str]) -> None:
        """Give each day the puzzle whose nearest use, earlier or later, is the farthest away."""
        by_key = {self._game.key(puzzle): puzzle for puzzle in every}
        uses: dict[str, list[int]] = defaultdict(list)
        for day, puzzle in by_date.items():
            uses[self._game.key(puzzle)].append(date.fromisoformat(day).toordinal())
        for day in days:
            number = date.fromisoformat(day).toordinal()
            gaps = {key: min([inf, *(abs(use - number) for use in uses[key])]) for key in by_key}
            farthest = max(gaps, key=gaps.__getitem__)
            uses[farthest].append(number)
            by_date[day] = dated(self._game, by_key[farthest], day)

    def _good_puzzles(self) -> Iterator[Puzzle]:
        featured = self._game.candidates()
        digests = {key: sha256(f"{self._seed} {key}".encode()).digest() for key in featured}
        failures = 0
        for key in sorted(digests, key=digests.__getitem__):
            if key in self._used:
                failures = 0
            elif fault := self._game.word_fault(featured[key]):
                self._faults[fault] += 1
            elif puzzle := self._first_good_draft(featured[key], Random(digests[key])):
                failures = 0
                yield puzzle
            elif (failures := failures + 1) == self._game.patience:
                return

    def _first_good_draft(self, word: str, random: Random) -> Puzzle | None:
        faults: Counter[Fault] = Counter()
        for result in map(self._game.finish, self._game.drafts(word, random)):
            if not isinstance(result, Fault):
                return result
            faults[result] += 1
        self._faults.update(fault for fault, _ in faults.most_common(1))
        return None

    def _too_few(self, found: int, needed: int, *, can_repeat: bool) -> TooFewPuzzlesError:
        name, more = self._game.dictionary.name, "more " if self._used else ""
        shortfall = f"{name} has {found:,} {more}good puzzles, and {needed:,} are needed"
        hints = [f"\n  {n:,} {why}" for why, n in self._faults.most_common() if why != Fault.UNFIT]
        remedy = f"loosen a limit. Of the others:{''.join(hints)}" if hints else "add words"
        if not hints and "length" in self._game.defaults:
            remedy += f", or change --length from {self._game.limits.length}"
        if can_repeat:
            remedy = f"ask for fewer --days, give --repeat, or {remedy}"
        return TooFewPuzzlesError(shortfall, remedy, can_repeat=can_repeat)


def dated(game: Game, puzzle: Puzzle, day: str) -> Puzzle:
    return {"date": day, **puzzle, "difficulty": game.words.difficulty(game.answers(puzzle))}
