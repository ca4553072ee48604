"""`wordkiln hunt`"""

import sys
from contextlib import suppress
from dataclasses import replace
from typing import Annotated

import typer

from wordkiln import solver
from wordkiln.cli.solving import Output, Row, game_command, print_words
from wordkiln.errors import UsageError
from wordkiln.solver.games.hunt import HuntRequest, arrows
from wordkiln.solver.request import Answer
from wordkiln.terminal import counted, display_width

LONGEST_ROW = 8  # A longer run of letters at the prompt is a whole board.


@game_command("hunt", may_omit="board")
def command(
    request: HuntRequest,
    output: Output,
    draw: Annotated[bool, typer.Option("--draw", help="Draw each path on the board.")] = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Show one word at a time.")
    ] = False,
) -> None:
    """Find every word on a Word Hunt, Boggle or Lexica board, with its path.

    16, 20, 21 or 25 letters in reading order name their Word Hunt map. Write . for a hole and
    [qu] for a cell of several letters. In Boggle and Lexica a q is the Qu face.

    \b
    Examples:
      wordkiln hunt catd/wofo/irdg/noas
      wordkiln hunt catd wofo irdg noas --draw --top 3
      wordkiln hunt perslatgsineters --scoring boggle
      wordkiln hunt --interactive
    """
    if interactive and output.as_json:
        raise UsageError("--interactive is for people and --json for programs; give only one")
    if not (request.board or interactive):
        raise UsageError("give a board, such as catd/wofo/irdg/noas, or use --interactive")
    if interactive:
        _converse(request, output)
        return
    answer = request.solve(output.dictionary)
    output.show(answer, lambda listed: _print_answer(listed, _summary(answer), draw))


def _print_answer(answer: Answer, summary: str, draw: bool) -> None:
    _print_board(answer)
    if draw:
        for word in answer["words"]:
            _print_drawing(word, answer)
    else:
        rows = [{**word, **_route(word["path"])} for word in answer["words"]]
        print_words(rows, ["word", "score", "row", "column", "path"])
    print(summary)


def _converse(request: HuntRequest, output: Output) -> None:
    # With no board, solving one of holes shows any fault in the options or the build at once.
    answer = replace(request, board=request.board or "../..").solve(output.dictionary)
    with suppress(EOFError):
        if request.board:
            _step_through(answer, output)
        while True:
            _step_through(_ask_for_board(request, output.dictionary), output)


def _ask_for_board(request: HuntRequest, dictionary: solver.Dictionary) -> Answer:
    while True:
        if (text := _ask("Board, or stop: ")).lower() in ("", "new"):
            continue
        if len(text) <= LONGEST_ROW and not {" ", "/"} & set(text):
            while row := _ask("Next row, or Enter to solve: "):
                text += f"/{row}"
        try:
            return replace(request, board=text).solve(dictionary)
        except UsageError as error:
            print(f"error: {error}", file=sys.stderr)


def _step_through(answer: Answer, output: Output) -> None:
    """Show the words one by one, until there are no more or another board is asked for."""
    _print_board(answer)
    print(f"{_summary(answer)}\n")
    # A site is asked only about the words that are reached.
    listed = output.request.listed(answer) if output.online else output.listed(answer)
    for word in listed["words"]:
        shown = output.listed({"words": [word]})["words"][0] if output.online else word
        _print_drawing(shown, answer)
        while reply := _ask("Enter for the next word, new for another board, stop to leave: "):
            if reply.lower() == "new":
                return
    print("No more words.")


def _ask(prompt: str) -> str:
    """A line of input. `stop` ends the input, as Ctrl-D does."""
    reply = input(prompt).strip()
    if not sys.stdin.isatty():
        print()  # No terminal echoed the end of the line.
    if reply.lower() == "stop":
        raise EOFError
    return reply


def _print_board(answer: Answer) -> None:
    width = max(display_width(face) for row in answer["board"] for face in row)
    for row in answer["board"]:
        print(" ".join(face + " " * (width - display_width(face)) for face in row).rstrip())
    print()


def _print_drawing(word: Row, answer: Answer) -> None:
    print(f"{word['display']}  {word['score']:,}  {word.get('definition') or ''}".rstrip())
    print(f"{solver.draw_path(answer['board'], word['path'])}\n")


def _route(path: list[list[int]]) -> Row:
    row, column = path[0]
    return {"row": row + 1, "column": column + 1, "path": arrows(path)}


def _summary(answer: Answer) -> str:
    return f"{counted(len(answer['words']), 'word')}, {counted(answer['score'], 'point')}"
