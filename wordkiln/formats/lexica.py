"""`lexica/`: the word list, trie and counted letter distribution of the Android game Lexica."""

import re
import struct
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import from_lines, strings, to_lines, to_numpy
from wordkiln.formats import distribution, wordlist
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

_HEAD = struct.Struct(">i?h")  # bytes after this integer, whether a word ends here, children


def list_name(language: Language) -> str:
    return f"lexica/dictionary.{language.name}.txt"


def trie_name(language: Language) -> str:
    return f"lexica/words_{language.name.lower()}.bin"


def write(lexicon: Lexicon, folder: Path) -> None:
    words = lexicon.words
    language, lines = words.language, to_lines(words.text())
    (folder / "lexica").mkdir(exist_ok=True)
    wordlist.write(lines, folder / list_name(language))
    (folder / trie_name(language)).write_bytes(dump_trie(lines.split("\n")[:-1], language.qu_tile))
    (folder / distribution.file_name(language)).write_bytes(distribution.dump(count_letters(words)))


def check(build: Build, lexicon: Lexicon) -> None:
    words = lexicon.words
    language, played = build.language, words.text()
    listed = build.parse(list_name(language), lambda data: from_lines(data.decode()))
    expect_same(build, list_name(language), listed, played)
    in_trie = build.parse(trie_name(language), lambda data: strings(parse_trie(data)))
    expect_same(build, trie_name(language), in_trie, played)
    counted, tuned = (distribution.file_name(language, tuned=flag) for flag in (False, True))
    if build.parse(counted, distribution.parse) != count_letters(words):
        raise build.damaged(counted, "does not count the letters of the words")
    if tuned in build.manifest["files"]:
        build.parse(tuned, distribution.parse)


def count_letters(words: TiledWords) -> distribution.Distribution:
    """The k-th weight of a character is the number of words that hold it at least k times."""
    played, counted = words.text(), {}
    for letter in sorted(set("".join(words.language.tiles))):
        words_by_copies = np.bincount(to_numpy(pc.count_substring(played, letter)))
        if len(words_by_copies) > 1:
            counted[letter] = np.cumsum(words_by_copies[:0:-1])[::-1].tolist()
    return counted


def dump_trie(words: Iterable[str], qu_tile: bool) -> bytes:
    split = re.compile("qu|." if qu_tile else ".").findall
    path: list[str] = []

    open_nodes = [_OpenNode()]  # from the root down to the latest word

    def close_to(depth: int) -> None:
        while len(path) > depth:
            label, node = path.pop().encode(), open_nodes.pop()
            open_nodes[-1].labels.append(bytes([len(label)]) + label)
            open_nodes[-1].children.append(node.dump())

    for labels in sorted(map(split, words)):
        shared = 0
        for old, new in zip(path, labels, strict=False):
            if old != new:
                break
            shared += 1
        close_to(shared)
        path += labels[shared:]
        open_nodes += [_OpenNode() for _ in labels[shared:]]
        open_nodes[-1].is_word = True
    close_to(0)
    return open_nodes[0].dump()


class _OpenNode:
    __slots__ = ("children", "is_word", "labels")

    def __init__(self) -> None:
        self.is_word = False
        self.labels: list[bytes] = []
        self.children: list[bytes] = []

    def dump(self) -> bytes:
        body = b"".join(self.labels + self.children)
        return _HEAD.pack(len(body) + _HEAD.size - 4, self.is_word, len(self.labels)) + body


def parse_trie(data: bytes) -> list[str]:
    words: list[str] = []
    pending: list[bytes | int] = [b""]  # prefixes to read, and places where a node must end
    at = 0
    try:
        while pending:
            prefix = pending.pop()
            if isinstance(prefix, int):
                if at != prefix:
                    raise ValueError(f"a node's size says it ends at byte {prefix}, not {at}")
                continue
            size, is_word, children = _HEAD.unpack_from(data, at)
            pending.append(at + 4 + size)
            at += _HEAD.size
            if is_word:
                words.append(prefix.decode())
            below = []
            for _ in range(children):
                end = at + 1 + data[at]
                below.append(prefix + data[at + 1 : end])
                at = end
            pending += reversed(below)
    except (struct.error, IndexError):
        raise ValueError(f"it ends inside a node, at byte {len(data)}") from None
    if at != len(data):
        raise ValueError(f"{len(data) - at} bytes follow the root node")
    if "\n" in "".join(words):  # In a column, it would pass for two words.
        raise ValueError("a word holds a line break")
    return words
