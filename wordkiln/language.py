"""A language: its tiles, and the road from a written word to a played one.

The order is always normalise, judge case, fold, split. `normalise`, `lower_case`, `fold` and `play`
work as well on many words joined by new lines, which is how the builder calls them.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass, field
from functools import cache, cached_property
from itertools import combinations
from typing import Any, NamedTuple

from wordkiln.errors import UsageError

MAX_TILES = 255  # A KWG node has one byte for its tile, and 0 is taken.

# Soft hyphen, joiners, direction marks, variation selectors and byte-order marks.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069"
    "\ufe00-\ufe0f\ufeff]"
)
_LIGATURES = {"æ": "ae", "œ": "oe"}


def normalise(text: str) -> str:
    """Remove invisible characters and compose accents."""
    return text if text.isascii() else unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def without_accents(text: str) -> str:
    parts = unicodedata.normalize("NFKD", text)
    return "".join(part for part in parts if not unicodedata.combining(part))


def describe_character(character: str) -> str:
    """Name a character so that it can be told from its look-alikes."""
    name = unicodedata.name(character, "")
    return f"{character!r} (U+{ord(character):04X}{' ' if name else ''}{name})"


def plainer_forms(character: str) -> Iterator[str]:
    """A character with fewer and fewer of its marks: ớ gives ơ, ó and o."""
    parts = unicodedata.normalize("NFKD", character)
    bare = without_accents(character)
    marks = [part for part in parts if unicodedata.combining(part)]
    for kept in range(len(marks) - 1, 0, -1):
        for some in combinations(marks, kept):
            yield unicodedata.normalize("NFC", bare + "".join(some))
    yield bare


def points_by_rarity(uses: Mapping[str, int]) -> dict[str, int]:
    """From 1 for the commonest tile up to 10. English gets about its Scrabble values."""
    most = max(1, *uses.values())
    return {tile: min(round((most / n) ** 0.55), 10) if n else 10 for tile, n in uses.items()}


def any_of(texts: Iterable[str]) -> str:
    """A pattern that matches the longest of `texts`."""
    return "|".join(re.escape(text) for text in sorted(texts, key=lambda text: -len(text)))


class BagTile(NamedTuple):
    """One letter of a Scrabble set."""

    tile: str
    copies: int
    points: int


@dataclass(frozen=True)
class Language:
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
        return cls(
            name=plain["name"],
            tiles=tuple(plain["tiles"]),
            points=plain.get("points", {}),
            lower=plain.get("lower", {}),
            folds=plain.get("folds", {}),
            strip_accents=plain.get("strip_accents", False),
            qu_tile=plain.get("qu_tile", False),
            capitalised_nouns=plain.get("capitalised_nouns", False),
            not_numerals=tuple(plain.get("not_numerals", ())),
            endings=tuple(plain.get("endings", ())),
            vowels=tuple(plain.get("vowels", ())),
            bag=tuple(BagTile(*row) for row in plain.get("bag", ())),
        )

    def to_dict(self) -> dict[str, Any]:
        return asdict(self) | {"bag": [list(row) for row in self.bag]}

    @property
    def iso_code(self) -> str:
        """What outside services call the language: de for de_DE_no_diacritics."""
        return re.split("[-_]", self.name.lower())[0].replace("english", "en")

    @cached_property
    def codes(self) -> dict[str, int]:
        """Each tile's number. The first tile is 1, as in a KWG."""
        return {tile: code for code, tile in enumerate(self.tiles, start=1)}

    @cached_property
    def long_tiles(self) -> tuple[str, ...]:
        return tuple(tile for tile in self.tiles if len(tile) > 1)

    @property
    def separator(self) -> str:
        """What stands between tiles in an index key, so that C and H do not read as CH."""
        return " " if self.long_tiles else ""

    def lower_case(self, text: str) -> str:
        for capital, small in self.lower.items():
            text = text.replace(capital, small)
        return text.lower()

    def upper_case(self, text: str) -> str:
        """Capitals for showing tiles. A letter stays one letter: ß becomes ẞ, not SS."""
        capitals = {"ß": "ẞ"} | {small: capital for capital, small in self.lower.items()}
        return "".join(
            capitals.get(letter) or (letter.upper() if len(letter.upper()) == 1 else letter)
            for letter in text
        )

    def fold(self, text: str) -> str:
        """Respell lower-case text in tiles, as far as the language's folds allow."""
        if self.folds:
            text = self._fold_pattern.sub(lambda match: self.folds[match[0]], text)
        if self.strip_accents and not text.isascii():
            unaccented = cache(self._unaccented)
            text = self._foreign_pattern.sub(lambda match: unaccented(match[0]), text)
        return text

    def play(self, text: str) -> str:
        """The played form of a word that someone types. It may hold characters that are no tile.

        Unlike the builder, this takes œ for oe in any language that has no other use for it.
        """
        played = self.fold(self.lower_case(normalise(text)))
        for ligature, letters in _LIGATURES.items():
            if ligature not in self._letters and self._letters.issuperset(letters):
                played = played.replace(ligature, letters)
        return played

    def split(self, played: str) -> list[str]:
        """Split a played form into tiles, taking the longest tile at each step."""
        if stray := self.first_stray(played):
            raise UsageError(
                f"{describe_character(stray)} is not a letter of the language {self.name}; "
                f"use only {' '.join(self.tiles)}"
            )
        return self._tile_pattern.findall(played)

    def first_stray(self, played: str) -> str:
        """The first character that belongs to no tile, or nothing."""
        return self._tile_pattern.sub("", played)[:1]

    def key(self, tiles: Iterable[str]) -> str:
        """The anagram key: the tiles in the language's order."""
        return self.separator.join(sorted(tiles, key=self.codes.__getitem__))

    @cached_property
    def _tile_pattern(self) -> re.Pattern[str]:
        return re.compile(any_of(self.tiles))

    @cached_property
    def _fold_pattern(self) -> re.Pattern[str]:
        return re.compile(any_of(self.folds))

    @cached_property
    def _letters(self) -> frozenset[str]:
        return frozenset("".join(self.tiles))

    @cached_property
    def _foreign_pattern(self) -> re.Pattern[str]:
        return re.compile(f"[^\\x00-\\x7f{re.escape(''.join(sorted(self._letters)))}]")

    def _unaccented(self, character: str) -> str:
        """The character without the marks that no tile has: ớ is ơ where that is a tile."""
        if not (character.isalpha() or unicodedata.combining(character)):
            return character
        *marked, bare = plainer_forms(character)
        forms = (*marked, "".join(self.folds.get(part, part) for part in bare))
        return next((form for form in forms if self._letters.issuperset(form)), character)
