"""`wordkiln board`"""

from pathlib import Path
from typing import Annotated

import typer

from wordkiln.boards.drawing import draw_boards, read_weights
from wordkiln.cli.common import DictionaryOption, JsonOption, print_json
from wordkiln.errors import SourceError, UsageError
from wordkiln.formats import distribution
from wordkiln.formats.distribution import Distribution
from wordkiln.formats.manifest import consistently, locate

MAX_BOARDS = 10_000
MAX_FILE_BYTES = 1 << 20


def command(
    size: Annotated[int, typer.Option("--size", min=4, max=6, help="Cells along a side.")] = 4,
    count: Annotated[
        int, typer.Option("--count", "-n", min=1, max=MAX_BOARDS, help="How many boards.")
    ] = 1,
    seed: Annotated[
        int | None, typer.Option("--seed", min=0, help="The same seed gives the same boards.")
    ] = None,
    counted: Annotated[
        bool, typer.Option("--counted/--tuned", help="Which of the dictionary's distributions.")
    ] = False,
    file: Annotated[
        Path | None,
        typer.Option("--file", metavar="PATH", help="Use this letters_*.txt, and no dictionary."),
    ] = None,
    dictionary: DictionaryOption = "lexica-en_US",
    as_json: JsonOption = False,
) -> None:
    """Draw random boards as Lexica does, one a line.

    \b
    Examples:
      wordkiln board --size 5 --count 3 --seed 1
      wordkiln board --file letters_fr_fr.txt
      wordkiln hunt "$(wordkiln board)" -d lexica-en_US --scoring lexica
    """
    if file and counted:
        raise UsageError("--file and --counted each choose the distribution; give only one")
    if file:
        weights, qu_tile = _read_file(file), _has_qu_tile(file)
    else:
        weights, qu_tile = consistently(
            locate(dictionary),
            lambda build: (read_weights(build, counted=counted), build.language.qu_tile),
        )
    drawn = draw_boards(weights, size=size, count=count, seed=seed, qu_tile=qu_tile)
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
        return distribution.parse(data)
    except ValueError as error:
        problem = "it is not UTF-8" if isinstance(error, UnicodeError) else error
        raise SourceError(
            f"{path}: {problem}; give a Lexica distribution, with rows such as `a 82 67 18`"
        ) from None


def _has_qu_tile(path: Path) -> bool:
    """A distribution does not say whether its q is Qu, but its name gives its language."""
    from wordkiln.config.languages import shipped, shipped_names

    names = (name for name in shipped_names() if path.stem.lower() == f"letters_{name.lower()}")
    return any(shipped(name).qu_tile for name in names)
