"""`wordkiln bee`"""

from wordkiln.cli.solving import Output, game_command
from wordkiln.solver.games.bee import BeeRequest
from wordkiln.terminal import counted


@game_command("bee")
def command(request: BeeRequest, output: Output) -> None:
    """List the answers to a Spelling Bee, best first, with the score for Genius.

    \b
    Examples:
      wordkiln bee mustred --center e
      wordkiln bee mustred --center e --sort familiarity --top 10
    """
    answer = request.solve(output.dictionary)
    pangrams = sum(word["pangram"] for word in answer["words"])
    summary = (
        f"{counted(len(answer['words']), 'word')}, {counted(pangrams, 'pangram')}, "
        f"{counted(answer['score'], 'point')}; Genius is {answer['genius']:,}"
    )
    output.show_table(answer, ["word", "score", "pangram"], summary)
