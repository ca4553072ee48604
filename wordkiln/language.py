"""A language: its alphabet, and the points, endings and tile bag that go with it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass, field, fields
from typing import Any, NamedTuple

from wordkiln.errors import UsageError
from wordkiln.readers.alphabet import Alphabet
from wordkiln.readers.alphabet import any_of as any_of
from wordkiln.readers.alphabet import describe_character as describe_character
from wordkiln.readers.alphabet import normalise as normalise
from wordkiln.readers.alphabet import plainer_forms as plainer_forms
from wordkiln.readers.alphabet import without_accents as without_accents

MAX_TILES = 255  # A KWG node has one byte for its tile, and 0 is taken.


def points_by_rarity(uses: Mapping[str, int]) -> dict[str, int]:
    """Score tiles from 1 to 10 by rarity. English gets about its Scrabble values."""
    most = max(1, *uses.values())
    return {tile: min(round((most / n) ** 0.55), 10) if n else 10 for tile, n in uses.items()}


def iso_code(language: str) -> str:
    """What outside services call a language: de for de_DE_no_diacritics."""
    return re.split("[-_]", language.lower())[0].replace("english", "en")


class BagTile(NamedTuple):
    """One letter of a Scrabble set."""

    tile: str
    copies: int
    points: int


@dataclass(frozen=True)
class Language(Alphabet):
    error = UsageError

    name: str
    tiles: tuple[str, ...]
    points: Mapping[str, int] = field(default_factory=dict)
    lower: Mapping[str, str] = field(default_factory=dict)
    folds: Mapping[str, str] = field(default_factory=dict)
    strip_accents: bool = False
    qu_tile: bool = False
    capitalised_nouns: bool = False
    not_numerals: tuple[str, ...] = ()
    endings: tuple[str, ...] = ()
    vowels: tuple[str, ...] = ()
    bag: tuple[BagTile, ...] = ()  # in the order in which Scrabble engines number the tiles

    @classmethod
    def from_dict(cls, plain: Mapping[str, Any]) -> "Language":
        """Read a manifest's language, which may be older or newer than this release."""
        known = {each.name: plain[each.name] for each in fields(cls) if each.name in plain}
        known["bag"] = [BagTile(*row) for row in plain.get("bag", ())]
        tuples: dict[str, Any] = {
            key: tuple(value) for key, value in known.items() if isinstance(value, list)
        }
        return cls(**known | tuples)

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"bag": [list(row) for row in self.bag]}

    @property
    def iso_code(self) -> str:
        return iso_code(self.name)

    @property
    def separator(self) -> str:
        """The text between tiles in an index key, so that C and H do not read as CH."""
        return " " if self.long_tiles else ""

    def upper_case(self, text: str) -> str:
        """Capitals for showing tiles. A letter stays one letter: ß becomes ẞ, not SS."""
        capitals = {"ß": "ẞ"} | {small: capital for capital, small in self.lower.items()}
        return "".join(
            capitals.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter)
            for letter in text
        )

    def key(self, tiles: Iterable[str]) -> str:
        """The anagram key: the tiles in the language's order."""
        return self.separator.join(sorted(tiles, key=self.codes.__getitem__))
