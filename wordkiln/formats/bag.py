"""The Scrabble set that engines play a dictionary with, and its words in that set's tiles."""

import unicodedata
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, from_lines, to_lines, to_numpy
from wordkiln.formats.lexicon import Lexicon
from wordkiln.language import BagTile, points_by_rarity
from wordkiln.tiled import TiledWords

BLANKS = 2
PROPOSED_SIZE = 100


def propose(words: TiledWords) -> tuple[BagTile, ...]:
    """A bag that has every tile at least once, and otherwise mirrors the words."""
    language = words.language
    uses = dict(zip(language.tiles, words.tile_counts()[1:].tolist(), strict=False))
    copies = dict.fromkeys(language.tiles, 1)
    for _ in range(PROPOSED_SIZE - BLANKS - len(copies)):
        # Sainte-Laguë apportionment: the most under-represented tile gets the next copy.
        copies[max(uses, key=lambda tile: uses[tile] / (2 * copies[tile] + 1))] += 1
    points = {**points_by_rarity(uses), **language.points}
    return tuple(BagTile(tile, copies[tile], points[tile]) for tile in language.tiles)


def spell(lexicon: Lexicon, bag: tuple[BagTile, ...]) -> tuple[TiledWords, Numbers]:
    """Spell the words in a bag's tiles. Also return each one's row in the word table.

    A bag may have other tiles than its language: Catalan's has L·L and no À. The words are then
    played afresh from their spellings.
    """
    language, tiles = lexicon.language, tuple(row.tile for row in bag)
    letters = set("".join(tiles))
    folds = {
        old: new
        for old, new in language.folds.items()
        if not letters.issuperset(unicodedata.normalize("NFKC", old))
    }
    scrabble = replace(language, tiles=tiles, folds=folds)
    if set(tiles) == set(language.tiles):
        return TiledWords.split(lexicon.table["word"], scrabble), np.arange(len(lexicon.table))
    spellings = contiguous(lexicon.table["spellings"])
    played = from_lines(scrabble.fold(scrabble.lower_case(to_lines(spellings.flatten()))))
    return TiledWords.split(played, scrabble), to_numpy(pc.list_parent_indices(spellings))
