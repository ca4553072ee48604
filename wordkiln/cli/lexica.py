"""`wordkiln lexica`"""

import sys
from collections.abc import Iterator
from difflib import ndiff
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wordkiln.formats.manifest import Build
from wordkiln.solver.default_dictionary import choose_dictionary
from wordkiln.solver.games import GAMES

if TYPE_CHECKING:
    from wordkiln.lexica.drop_in import Change


def command(
    checkout: Annotated[Path, typer.Argument(help="The top folder of Lexica's repository.")],
    dictionary: Annotated[
        str | None,
        typer.Option("--dictionary", "-d", metavar="NAME", help="A folder of build/, or a path."),
    ] = None,
    label: Annotated[
        str | None, typer.Option(help="The language's English name, for the game's menu.")
    ] = None,
    write: Annotated[
        bool, typer.Option("--write", help="Make the changes. Without it, they are only shown.")
    ] = False,
) -> None:
    """Put a dictionary in a checkout of the game Lexica, adding its language if that is new.

    \b
    Examples:
      wordkiln lexica ../lexica -d sv --label Swedish
      wordkiln lexica ../lexica -d sv --label Swedish --write
    """
    from wordkiln.lexica import drop_in
    from wordkiln.release.freshness import staleness

    build = Build.open(choose_dictionary(dictionary, GAMES["board"].dictionary, "lexica"))
    changes, name = drop_in.plan(build, checkout, label), drop_in.name_in_game(build)
    if stale := staleness(build):
        print(f"warning: {stale}", file=sys.stderr)
    if hidden := build.manifest["counts"]["hidden"]:
        print(
            f"warning: Lexica shows the words that a player missed, and so will show the {hidden:,}"
            f" hidden words of {build.name}; to keep them out, change `hide` to `exclude`",
            file=sys.stderr,
        )
    if not changes:
        print(f"{checkout} has this build of {build.name} already.")
        return
    for change in changes:
        print("\n".join(_describe(change)))
    if write:
        drop_in.apply(changes, checkout)
        print(f"Done. Now run, in {checkout}: ./gradlew buildDictionary_{name} --rerun-tasks")
    else:
        print("Nothing has been changed. To make these changes, add --write.")
    if advice := drop_in.advice_on_tests(build, checkout):
        print(advice)


def _describe(change: "Change") -> Iterator[str]:
    new = change.new.decode(errors="replace").splitlines()
    if change.old is None:
        yield f"create   {change.file} ({len(new):,} lines)"
        return
    old = change.old.decode(errors="replace").splitlines()
    if change.file.endswith((".txt", ".LICENSE")):
        yield f"replace  {change.file} ({len(old):,} lines by {len(new):,})"
    else:
        yield f"edit     {change.file}"
        edits = (line for line in ndiff(old, new) if line[0] in "+-")
        yield from (f"           {line[0]} {line[1:].strip()}" for line in edits)
