"""Following the remedy in a reader's message gives the right words."""

import gzip
import re

import pytest
import yaml

from tests.sources.parsers.test_lists import parquet, tarred, workbook, zipped
from tests.sources.parsers.test_shapes import COMBINED, database
from tests.support import reading_of
from wordkiln.config.source import Source
from wordkiln.errors import SourceError
from wordkiln.sources.entries import read_entries
from wordkiln.sources.parsers.decoding import MAX_LINE

PETS = ["cat", "dog"]
TWO_TABLES = "CREATE TABLE a (x); CREATE TABLE b (x); INSERT INTO b VALUES ('cat'), ('dog')"


@pytest.fixture
def message(read, notes):
    def error_or_note(*file, **settings):
        notes.clear()
        try:
            read(*file, **settings)
        except SourceError as error:
            return str(error)
        return "\n".join(notes)

    return error_or_note


@pytest.mark.parametrize(
    ("content", "name", "settings"),
    [
        (b"cat # caf\xe9\ndog\n", "a.txt", {}),
        ("cat\ndog\n", "a.json", {}),
        ("['cat', 'dog',] // mine\n", "a.json", {}),
        ('["cat",\n"dog",\n]', "a.txt", {}),
        ("cat,dog\n", "a.txt", {}),
        ("cat;dog\ndog;cat\n", "a.csv", {}),
        ("cat, dog, " * (MAX_LINE // 9), "a.txt", {}),
        ("cat a small, quiet pet\ndog a loyal, noisy pet\n", "a.txt", {}),
        ('{"cat": ["a pet"], "dog": ["a pet", "a cad"]}', "a.json", {}),
        ("word,votes\nemu,1\ncat,9\ndog,7\n", "a.csv", {"top": 2}),
        (
            COMBINED[: COMBINED.index(" word")] + "word=cat,f=2\nword=dog,f=1",
            "a",
            {"columns": {"frequency": "f"}},
        ),
    ],
    ids=range(11),
)
def test_the_setting_that_a_message_spells_out(read, message, content, name, settings):
    advice = re.search(r"`(\w+: [^`]+)`", message(content, name, **settings))[1]
    source = Source(path=name, **settings | yaml.load(advice, yaml.BaseLoader))
    settings = source.model_dump(exclude_defaults=True, exclude={"path"})
    assert read(content, name, **settings) == PETS
    assert message(content, name, **settings) == ""


@pytest.mark.parametrize(
    ("content", "before", "advice", "after"),
    [
        ("de,en\nKatze,cat\nHund,dog\n", {}, "`column` .* 2 \\('en'\\)", {"column": "en"}),
        (
            "de;en\nKatze;cat\nHund;dog\n",
            {"column": "eng"},
            "`column` .* \\('en'\\)",
            {"column": "en"},
        ),
        ("Katze,cat\nHund,dog\n", {}, "`column` .* 2 \\('cat'\\)", {"column": "2"}),
        ("Tier,n\ncat,3\ndog,1\n", {}, "set `column` to a heading", {"column": "Tier"}),
        (
            "emu,9,1\ncat,1,9\ndog,5,2\n",
            {"top": 2},
            "`frequency_column` .* 3",
            {"top": 2, "frequency_column": "3"},
        ),
        (
            "word,age\nemu,1\ncat,9\ndog,5\n",
            {"top": 2},
            "`frequency_column`",
            {"top": 2, "frequency_column": "age"},
        ),
        (
            "word,n\ncat,1\ndog,2\n",
            {"columns": {"grade": "m"}},
            "`columns.grade` .*'n'",
            {"columns": {"grade": "n"}},
        ),
        (
            "word,rank\ncat,1\ndog,2\n",
            {"columns": {"frequency": "2"}},
            "another name",
            {"columns": {"rank": "2"}},
        ),
        (
            '{"pets": ["cat", "dog"], "trees": ["oak"]}',
            {},
            "pets, trees; set `column`",
            {"column": "pets"},
        ),
        (
            '{"pets": ["cat", "dog"], "words": ["oak", "ash"]}',
            {},
            "not pets; set `column`",
            {"column": "pets"},
        ),
        (
            '{"a": [], "b": [{"de": "x", "en": "cat"}, {"de": "y", "en": "dog"}]}',
            {"column": "b"},
            r"b.2 \('en'",
            {"column": "b.2"},
        ),
        (
            "A = ['oak', 'ash']\nB: list[str] = ['cat', 'dog']",
            {},
            "A, B; set `column`",
            {"column": "B"},
        ),
        (workbook(A=[["oak"]], B=[["cat"], ["dog"]]), {}, "'A', 'B'; set `sheet`", {"sheet": "B"}),
        (database(TWO_TABLES), {}, "'a', 'b'; set `sheet`", {"sheet": "b"}),
        (
            database(TWO_TABLES),
            {"format": "text", "sheet": None},
            "remove `format`",
            {"sheet": "b"},
        ),
        ("cat\ndog\n", {"sheet": "A"}, "remove `sheet`", {}),
        ("cat\ndog\n", {"member": ["a"]}, "remove `member`", {}),
        ("cat\ndog\n", {"format": "edict"}, "remove `format: edict`", {}),
        ("cat\ndog\n", {"format": "jmdict"}, "remove `format: jmdict`", {}),
        ("cat # café\ndog\n", {"encoding": "cp1252"}, "remove `encoding`", {}),
        (zipped({"a": "oak", "b": "cat\ndog"}), {}, "a, b; choose .* `member`", {"member": ["b"]}),
        (
            zipped({"a": "oak", "b": "cat\ndog"}),
            {"member": ["c"]},
            "a, b; correct `member`",
            {"member": ["b"]},
        ),
        (
            zipped({"a": "oak", "b": "cat\ndog"}),
            {"member": ["*"], "top": 2},
            "narrow `member`",
            {"member": ["b"], "top": 2},
        ),
        (
            tarred({"a.50": b"cat\ndog"}),
            {"max_size": 10},
            "raise or remove `max_size`",
            {"max_size": 50},
        ),
    ],
    ids=range(24),
)
def test_the_choice_that_a_message_offers(read, message, content, before, advice, after):
    assert re.search(advice, message(content, **before))
    assert read(content, **after) == PETS


@pytest.mark.parametrize(
    ("content", "settings", "advice", "edited"),
    [
        ("dog 20\ncat 1.234\nemu 2", {"top": 2}, "without thousands", "dog 20\ncat 1234\nemu 1"),
        ("cat 20\nemu 1.234\ndog 2", {"top": 2}, "or as 1.2340", "cat 20\nemu 1.2340\ndog 2"),
        ("1 cat\n2 dog\n4 emu", {"top": 2}, "`rank`", "rank word\n1 cat\n2 dog\n4 emu"),
        ("emu,1\ndog,2\ncat,4", {"top": 2}, "`count`", "word,count\nemu,1\ndog,2\ncat,4"),
        ("word,count\ncat,3\ndog,x", {"top": 2}, "correct or", "word,count\ncat,3\ndog,2"),
        ("word,n\ncat,3\ndog,2.5", {"columns": {"grade": "n"}}, "empty it", "word,n\ncat,3\ndog,"),
        ('word,n\n"cat,1\ndog,2\n', {}, "close or remove", 'word,n\n"cat",1\ndog,2\n'),
        ('["cat", "dog", null]', {}, "or remove it", '["cat", "dog"]'),
        ('["cat", "dog\\ud800"]', {}, "remove it", '["cat", "dog"]'),
        (
            '[{"word": "cat"}, {"wrod": "dog"}]',
            {},
            "put the word there",
            '[{"word": "cat"}, {"word": "dog"}]',
        ),
        ('a = ["cat", "DOG".lower()]', {}, "save the list as data", 'a = ["cat", "dog"]'),
        ('a = ["cat", "dog",', {}, "cut short", 'a = ["cat", "dog",]'),
        (
            "word=cat,f=1\ndog\n",
            {},
            "expected ` word=cat,f=100`",
            "word=cat,f=1\n word=dog,f=100\n",
        ),
        ("cat\n<<<<<<< HEAD\ndog\n", {}, "resolve it", "cat\ndog\n"),
        ("cat\n".encode("utf-16") + b"dog\r\n", {}, "retype it", "cat\ndog\n".encode("utf-16")),
        (
            b"\xef\xbb\xbfcat\nd\xf6g\n",
            {"encoding": "cp1252"},
            "line 2: .* retype it",
            "\ufeffcat\ndog\n",
        ),
        (
            zipped({"word/document.xml": ""}),
            {},
            "Word .* as text, CSV or xlsx",
            workbook(A=[["cat"], ["dog"]]),
        ),
        (
            "INSERT INTO t VALUES ('cat');",
            {},
            "into a SQLite",
            database("CREATE TABLE t (a); INSERT INTO t VALUES ('cat'), ('dog')"),
        ),
        (gzip.compress(b"cat\ndog\n")[:-5], {}, "pack it again", gzip.compress(b"cat\ndog\n")),
        (parquet(word=PETS)[:-5], {}, "write it again", parquet(word=PETS)),
    ],
    ids=range(20),
)
def test_the_edit_that_a_message_asks_for(read, message, content, settings, advice, edited):
    assert re.search(advice, message(content, **settings))
    assert read(edited, **settings) == PETS
    assert message(edited, **settings) == ""


def test_the_source_that_a_hunspell_file_is_pointed_to(tmp_path, message):
    advice = re.search("`hunspell: (.*)`", message("3\ncat/S\ndog/S\nmice\n", "en.dic"))[1]
    (tmp_path / "en.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    found = read_entries(reading_of("mine", {"hunspell": advice})).to_pylist()
    assert sorted(found) == ["cat", "cats", "dog", "dogs", "mice"]
