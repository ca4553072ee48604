"""Setting a calendar, and extending one that players may have seen."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from pathlib import Path
from typing import Any

from wordkiln import solver
from wordkiln.errors import UnsuitableError, UsageError
from wordkiln.files import write_text
from wordkiln.formats.lexicon import NOTICE
from wordkiln.formats.manifest import BuildReplacedError
from wordkiln.language import Language
from wordkiln.puzzles import calendar_file
from wordkiln.puzzles.calendar_file import Calendar, Puzzle
from wordkiln.puzzles.games import GAMES, Fault, Game
from wordkiln.puzzles.limits import choose_limits
from wordkiln.puzzles.review import Change, change_to, mended
from wordkiln.puzzles.supply import Supply
from wordkiln.puzzles.words import Words


@dataclass(frozen=True)
class Outcome:
    puzzles: list[Puzzle]  # every day of the calendar, in order
    text: str  # the calendar as JSON
    added: int  # days that the file did not have
    changes: list[Change]
    notes: list[str]  # facts that the dictionary lacks, and what was done without them


def set_calendar(
    dictionary: solver.Dictionary,
    game: str,
    *,
    start: date | None = None,
    days: int = 365,
    seed: int | None = None,
    out: str | os.PathLike[str] | None = None,
    redo: bool = False,
    **limits: Any,
) -> Outcome:
    """Give each of `days` days a puzzle of bee, blossom, wordle, conundrum or board.

    If the file `out` exists, its days stay as they are, and its seed and limits are the defaults.
    `redo` mends the future days among the outcome's `changes`.
    """
    if not isinstance(dictionary, solver.Dictionary):
        raise UsageError(f"{dictionary!r} is no dictionary; open one with solver.load(path)")
    old = read_calendar(out, game)
    dates = _dates(start, days, old)
    if old and Language(old.language, ()).iso_code != dictionary.language.iso_code:
        raise UsageError(
            f"{out} is in the language {old.language}, and {dictionary.name} is not; "
            "choose another dictionary, or name a new file"
        )
    seed = seed if seed is not None else old.seed if old else 0
    limits = {**(old.limits if old else {}), **limits}

    dictionary = solver.load(dictionary.build.folder)  # It may have been rebuilt meanwhile.
    build = dictionary.build
    setter = _open_game(dictionary, game, limits)
    by_date = {puzzle["date"]: puzzle for puzzle in (old.puzzles if old else [])}
    added = [day for day in dates if day not in by_date]
    changes = [
        change for day in sorted(by_date) if (change := change_to(setter, by_date[day], out))
    ]
    supply = Supply(setter, f"{game} {seed}", used=set(map(setter.key, by_date.values())))
    redone = [change.date for change in changes if redo and change.is_future]
    for day in redone:
        if puzzle := mended(setter, by_date.pop(day)):
            by_date[day] = _dated(setter, puzzle, day)
    _fill(setter, supply, by_date, sorted({*added, *redone} - by_date.keys()))
    if dictionary.build is not build:
        raise BuildReplacedError(f"{build.folder} was rebuilt while being read; try again")

    users_keys = (old.model_extra or {}) if old else {}
    calendar = Calendar(
        **users_keys,
        game=game,
        dictionary=dictionary.name,
        language=dictionary.language.name,
        tiles=list(dictionary.language.tiles),
        seed=seed,
        limits=setter.limits.model_dump(include=set(setter.defaults)),
        notice=build.read(NOTICE).decode(),
        puzzles=[by_date[day] for day in sorted(by_date)],
    )
    text = calendar_file.dump(calendar)
    if out is not None and (added or redone):
        write_text(Path(out).resolve(), text)
    return Outcome(calendar.puzzles, text, len(added), changes, _notes(setter))


def read_calendar(path: str | os.PathLike[str] | None, game: str) -> Calendar | None:
    """The calendar that a run would extend, if there is one."""
    if game not in GAMES:
        raise UsageError(f"no puzzles are set for {game!r}; choose from {', '.join(GAMES)}")
    if path is None or not Path(path).exists():
        return None
    return calendar_file.read(Path(path), game, GAMES[game].fields)


def _dates(start: date | None, days: int, old: Calendar | None) -> list[str]:
    if start is None:
        first = min((puzzle["date"] for puzzle in old.puzzles), default="") if old else ""
        start = date.fromisoformat(max(first, date.today().isoformat()))
    if not isinstance(start, date):
        raise UsageError(f"the start {start!r} is no date; give one such as date(2027, 1, 1)")
    first_day = start.toordinal()
    if not 1 <= days <= date.max.toordinal() - first_day:
        raise UsageError(f"cannot set {days:,} days; ask for 1 or more, ending before 9999-12-31")
    return [date.fromordinal(first_day + n).isoformat() for n in range(days)]


def _open_game(dictionary: solver.Dictionary, name: str, asked: Mapping[str, Any]) -> Game:
    kind, build = GAMES[name], dictionary.build
    if kind.output:
        build.require(kind.output)
    limits, words = choose_limits(name, kind.defaults, asked), Words(build)
    # A list of Wordle answers is often picked by hand, and then needs no ranking.
    if limits.min_familiarity and not words.familiarity and name != "wordle":
        raise UnsuitableError(
            f"the dictionary {build.name} has no frequency, grade or common words to judge "
            f"familiarity by; name a source of them under its `facts` in {build.recipe_file} and "
            f"run `{build.build_command}`, or give --min-familiarity 0"
        )
    return kind(dictionary, words, limits)


def _notes(game: Game) -> list[str]:
    name, words, notes = game.dictionary.name, game.words, []
    if not words.is_ranked:
        familiar = "its common words" if words.familiarity else "all its words"
        notes.append(f"{name} has no frequency or grade, so {familiar} count as familiar")
    if not words.knows_inflections:
        instead = "are guessed from their endings" if words.inflected else "may be chosen"
        notes.append(f"{name} does not say which words are inflected, so they {instead}")
    return notes


def _fill(game: Game, supply: Supply, by_date: dict[str, Puzzle], empty: list[str]) -> None:
    for filled, day in enumerate(empty):
        around = (str(date.fromisoformat(day) + timedelta(step)) for step in (-1, 1))
        if not (puzzle := supply.take([by_date[near] for near in around if near in by_date])):
            more = "more " if len(by_date) > filled else ""
            hints = [
                f"\n  {n:,} {why}" for why, n in supply.faults.most_common() if why != Fault.UNFIT
            ]
            raise UnsuitableError(
                f"{game.dictionary.name} has {filled:,} {more}good puzzles, and {len(empty):,} are "
                "needed; ask for fewer --days, or "
                + (f"loosen a limit. Of the others:{''.join(hints)}" if hints else "add words")
            )
        by_date[day] = _dated(game, puzzle, day)


def _dated(game: Game, puzzle: Puzzle, day: str) -> Puzzle:
    return {"date": day, **puzzle, "difficulty": game.words.difficulty(game.answers(puzzle))}
