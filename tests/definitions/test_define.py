"""Definitions from WordNet and Wiktionary."""

import json
import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pytest

from tests.dictionary_services import Answer, service  # noqa: F401
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln.cli.definitions import define_words
from wordkiln.definitions import DefinitionError, glossary, wiktionary
from wordkiln.definitions.wordnet import WordNet
from wordkiln.formats import manifest, table
from wordkiln.formats.manifest import Build

# ruff: noqa: F811
SENSES = {
    "noun": [
        ("Bill", "a man's name"),
        ("bill", 'a beak; "a long bill"'),
        ("cafe", "a place for coffee"),
        ("goose", "a honking bird"),
        ("pony", "a small horse"),
        ("WA", "a state"),
    ],
    "verb": [("be", "exist"), ("hop", "jump"), ("hope", "wish")],
    "adj": [("galore(ip)", "in plenty"), ("wide", "broad")],
}
IRREGULAR = {"noun": "geese goose\n", "verb": "hopped hop\nwas be\n", "adj": ""}


@pytest.fixture(autouse=True)
def wordnet(tmp_path, monkeypatch):
    """A tiny database in WordNet's format."""
    (folder := tmp_path / "wordnet" / "dict").mkdir(parents=True)
    for part, senses in SENSES.items():
        data, offsets = "  1 A licence\n", {}
        for lemma, gloss in senses:
            offsets.setdefault(lemma.lower().partition("(")[0], []).append(f"{len(data):08}")
            data += f"{len(data):08} 00 {part[0]} 01 {lemma} 0 000 | {gloss}  \n"
        index = "".join(
            f"{lemma} {part[0]} {len(found)} 1 @ {len(found)} 0 {' '.join(found)}  \n"
            for lemma, found in sorted(offsets.items())
        )
        (folder / f"data.{part}").write_bytes(data.encode())
        (folder / f"index.{part}").write_bytes(f"  1 A licence\n{index}".encode())
        (folder / f"{part}.exc").write_bytes(IRREGULAR[part].encode())
    monkeypatch.setenv("WORDKILN_WORDNET", str(folder.parent))
    monkeypatch.setattr(wiktionary, "SECONDS_BETWEEN_REQUESTS", 0)
    return folder


def article(*definitions, code="en", language="English"):
    senses = [{"definition": definition} for definition in definitions]
    return {code: [{"partOfSpeech": "Noun", "language": language, "definitions": senses}]}


def built(spellings, language="en"):
    """A dictionary whose played forms have these spellings."""
    build = Build.open(make_build(Path("build/mine"), spellings, language, outputs=()))
    rows = table.read(build)
    column = pa.array([spellings[word] for word in sorted(spellings)])
    table.write(rows.set_column(1, "spellings", column), build.folder)
    manifest.write(build.folder, {k: build.manifest[k] for k in ("name", "language", "recipe")})
    return Build.open(build.folder)


@pytest.mark.parametrize(
    ("word", "line"),
    [
        ("bill", "(noun) a beak"),
        ("Bill", "(noun) a man's name"),
        ("geese", "(goose, noun) a honking bird"),
        ("ponies", "(pony, noun) a small horse"),
        ("was", "(be, verb) exist"),
        ("hoped", "(hope, verb) wish"),
        ("hopped", "(hop, verb) jump"),
        ("widest", "(wide, adjective) broad"),
        ("galore", "(adjective) in plenty"),
        ("café", "(cafe, noun) a place for coffee"),
        *((word, None) for word in ("aaa", "bil", "zzz", "ing", "1")),
    ],
)
def test_wordnet_follows_inflections(word, line):
    senses = WordNet.find().senses(word)
    assert (senses[0].one_line(word) if senses else None) == line


def test_real_wordnet_gives_the_senses_that_its_own_program_does(monkeypatch):
    monkeypatch.delenv("WORDKILN_WORDNET")
    if not shutil.which("wn"):
        pytest.skip("Debian's wordnet is not installed")
    database = WordNet.find()
    lines = (database.folder / "index.verb").read_text().splitlines()
    verbs = [word for line in lines if (word := line.split()[0]).isalpha()]
    sample = random.Random(1).sample(verbs, 40)
    words = [word + ending for word in sample for ending in ("", "s", "ing")]
    for word in [*words, "geese", "better", "axes", "ran", "happiest", verbs[0], verbs[-1]]:
        overview = subprocess.run(["wn", word, "-over"], capture_output=True, text=True).stdout
        glosses = re.findall(r"^\d+\. .*? -- \((.*)\)$", overview, re.MULTILINE)
        ours = {sense.definition for sense in database.senses(word)}
        assert len(ours) == len(set(glosses)), word
        assert all(any(gloss.startswith(text) for text in ours) for gloss in glosses), word


def test_define_prints_senses_and_credit(service):
    result = wordkiln("define", "GEESE")
    assert result.out.startswith("goose (noun)\n   1. a honking bird\n")
    assert "Princeton" in result.out and service.requests == []


def test_an_unknown_word_is_an_empty_answer():
    result = wordkiln("define", "zzz", "--online", "--json")
    assert (result.status, json.loads(result.out)) == (0, {"word": "zzz", "senses": []})
    assert wordkiln("define", " ").status == 2


def test_a_missing_or_damaged_wordnet_fails_define_but_not_a_solver(wordnet, capsys):
    build = built({"pony": ["pony"]})
    data = wordnet / "data.noun"
    data.write_bytes(data.read_bytes().replace(b"\n", b"\r\n"))
    for folder in (Path("nowhere"), wordnet):
        result = wordkiln("define", "pony", "--wordnet", folder)
        assert result.status == 1 and "wordnet-base" in result.err
        assert define_words(build, ["pony"], online=False, wordnet=folder) == {}
        assert "wordnet-base" in capsys.readouterr().err


def test_wiktionary_is_credited_cached_and_reduced_to_text(service):
    answer = article("A code.", language="Translingual")
    html = "<style>b{}</style> An <a href='/x'>oven</a> &amp;\x1b more.<ol><li>Aside</li></ol>"
    answer["en"] += article("", html)["en"]
    service.wiktionary("kiln", Answer(status=429, headers={"Retry-After": "0"}), answer)
    for _ in range(2):
        result = wordkiln("define", "kiln", "--online")
        assert result.out.startswith("kiln (noun)\n   1. An oven & more.\n\n")
        assert "CC BY-SA" in result.out
        wordkiln("define", "zzz", "--online")
    assert service.asked("/definition/") == ["kiln", "kiln", "zzz"]


def test_the_original_spellings_are_looked_up_in_their_own_language(service):
    build = built({"masse": ["Masse", "Maße"], "bill": ["Bill"]}, "de")
    service.wiktionary("Maße", {**article("wrong"), **article("measures", code="de")})
    found = define_words(build, ["masse", "bill"], online=True, wordnet=None)
    assert found == {"masse": "(Maße, noun) measures"}
    assert "measures" in wordkiln("define", "MASSE", "-d", "mine", "--online").out
    assert "--online" in wordkiln("define", "bill", "-d", "mine").err


@pytest.mark.parametrize(
    "answer",
    [Answer(status=500), Answer(status=403), Answer("<html>", 404), Answer([1]), Answer({"en": 1})],
)
def test_when_wiktionary_fails_wordnet_answers_and_nothing_is_cached(service, answer, capsys):
    build = built({"pony": ["pony"], "wide": ["wide"]})
    service.wiktionary("pony", answer)
    found = define_words(build, ["pony", "wide"], online=True, wordnet=None)
    assert found == {"pony": "(noun) a small horse", "wide": "(adjective) broad"}
    assert "Wiktionary gave no definitions" in capsys.readouterr().err
    assert set(service.asked("/definition/")) == {"pony"} and not Path("cache").exists()


def test_requests_are_bounded_and_the_next_run_goes_further(service, monkeypatch):
    monkeypatch.setattr(glossary, "MAX_REQUESTS", 2)
    words = ["one", "two", "three"]
    build = built({word: [word] for word in words})
    for word in words:
        service.wiktionary(word, article("A number."))
    assert list(define_words(build, words, online=True, wordnet=None)) == words[:2]
    assert list(define_words(build, words, online=True, wordnet=None)) == words
    assert service.asked("/definition/") == words


def test_real_wiktionary_answers(shared, service):
    for word, status in (("awe", 200), ("zzzzqq", 404)):
        text = (shared / "merriam-webster" / f"wiktionary_{word}.json").read_text(encoding="utf-8")
        service.wiktionary(word, Answer(text, status))
    source = wiktionary.Wiktionary(max_requests=2)
    parts = [sense.part_of_speech for sense in source.senses("awe", "en")]
    assert parts == ["noun", "noun", "noun", "verb", "verb", "noun"]
    assert source.senses("zzzzqq", "en") == []
    with pytest.raises(DefinitionError, match="2 new words"):
        source.senses("third", "en")


def test_the_options_cost_the_solvers_no_heavy_import():
    heavy = "{'numpy', 'pyarrow', 'requests', 'rich'}"
    code = f"import sys, wordkiln.cli.definitions; print({heavy} & set(sys.modules))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True)
    assert output.strip() == "set()"
