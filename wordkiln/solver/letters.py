"""Reading racks and puzzle letters as people type them."""

from collections.abc import Iterable

from wordkiln.language import Language
from wordkiln.solver.arguments import expect_text

BLANK = "?"


def read_tiles(text: str, language: Language, marks: str = "") -> list[str]:
    """`Language.read`, for an argument that may not be text."""
    expect_text(text, "the letters")
    return language.read(text, marks)


def write_tiles(tiles: Iterable[str], language: Language) -> str:
    """Text that `read_tiles` reads back as these tiles."""
    return language.separator.join(tiles)
