"""Setting a calendar, and extending one that players may have seen."""

import os
from collections.abc import Container, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Any

from filelock import FileLock

from wordkiln import solver
from wordkiln.curate import screening
from wordkiln.errors import UnsuitableError, UsageError
from wordkiln.files import write_text
from wordkiln.formats.lexicon import NOTICE
from wordkiln.formats.manifest import BuildReplacedError
from wordkiln.language import Language
from wordkiln.puzzles import calendar_file
from wordkiln.puzzles.calendar_file import Calendar, Puzzle
from wordkiln.puzzles.games import GAMES, Game
from wordkiln.puzzles.limits import choose_limits
from wordkiln.puzzles.review import Change, change_to, mended, solved_again
from wordkiln.puzzles.supply import Supply, dated
from wordkiln.puzzles.words import Words
from wordkiln.release.freshness import staleness


@dataclass(frozen=True)
class Outcome:
    puzzles: list[Puzzle]  # every day of the calendar, in order
    text: str  # the calendar as JSON
    added: int  # days that the file did not have
    changes: list[Change]
    notes: list[str]  # such as facts that the dictionary lacks, and what was done without them
    warnings: list[str]  # reasons to think that a puzzle may hold a word that it should not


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
    `redo` mends the future days among the outcome's `changes`. The limits are the command's other
    options, such as `max_answers=60`, `bonus=True` and `repeat=True`.
    """
    if not isinstance(dictionary, solver.Dictionary):
        raise UsageError(f"{dictionary!r} is no dictionary; open one with solver.load(path)")
    with _one_run_at_a_time(out):
        old = read_calendar(out, game)
        dates = _dates(start, days, old)
        if old and Language(old.language, ()).iso_code != dictionary.language.iso_code:
            raise UsageError(
                f"{out} is in the language {old.language}, and {dictionary.name} is not; "
                "choose another dictionary, or move that file away to start afresh"
            )
        dictionary = solver.load(dictionary.build.folder)  # It may have been rebuilt meanwhile.
        build = dictionary.build
        setter = _open_game(dictionary, game, {**(old.limits if old else {}), **limits})
        seed = seed if seed is not None else old.seed if old else 0

        stored = {puzzle["date"]: puzzle for puzzle in (old.puzzles if old else [])}
        by_hand = old.typed_by_hand(setter.fields) if old else set()
        by_date, changes = _review(setter, stored, by_hand, out)
        supply = Supply(setter, f"{game} {seed}", used=set(map(setter.key, by_date.values())))
        redone = [change.date for change in changes if redo and change.can_be_redone]
        for day in redone:
            if puzzle := mended(setter, by_date.pop(day)):
                by_date[day] = dated(setter, puzzle, day)
        empty = sorted({*dates, *redone} - by_date.keys())
        supply.fill(by_date, empty)
        if dictionary.build is not build:
            raise BuildReplacedError(f"{build.folder} was rebuilt while being read; try again")

        puzzles = [by_date[day] for day in sorted(by_date)]
        as_set = (puzzle for puzzle in puzzles if puzzle["date"] not in by_hand)
        calendar = Calendar(
            **(old.model_extra or {}) if old else {},
            game=game,
            dictionary=dictionary.name,
            language=dictionary.language.name,
            tiles=list(dictionary.language.tiles),
            seed=seed,
            limits=setter.limits.record(setter.defaults),
            notice=build.read(NOTICE).decode(),
            checksums=" ".join(calendar_file.checksum(each, setter.fields) for each in as_set),
            puzzles=puzzles,
        )
        text = calendar_file.dump(calendar)
        if out is not None and by_date != stored:
            write_text(Path(out).resolve(), text)

    notes = _notes(setter)
    if old and seed != old.seed:
        effect = f"decides only the days set now ({len(empty):,})" if empty else "changes nothing"
        notes.append(
            f"the new seed {effect}, since the days in {out} are kept; "
            "delete those that you want set afresh"
        )
    warnings = [staleness(build), *screening.warnings(build.manifest, is_answers=game == "wordle")]
    added = len(by_date) - len(stored)
    return Outcome(puzzles, text, added, changes, notes, list(filter(None, warnings)))


def read_calendar(path: str | os.PathLike[str] | None, game: str) -> Calendar | None:
    """Read the calendar that a run would extend, if there is one."""
    if game not in GAMES:
        raise UsageError(f"no puzzles are set for {game!r}; choose from {', '.join(GAMES)}")
    if path is None or not Path(path).exists():
        return None
    return calendar_file.read(Path(path), game, GAMES[game].fields, GAMES[game].solved_fields)


def _one_run_at_a_time(out: str | os.PathLike[str] | None) -> AbstractContextManager[object]:
    """Make a second run on the same file wait, so that it extends what the first one wrote."""
    if out is None:
        return nullcontext()
    path = Path(out).resolve()
    return FileLock(path.parent / f".{path.name}.lock")


def _review(
    game: Game, stored: Mapping[str, Puzzle], by_hand: Container[str], file: object
) -> tuple[dict[str, Puzzle], list[Change]]:
    """Return a file's days, solving any that lack answers, and how the dictionary differs."""
    by_date, changes = {}, []
    for day, puzzle in sorted(stored.items()):
        now = solved_again(game, puzzle, file)
        by_date[day] = puzzle if puzzle.keys() >= game.fields.keys() else now
        if change := change_to(game, by_date[day], now, is_by_hand=day in by_hand):
            changes.append(change)
    return by_date, changes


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
    words = Words(build)
    if name == "wordle" and len(lengths := set(words.length.values())) == 1:
        asked = {"length": lengths.pop(), **asked}
    limits = choose_limits(name, kind.defaults, asked)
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
