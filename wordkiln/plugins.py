"""A project's own facts and output formats, in the files that `plugins:` names.

from wordkiln import plugins

@plugins.fact("vowels")
def vowels(words):
    return words["word"].str.count("[aeiou]")

@plugins.output("shout")
def shout(words, folder):
    (folder / "shout.txt").write_text("\\n".join(words["word"].str.upper()), "utf-8")
"""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from wordkiln.plugin_loading import register

if TYPE_CHECKING:
    from pandas import DataFrame

Fact = TypeVar("Fact", bound="Callable[[DataFrame], object]")
Output = TypeVar("Output", bound="Callable[[DataFrame, Path], object]")

__all__ = ["fact", "output"]


def fact(name: str) -> Callable[[Fact], Fact]:
    """Offer a column to `facts:`. The function gets the word table, and returns a value a row."""
    return register("fact", name)


def output(name: str) -> Callable[[Output], Output]:
    """Offer a format to `outputs:`. What the function writes in the folder is published."""
    return register("output", name)
