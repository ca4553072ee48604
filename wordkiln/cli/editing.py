"""The options and the output that `add` and `block` share."""

from __future__ import annotations

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wordkiln.triage.editing import EditRequest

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

    outcome = apply(request)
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
    recipes = f" --configfile {shlex.quote(str(file))}" if (file := request.recipe_file) else ""
    if outcome.changes:
        print(f"Run `wordkiln build{recipes}` to apply this.")
    else:
        print("Nothing changed: the lists already say so.")
