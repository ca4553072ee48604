"""Each format against a plain version of its writer, and against published figures."""

import codecs
import re
import struct
from collections import Counter
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import make_build, reading_of
from wordkiln.columns import strings
from wordkiln.config.languages import shipped
from wordkiln.errors import BuildError
from wordkiln.formats import (
    anagrams,
    automaton,
    blossom,
    distribution,
    graph,
    ledger,
    lexica,
    lexica_trie,
    parquet,
    primes,
)
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.sources.entries import read_entries
from wordkiln.tiled import TiledWords

# Tile order differs from code point order, and one tile has two characters.
ODD = Language("odd", ("z", "ñ", "a", "c", "ch", "h", "q", "u", "b"), qu_tile=True)
WORDS = st.sets(st.text("zñachqub", min_size=1, max_size=9), max_size=30).map(sorted)


def tiled(words, language=ODD):
    return TiledWords.split(strings(words), language)


def built(folder, words, output, language=ODD):
    return Build.open(make_build(folder, words, language, outputs=[output]))


def kwg_words(nodes, tiles, state, prefix=""):
    while state:
        node = nodes[state]
        word = prefix + tiles[(node >> 24) - 1]
        if node >> 23 & 1:
            yield word
        yield from kwg_words(nodes, tiles, node & 0x3FFFFF, word)
        state = 0 if node >> 22 & 1 else state + 1


@given(WORDS)
def test_splitting_a_column_agrees_with_splitting_a_word(words):
    assert tiled(words).text("|").to_pylist() == ["|".join(ODD.split(word)) for word in words]


@given(WORDS)
def test_a_kwg_spells_its_words_and_is_no_larger_than_their_distinct_states(words):
    nodes = automaton.minimise(tiled(words)).tolist()
    assert (nodes[0] >> 22, nodes[1]) == (1, 1 << 22)
    in_tile_order = sorted(words, key=lambda word: [ODD.codes[tile] for tile in ODD.split(word)])
    assert list(kwg_words(nodes, ODD.tiles, nodes[0] & 0x3FFFFF)) == in_tile_order
    split = [tuple(ODD.split(word)) for word in words]
    prefixes = {word[:end] for word in split for end in range(len(word))}
    states = {
        frozenset(w[len(p) :] for w in split if w[: len(p)] == p and w != p) for p in prefixes
    }
    assert len(nodes) - 2 <= sum(len({rest[0] for rest in state}) for state in states)


def test_a_graph_that_does_not_fit_is_refused(monkeypatch):
    monkeypatch.setattr(automaton, "CHILD", 3)
    with pytest.raises(BuildError, match="take kwg out of `outputs`"):
        automaton.minimise(tiled(["abc"]))


def blossom_line(word, language):
    counts = Counter(language.split(word))
    length = counts.total()
    base = {4: 2, 5: 4, 6: 6}.get(length, 12 + 3 * (length - 7)) + 7 * (len(counts) == 7)
    groups = [
        f"{base + 5 * n}" + "".join(t for t in counts if counts[t] == n and length > len(counts))
        for n in sorted(set(counts.values()))
    ]
    return word + "".join(groups) + "+" * (len(counts) == 7)


@given(words=WORDS)
def test_blossom_lines(tmp_path_factory, words):
    build = built(tmp_path_factory.mktemp("blossom"), words, "blossom")
    playable = [w for w in words if len(ODD.split(w)) >= 4 and len(set(ODD.split(w))) <= 7]
    assert build.read(blossom.FILE).decode() == "\n".join(blossom_line(w, ODD) for w in playable)


def test_published_blossom_lines(tmp_path):
    build = built(tmp_path, ["muster", "mustard", "mustered", "aardvark"], "blossom", "en")
    assert (
        build.read(blossom.FILE)
        == b"aardvark20dvk25r30a\nmustard24+\nmuster11\nmustered27mustrd32e+"
    )


def test_abracadabra(tmp_path):
    build = built(tmp_path, ["abracadabra"], "primes", "en")
    assert primes.read(build)["product"].to_pylist() == ["554400"]
    assert prod(primes.read_map(build)[letter] for letter in "radar") == 1100


@given(words=st.sets(st.text("zñachqub", min_size=1, max_size=40), max_size=10))
def test_products_are_exact_at_any_size(tmp_path_factory, words):
    build = built(tmp_path_factory.mktemp("primes"), words, "primes")
    prime_of, rows = primes.read_map(build), primes.read(build).to_pylist()
    assert [row["word"] for row in rows] == sorted(words)
    for row in rows:
        product = prod(prime_of[tile] for tile in ODD.split(row["word"]))
        assert (row["product"], row["product64"]) == (str(product), product * (product < 2**64))


@given(words=WORDS)
def test_the_anagram_index(tmp_path_factory, words):
    index = anagrams.read(built(tmp_path_factory.mktemp("anagrams"), words, "anagrams")).to_pylist()
    expected = {}
    for word in words:
        expected.setdefault(" ".join(sorted(ODD.split(word), key=ODD.tiles.index)), []).append(word)
    assert [(row["key"], row["words"]) for row in index] == sorted(expected.items())


def test_the_published_lexica_trie():
    assert lexica_trie.dump(strings(["at", "qi", "quit"]), qu_tile=True) == bytes.fromhex(
        "00000043 00 0003 0161 0171 027175"
        "0000000c 00 0001 0174 00000003 01 0000"
        "0000000c 00 0001 0169 00000003 01 0000"
        "00000015 00 0001 0169 0000000c 00 0001 0174 00000003 01 0000"
    )


def plain_lexica_node(words):
    """Each word is a list of labels."""
    labels = sorted({word[0] for word in words if word})
    body = b"".join(bytes([len(label.encode())]) + label.encode() for label in labels)
    body += b"".join(plain_lexica_node([w[1:] for w in words if w[:1] == [x]]) for x in labels)
    return struct.pack(">i?h", len(body) + 3, [] in words, len(labels)) + body


@given(WORDS, st.booleans())
def test_a_lexica_trie_is_the_plain_one_and_reads_back(words, qu_tile):
    labelled = [re.findall("qu|." if qu_tile else ".", word) for word in words]
    assert lexica_trie.dump(strings(words), qu_tile) == plain_lexica_node(labelled)
    assert sorted(lexica_trie.parse(lexica_trie.dump(strings(words), qu_tile))) == words


@given(WORDS)
def test_counted_letters(words):
    assert lexica.count_letters(tiled(words)) == {
        letter: [
            sum(w.count(letter) > k for w in words)
            for k in range(max(w.count(letter) for w in words))
        ]
        for letter in set("".join(words))
    }


@pytest.mark.parametrize("row", ["b  1", "b 1.5", "b", "a 2", "b 2147483647"])
def test_a_distribution_that_the_game_would_misread_is_refused(row):
    with pytest.raises(ValueError, match=r"line 3|32-bit"):
        distribution.parse(f"# comment\na 3 1\n{row}\n".encode())


@pytest.mark.parametrize(
    "damage", [lambda d: d[:-1], lambda d: d + b"\0", lambda d: struct.pack(">i", 5) + d[4:]]
)
def test_a_malformed_lexica_trie_is_refused(damage):
    with pytest.raises(ValueError, match="node"):
        lexica_trie.parse(damage(lexica_trie.dump(strings(["at", "qi"]), qu_tile=True)))


def lexicas_words(shared, name):
    entries = read_entries(
        reading_of(name, {"path": str(shared / f"upstream/dictionary.{name}.txt")})
    )
    return sorted(set(map(shipped(name).play, entries.to_pylist())))


@pytest.mark.parametrize(
    ("name", "size"),
    [
        ("en_US", 1_417_249),
        ("fr_FR", 2_231_355),
        ("es", 3_983_502),
        ("de_DE", 3_233_958),
        ("ru", 1_455_567),
        ("ja", 2_900_135),
    ],
)
def test_tries_have_the_sizes_of_lexicas_own(shared, name, size):
    assert (
        len(lexica_trie.dump(strings(lexicas_words(shared, name)), shipped(name).qu_tile)) == size
    )


def test_french_is_counted_as_lexica_counts_it(shared):
    words = lexicas_words(shared, "fr_FR")
    published = distribution.parse((shared / "expected/letters_fr_fr.txt").read_bytes())
    assert lexica.count_letters(tiled(words, shipped("fr_FR"))) == published


@pytest.mark.parametrize("level", [2, 3])
def test_the_original_blossom_lists_byte_for_byte(upstream_project, shared, level):
    ours = upstream_project / f"build/blossom-original-level{level}/blossom.txt"
    assert ours.read_bytes() == (shared / f"expected/compiled-level{level}.txt").read_bytes()


def test_the_rarest_letters_of_the_level_3_input(upstream_project):
    entries = parquet.read(
        Build.open(upstream_project / "build/blossom-original-level3"), ledger.FILE
    )["word"]
    letters = [word for word in entries.to_pylist() if re.fullmatch("[a-z]+", word)]
    assert (
        "".join(primes.assign(tiled(letters, shipped("en"))))[::-1] == "jqxzwkvfbyghmdpucltrsnoaie"
    )


def test_sowpods(upstream_project, tmp_path):
    build = Build.open(upstream_project / "build/sowpods")
    words = build.read("words.txt").decode().split()
    nodes = graph.read(build).nodes
    assert 4 * len(nodes) == 706_352
    assert list(kwg_words(nodes, build.language.tiles, nodes[0] & 0x3FFFFF)) == words
    short = primes.read(built(tmp_path, [w for w in words if 3 <= len(w) <= 8], "primes", "en"))
    largest = max(short.to_pylist(), key=lambda row: int(row["product"]))
    assert codecs.encode(largest["word"], "rot13") == "ohzsyhss"
    assert largest["product"] == "21936944647909"
