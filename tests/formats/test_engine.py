"""The files for Scrabble engines, against plain sets of strings and a file that MAGPIE wrote."""

import os
import shutil
import struct
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.test_formats import ODD, WORDS, kwg_words, tiled
from tests.support import make_build, make_lexicon
from wordkiln.config.languages import shipped
from wordkiln.errors import BuildError
from wordkiln.formats import automaton, engine, graph_reading
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.readers.graph import Graph

MAGPIES_AT_IT_ITS = bytes.fromhex(
    "02004000 04004000 09000001 08004009 0e000001 0d000009 0c000013 0a004014 0f00c014"
    "0000c014 00008001 1000c009 11004014 08004000 09004000 0000c013 0f004000 0000c009"
)


def strings_of(nodes, tiles, root):
    """Tile 0, the separator, is the last of the list that `kwg_words` indexes."""
    return sorted(kwg_words(nodes, [*tiles, "@"], nodes[root] & 0x3FFFFF))


def gaddag_strings(words):
    """Each word is a sequence of tiles."""
    return sorted(
        "".join([*word[:n][::-1], *["@"] * (n < len(word)), *word[n:]])
        for word in words
        for n in range(1, len(word) + 1)
    )


def built(tmp_path, words, language="en", **more):
    build = Build.open(make_build(tmp_path / "game", words, language, outputs=["engine"], **more))
    lexicon = Lexicon.read(build)
    engine.check(build, lexicon)
    return build, "\n".join(engine.warnings(lexicon))


def lines(build, name):
    return build.read(f"engine/{name}").decode().splitlines()


def as_an_engine_reads(build, root=0):
    tiles = [row.split(",")[0] for row in lines(build, "macondo.csv")[1:]]
    return strings_of(Graph(build.read(engine.GRAPH)).nodes, tiles, root)


def test_the_graph_has_the_strings_of_magpies(tmp_path):
    build, warnings = built(tmp_path, ["at", "it", "its"])
    theirs = struct.unpack("<18I", MAGPIES_AT_IT_ITS)
    for root in (0, 1):
        assert as_an_engine_reads(build, root) == strings_of(
            theirs, "ABCDEFGHIJKLMNOPQRSTUVWXYZ", root
        )
    assert " ".join(as_an_engine_reads(build, 1)) == "A@T I@T I@TS STI TA TI TI@S"
    assert len(build.read(engine.GRAPH)) <= len(MAGPIES_AT_IT_ITS)
    assert build.read(engine.LEAVES) == bytes.fromhex("01000000 00004000 00000000")
    assert not warnings


@given(WORDS)
def test_a_gaddag_has_every_string_of_every_word(words):
    nodes = automaton.minimise(tiled(words), gaddag=True).tolist()
    assert strings_of(nodes, ODD.tiles, 0) == words
    assert strings_of(nodes, ODD.tiles, 1) == gaddag_strings(map(ODD.split, words))
    graph_reading.check_gaddag(nodes, tiled(words))


@given(st.integers(1, 200), st.sampled_from([0, 1, 2, 22, 23, 24, 25]))
def test_a_damaged_gaddag_passes_only_if_its_strings_are_still_right(place, bit):
    words = tiled(["cab", "caba", "baa", "za", "a"])
    nodes = automaton.minimise(words, gaddag=True).tolist()
    nodes[place % len(nodes)] ^= 1 << bit
    try:
        graph_reading.check_gaddag(nodes, words)
    except ValueError:
        return
    spelt = strings_of(nodes, ODD.tiles, 0)
    assert strings_of(nodes, ODD.tiles, 1) == gaddag_strings(spelt)


def test_a_graph_without_a_gaddag_fails_the_check():
    with pytest.raises(ValueError, match="GADDAG"):
        graph_reading.check_gaddag(automaton.minimise(tiled(["cab"])), tiled(["cab"]))


def test_german_is_numbered_as_the_engines_number_it(tmp_path):
    build, _ = built(tmp_path, ["haus", "bär", "bus"], "de")
    assert lines(build, "magpie.csv")[:4] == ["?,?,2,0,0", "A,a,5,1,1", "Ä,ä,1,6,1", "B,b,2,3,0"]
    assert lines(build, "macondo.csv")[:3] == ["?,2,0,0", "A,5,1,1", "Ä,1,6,1"]
    assert lines(build, "wolges.tsv")[2] == "Ä\tä\t1\t6\t1\t0\t0"
    assert lines(build, "lexicon.txt") == ["BÄR", "BUS", "HAUS"]
    assert as_an_engine_reads(build) == ["BUS", "BÄR", "HAUS"]


def test_catalan_is_played_afresh_in_the_tiles_of_its_bag(tmp_path):
    spellings = {"any": ["any"], "cella": ["cel·la", "cella"], "kiwi": ["kiwi"]}
    spellings |= {"que": ["que"], "què": ["Què"]}
    lexicon = make_lexicon(spellings, "ca")
    table = lexicon.table.set_column(1, "spellings", [list(spellings.values())])
    files = engine.Game.of(replace(lexicon, table=table)).plain_files()
    assert files[engine.LIST].decode().split() == ["A[NY]", "CELLA", "CE[L·L]A", "[QU]E"]
    assert files[engine.LEFT_OUT] == b"kiwi\thas a letter that is not in the bag\n"


def test_words_that_no_board_takes_are_left_out_by_name(tmp_path):
    build, warnings = built(tmp_path, ["a", "at", "b" * 15, "c" * 16], hidden=["a"])
    assert as_an_engine_reads(build) == ["AT", "B" * 15]
    assert lines(build, "left-out.tsv") == [
        "a\thas fewer than 2 tiles",
        f"{'c' * 16}\thas more than 15 tiles",
    ]
    assert f"cannot play 2 of the words of game, such as {'c' * 16};" in warnings


def test_a_language_without_a_bag_gets_one_from_its_words(tmp_path):
    build, warnings = built(tmp_path, ["inci", "ılık", "iki"], "tr")
    rows = {row.split(",")[0]: row.split(",")[1:] for row in lines(build, "magpie.csv")}
    assert sum(int(copies) for _, copies, _, _ in rows.values()) == 100
    assert (rows["Ş"], rows["İ"][0], rows["I"][0]) == (["ş", "1", "4", "0"], "i", "ı")
    assert int(rows["İ"][1]) == pytest.approx(2 * int(rows["K"][1]), abs=1)
    assert "proposed from its words" in warnings


def test_an_engine_that_cannot_take_the_alphabet_gets_no_file(tmp_path):
    letters = tuple(map(chr, range(0x3042, 0x3042 + 50)))
    build, warnings = built(tmp_path, ["あい"], Language("kana", letters))
    assert "MAGPIE takes 49 different tiles, not 50, so game has no engine/magpie.csv" in warnings
    assert "no capital" in warnings
    assert "engine/magpie.csv" not in build.manifest["files"]
    assert as_an_engine_reads(build) == ["あい"]


@pytest.mark.parametrize(
    ("words", "language", "message"),
    [
        (["あい"], "ja", "wolges takes 62 different tiles, not 86; .* take engine out"),
        (["σς"], Language("el", ("σ", "ς")), "σ and ς as the same capital"),
        (["a"], "en", "no word has 2 to 15 tiles"),
    ],
)
def test_what_no_engine_can_play_is_refused(tmp_path, words, language, message):
    with pytest.raises(BuildError, match=message):
        built(tmp_path, words, language)


@pytest.mark.slow
def test_sowpods_is_no_larger_than_magpies_best(shared):
    words = (shared / "upstream/sowpods.txt").read_text().lower().split()
    sowpods = tiled(words, shipped("en"))
    nodes = automaton.minimise(sowpods, gaddag=True)
    graph_reading.check_gaddag(nodes, sowpods)
    assert 4 * len(nodes) <= 4_656_156


@pytest.mark.slow
@pytest.mark.skipif("WORDKILN_MAGPIE" not in os.environ, reason="WORDKILN_MAGPIE names no MAGPIE")
@pytest.mark.parametrize(
    ("language", "name", "bag"), [("en_US", "NWL_mine", "english"), ("de_DE", "RD_mine", "german")]
)
def test_magpie_reads_every_word_back_and_plays(shared, tmp_path, language, name, bag):
    """The variable names MAGPIE's folder, after its set-up."""
    magpie, data = Path(os.environ["WORDKILN_MAGPIE"]).resolve(), tmp_path / "data"
    text = (shared / f"upstream/dictionary.{language}.txt").read_text("utf-8")
    words = [w for w in shipped(language).play(text).split("\n") if w.isalpha()]
    build, _ = built(tmp_path, words, language)
    shutil.copytree(magpie / "data/layouts", data / "layouts")
    for ours, theirs in {
        engine.GRAPH: f"lexica/{name}.kwg",
        engine.LEAVES: f"lexica/{name}.klv2",
        "engine/magpie.csv": f"letterdistributions/{bag}.csv",
    }.items():
        (data / theirs).parent.mkdir(exist_ok=True)
        (data / theirs).write_bytes(build.read(ours))

    def run(command):
        arguments = [magpie / "bin/magpie", *command.split()]
        return subprocess.check_output(arguments, cwd=tmp_path, input="", text=True)

    run(f"convert dawg2text {name} {bag}")
    read_back = (data / f"lexica/{name}.txt").read_text("utf-8")
    assert sorted(read_back.split()) == sorted({word.upper() for word in words})
    report = run(f"autoplay games 10 -lex {name} -wmp false -seed 1")
    assert float(report.partition("Score:")[2].split()[0]) > 200
