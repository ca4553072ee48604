"""Everything in examples/, run against real builds."""

import json
import shutil
import subprocess
import sys

import pytest
from flask import Flask, send_from_directory

from tests.blossom_lines import parse_line
from tests.projects import environment, words_of
from tests.support import CHECKOUT, make_build
from tests.web.support import chromium, serving
from wordkiln import solver
from wordkiln.formats import blossom, table
from wordkiln.formats.manifest import Build
from wordkiln.language import Language

EXAMPLES = CHECKOUT / "examples"
READ_EVERYTHING = """
import { readFileSync } from "node:fs";
import { WordGraph, readBlossom } from "./reader.mjs";
const read = (name) => readFileSync(`${process.argv[1]}/${name}`);
const { files, language: { tiles } } = JSON.parse(read("manifest.json"));
const words = files["words.kwg"] && [...new WordGraph(read("words.kwg"), tiles).words()];
const lines = files["blossom.txt"] && [...readBlossom(String(read("blossom.txt")), tiles)].map(
  ([word, { scores, pangram }]) => [word, Object.fromEntries(scores), pangram]);
console.log(JSON.stringify({ words, lines }));
"""


def output(*command, typed=""):
    return subprocess.check_output(
        list(map(str, command)), cwd=EXAMPLES, env=environment(), input=typed, encoding="utf-8"
    )


def node(*arguments):
    if not shutil.which("node"):
        pytest.skip("node is not on PATH")
    return output("node", *arguments)


def read_in_node(folder):
    return json.loads(node("--input-type=module", "-e", READ_EVERYTHING, folder))


def blossom_lines(folder):
    build = Build.open(folder)
    lines = (parse_line(line, build.language) for line in blossom.read(build).to_pylist())
    return [[line.word, line.scores, line.pangram] for line in lines]


def test_javascript_reads_every_word_and_score(default_project):
    graph, level = (default_project / "build" / name for name in ("lexica-en_US", "blossom-level1"))
    assert read_in_node(graph)["words"] == words_of(default_project, "lexica-en_US")
    assert read_in_node(level)["lines"] == blossom_lines(level)


@pytest.mark.parametrize("words", [[], ["añoa"], ["cacah", "caha", "chicha", "ñoño", "𐐨𐐨aa"]])
def test_javascript_reads_any_alphabet(tmp_path, words):
    fillers = map(chr, range(0x4E00, 0x4E00 + 130))  # A tile above 127 sets a node's sign bit.
    language = Language("xx", ("a", "c", "ch", "h", "i", *fillers, "ñ", "o", "𐐨"))
    folder = make_build(tmp_path, words, language, outputs=["kwg", "blossom"])
    assert read_in_node(folder) == {"words": words, "lines": blossom_lines(folder)}


def test_lookup_in_node_does_not_find_property_names(tmp_path):
    folder = make_build(tmp_path, ["aardvark", "at"])
    assert node("lookup.mjs", folder, "aardvark", "aard", "constructor", "__proto__") == (
        "aardvark is a word\naardvark in Blossom: a=30 r=25 d=20 v=20 k=20\n"
        "aard is not a word\naard in Blossom: not playable\n"
        "constructor is not a word\nconstructor in Blossom: not playable\n"
        "__proto__ is not a word\n__proto__ in Blossom: not playable\n"
    )


def test_lookup_in_node_prefers_the_package(tmp_path):
    make_build(tmp_path, ["cafe"], outputs=["npm"], facts={"definition": {"cafe": "a coffee shop"}})
    assert node("lookup.mjs", tmp_path, "Café", "caf") == (
        "cafe is a word\ncafe means: a coffee shop\ncaf is not a word\n"
    )


def test_hints_from_a_wheel(tmp_path):
    facts = {"definition": {"crane": "a bird"}}
    words = ["crane", "crape", "crate", "plane"]
    more = {"outputs": ["wheel"], "common": ["crane", "crate", "plane"], "facts": facts}
    (wheel,) = make_build(tmp_path / "wordle-guesses", words, **more).glob("wheel/*.whl")
    command = [sys.executable, "-S", EXAMPLES / "hints.py", "CR..E"]
    printed = subprocess.check_output(command, env={"PYTHONPATH": str(wheel)}, text=True)
    assert printed == "crane  a bird\ncrate  \n"


def test_lookup_in_a_browser(default_project):
    app, folders = Flask(__name__), {"examples": EXAMPLES, "build": default_project / "build"}
    app.get("/<any(examples, build):top>/<path:name>")(
        lambda top, name: send_from_directory(folders[top], name)
    )
    with chromium() as browser, serving(app) as address:
        page = browser.new_page()
        page.goto(f"{address}examples/lookup.html")
        page.get_by_label("Word").fill("Muster")
        verdict, longer, scores = page.locator("output").all_text_contents()
        assert (verdict, scores) == ("A word", "m=11 u=11 s=11 t=11 e=11 r=11")
        assert "mustered" in longer.split(", ")
        meaning = solver.load(folders["build"] / "blossom-level2").definition("muster")
        page.get_by_text(meaning).wait_for()
        page.get_by_label("Word").fill("muste")
        assert page.text_content("#verdict") == "Not a word"


def test_pandas_and_duckdb_agree_with_each_other_and_the_solver(default_project):
    pytest.importorskip("duckdb")
    folder = default_project / "build/wordhunt"
    by_pandas = output(sys.executable, "query_pandas.py", folder).splitlines()
    by_duckdb = output(sys.executable, "query_duckdb.py", folder).splitlines()
    assert by_pandas == by_duckdb[:-2]
    best, points = by_pandas[1].split()
    assert table.look_up(Build.open(folder), best)["points"] == int(points)
    dictionary, family = solver.load(folder), by_pandas[7].split()
    for listed, answer in [
        (family, solver.anagrams(dictionary, family[0], exact=True)),
        (by_duckdb[-1].split(), solver.anagrams(dictionary, "kitchen", min_length=6)),
    ]:
        assert listed == sorted(found["word"] for found in answer["words"])


def test_the_game(default_project):
    game = [sys.executable, "game.py", default_project / "build/wordhunt"]
    lines = output(*game, "catdwofoirdgnoas", typed="Inroads\ninroads\nzebra\nqzx\n?\n").split("\n")
    assert lines[5:9] == [
        "Yes: you have 1800 points.",
        "You have had that one.",
        "That does not score on this board.",
        "Not a word.",
    ]
    assert "⊗" in "".join(lines[9:13])
    assert lines[13].startswith("You scored 1800 of ")
    assert "You scored 0 of " in output(*game)
