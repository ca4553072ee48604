"""`wordkiln blossom`"""

from wordkiln.cli.solving import Output, game_command, print_words
from wordkiln.solver.games.blossom import TURNS, BlossomRequest
from wordkiln.solver.request import Answer
from wordkiln.terminal import counted, print_table


@game_command("blossom")
def command(request: BlossomRequest, output: Output) -> None:
    """Find the best Blossom game, in playing order.

    Level 1 has the most familiar words, and level 3 the most. Separate WORDS with commas.

    \b
    Examples:
      wordkiln blossom mustred --center e
      wordkiln blossom mustred --center e --level 2 --hints
      wordkiln blossom mustred --center e --top 5
      wordkiln blossom mustred --center e --played deserted,esteemed --refused demurest
    """
    print_text = _print_hints if request.hints else _print_petals if request.top else _print_game
    output.show(request.solve(output.dictionary), print_text)


def _print_game(game: Answer) -> None:
    plays = [{**play, "note": "" if play["bonus"] else "no bonus"} for play in game["words"]]
    print_words(plays, ["turn", "petal", "word", "score", "pangram", "played", "note"])
    summary = f"{counted(game['score'], 'point')} from {counted(len(plays), 'word')}"
    if unfilled := TURNS - len(plays):
        summary += f"; no word is left for the last {counted(unfilled, 'turn')}"
    print(summary)


def _print_petals(answer: Answer) -> None:
    petals = answer["petals"]
    rows = [{**word, "petal": each["petal"]} for each in petals for word in each["words"]]
    print_words(rows, ["petal", "word", "score", "pangram"])
    if bare := [each["petal"] for each in petals if not each["words"]]:
        print(f"No word for {' '.join(bare)}")


def _print_hints(hints: Answer) -> None:
    if hints["first_letters"]:
        print_table(["first letter", "words"], hints["first_letters"].items())
        print()
    print(
        f"{counted(hints['word_count'], 'word')}, {counted(hints['pangram_count'], 'pangram')}; "
        f"the best game scores {hints['score']:,}"
    )
