"""`wordkiln puzzles`"""

import sys
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from wordkiln import solver
from wordkiln.solver.default_dictionary import choose_dictionary


def command(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help="bee, blossom, wordle, conundrum or board.")
    ],
    start: Annotated[
        datetime | None,
        typer.Option(
            formats=["%Y-%m-%d"],
            metavar="YYYY-MM-DD",
            help="The first day. By default today, or the file's first day if that is later.",
        ),
    ] = None,
    days: Annotated[int, typer.Option(metavar="N", help="How many days from the start.")] = 365,
    seed: Annotated[
        int | None, typer.Option(metavar="N", help="The same seed gives the same calendar.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("--out", "-o", metavar="FILE", help="Write or extend this file, not print."),
    ] = None,
    redo: Annotated[
        bool, typer.Option("--redo", help="Mend the future days that the dictionary would change.")
    ] = False,
    repeat: Annotated[
        bool | None,
        typer.Option(help="When the good puzzles run out, use them again, as far apart as can be."),
    ] = None,
    bonus: Annotated[
        bool | None,
        typer.Option(help="Accept unfamiliar words, but count them towards no total (bee)."),
    ] = None,
    dictionary: Annotated[
        str | None,
        typer.Option("--dictionary", "-d", metavar="NAME", help="A folder of build/, or a path."),
    ] = None,
    min_familiarity: Annotated[
        float | None,
        typer.Option(metavar="ZIPF", help="How familiar a pangram, answer or long word must be."),
    ] = None,
    min_answers: Annotated[
        int | None, typer.Option(metavar="N", help="The fewest answers (bee, blossom, board).")
    ] = None,
    max_answers: Annotated[
        int | None, typer.Option(metavar="N", help="The most answers (bee, blossom, board).")
    ] = None,
    without: Annotated[
        str | None,
        typer.Option(
            metavar="LETTERS", help="s,er means no S, and not both E and R (bee, blossom)."
        ),
    ] = None,
    min_petal_words: Annotated[
        int | None, typer.Option(metavar="N", help="Familiar words for each petal (blossom).")
    ] = None,
    length: Annotated[
        int | None,
        typer.Option(metavar="N", help="Letters in the answer (wordle) or the long word (board)."),
    ] = None,
    size: Annotated[int | None, typer.Option(metavar="N", help="Cells a side (board).")] = None,
) -> None:
    """Set a calendar of daily puzzles, as JSON.

    Run again on its file, it adds the days that are missing and leaves the others as they are.
    The file's dictionary, seed and limits are then the defaults.

    \b
    Examples:
      wordkiln puzzles bee --start 2027-01-01 --days 365 --seed 1 --out bee.json
      wordkiln puzzles bee --days 730 --out bee.json --redo
      wordkiln puzzles bee --days 3650 --bonus --repeat
      wordkiln puzzles board --size 5 --min-answers 200 --max-answers 400 --days 7
    """
    from wordkiln.puzzles.games import GAMES
    from wordkiln.puzzles.setting import read_calendar, set_calendar

    limits = {
        "min_familiarity": min_familiarity,
        "min_answers": min_answers,
        "max_answers": max_answers,
        "without": without,
        "min_petal_words": min_petal_words,
        "length": length,
        "size": size,
        "bonus": bonus,
        "repeat": repeat,
    }
    if (old := read_calendar(out, game)) and dictionary is None:
        dictionary = old.dictionary
    outcome = set_calendar(
        solver.load(
            choose_dictionary(dictionary, GAMES[game].default_dictionary, GAMES[game].output)
        ),
        game,
        start=start,
        days=days,
        seed=seed,
        out=out,
        redo=redo,
        **{name: value for name, value in limits.items() if value is not None},
    )
    for note in outcome.notes:
        print(f"note: {note}", file=sys.stderr)
    for warning in outcome.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if out is None:
        print(outcome.text, end="")
        return
    for change in outcome.changes:
        print(change.describe(was_redone=redo))
    first, last = outcome.puzzles[0]["date"], outcome.puzzles[-1]["date"]
    print(
        f"{out}: {first} to {last}; days in all: {len(outcome.puzzles):,}, new: {outcome.added:,}"
    )
