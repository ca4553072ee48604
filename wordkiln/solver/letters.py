"""Reading racks and puzzle letters as people type them."""

import re
from collections.abc import Iterable

from wordkiln.language import Language, normalise
from wordkiln.solver.arguments import expect_text

BLANK = "?"

_GAP = re.compile(r"[\s,\[\]]+")


def read_tiles(text: str, language: Language, marks: str = "") -> list[str]:
    """The tiles of `text`, and any of the characters in `marks`, in order.

    The longest tile is taken at each step, so `ch` is CH where there is such a tile. Spaces, commas
    and brackets keep tiles apart: `c h` and `[c][h]` are C and H.
    """
    expect_text(text, "the letters")
    if not language.long_tiles and text.isalpha():  # Most racks need no pattern.
        played = language.play(text)
        if all(map(language.codes.__contains__, played)):
            return list(played)
    tiles: list[str] = []
    for run in _GAP.split(normalise(text)):
        for piece in re.split(f"([{re.escape(marks)}])", run) if marks else [run]:
            is_mark = len(piece) == 1 and piece in marks
            tiles += [piece] if is_mark else language.split(language.play(piece))
    return tiles


def write_tiles(tiles: Iterable[str], language: Language) -> str:
    """Text that `read_tiles` reads back as these tiles."""
    return language.separator.join(tiles)
