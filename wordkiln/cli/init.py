from pathlib import Path
from typing import Annotated

import typer

from wordkiln import template


def command(
    folder: Annotated[Path, typer.Argument(help="Where to write the project.")] = Path(),
    github: Annotated[
        bool, typer.Option("--github", help="Add a GitHub Actions workflow that rebuilds it.")
    ] = False,
) -> None:
    """Write a working copy of the default project. No file is ever overwritten.

    A .gitattributes of your own gains the lines that keep git from changing hashed files.

    \b
    Examples:
      wordkiln init my-words
      wordkiln init --github
    """
    written, kept = template.copy_to(folder, github=github)
    print(f"Files written in {folder.resolve()}: {len(written)}.")
    if kept:
        print(f"Left alone: {len(kept)} that were there already, such as {kept[0]}.")
    print("Edit config.yaml there, and run `wordkiln build`.")
    if github:
        print("On GitHub, set the repository variable WORDKILN_PACKAGE to Wordkiln's git+ address.")
    elif not (folder / template.GITHUB_WORKFLOW).exists():
        print("To rebuild on GitHub whenever a list changes, run this again with --github.")
