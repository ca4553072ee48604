import sys
from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.errors import BuildError
from wordkiln.formats.manifest import BUILD_FOLDER, FILE, Build, consistently, locate
from wordkiln.terminal import counted


def command(
    names: Annotated[
        list[str] | None, typer.Argument(help="Dictionaries or build/ folders; all by default.")
    ] = None,
    dictionary: Annotated[
        list[str] | None,
        typer.Option("--dictionary", "-d", metavar="NAME", help="A folder of build/, or a path."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Check every file against the manifest, and every format against the word table.

    A sound dictionary that is older than its lists, or has no recipe, gets a warning.

    \b
    Examples:
      wordkiln verify
      wordkiln verify -d wordhunt
    """
    from wordkiln.release.freshness import staleness
    from wordkiln.release.verify import verify

    stale: dict[Path, str] = {}

    def check(build: Build) -> str:
        verify(build)
        if sentence := staleness(build):
            stale[build.folder] = sentence
        words = counted(build.manifest["counts"]["words"], "word")
        return f"{words}, {len(build.manifest['files'])} files"

    asked = [locate(name) for name in [*(names or []), *(dictionary or [])]] or [BUILD_FOLDER]
    results = []
    for folder in (folder for root in asked for folder in _dictionaries_in(root)):
        try:
            is_sound, message = True, consistently(folder, check)
        except BuildError as error:
            is_sound, message = False, str(error)
        results.append(
            {
                "dictionary": str(folder),
                "ok": is_sound,
                "message": message,
                "stale": stale.get(folder),
            }
        )
        if folder in stale:
            print(f"warning: {stale[folder]}", file=sys.stderr)
        if not is_sound:
            print(f"error: {message}", file=sys.stderr)
        elif not as_json:
            print(f"{folder}: ok, {message}")
    if as_json:
        print_json({"dictionaries": results})
    raise typer.Exit(0 if all(result["ok"] for result in results) else 1)


def _dictionaries_in(root: Path) -> list[Path]:
    """A folder that has lost its manifest counts too, so that it is reported."""
    names = (FILE, "words.txt", "words.parquet")
    markers = (marker for name in names for marker in root.glob(f"[!.]*/{name}"))
    return sorted({marker.parent for marker in markers}) or [root]
