"""`wordkiln define`."""

from dataclasses import asdict
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli import editing
from wordkiln.cli.common import JsonOption, print_json
from wordkiln.cli.definitions import OnlineOption, WordnetOption, print_notes
from wordkiln.definitions import Sense
from wordkiln.errors import DefinitionError, UsageError
from wordkiln.formats.manifest import Build, locate
from wordkiln.language import normalise


def command(
    word: Annotated[str, typer.Argument(metavar="WORD", help="The word, in any inflection.")],
    dictionary: Annotated[
        str | None,
        typer.Option(
            "--dictionary",
            "-d",
            metavar="NAME",
            help="The dictionary whose definitions and language to use.  [default: English]",
        ),
    ] = None,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
    definition: Annotated[
        str | None,
        typer.Option("--set", metavar="TEXT", help="Give the word and its forms this definition."),
    ] = None,
    recipe_file: editing.RecipeFileOption = None,
) -> None:
    """Say what a word means, from a dictionary's definitions, our glossary, WordNet or Wiktionary.

    \b
    Examples:
      wordkiln define geese
      wordkiln define geese -d wordhunt
      wordkiln define qi --online
      wordkiln define strasse -d de --online
      wordkiln define otter --set "a playful river animal with thick fur"
    """
    if definition is not None:
        if online or wordnet or as_json:
            raise UsageError("--set writes a definition; leave out --online, --wordnet and --json")
        _set(word, definition, [dictionary] if dictionary else [], recipe_file)
        return
    from wordkiln.definitions.glossary import Glossary

    word = " ".join(normalise(word).split())
    if not word.isprintable() or not any(map(str.isalnum, word)):
        raise UsageError(f"{word!r} is no word; try `wordkiln define geese`")
    build = None if dictionary is None else Build.open(locate(dictionary))
    glossary = Glossary(build, online=online, wordnet=wordnet)
    senses = glossary.senses(word)
    if glossary.problems and not senses:
        raise DefinitionError("\n".join(sorted(glossary.problems)))
    print_notes(glossary.problems)

    if as_json:
        print_json({"word": word, "senses": [asdict(sense) for sense in senses]})
    elif not senses:
        print(f"No definition of {word} was found{'' if online else '; try --online'}.")
    else:
        for credit, from_one in groupby(senses, attrgetter("credit")):
            _print_senses(list(from_one))
            print(f"\n{credit}" + ("" if credit == senses[-1].credit else "\n"))


def _set(word: str, definition: str, dictionaries: list[str], recipe_file: Path | None) -> None:
    from wordkiln.triage.editing import editing as editing_lists

    with editing_lists(recipe_file, dictionaries) as editor:
        editor.define(word, definition, dictionaries)
    editing.print_outcome(editor.outcome)


def _print_senses(senses: list[Sense]) -> None:
    for headword, part in dict.fromkeys((s.headword, s.part_of_speech) for s in senses):
        print(f"{headword} ({part})" if part else headword)
        group = (s for s in senses if (s.headword, s.part_of_speech) == (headword, part))
        for number, sense in enumerate(group, start=1):
            print(f"{number:>4}. {sense.definition}")
