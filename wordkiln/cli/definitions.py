"""`--define`, as the solver commands share it."""

import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Annotated

import typer

from wordkiln.errors import WordkilnError
from wordkiln.formats.manifest import Build

OnlineOption = Annotated[
    bool, typer.Option("--online", help="Take definitions from Wiktionary first.")
]
WordnetOption = Annotated[
    Path | None,
    typer.Option(
        "--wordnet",
        metavar="DIR",
        help="Take definitions from the WordNet database in this folder first.",
    ),
]


def define_words(
    build: Build, words: Sequence[str], *, online: bool, wordnet: Path | None
) -> dict[str, str]:
    """A one-line definition of each word that has one. Failures are notices, never errors."""
    from wordkiln.definitions.glossary import Glossary

    try:
        glossary = Glossary(build, online=online, wordnet=wordnet)
        senses = glossary.first_senses(words)
    except (WordkilnError, OSError) as error:
        print_notes([f"no definitions: {error}"])
        return {}
    print_notes(glossary.problems)
    for credit in sorted({sense.credit for sense in senses.values()}):
        print(credit, file=sys.stderr)
    return {word: glossary.one_line(word, sense) for word, sense in senses.items()}


def print_notes(notes: Iterable[str]) -> None:
    for note in sorted(notes):
        print(f"note: {note}", file=sys.stderr)
