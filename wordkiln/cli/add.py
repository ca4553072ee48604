from typing import Annotated

import typer

from wordkiln.cli import editing


def command(
    words: editing.WordsArgument,
    note: editing.NoteOption = "",
    dictionaries: editing.DictionariesOption = None,
    alone: editing.AloneOption = False,
    parts_of_speech: editing.PartsOption = None,
    common: Annotated[bool, typer.Option("--common", help="Mark it as an everyday word.")] = False,
    recipe_file: editing.RecipeFileOption = None,
) -> None:
    """Add words and their inflected forms to the project's lists, undoing any `block`.

    \b
    Examples:
      wordkiln add yeet --pos verb --note "asked for by players"
      wordkiln add color -d lexica-en_GB --alone
      wordkiln add ramen --common
    """
    from wordkiln.triage.editing import EditRequest

    chosen, parts = dictionaries or (), parts_of_speech or ()
    editing.run(EditRequest("add", words, note, chosen, alone, parts, recipe_file, common))
