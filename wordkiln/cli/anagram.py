"""`wordkiln anagram`"""

from wordkiln.cli.definitions import print_notes
from wordkiln.cli.solving import Output, game_command
from wordkiln.solver.games.anagrams import AnagramRequest
from wordkiln.terminal import counted


@game_command("anagram")
def command(request: AnagramRequest, output: Output) -> None:
    """Find the words that a rack holds, highest points first.

    A blank scores nothing. Quote ? and *, which the shell would take for file names.

    \b
    Examples:
      wordkiln anagram retains --exact
      wordkiln anagram fiz_ --sort familiarity
      wordkiln anagram 'acehrst?' --pattern c.t..
      wordkiln anagram 'retain?' --pattern 'c.m*' --on-board
    """
    answer = request.solve(output.dictionary)
    summary = f"{counted(len(answer['words']), 'word')} in {answer['rack']}"
    output.show_table(answer, ["word", "score", "blanks", "left"], summary)
    if lacking := " ".join(answer["lacking"]):
        print_notes([f"the rack lacks the pattern's {lacking}; add --on-board if they are in play"])
