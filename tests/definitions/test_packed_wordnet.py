"""Definitions on a machine with no WordNet but the one that comes with Wordkiln."""

import random
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.installed import need
from tests.support import wordkiln
from wordkiln.definitions import shipped
from wordkiln.english import wordnet
from wordkiln.english.wordnet import WordNet


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return tmp_path_factory.mktemp("cache")


@pytest.fixture(autouse=True)
def _fresh_machine(monkeypatch, cache):
    monkeypatch.setattr(wordnet, "USUAL_FOLDERS", ())
    monkeypatch.delenv("WORDKILN_WORDNET", raising=False)
    monkeypatch.setenv("WORDKILN_CACHE", str(cache))


@pytest.mark.slow
def test_it_is_unpacked_once_even_by_several_at_a_time(cache, monkeypatch):
    with ThreadPoolExecutor(2) as pool:
        found = list(pool.map(lambda _: WordNet.find().senses("geese")[0].headword, range(2)))
    assert found == ["goose", "goose"]
    assert not list(cache.rglob("*.partial"))
    monkeypatch.setattr(wordnet.wordnet_files, "unpack", None)
    assert wordkiln("define", "loaves").out.startswith("loaf (noun)\n")


@pytest.mark.slow
def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "file"))
    assert wordkiln("define", "geese").out.startswith("goose (noun)\n")


@pytest.mark.slow
def test_a_damaged_cache_is_mended_as_the_error_says():
    folder = WordNet.find().folder
    (folder / "data.noun").write_bytes(b"")
    assert f"{folder} is damaged" in (complaint := wordkiln("define", "goose").err)
    assert "delete that folder" in complaint
    shutil.rmtree(folder)
    assert wordkiln("define", "goose").status == 0


@pytest.mark.parametrize("word", ["dike", "dikes", "spade", "frog", "boy", "tart"])
def test_an_offensive_sense_is_not_shown_beside_another(word):
    shown = wordkiln("define", word).out
    assert "1. " in shown and not re.search("offensive|French|sexual", shown)


def test_a_word_with_no_other_sense_is_still_explained(monkeypatch):
    monkeypatch.setattr(shipped, "_files", list)
    assert "disparaging" in wordkiln("define", "runt").out


@pytest.mark.parametrize(
    ("word", "first"),
    [("years", "year"), ("are", "be"), ("building", "building"), ("involucra", "involucre")],
)
def test_a_plain_form_is_defined_by_its_lemma(word, first):
    assert WordNet.find().senses(word)[0].headword == first


def test_the_forms_and_capitals_of_a_word():
    database = WordNet.find()
    families = "lynch lynched lynches lynching; run ran running runs; loaf loaves; mouse mice"
    for word, *forms in map(str.split, families.split("; ")):
        assert set(forms) <= set(database.forms_of(word))
    assert len(database.forms_of("lynch")) == len(database.forms_of("run")) == 3
    assert database.forms_of("information") == database.forms_of("zzz") == []
    capitals = {"paris": "Paris", "nasa": "NASA", "bill": None, "who": None, "zzz": None, "": None}
    assert {word: database.capitalised(word) for word in capitals} == capitals


@pytest.mark.slow
def test_it_gives_the_senses_that_wordnets_own_program_does():
    need("wordnet", program="wn")
    database = WordNet.find()
    lines = (database.folder / "index.verb").read_text().splitlines()
    verbs = [word for line in lines if (word := line.split()[0]).isalpha()]
    sample = random.Random(1).sample(verbs, 30)
    words = [form for word in sample for form in (word, *database.forms_of(word))]
    for word in [*words, "geese", "better", "ran", "happiest", verbs[0], verbs[-1]]:
        overview = subprocess.run(["wn", word, "-over"], capture_output=True, text=True).stdout
        glosses = re.findall(r"^\d+\. .*? -- \((.*)\)$", overview, re.MULTILINE)
        ours = {sense.text for sense in database.senses(word)}
        assert len(ours) == len(set(glosses)), word
        assert all(any(gloss.startswith(text) for text in ours) for gloss in glosses), word
