"""Turning what someone types into a language's tiles: normalise, lower the case, fold, split.

`normalise`, `lower_case`, `fold` and `play` also work on many words joined by new lines.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property
from itertools import combinations
from typing import ClassVar

# Soft hyphen, joiners, direction marks, variation selectors and byte-order marks.
_INVISIBLE = re.compile(
    "[\u00ad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2064\u2066-\u2069"
    "\ufe00-\ufe0f\ufeff]"
)
_LIGATURES = {"æ": "ae", "œ": "oe"}
_GAP = re.compile(r"[\s,\[\]]+")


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


def any_of(texts: Iterable[str]) -> str:
    """A pattern that matches the longest of `texts`."""
    return "|".join(re.escape(text) for text in sorted(texts, key=lambda text: -len(text)))


class Alphabet:
    """A language's tiles, with its rules for spelling text in them."""

    error: ClassVar[type[ValueError]] = ValueError  # raised for a character that is no tile

    def __init__(
        self,
        name: str,
        tiles: Iterable[str],
        lower: Mapping[str, str],
        folds: Mapping[str, str],
        strip_accents: bool,
    ) -> None:
        self.name, self.tiles = name, tuple(tiles)
        self.lower, self.folds, self.strip_accents = lower, folds, strip_accents

    @cached_property
    def codes(self) -> dict[str, int]:
        """Each tile's number. The first tile is 1, as in a word graph."""
        return {tile: code for code, tile in enumerate(self.tiles, start=1)}

    @cached_property
    def long_tiles(self) -> tuple[str, ...]:
        return tuple(tile for tile in self.tiles if len(tile) > 1)

    @cached_property
    def inseparable_tiles(self) -> tuple[str, ...]:
        """The long tiles whose characters are not all tiles, such as Breton's c'h."""
        return tuple(tile for tile in self.long_tiles if not set(tile) <= self.codes.keys())

    def lower_case(self, text: str) -> str:
        for capital, small in self.lower.items():
            text = text.replace(capital, small)
        return text.lower()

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

        Unlike `fold`, this takes œ for oe in any language that has no other use for it.
        """
        played = self.fold(self.lower_case(normalise(text)))
        for ligature, letters in _LIGATURES.items():
            if ligature not in self._letters and self._letters.issuperset(letters):
                played = played.replace(ligature, letters)
        return played

    def split(self, played: str) -> list[str]:
        """Split a played form into tiles, taking the longest tile at each step."""
        if stray := self.first_stray(played):
            raise self.error(
                f"{describe_character(stray)} is not a letter of the language {self.name}; "
                f"use only {' '.join(self.tiles)}"
            )
        return self._tile_pattern.findall(played)

    def first_stray(self, played: str) -> str:
        """The first character that belongs to no tile, or nothing."""
        return self._tile_pattern.sub("", played)[:1]

    def read(self, text: str, marks: str = "") -> list[str]:
        """The tiles of a typed rack or pattern, and any of the characters in `marks`, in order.

        The longest tile is taken at each step, so `ch` is CH where there is such a tile. Spaces,
        commas and brackets keep tiles apart: `c h` and `[c][h]` are C and H.
        """
        if not self.long_tiles and text.isalpha():  # Most racks need no pattern.
            played = self.play(text)
            if all(map(self.codes.__contains__, played)):
                return list(played)
        tiles: list[str] = []
        for run in _GAP.split(normalise(text)):
            for piece in re.split(f"([{re.escape(marks)}])", run) if marks else [run]:
                is_mark = len(piece) == 1 and piece in marks
                tiles += [piece] if is_mark else self.split(self.play(piece))
        return tiles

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
