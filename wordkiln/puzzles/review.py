"""Checking the days of a calendar against a later dictionary."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta, timezone

from wordkiln.errors import SourceError, UsageError
from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.games import Fault, Game

FIRST_TIME_ZONE = timezone(timedelta(hours=14))  # Each day begins here first, in Kiribati.


@dataclass(frozen=True)
class Change:
    """How a day of a calendar differs from what the dictionary would give it now."""

    date: str
    blocked: list[str]  # words of the puzzle that are now missing, hidden or withheld
    gained: list[str]  # answers that the puzzle lacks
    is_future: bool  # The day has not begun anywhere on Earth.
    moved: list[str] = field(default_factory=list)  # words that would join or leave the bonus
    is_by_hand: bool = False

    @property
    def can_be_redone(self) -> bool:
        return self.is_future and not self.is_by_hand

    def describe(self, *, was_redone: bool) -> str:
        lists = {
            "missing or withheld" if self.is_by_hand else "now blocked": self.blocked,
            "new answers": self.gained,
            "to or from the bonus": self.moved,
        }
        found = "; ".join(f"{name}: {', '.join(words)}" for name, words in lists.items() if words)
        if self.can_be_redone:
            fate = "redone" if was_redone else "kept; --redo would mend it"
        elif self.is_by_hand:
            fate = "kept, as it was typed by hand"
        else:
            fate = "kept, as players may have seen it"
        return f"{self.date}  {found} ({fate})"


def solved_again(game: Game, puzzle: Puzzle, file: object) -> Puzzle:
    """Solve a day of a file with today's dictionary, or say why the day cannot be played."""
    try:
        now = game.solve(puzzle)
        # `split` refuses a character that is no tile.
        if not all(map(game.language.split, game.featured(now))):
            raise UsageError("its word is blank; type one")
        if not game.featured(now) and not puzzle.keys() >= game.fields.keys():
            raise UsageError("no word uses all its letters; choose others")
    except UsageError as error:
        raise SourceError(f"{file}: the puzzle for {puzzle['date']} is wrong: {error}") from None
    return now


def change_to(game: Game, puzzle: Puzzle, now: Puzzle, *, is_by_hand: bool) -> Change | None:
    """Compare a day as it is stored with the same day solved again."""
    is_future = puzzle["date"] > datetime.now(FIRST_TIME_ZONE).date().isoformat()
    before, after = game.accepted(puzzle), game.accepted(now)
    blocked, gained = game.blocked(puzzle), sorted(after - before)
    moved = sorted(({*puzzle.get("bonus", ())} ^ {*now.get("bonus", ())}) & before & after)
    change = Change(puzzle["date"], blocked, gained, is_future, moved, is_by_hand)
    return change if blocked or gained or (moved and change.can_be_redone) else None


def mended(game: Game, puzzle: Puzzle) -> Puzzle | None:
    """Give a day the dictionary's answers. Return None if it is no longer a good puzzle."""
    if set(game.featured(puzzle)) & set(game.blocked(puzzle)):
        return None
    now = game.finish(puzzle)
    return None if isinstance(now, Fault) else now
