"""`lexica/`: the word list, trie and counted letter distribution of the Android game Lexica."""

from pathlib import Path

import numpy as np

from wordkiln.columns import strings, to_lines
from wordkiln.formats import distribution, lexica_trie, table
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.tiled import TiledWords


def list_name(language: Language) -> str:
    return f"lexica/dictionary.{language.name}.txt"


def trie_name(language: Language) -> str:
    return f"lexica/words_{language.name.lower()}.bin"


def write(lexicon: Lexicon, folder: Path) -> None:
    words, language, played = lexicon.words, lexicon.language, lexicon.words.text()
    (folder / "lexica").mkdir(exist_ok=True)
    (folder / list_name(language)).write_bytes(to_lines(played).encode())
    (folder / trie_name(language)).write_bytes(lexica_trie.dump(played, language.qu_tile))
    (folder / distribution.file_name(language)).write_bytes(distribution.dump(count_letters(words)))


def check(build: Build, lexicon: Lexicon) -> None:
    words, language, played = lexicon.words, lexicon.language, lexicon.words.text()
    expect_same(build, list_name(language), table.read_list(build, list_name(language)), played)
    in_trie = build.parse(trie_name(language), lambda data: strings(lexica_trie.parse(data)))
    expect_same(build, trie_name(language), in_trie, played)
    counted, tuned = (distribution.file_name(language, tuned=flag) for flag in (False, True))
    if build.parse(counted, distribution.parse) != count_letters(words):
        raise build.damaged(counted, "does not count the letters of the words")
    if tuned in build.manifest["files"]:
        build.parse(tuned, distribution.parse)


def count_letters(words: TiledWords) -> distribution.Distribution:
    """The k-th weight of a character is the number of words that hold it at least k times."""
    tiles, owners, counted = ("", *words.language.tiles), words.owners(), {}
    for letter in sorted(set("".join(tiles))):
        holders = [
            owners[words.codes == code]
            for code, tile in enumerate(tiles)
            for _ in range(tile.count(letter))
        ]
        words_by_copies = np.bincount(np.bincount(np.concatenate(holders)))
        if len(words_by_copies) > 1:
            counted[letter] = np.cumsum(words_by_copies[:0:-1])[::-1].tolist()
    return counted
