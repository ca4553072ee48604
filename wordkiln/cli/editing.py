"""The options and the output of the commands that edit lists."""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wordkiln.triage.editing import EditRequest, Outcome

WordsArgument = Annotated[list[str], typer.Argument(metavar="WORD...", help="One word or several.")]
NoteOption = Annotated[
    str, typer.Option("--note", metavar="TEXT", help="The reason, for `why` and `diff` to show.")
]
DictionariesOption = Annotated[
    list[str] | None,
    typer.Option("--dictionary", "-d", metavar="NAME", help="Only this dictionary. Repeatable."),
]
AloneOption = Annotated[bool, typer.Option("--alone", help="Leave out its inflected forms.")]
PartsOption = Annotated[
    list[str] | None,
    typer.Option(
        "--pos",
        "--part-of-speech",
        metavar="PART",
        help="Inflect a new English word as a noun, verb or adjective. Repeatable.",
    ),
]
RecipeFileOption = Annotated[
    Path | None,
    typer.Option("--configfile", metavar="FILE", help="Recipes other than config.yaml's."),
]


def run(request: EditRequest) -> None:
    from wordkiln.triage.editing import apply

    print_outcome(apply(request))


def print_outcome(outcome: Outcome, *, is_dry_run: bool = False) -> None:
    for path, lines in outcome.changes.items():
        print(path.as_posix(), *lines, sep="\n  ")
    doubts = {form: why for family in outcome.families for form, why in family.doubts.items()}
    if doubts:
        print("Not taken, unless you name them:", *map(": ".join, doubts.items()), sep="\n  ")
    known = {family.word for family in outcome.families if not family.is_new}
    if new := dict.fromkeys(family.word for family in outcome.families if family.word not in known):
        print(f"No forms of {', '.join(new)} are known. Name any, or for English give --pos.")
    for warning in outcome.warnings:
        print(f"warning: {warning}", file=sys.stderr)
    if outcome.changes and is_dry_run:
        print("Nothing was saved, as this was a dry run.")
    elif outcome.changes:
        print(f"Run `{'` and `'.join(outcome.build_commands)}` to apply this.")
    else:
        print("Nothing changed: the lists already say so.")
