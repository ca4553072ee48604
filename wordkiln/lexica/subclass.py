"""The subclass of `Language` that tells Lexica how to show and score a language's tiles."""

import json
import re
from functools import partial
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from wordkiln.formats.distribution import Distribution
from wordkiln.language import Language, points_by_rarity


def source(class_name: str, name: str, language: Language, weights: Distribution) -> str:
    """Write the Java for a language that the game calls `name`, with the letters of `weights`."""
    # Lexica's tiles are characters, so the c of a tile ch may have no points of its own.
    guessed = points_by_rarity({letter: row[0] for letter, row in weights.items()})
    tiles = {"q": "qu"} if language.qu_tile else {}
    points = {tiles.get(c, c): language.points.get(c, guess) for c, guess in guessed.items()}
    faces = {
        tile: "Qu" if tile == "qu" else language.upper_case(tile)
        for tile in points
        if tile == "qu" or language.upper_case(tile) != tile.upper()
    }
    region = re.findall("^[^_]+_([A-Z]{2})(?:_|$)", name)
    environment = Environment(
        undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters["java"] = partial(json.dumps, ensure_ascii=False)
    template = environment.from_string(Path(__file__).with_suffix(".java.jinja").read_text("utf-8"))
    return template.render(
        class_name=class_name,
        name=name,
        locale=[language.iso_code, *region],
        points=points,
        faces=faces,
        qu_tile=language.qu_tile,
    )


def scored_letters(path: Path) -> set[str]:
    """Find the letters that a Java class and its parents give points to. Qu counts as q."""
    letters: set[str] = set()
    seen = set()
    while path.is_file() and path not in seen:
        seen.add(path)
        text = path.read_bytes().decode(errors="replace")
        for literal in re.findall(r'\.put\(("(?:[^"\\\n]|\\["\\]|\\u[0-9a-fA-F]{4})+")', text):
            letters.add(json.loads(literal, strict=False)[0])
        if parent := re.search(r"\bclass \w+ extends (\w+)", text):
            path = path.with_stem(parent[1])
    return letters
