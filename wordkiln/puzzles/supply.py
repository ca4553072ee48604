"""The good puzzles of a game, in an order that the seed decides."""

from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import chain
from random import Random

from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.games import Fault, Game


class Supply:
    """Puzzles are solved only as they are needed.

    A puzzle and its place in the order depend on its key and the seed alone. So a calendar that
    is extended equals one that was set in one go.
    """

    def __init__(self, game: Game, seed: str, used: set[str]) -> None:
        self.faults: Counter[Fault] = Counter()  # of the puzzles turned down so far
        self._game = game
        self._waiting: list[Puzzle] = []  # solved, but not yet taken
        self._unseen = self._good_puzzles(seed, used)

    def take(self, neighbours: Sequence[Puzzle]) -> Puzzle | None:
        """The next puzzle that is unlike its neighbours or, failing that, any that is left."""
        for place, puzzle in enumerate(chain(self._waiting, self._unseen)):
            if place == len(self._waiting):
                self._waiting.append(puzzle)
            if not any(self._game.are_alike(puzzle, other) for other in neighbours):
                return self._waiting.pop(place)
        return self._waiting.pop(0) if self._waiting else None

    def _good_puzzles(self, seed: str, used: set[str]) -> Iterator[Puzzle]:
        stars = self._game.candidates()
        digests = {key: sha256(f"{seed} {key}".encode()).digest() for key in stars}
        failures = 0
        for key in sorted(digests, key=digests.__getitem__):
            if key in used:
                failures = 0
            elif fault := self._game.star_fault(stars[key]):
                self.faults[fault] += 1
            elif puzzle := self._first_good_draft(stars[key], Random(digests[key])):
                failures = 0
                yield puzzle
            elif (failures := failures + 1) == self._game.patience:
                return

    def _first_good_draft(self, star: str, random: Random) -> Puzzle | None:
        faults: Counter[Fault] = Counter()
        for result in map(self._game.finish, self._game.drafts(star, random)):
            if not isinstance(result, Fault):
                return result
            faults[result] += 1
        self.faults.update(fault for fault, _ in faults.most_common(1))
        return None
