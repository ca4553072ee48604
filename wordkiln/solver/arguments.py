"""Checking and reading the solvers' arguments, which may come straight from JSON or a form."""

from collections.abc import Iterable

from wordkiln.errors import UsageError
from wordkiln.language import Language

BLANK = "?"


def expect_text(value: object, what: str) -> None:
    if not isinstance(value, str):
        raise UsageError(f"{what} must be a string, not {type(value).__name__}")


def expect_whole_numbers(**arguments: object) -> None:
    for name, value in arguments.items():
        if not hasattr(value, "__index__"):
            raise UsageError(f"`{name}` must be a whole number, not {type(value).__name__}")


def list_of_texts(texts: Iterable[str], what: str) -> list[str]:
    """Make a list of strings. One bare string is refused, as it would be read letter by letter."""
    if isinstance(texts, str):
        raise UsageError(f"{what} is one string; give a list, such as [{texts[:20]!r}]")
    if not isinstance(texts, Iterable):
        raise UsageError(f"{what} must be a list of strings, not {type(texts).__name__}")
    listed = list(texts)
    for kind in set(map(type, listed)):
        if not issubclass(kind, str):
            raise UsageError(f"{what} must hold only strings, not {kind.__name__}")
    return listed


def read_tiles(text: str, language: Language, marks: str = "") -> list[str]:
    expect_text(text, "the letters")
    return language.read(text, marks)
