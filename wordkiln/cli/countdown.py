"""`wordkiln countdown`"""

from wordkiln.cli.solving import Output, game_command
from wordkiln.solver.games.countdown import CountdownRequest
from wordkiln.terminal import counted


@game_command("countdown")
def command(request: CountdownRequest, output: Output) -> None:
    """Solve a Countdown letters round or conundrum, or deal one.

    \b
    Examples:
      wordkiln countdown gyhdnoeur
      wordkiln countdown --vowels 4 --seed 7
      wordkiln countdown --conundrum --common
      wordkiln countdown --conundrum gyhdnoeur
    """
    answer = request.solve(output.dictionary)
    if not (request.letters or output.as_json):
        print(answer["letters"])
        if request.conundrum:
            return
        print()
    summary = f"{counted(len(answer['words']), 'word')} in {answer['letters']}"
    output.show_table(answer, ["word", "score"], summary)
