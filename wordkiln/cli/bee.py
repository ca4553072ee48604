"""`wordkiln bee`"""

from wordkiln import solver
from wordkiln.cli.common import DictionaryOption, JsonOption
from wordkiln.cli.definitions import DefineOption, OnlineOption, WordnetOption
from wordkiln.cli.solving import (
    CenterOption,
    CommonOption,
    HiddenOption,
    Output,
    PuzzleArgument,
    TopOption,
    counted,
    open_dictionary,
)


def command(
    letters: PuzzleArgument,
    center: CenterOption,
    top: TopOption = None,
    dictionary: DictionaryOption = "blossom-level2",
    common: CommonOption = False,
    hidden: HiddenOption = False,
    define: DefineOption = False,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
) -> None:
    """List the answers to a Spelling Bee, best first, with the score for Genius.

    \b
    Examples:
      wordkiln bee mustred --center e
      wordkiln bee mustred --center e -d blossom-level3 --top 10
    """
    loaded = open_dictionary(dictionary)
    answer = solver.bee(loaded, " ".join(letters), center, common=common, hidden=hidden)
    pangrams = sum(word["pangram"] for word in answer["words"])
    summary = (
        f"{counted(len(answer['words']), 'word')}, {counted(pangrams, 'pangram')}, "
        f"{counted(answer['score'], 'point')}; Genius is {answer['genius']:,}"
    )
    output = Output(loaded, as_json, define, online, wordnet, top)
    output.show(answer, ["word", "score", "pangram"], summary)
