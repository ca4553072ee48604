"""`wordkiln countdown`"""

from typing import Annotated

import typer

from wordkiln import solver
from wordkiln.cli.common import DictionaryOption, JsonOption
from wordkiln.cli.definitions import DefineOption, OnlineOption, WordnetOption
from wordkiln.cli.solving import (
    CommonOption,
    HiddenOption,
    Output,
    TopOption,
    counted,
    open_dictionary,
)
from wordkiln.errors import UsageError


def command(
    letters: Annotated[
        list[str] | None,
        typer.Argument(metavar="[LETTERS]", help="Nine letters. Without them, nine are dealt."),
    ] = None,
    vowels: Annotated[
        int | None, typer.Option("--vowels", metavar="N", help="Deal 3, 4 or 5 vowels.")
    ] = None,
    seed: Annotated[
        int | None, typer.Option("--seed", metavar="N", help="Deal the same letters every time.")
    ] = None,
    conundrum: Annotated[
        bool, typer.Option("--conundrum", help="Solve a conundrum or, with no letters, set one.")
    ] = False,
    top: TopOption = None,
    dictionary: DictionaryOption = "countdown",
    common: CommonOption = False,
    hidden: HiddenOption = False,
    define: DefineOption = False,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Solve a Countdown letters round or conundrum, or deal one.

    \b
    Examples:
      wordkiln countdown gyhdnoeur
      wordkiln countdown --vowels 4 --seed 7
      wordkiln countdown --conundrum --common
      wordkiln countdown --conundrum gyhdnoeur
    """
    if letters and (vowels, seed) != (None, None):
        raise UsageError("--vowels and --seed are for dealing; leave out them or the letters")
    if conundrum and vowels is not None:
        raise UsageError("a conundrum has the vowels of its solution; leave out --vowels")
    loaded = open_dictionary(dictionary)
    if conundrum and not letters:
        answer = solver.set_conundrum(loaded, seed=seed, common=common, hidden=hidden)
        if not as_json:
            print(answer["letters"])
            return
    else:
        selection = " ".join(letters) if letters else solver.deal(loaded, vowels=vowels, seed=seed)
        solve = solver.solve_conundrum if conundrum else solver.countdown
        answer = solve(loaded, selection, common=common, hidden=hidden)
        if not (letters or as_json):
            print(f"{selection}\n")
    summary = f"{counted(len(answer['words']), 'word')} in {answer['letters']}"
    Output(loaded, as_json, define, online, wordnet, top).show(answer, ["word", "score"], summary)
