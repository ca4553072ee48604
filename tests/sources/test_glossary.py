"""A glossary as a source, and what the forms of its words take from it."""

from pathlib import Path

import pytest

from tests.curate.support import rows, word_list
from tests.projects import build, words_of, write_project
from tests.support import wordkiln
from wordkiln.config.languages import shipped
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import Source
from wordkiln.curate.curation import curate
from wordkiln.errors import SourceError
from wordkiln.formats import familiarity, table
from wordkiln.formats.manifest import Build
from wordkiln.release.freshness import of_folder
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
from wordkiln.sources.word_list import WordList

HEADER = "word|part of speech|known|age|labels|definition\n"
ROWS = """\
awful|adjective|5|6||very bad
awfuller||1|18||
curate|noun|2|18|british|a priest's helper
drink|noun|5|6||a liquid to swallow
drink|verb|5|6||to swallow a liquid
leaf|noun|4|6||a flat, green part of a plant
leave|verb|5|6||to go away
shot|noun|5|6||one firing of a gun
shot|verb|1|18|archaic, adult|
"""
FORMS = {
    "awfuller": (["awful"], "adjective"),
    "curates": (["curate"], "noun"),
    "curated": (["curate"], "verb"),
    "drinks": (["drink"], "verb"),
    "drinking": (["drink"], "verb"),
    "drank": (["drink"], "verb"),
    "leaves": (["leaf", "leave"], "noun"),
    "shot": (["shoot"], "verb"),
    "shotted": (["shot"], "verb"),
}


@pytest.fixture(autouse=True)
def _folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def save(text, path="g/a.tsv", encoding="utf-8"):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(text.replace("|", "\t").encode(encoding))


def read():
    return read_table(Reading("glossary", Source(glossary="g")))


@pytest.fixture
def words():
    save(HEADER + ROWS)
    facts = {
        form: {"lemmas": lemmas, "inflected": True, "parts_of_speech": [part]}
        for form, (lemmas, part) in FORMS.items()
    }
    lists = {"glossary": WordList.of("glossary", read(), shipped("en"))}
    lists["forms"] = word_list("forms", facts)
    recipe = Dictionary(language="en", include=["glossary", "forms"])
    return rows(curate("game", recipe, shipped("en"), lists))


@pytest.mark.parametrize(
    ("word", "known", "labels", "definition"),
    [
        ("shot", 5, [], "one firing of a gun"),
        ("shotted", 1, ["archaic", "adult"], None),
        ("curates", 2, ["british"], "a priest's helper"),
        ("curated", None, None, None),
        ("drinks", 5, [], "a liquid to swallow"),
        ("drinking", 5, [], "to swallow a liquid"),
        ("drank", 5, [], "to swallow a liquid"),
        ("leaves", 5, [], "to go away"),
        ("awfuller", 1, [], "very bad"),
    ],
)
def test_a_form_takes_the_row_that_it_inflects(words, word, known, labels, definition):
    row = words[word]
    assert (row["known"], row["labels"], row["definition"]) == (known, labels, definition)


def test_the_first_lemma_and_part_of_speech_are_those_of_the_definition(words):
    assert (words["leaves"]["lemmas"][0], words["leaves"]["parts_of_speech"][0]) == (
        "leave",
        "verb",
    )
    assert (words["shot"]["inflected"], words["awfuller"]["inflected"]) == (False, True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_from_a_spreadsheet_is_read_as_a_clean_one(encoding):
    save(HEADER + ROWS)
    clean = read()
    quoted = ROWS.replace("archaic, adult|", '"Archaic, adult"').replace("very bad", "very bad |")
    save((HEADER.title() + quoted + "|||||\n").replace("\n", "\r\n"), encoding=encoding)
    assert read() == clean


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "TRUE|adjective|5.0|6.0||not false\ntased\n",
        "My words\n\n" + HEADER + 'true|adjective|5|6||"not\nfalse"\ntased|||||\n',
        "age;Word;mine;part_of_speech;known;definition;labels\n"
        "6;true;ok;adjective;5;not false;\n;tased;;;;;\n",
    ],
)
def test_a_spreadsheet_may_retype_cells_and_move_columns(text):
    save(HEADER + "true|adjective|5|6||not false\ntased|||||\n")
    clean = read()
    save(text)
    assert read() == clean


def test_a_file_that_has_lost_its_header_or_rows_is_named():
    save(ROWS)
    with pytest.raises(SourceError, match=r"a\.tsv is no glossary, as it lacks the headings"):
        read()
    save(HEADER + ROWS)
    save("", "g/b.tsv")
    read_table(reading := Reading("glossary", Source(glossary="g")))
    assert reading.notes == ["g/b.tsv has no rows; restore it, or delete it"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER.replace("|age", ""), "line 1: the header needs exactly one column `age`"),
        (ROWS + HEADER, "line 1: this row is above the header; move line 10"),
        (HEADER + "<<<<<<< HEAD\n", "line 2: this is the mark of a merge conflict"),
        (HEADER + 'cat|noun|5|6||"a pet\ndog|noun|5|6||a pet\n', "line 2: a quotation mark"),
        (HEADER + "cat|noun|7|6||a pet\n", "line 2: known cannot be '7'; choose from 0, 1"),
        (HEADER + "cat|noun|5|7||a pet\n", "line 2: age cannot be '7'"),
        (HEADER + "cat|nuon|5|6||a pet\n", "line 2: part of speech cannot be 'nuon'"),
        (HEADER + "cat|noun|5|6|a pet\n", "line 2: labels cannot be 'a'"),
        (HEADER + "cat noun 5 6 a pet\n", "line 2: expected 6 cells"),
        (HEADER + "cat|noun|5|6||a|pet\n", "line 2: a cell has no column name"),
        (HEADER + "cat|noun|5|6||a pet\n\ncat|noun|2|18||a whip\n", "line 4: cat already has"),
    ],
)
def test_a_bad_row_is_named(text, message):
    save(text)
    with pytest.raises(SourceError, match=f"g/a.tsv, {message}"):
        read()


@pytest.mark.slow
def test_a_build_rates_words_and_a_projects_own_known_stays_its_own(tmp_path):
    save(HEADER + ROWS)
    Path("own.csv").write_text("word,known,age\ncat,often,4.5\ndog,seldom,7.5\nemu,often,8\n")
    plain = {"language": "en", "outputs": []}
    config = {
        "sources": {
            "glossary": {"glossary": "g"},
            "own": {"path": "own.csv", "columns": {"known": "known", "age": "age"}},
        },
        "dictionaries": {
            "rated": plain
            | {"include": "glossary", "rules": {"name": "r", "drop": "known < 2 or british"}},
            "mine": plain
            | {"include": "own", "rules": {"name": "r", "drop": "known == 'seldom' or age > 5"}},
            "named": plain
            | {"include": "own", "facts": "adult", "rules": {"name": "r", "drop": "adult"}},
        },
    }
    build(write_project(tmp_path, config, adult="emu"))
    assert words_of(tmp_path, "rated") == ["awful", "drink", "leaf", "leave", "shot"]
    assert (words_of(tmp_path, "mine"), words_of(tmp_path, "named")) == (["cat"], ["cat", "dog"])

    rated, mine = (Build.open(tmp_path / "build" / name) for name in ("rated", "mine"))
    assert table.read(mine, ["known", "age"]).to_pylist() == [{"known": "often", "age": 4.5}]
    assert not familiarity.familiarity(familiarity.columns(mine)).any()
    _, drink, leaf, *_ = familiarity.familiarity(familiarity.columns(rated))
    assert drink > leaf > 0
    assert "a liquid to swallow" in wordkiln("define", "drink", "-d", "rated").out

    assert of_folder(rated.folder) is None
    save(HEADER + "zebra|noun|5|6||a striped horse\n", "g/z.tsv")
    assert "older than g/z.tsv" in of_folder(rated.folder)
