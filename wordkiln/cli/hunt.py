"""`wordkiln hunt`"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer

from wordkiln import solver
from wordkiln.cli.common import DictionaryOption, JsonOption, print_json
from wordkiln.cli.definitions import DefineOption, OnlineOption, WordnetOption
from wordkiln.cli.solving import (
    CommonOption,
    HiddenOption,
    MinLengthOption,
    Output,
    Row,
    TopOption,
    counted,
    open_dictionary,
)
from wordkiln.errors import UsageError
from wordkiln.solver.games.hunt import MIN_LENGTH, SCORINGS, arrows
from wordkiln.solver.results import Hunt
from wordkiln.terminal import display_width

LONGEST_ROW = 8  # A longer run of letters at the prompt is a whole board.


def command(
    board: Annotated[
        list[str] | None,
        typer.Argument(metavar="BOARD", help="One string, or rows split by spaces or slashes."),
    ] = None,
    scoring: Annotated[
        str, typer.Option("--scoring", metavar="GAME", help=f"One of {', '.join(SCORINGS)}.")
    ] = "wordhunt",
    draw: Annotated[bool, typer.Option("--draw", help="Draw each path on the board.")] = False,
    interactive: Annotated[
        bool, typer.Option("--interactive", "-i", help="Show one word at a time.")
    ] = False,
    min_length: MinLengthOption = MIN_LENGTH,
    top: TopOption = None,
    dictionary: DictionaryOption = "wordhunt",
    common: CommonOption = False,
    hidden: HiddenOption = False,
    define: DefineOption = False,
    online: OnlineOption = False,
    wordnet: WordnetOption = None,
    as_json: JsonOption = False,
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
    if interactive and as_json:
        raise UsageError("--interactive is for people and --json for programs; give only one")
    if not (board or interactive):
        raise UsageError("give a board, such as catd/wofo/irdg/noas, or use --interactive")
    loaded = open_dictionary(dictionary)
    output = Output(loaded, as_json, define, online, wordnet, top)
    solve = partial(
        solver.hunt, loaded, scoring=scoring, min_length=min_length, common=common, hidden=hidden
    )
    if not board:
        solve("../..")  # A fault in the options or the build is not the next board's.
        _converse(None, solve, output)
        return
    answer = solve(" ".join(board))
    if interactive:
        _converse(answer, solve, output)
    elif as_json:
        print_json({**answer, "words": output.listed(answer["words"])})
    else:
        _show(answer, output, draw)


def _show(answer: Hunt, output: Output, draw: bool) -> None:
    words = output.listed(answer["words"])
    _print_board(answer)
    if draw:
        for word in words:
            _print_drawing(word, answer)
    else:
        rows = [{**word, **_route(word["path"])} for word in words]
        output.table(rows, ["word", "score", "row", "column", "path"])
    print(_summary(answer))


def _converse(answer: Hunt | None, solve: Callable[[str], Hunt], output: Output) -> None:
    with suppress(EOFError):
        while True:
            _step_through(answer or _ask_for_board(solve), output)
            answer = None


def _ask_for_board(solve: Callable[[str], Hunt]) -> Hunt:
    while True:
        if (text := _ask("Board, or stop: ")).lower() in ("", "new"):
            continue
        if len(text) <= LONGEST_ROW and not {" ", "/"} & set(text):
            while row := _ask("Next row, or Enter to solve: "):
                text += f"/{row}"
        try:
            return solve(text)
        except UsageError as error:
            print(f"error: {error}", file=sys.stderr)


def _step_through(answer: Hunt, output: Output) -> None:
    """Show the words one by one, until there are no more or another board is asked for."""
    _print_board(answer)
    print(f"{_summary(answer)}\n")
    # A site is asked only about the words that are reached.
    words = answer["words"][: output.top] if output.online else output.listed(answer["words"])
    for word in words:
        _print_drawing(output.listed([word])[0] if output.online else word, answer)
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


def _print_board(answer: Hunt) -> None:
    width = max(display_width(face) for row in answer["board"] for face in row)
    for row in answer["board"]:
        print(" ".join(face + " " * (width - display_width(face)) for face in row).rstrip())
    print()


def _print_drawing(word: Row, answer: Hunt) -> None:
    print(f"{word['word']}  {word['score']:,}  {word.get('definition') or ''}".rstrip())
    print(f"{solver.draw_path(answer['board'], word['path'])}\n")


def _route(path: list[list[int]]) -> Row:
    row, column = path[0]
    return {"row": row + 1, "column": column + 1, "path": arrows(path)}


def _summary(answer: Hunt) -> str:
    return f"{counted(len(answer['words']), 'word')}, {counted(answer['score'], 'point')}"
