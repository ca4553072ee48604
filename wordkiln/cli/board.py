"""`wordkiln board`"""

from pathlib import Path
from typing import Annotated

import typer

from wordkiln.cli.common import JsonOption, print_json
from wordkiln.cli.solving import game_command, open_dictionary
from wordkiln.encoding import to_text
from wordkiln.errors import SourceError, UsageError
from wordkiln.formats import distribution
from wordkiln.formats.distribution import Distribution
from wordkiln.solver.games.board import BoardRequest

MAX_FILE_BYTES = 1 << 20


@game_command("board")
def command(
    request: BoardRequest,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="PATH", help="Use this letters_*.txt, and no dictionary."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw random boards as Lexica does, one a line.

    \b
    Examples:
      wordkiln board --size 5 --count 3 --seed 1
      wordkiln board --file letters_fr_fr.txt
      wordkiln hunt "$(wordkiln board)" -d lexica-en_US --scoring lexica
    """
    if file and request.counted:
        raise UsageError("--file and --counted each choose the distribution; give only one")
    if file:
        drawn = request.draw(_read_file(file), _has_qu_tile(file))
    else:
        drawn = request.solve(open_dictionary("board", request))
    if as_json:
        print_json(drawn)
    else:
        print("\n".join(board["text"] for board in drawn["boards"]))


def _read_file(path: Path) -> Distribution:
    with path.open("rb") as file:
        data = file.read(MAX_FILE_BYTES + 1)
    try:
        if len(data) > MAX_FILE_BYTES:
            raise ValueError(f"it is larger than {MAX_FILE_BYTES:,} bytes")
        return distribution.parse(to_text(data, path).encode())
    except ValueError as error:
        raise SourceError(
            f"{path}: {error}; give a Lexica distribution, with rows such as `a 82 67 18`"
        ) from None


def _has_qu_tile(path: Path) -> bool:
    """A distribution does not say whether its q is Qu, but its name gives its language."""
    from wordkiln.config.languages import shipped, shipped_names

    names = (name for name in shipped_names() if path.stem.lower() == f"letters_{name.lower()}")
    return any(shipped(name).qu_tile for name in names)
