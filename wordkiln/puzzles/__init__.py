"""Calendars of daily puzzles, as `wordkiln puzzles` writes them.

d = solver.load("build/blossom-level2")
puzzles.set_calendar(d, "bee", start=date(2027, 1, 1), out="bee.json").puzzles[0]
"""

from wordkiln.puzzles.review import Change
from wordkiln.puzzles.setting import Outcome, set_calendar
from wordkiln.puzzles.supply import TooFewPuzzlesError

__all__ = ["Change", "Outcome", "TooFewPuzzlesError", "set_calendar"]
