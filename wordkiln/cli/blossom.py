"""`wordkiln blossom`"""

import sys
from typing import Annotated, Any

import typer

from wordkiln import solver
from wordkiln.cli.common import JsonOption, print_json
from wordkiln.cli.definitions import DefineOption, OnlineOption, WordnetOption
from wordkiln.cli.solving import (
    CenterOption,
    CommonOption,
    HiddenOption,
    Output,
    PuzzleArgument,
    counted,
    open_dictionary,
)
from wordkiln.errors import UsageError
from wordkiln.solver.results import Blossom, BlossomHints, BlossomPetals
from wordkiln.terminal import print_table

DEFAULT_LEVEL = 3


def command(
    letters: PuzzleArgument,
    center: CenterOption,
    level: Annotated[
        int | None,
        typer.Option(
            "--level", min=1, max=3, metavar="N", help="Use blossom-levelN; 3 unless given."
        ),
    ] = None,
    played: Annotated[
        list[str] | None,
        typer.Option("--played", metavar="WORDS", help="Words played so far, in their order."),
    ] = None,
    refused: Annotated[
        list[str] | None,
        typer.Option("--refused", metavar="WORDS", help="Words that the game refused."),
    ] = None,
    top: Annotated[
        int | None,
        typer.Option("--top", min=1, metavar="N", help="List the best N words for each petal."),
    ] = None,
    hints: Annotated[bool, typer.Option("--hints", help="Give counts, and no words.")] = False,
    dictionary: Annotated[
        str | None,
        typer.Option(
            "--dictionary", "-d", metavar="NAME", help="A folder of build/, or a path, for --level."
        ),
    ] = None,
    common: CommonOption = False,
    hidden: HiddenOption = False,
    define: DefineOption = False,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the best Blossom game, in playing order.

    Level 1 has the most familiar words, and level 3 the most. Separate WORDS with commas.

    \b
    Examples:
      wordkiln blossom mustred --center e
      wordkiln blossom mustred --center e --level 2 --hints
      wordkiln blossom mustred --center e --top 5
      wordkiln blossom mustred --center e --played deserted,esteemed --refused mestee
    """
    if level and dictionary is not None:
        raise UsageError("--level and --dictionary each choose the words; give only one")
    if hints and top:
        raise UsageError("--top names words, which --hints must not; give only one")
    by_level = f"blossom-level{level or DEFAULT_LEVEL}"
    loaded = open_dictionary(by_level if dictionary is None else dictionary)
    output, tiles = Output(loaded, as_json, define, online, wordnet), " ".join(letters)
    options: dict[str, Any] = {
        "played": _words(played),
        "refused": _words(refused),
        "common": common,
        "hidden": hidden,
    }
    if hints:
        _show_hints(solver.blossom_hints(loaded, tiles, center, **options), as_json)
    elif top:
        _show_petals(solver.blossom_petals(loaded, tiles, center, top=top, **options), output)
    else:
        _show_game(solver.blossom(loaded, tiles, center, **options), output)
    if unknown := [word for word in options["played"] if word not in loaded]:
        note = f"note: {loaded.name} lacks {', '.join(unknown)}, counted here as played"
        print(note, file=sys.stderr)


def _words(lists: list[str] | None) -> list[str]:
    return " ".join(lists or []).replace(",", " ").split()


def _show_game(game: Blossom, output: Output) -> None:
    from wordkiln.solver.games.blossom import TURNS

    summary = f"{counted(game['score'], 'point')} from {counted(len(game['words']), 'word')}"
    if unfilled := TURNS - len(game["words"]):
        summary += f"; too few words hold the petals of the other {counted(unfilled, 'turn')}"
    output.show(game, ["turn", "petal", "word", "score", "pangram", "played"], summary)


def _show_petals(answer: BlossomPetals, output: Output) -> None:
    petals = answer["petals"]
    words = iter(output.listed([word for petal in petals for word in petal["words"]]))
    by_petal = {petal["petal"]: [next(words) for _ in petal["words"]] for petal in petals}
    if output.as_json:
        print_json({**answer, "petals": [{"petal": p, "words": w} for p, w in by_petal.items()]})
        return
    rows = [{**word, "petal": petal} for petal, listed in by_petal.items() for word in listed]
    output.table(rows, ["petal", "word", "score", "pangram"])
    if bare := [petal for petal, listed in by_petal.items() if not listed]:
        print(f"No word for {' '.join(bare)}")


def _show_hints(hints: BlossomHints, as_json: bool) -> None:
    if as_json:
        print_json(hints)
        return
    if hints["first_letters"]:
        print_table(["first letter", "words"], hints["first_letters"].items())
        print()
    print(
        f"{counted(hints['word_count'], 'word')}, {counted(hints['pangram_count'], 'pangram')}; "
        f"the best game scores {hints['score']:,}"
    )
