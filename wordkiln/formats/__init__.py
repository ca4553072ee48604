"""The files of a built dictionary: each format has a module, with its writer and its reader.

A module listed in `OUTPUTS` has the first two of these functions, and may have the others:

    write(lexicon: Lexicon, folder: Path) -> None
    check(build: Build, lexicon: Lexicon) -> None   # raises unless the files hold just its words
    warnings(lexicon: Lexicon) -> Iterable[str]     # for the manifest and the build's summary
    figures(folder: Path) -> Iterable[Figures]      # for the report, from the files just written
"""

from collections.abc import Iterable
from importlib import import_module
from types import ModuleType
from typing import TypedDict


class Figures(TypedDict):
    """A table that a format adds to the report."""

    title: str
    header: list[str]
    rows: list[list[str | int]]
    is_chart: bool  # whether each number is also drawn as a bar


OUTPUTS = {
    "anagrams": "wordkiln.formats.anagrams",
    "primes": "wordkiln.formats.primes",
    "blossom": "wordkiln.formats.blossom",
    "kwg": "wordkiln.formats.kwg",
    "lexica": "wordkiln.lexica.output",
    "engine": "wordkiln.formats.engine",
    "json": "wordkiln.formats.words_json",
    "sqlite": "wordkiln.formats.words_sqlite",
    "npm": "wordkiln.formats.npm",
    "wheel": "wordkiln.formats.wheel",
}
# A plugin could have these names before they were built in, so its output takes their place.
REPLACEABLE = ("npm", "wheel")
# These hold no facts, so the table's other columns are not loaded to write or check them.
NEED_ONLY_WORDS = {"anagrams", "primes", "blossom", "kwg", "lexica"}
DEFAULT_OUTPUTS = ("anagrams", "primes", "kwg")


def modules(outputs: Iterable[str]) -> list[ModuleType]:
    """Import the modules of a recipe's outputs. A plugin's output has none."""
    return [import_module(OUTPUTS[name]) for name in dict.fromkeys(outputs) if name in OUTPUTS]
