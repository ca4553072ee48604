"""Language definitions: those shipped in `wordkiln/languages/`, and a recipe's own."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from pydantic import BeforeValidator, NonNegativeInt

from wordkiln.config.document import Document, Strict, suggestion
from wordkiln.language import MAX_TILES, BagTile, Language, normalise

SHIPPED = Path(__file__).parent.parent / "languages"

Spaced = Annotated[
    list[str], BeforeValidator(lambda value: value.split() if isinstance(value, str) else value)
]


class LanguageSettings(Strict):
    """A key that is set replaces the inherited one."""

    extends: str | None = None
    tiles: Spaced = []
    points: dict[str, NonNegativeInt] = {}
    lower: dict[str, str] = {}
    folds: dict[str, str] = {}
    strip_accents: bool = False
    qu_tile: bool = False
    capitalised_nouns: bool = False
    not_numerals: Spaced = []
    endings: Spaced = []
    vowels: Spaced = []
    bag: Spaced = []


def shipped_names() -> list[str]:
    return sorted(path.stem for path in SHIPPED.glob("*.yaml"))


@cache
def shipped(name: str) -> Language:
    return define(name, Document.read(SHIPPED / f"{name}.yaml"), {})


def define(name: str, definition: Document, known: Mapping[str, Language]) -> Language:
    """Check a definition, which may extend a `known` language or a shipped one."""
    settings = definition.validate(LanguageSettings)
    fields: dict[str, Any] = {"tiles": ()}
    if (parent := settings.extends) is not None:
        if parent not in known and parent not in shipped_names():
            hint = suggestion(parent, [*known, *shipped_names()])
            raise definition.error(f"no language {parent!r} is shipped or above; {hint}", "extends")
        fields = (known.get(parent) or shipped(parent)).to_dict()
    own = _composed(settings.model_dump(exclude_unset=True, exclude={"extends"}))
    fields |= {"name": name, **own}
    tiles = fields["tiles"]
    # Inherited settings are trimmed to the new tiles. Those stated here are checked instead.
    if "points" not in own:
        fields["points"] = {t: n for t, n in fields.get("points", {}).items() if t in tiles}
    if "vowels" not in own:
        fields["vowels"] = [tile for tile in fields.get("vowels", ()) if tile in tiles]
    if "bag" in own:
        fields["bag"] = [_bag_tile(text, definition) for text in own["bag"]]
    elif "tiles" in own:
        fields["bag"] = []
    if "folds" not in own:
        folds, letters = fields.get("folds", {}).items(), set("".join(tiles))
        fields["folds"] = {old: new for old, new in folds if old not in tiles and {*new} <= letters}
    language = Language.from_dict(fields)
    _check(language, definition)
    return language


def _bag_tile(text: str, definition: Document) -> BagTile:
    if not (match := re.fullmatch(r'([^\s\d?.+#/\[\],"]+):([1-9][0-9]?):([0-9]{1,2})', text)):
        raise definition.error(f"write {text!r} as tile:copies:points, like e:12:1", "bag")
    return BagTile(match[1], int(match[2]), int(match[3]))


def _composed(value: Any) -> Any:
    if isinstance(value, dict):
        return {normalise(key): _composed(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_composed(item) for item in value]
    return normalise(value) if isinstance(value, str) else value


def _check(language: Language, definition: Document) -> None:
    tiles = language.tiles
    if not 0 < len(tiles) <= MAX_TILES:
        raise definition.error(f"list 1 to {MAX_TILES} tiles, not {len(tiles)}", "tiles")
    for tile, copies in Counter(tiles).items():
        if copies > 1:
            raise definition.error(f"{tile!r} is listed twice; remove one", "tiles")
        if not tile or any(c.isspace() or c.isdigit() or c in "?.+#/[]," for c in tile):
            problem = f"{tile!r} cannot be a tile; leave out spaces, digits and ? . + # / [ ] ,"
            raise definition.error(problem, "tiles")
        if (played := language.play(tile)) != tile:
            problem = f"{tile!r} would be played as {played!r}; write tiles in lower case, unfolded"
            raise definition.error(problem, "tiles")
    for tile in language.points.keys() - set(tiles):
        raise definition.error(f"{tile!r} is not a tile; add it to `tiles`", "points", tile)
    for tile in sorted(set(language.vowels) - set(tiles)):
        raise definition.error(f"{tile!r} is not a tile; add it to `tiles`", "vowels")
    for tile, copies in Counter(row.tile for row in language.bag).items():
        if copies > 1:
            raise definition.error(f"{tile!r} is listed twice; remove one", "bag")
        if language.first_stray(language.fold(tile)):
            raise definition.error(f"{tile!r} is not made of `tiles`; write it in them", "bag")
    for old, new in language.folds.items():
        if not old or old != language.lower_case(old) or "\n" in old:
            raise definition.error("write what is folded in lower case", "folds", old)
        if language.first_stray(new):
            raise definition.error(f"{new!r} is not made of tiles; fold to tiles", "folds", old)
    for capital, small in language.lower.items():
        if not capital.strip() or "\n" in capital + small:
            raise definition.error("map a capital letter to its small one", "lower", capital)
    if language.qu_tile and not {"q", "u"} <= set(tiles):
        raise definition.error("a Qu tile needs q and u among the tiles", "qu_tile")
