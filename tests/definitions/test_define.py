"""Definitions from WordNet and Wiktionary."""

import json
import subprocess
import sys
from pathlib import Path

import pyarrow as pa
import pytest

from tests.dictionary_services import Answer, service  # noqa: F401
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln.cli.definitions import define_words
from wordkiln.definitions import Sense, glossary, shipped, wiktionary
from wordkiln.english.wordnet import WordNet
from wordkiln.errors import DefinitionError
from wordkiln.formats import manifest, table
from wordkiln.formats.manifest import Build

# ruff: noqa: F811
SENSES = {
    "noun": [
        ("Bill", "a man's name"),
        ("bill", 'a beak; "a long bill"'),
        ("cafe", "a place for coffee"),
        ("goose", "a honking bird"),
        ("hop", "a climbing plant"),
        ("pony", "a small horse"),
        ("WA", "a state"),
    ],
    "verb": [("be", "exist"), ("hop", "jump"), ("hope", "wish")],
    "adj": [("galore(ip)", "in plenty"), ("wide", "broad")],
}
IRREGULAR = {"noun": "geese gander\ngeese goose\n", "verb": "hopped hop\nwas be\n", "adj": ""}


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
    monkeypatch.setattr(shipped, "_files", list)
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
    senses = [Sense(*gloss[:3], "", "") for gloss in WordNet.find().senses(word)]
    assert (senses[0].one_line(word) if senses else None) == line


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


def with_definitions(language, word, source, **facts):
    """A dictionary with one defined word and pony, whose definition came from this source."""
    facts["fact_sources"] = "grade=other; definition=mine; labels=other"
    columns = {fact: {word: value} for fact, value in facts.items()}
    folder = make_build(Path("build/mine"), [word, "pony"], language, outputs=(), facts=columns)
    described = {key: Build.open(folder).manifest[key] for key in ("name", "language", "recipe")}
    manifest.write(folder, {**described, "sources": {"mine": {"settings": source}}})
    return Build.open(folder)


@pytest.mark.parametrize(
    ("source", "credit"),
    [
        ({"credit": "Ann's list", "licence": "CC0"}, "from Ann's list (licence: CC0)"),
        ({}, "from mine (see build/mine/NOTICE)"),
        ({"format": "wiktextract"}, "Wiktextract (licence: CC BY-SA 4.0)"),
    ],
)
def test_a_stored_definition_is_given_in_any_language_with_its_credit(source, credit, capsys):
    build = with_definitions("de", "strasse", source, definition="ein\x1b Weg", display="Straße")
    result = wordkiln("define", "Straße", "-d", "mine")
    assert result.out.startswith("Straße\n   1. ein Weg\n") and credit in result.out
    found = define_words(build, ["strasse", "pony"], online=False, wordnet=None)
    assert found == {"strasse": "ein Weg"}
    notes = capsys.readouterr().err
    assert credit in notes and "WordNet" not in notes + result.out + result.err


def test_stored_definitions_come_first_unless_another_source_is_asked_for(wordnet, service):
    facts = {"lemmas": ["goose"], "inflected": True, "parts_of_speech": ["noun"]}
    build = with_definitions("en", "geese", {}, definition="our own bird", **facts)
    service.wiktionary("geese", article("Wiktionary's bird"))

    def defined(online=False, wordnet=None):
        return define_words(build, ["geese", "pony"], online=online, wordnet=wordnet)

    assert defined() == {"geese": "(goose, noun) our own bird", "pony": "(noun) a small horse"}
    assert defined(wordnet=wordnet)["geese"] == "(goose, noun) a honking bird"
    assert defined(online=True)["geese"] == "(noun) Wiktionary's bird"


def test_define_adds_the_other_senses_to_one_that_was_stored_from_wordnet(monkeypatch):
    ours = Sense("hop", "verb", "to jump on one foot", "glossary", shipped.CREDIT)
    monkeypatch.setattr(shipped, "senses", lambda *_, **__: [ours])
    with_definitions("en", "hop", {"format": "wordnet"}, definition="a climbing plant")
    senses = json.loads(wordkiln("define", "hop", "-d", "mine", "--json").out)["senses"]
    assert [sense["definition"] for sense in senses] == ["a climbing plant", "jump"]


def test_an_offered_word_is_not_defined_as_a_name():
    built({"bill": ["bill"], "wa": ["wa"]})
    assert "name" not in wordkiln("define", "bill", "-d", "mine").out
    assert wordkiln("define", "wa", "-d", "mine").out.startswith("No definition")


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
