"""Built files. Each input is read as a file, and also spelt into words that make a round trip."""

from collections.abc import Iterator
from contextlib import suppress

import pyarrow.compute as pc

from fuzz import Target
from tests.blossom_lines import parse_line
from wordkiln.columns import strings
from wordkiln.config.languages import shipped
from wordkiln.formats import (
    automaton,
    blossom,
    distribution,
    graph_reading,
    lexica_trie,
)
from wordkiln.readers.graph import ROOT, Graph
from wordkiln.tiled import TiledWords

_LANGUAGE = shipped("hr")  # It has tiles of two letters, and letters of two bytes.
_WORDS = ["njiva", "ljubav", "ljuba", "džep", "anagram", "mama", "mamac", "planetu"]


def _words_of(data: bytes, letters: str) -> list[str]:
    text = "".join(f" {letters}"[byte % (len(letters) + 1)] for byte in data[:200])
    return sorted(set(text.split()))


def _tiled(words: list[str]) -> TiledWords:
    return TiledWords.split(strings(words), _LANGUAGE)


def _graph_of(words: list[str]) -> bytes:
    return automaton.minimise(_tiled(words)).astype("<u4").tobytes()


def _walk(graph: Graph, node: int) -> Iterator[str]:
    for child in graph.children(node):
        tile = _LANGUAGE.tiles[code - 1] if (code := graph.tiles[child]) else "?"
        if graph.ends_word(child):
            yield tile
        yield from (tile + rest for rest in _walk(graph, child))


def _kwg(data: bytes) -> bool:
    """A graph that passes the check must give the solver's reader the same words."""
    words = _words_of(data, "adžljn")
    built = Graph(_graph_of(words))
    assert sorted(_walk(built, ROOT)) == words
    graph_reading.check_gaddag(
        automaton.minimise(_tiled(words), gaddag=True).tolist(), _tiled(words)
    )
    try:
        graph = Graph(data)
        with suppress(ValueError):
            graph.find(data[:8])
        spelt = graph_reading.spell_out(graph.nodes, _tiled(_WORDS))
    except ValueError:
        return False
    assert sorted(_walk(graph, ROOT)) == sorted(spelt.text().to_pylist())
    return True


def _trie(data: bytes) -> bool:
    words = _words_of(data, "quažあ")
    assert (
        sorted(lexica_trie.parse(lexica_trie.dump(strings(words), qu_tile=len(data) % 2 == 0)))
        == words
    )
    try:
        found = lexica_trie.parse(data)
    except ValueError:
        return False
    assert strings(found).to_pylist() == found  # as the check holds them
    assert sorted(lexica_trie.parse(lexica_trie.dump(strings(found), qu_tile=False))) == sorted(
        found
    )
    return True


def _distribution(data: bytes) -> bool:
    try:
        weights = distribution.parse(data)
    except ValueError:
        return False
    assert distribution.parse(distribution.dump(weights, ["tuned"])) == weights
    return True


def _blossom_lines(words: list[str]) -> list[str]:
    return blossom._compile(_tiled(words)).decode().split()


def _blossom(data: bytes) -> bool:
    for line in _blossom_lines(_words_of(data, "adžljneiou")):
        parsed = parse_line(line, _LANGUAGE)
        tiles = _LANGUAGE.split(parsed.word)
        assert parsed.pangram == (len(set(tiles)) == 7)
        base = {4: 2, 5: 4, 6: 6}.get(len(tiles), 12 + 3 * (len(tiles) - 7)) + 7 * parsed.pangram
        assert parsed.scores == {tile: base + 5 * tiles.count(tile) for tile in tiles}
        assert blossom.words_of(strings([line])).to_pylist() == [parsed.word]
    lines = strings([line := data.decode(errors="replace").replace("\n", "")])
    if is_accepted := pc.match_substring_regex(lines, blossom._LINE)[0].as_py():
        word = blossom.words_of(lines)[0].as_py()
        assert word and line.removeprefix(word)[0] in "0123456789"
    return bool(is_accepted)


TARGETS = {
    "kwg": Target(_kwg, lambda: [_graph_of(_WORDS[:n]) for n in (0, 1, 3, 8)]),
    "trie": Target(
        _trie, lambda: [lexica_trie.dump(strings([*_WORDS[:n], "quiz"]), True) for n in (0, 3)]
    ),
    "distribution": Target(
        _distribution,
        lambda: [distribution.dump({"a": [9, 2], "ž": [1]}, ["tuned"]), b"qu 2147483647 \r\n"],
        "# \r \ufeff \u2028 \u00a0 ٣",
    ),
    "blossom": Target(
        _blossom, lambda: [line.encode() for line in _blossom_lines(_WORDS)], "dž lj nj + ٣ ²"
    ),
}
