"""Checking the days of a calendar against a later dictionary."""

from dataclasses import dataclass
from datetime import datetime, timedelta, timezone

from wordkiln.errors import SourceError, UsageError
from wordkiln.puzzles.calendar_file import Puzzle
from wordkiln.puzzles.games import Fault, Game

FIRST_TIME_ZONE = timezone(timedelta(hours=14))  # where each day begins


@dataclass(frozen=True)
class Change:
    """A day of the file that the dictionary would now set otherwise."""

    date: str
    blocked: list[str]  # words of the puzzle that are now missing, hidden or withheld
    gained: list[str]  # answers that the puzzle lacks
    is_future: bool  # The day has not begun anywhere on Earth.


def change_to(game: Game, puzzle: Puzzle, file: object) -> Change | None:
    try:
        now = game.solve(puzzle)
    except UsageError as error:
        raise SourceError(f"{file}: the puzzle for {puzzle['date']} is wrong: {error}") from None
    blocked = game.blocked(puzzle)
    gained = sorted({*game.answers(now)} - {*game.answers(puzzle)})
    is_future = puzzle["date"] > datetime.now(FIRST_TIME_ZONE).date().isoformat()
    return Change(puzzle["date"], blocked, gained, is_future) if blocked or gained else None


def mended(game: Game, puzzle: Puzzle) -> Puzzle | None:
    """The same letters with the dictionary's answers, if they still make a good puzzle."""
    if set(game.stars(puzzle)) & set(game.blocked(puzzle)):
        return None
    now = game.finish(puzzle)
    return None if isinstance(now, Fault) else now
