"""`wordkiln anagram`"""

from typing import Annotated

import typer

from wordkiln import solver
from wordkiln.cli.common import DictionaryOption, JsonOption
from wordkiln.cli.definitions import DefineOption, OnlineOption, WordnetOption
from wordkiln.cli.solving import (
    CommonOption,
    HiddenOption,
    MinLengthOption,
    Output,
    TopOption,
    counted,
    open_dictionary,
)


def command(
    rack: Annotated[list[str], typer.Argument(metavar="RACK", help="Letters, with ? for a blank.")],
    exact: Annotated[bool, typer.Option("--exact", help="Use every tile of the rack.")] = False,
    min_length: MinLengthOption = 1,
    max_length: Annotated[
        int | None, typer.Option("--max-length", metavar="N", help="Leave out longer words.")
    ] = None,
    pattern: Annotated[
        str | None,
        typer.Option("--pattern", help="The word's shape: . is any tile, and * any run of them."),
    ] = None,
    top: TopOption = None,
    dictionary: DictionaryOption = "wordhunt",
    common: CommonOption = False,
    hidden: HiddenOption = False,
    define: DefineOption = False,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Find the words that a rack holds, highest points first.

    A blank scores nothing. Quote ? and *, which the shell would take for file names.

    \b
    Examples:
      wordkiln anagram retains --exact
      wordkiln anagram 'fiz?'
      wordkiln anagram 'acehrst?' --pattern c.t..
    """
    loaded = open_dictionary(dictionary)
    answer = solver.anagrams(
        loaded,
        " ".join(rack),
        exact=exact,
        min_length=min_length,
        max_length=max_length,
        pattern=pattern,
        common=common,
        hidden=hidden,
    )
    summary = f"{counted(len(answer['words']), 'word')} in {answer['rack']}"
    output = Output(loaded, as_json, define, online, wordnet, top)
    output.show(answer, ["word", "score", "blanks", "left"], summary)
