"""Lexica's `letters_*.txt`: for each letter, the weight of its first, second, … copy on a board."""

import re
from collections.abc import Iterable

from wordkiln.language import Language

Distribution = dict[str, list[int]]

STATISTICS_FILE = "lexica/tuned/statistics.json"
LARGEST_BOARD = 36
MAX_WEIGHT = 2**31 - 1  # The game holds each weight, and their sum, in a signed 32-bit integer.

_ROW = re.compile(r"([^\s\ufeff]+)((?: [0-9]{1,10})+)")


def file_name(language: Language, *, tuned: bool = False) -> str:
    return f"lexica/{'tuned/' if tuned else ''}letters_{language.name.lower()}.txt"


def dump(distribution: Distribution, comments: Iterable[str] = ()) -> bytes:
    rows = [" ".join([letter, *map(str, row)]) for letter, row in sorted(distribution.items())]
    return "".join(f"{line}\n" for line in [*(f"# {text}" for text in comments), *rows]).encode()


def parse(data: bytes) -> Distribution:
    """Read a file, refusing what would make the game silently drop the rest of it."""
    distribution: Distribution = {}
    for number, line in enumerate(re.split(r"\r\n?|\n", data.decode("utf-8-sig")), start=1):
        if not line.strip() or line.startswith("#"):
            continue
        if not (row := _ROW.fullmatch(line.rstrip(" "))):
            raise ValueError(
                f"line {number} is not a letter and whole numbers with single spaces between"
            )
        if row[1] in distribution:
            raise ValueError(f"line {number} repeats the letter {row[1]}")
        distribution[row[1]] = [int(weight) for weight in row[2].split()]
    if sum(max(weights) for weights in distribution.values()) > MAX_WEIGHT:
        raise ValueError("its weights add up to more than the game's 32-bit sum can hold")
    return distribution
