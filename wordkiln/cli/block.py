from wordkiln.cli import editing


def command(
    words: editing.WordsArgument,
    note: editing.NoteOption = "",
    dictionaries: editing.DictionariesOption = None,
    alone: editing.AloneOption = False,
    parts_of_speech: editing.PartsOption = None,
    recipe_file: editing.RecipeFileOption = None,
) -> None:
    """Block words and their inflected forms in the project's lists, undoing any `add`.

    \b
    Examples:
      wordkiln block lynch --note "a player's complaint"
      wordkiln block abaci --alone -d blossom-level1 -d blossom-level2
    """
    from wordkiln.triage.editing import EditRequest

    chosen, parts = dictionaries or (), parts_of_speech or ()
    editing.run(EditRequest("block", words, note, chosen, alone, parts, recipe_file))
