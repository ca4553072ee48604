"""A plain reader of `blossom.txt`, to check its writer and the other readers against."""

import re
from typing import NamedTuple

from wordkiln.language import Language


class Line(NamedTuple):
    word: str
    scores: dict[str, int]  # by bonus tile
    pangram: bool


def parse_line(line: str, language: Language) -> Line:
    match = re.fullmatch(r"([^0-9+]+)([^+]+)(\+?)", line)
    assert match, line
    word, groups, plus = match.groups()
    tiles = language.split(word)
    # A group's letters are not split afresh, as the tiles C and H would then read as CH.
    by_count: dict[int, list[str]] = {}
    for tile in dict.fromkeys(tiles):
        by_count.setdefault(tiles.count(tile), []).append(tile)
    expected = [by_count[count] for count in sorted(by_count)]
    found = re.findall("([0-9]+)([^0-9]*)", groups)
    assert [letters or word for _, letters in found] == ["".join(group) for group in expected]
    pairs = zip(found, expected, strict=True)
    scores = {tile: int(score) for (score, _), group in pairs for tile in group}
    return Line(word, scores, bool(plus))
