import re
import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from wordkiln.errors import SourceError, UsageError, WordkilnError

_SHORTEST = 3


def command(
    name: Annotated[str, typer.Argument(help="The new language's name, such as sv.")],
    file: Annotated[Path | None, typer.Argument(help="A word list, in any format.")] = None,
    aspell: Annotated[
        str | None, typer.Option(metavar="CODE", help="Read an Aspell dictionary instead.")
    ] = None,
    hunspell: Annotated[
        Path | None, typer.Option(metavar="PATH", help="Read a Hunspell dictionary instead.")
    ] = None,
    encoding: Annotated[str | None, typer.Option(help="The file's, if not Unicode.")] = None,
    column: Annotated[str | None, typer.Option(help="The file's column of words.")] = None,
    member: Annotated[str | None, typer.Option(help="The file inside an archive.")] = None,
    list_format: Annotated[
        str | None, typer.Option("--format", help="The file's format, such as csv or edict.")
    ] = None,
    max_length: Annotated[int, typer.Option(min=_SHORTEST, help="The longest word to play.")] = 9,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="The recipe. [default: config/NAME.yaml]")
    ] = None,
) -> None:
    """Count a word list's characters, propose tiles, folds and points, and write a recipe.

    For a language that is shipped, such as fr, the recipe starts from that definition.

    \b
    Examples:
      wordkiln add-language sv --aspell sv
      wordkiln add-language cs --hunspell /usr/share/hunspell/cs_CZ
      wordkiln add-language eo raw/esperanto.csv --column word
    """
    from wordkiln.add_language.draft import draft_recipe
    from wordkiln.add_language.proposal import propose
    from wordkiln.config.document import Document
    from wordkiln.config.source import Source
    from wordkiln.sources import Reading, entries

    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9_-]{0,49}", name):
        raise UsageError(f"{name!r} cannot name a language; use a code such as sv or pt_PT")
    if [file, aspell, hunspell].count(None) != 2:
        raise UsageError("give exactly one of a file, --aspell and --hunspell")
    if file and file.suffix in (".dic", ".aff") and file.with_suffix(".aff").exists():
        file, hunspell = None, file
    output = output or Path("config", f"{name}.yaml")
    if output.exists():
        raise WordkilnError(f"{output} exists already; remove it, or choose another --output")

    given = {
        "path": file and file.as_posix(),
        "aspell": aspell,
        "hunspell": hunspell and hunspell.as_posix(),
        "format": list_format,
        "encoding": encoding,
        "member": member,
        "column": column,
    }
    source = {key: value for key, value in given.items() if value is not None}
    try:
        settings = Document("", source).validate(Source).model_dump(exclude_defaults=True)
    except WordkilnError as error:
        raise UsageError(str(error)) from None
    reading = Reading(f"{name}-words", Source.model_validate(settings), max_length)
    reading.fingerprint()  # Says what to install, or which file is missing.
    words = entries.read_entries(reading).to_pylist()
    if not any(_SHORTEST <= len(word) <= max_length for word in words):
        raise SourceError(
            f"{file or hunspell or aspell} has no words of {_SHORTEST} to {max_length} letters; "
            "check it, or raise --max-length"
        )
    proposal = propose(name, words)
    recipe = draft_recipe(proposal, source, {"min_length": _SHORTEST, "max_length": max_length})
    output.parent.mkdir(parents=True, exist_ok=True)
    with output.open("xb") as new_file:
        new_file.write(recipe.encode())

    for note in filter(None, [*reading.notes, proposal.warning]):
        print(f"warning: {note}", file=sys.stderr)
    language = proposal.language
    folds = ", ".join(f"{old} to {new or 'nothing'}" for old, new in language.folds.items())
    print(f"Counted the characters of {proposal.words:,} words.")
    if proposal.extends:
        print(f"Started from the shipped language {proposal.extends}.")
    print(f"Tiles: {' '.join(language.tiles)}")
    print(f"Folds: {folds or 'none'}")
    print(f"Review {output}, then run: wordkiln build --configfile {shlex.quote(str(output))}")
