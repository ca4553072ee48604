"""wordfreq and simplemma as sources."""

import subprocess
import sys
from importlib import metadata

import pytest

from tests.installed import facts_of
from tests.support import CHECKOUT, reading_of
from wordkiln.config.languages import shipped
from wordkiln.errors import SourceError
from wordkiln.sources.entries import read_table

LIBRARIES = pytest.mark.parametrize("library", ["wordfreq", "simplemma"])


def some_rows(words, **settings):
    pytest.importorskip(*settings)
    table = read_table(reading_of("list", settings)).to_pandas().set_index("entry")
    return table[table.index.isin(words.split())]


@LIBRARIES
def test_a_missing_library_gives_the_install_command(library, monkeypatch):
    monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(SourceError, match=rf"pip install {library}`.*'\.\[facts\]'"):
        reading_of("usage", {library: "de"}).fingerprint()


@LIBRARIES
@pytest.mark.parametrize("language", ["german", "de_DE", "../de", "*"])
def test_an_unknown_language_is_answered_with_the_known_ones(library, language):
    pytest.importorskip(library)
    with pytest.raises(SourceError, match=r"usage: .* has no language .* one of .*\bde, "):
        reading_of("usage", {library: language}).fingerprint()


@LIBRARIES
def test_planning_records_the_version_without_importing_the_library(library):
    pytest.importorskip(library)
    code = (
        "import sys; from wordkiln.sources import Reading, Source\n"
        f"print(Reading('x', Source({library}='de')).fingerprint()['{library}'])\n"
        f"print({{'{library}', 'pyarrow'}} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True)
    assert output.split() == [metadata.version(library), "set()"]


@pytest.mark.slow
def test_german_frequencies_are_the_librarys_and_join_by_played_form():
    wordfreq = pytest.importorskip("wordfreq")
    played = {word: shipped("de").play(word) for word in ("Straße", "Bär", "und")}
    rows = some_rows(" ".join(played.values()), wordfreq="de")
    for word, form in played.items():
        assert rows["frequency"][form] == pytest.approx(wordfreq.zipf_frequency(word, "de"))


def test_greek_has_its_final_sigma():
    wordfreq = pytest.importorskip("wordfreq")
    rows = facts_of(wordfreq="el")
    assert rows["φως"]["frequency"] == pytest.approx(wordfreq.zipf_frequency("φως", "el"))
    assert "φωσ" not in rows


@pytest.mark.slow
def test_lemmas_keep_their_case():
    rows = some_rows("casa casas chica pedro Pedro", simplemma="es")
    assert {entry: ([*row.lemmas], row.inflected) for entry, row in rows.iterrows()} == {
        "casa": ([], False),
        "casas": (["casa"], True),
        "chica": (["chico"], False),
        "Pedro": ([], False),
    }
