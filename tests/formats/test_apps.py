"""`words.json` and `words.sqlite`."""

import json
import re
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from tests.support import CHECKOUT, make_build, make_lexicon
from wordkiln.errors import BuildError
from wordkiln.formats import manifest, words_json, words_sqlite
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build

WORDS = ["null", "least", "steal", "tassel", "darn"]
HOSTILE = '</script><!-- a & b \u2028 \'); DROP TABLE words; --\n"é"'
FACTS = {
    "definition": {"steal": HOSTILE},
    "frequency": {"least": 5.25, "null": float("nan"), "darn": float("inf")},
    "lemmas": {"least": ["little"], "null": []},
    "note": {"darn": "for maintainers"},
    'odd "name"': {"tassel": 3},
    "_working": {"darn": 1},
    "fact_sources": {"least": ["frequency=counts"]},
}
FORMATS = pytest.mark.parametrize("module", [words_json, words_sqlite])


def built(folder, **more):
    settings = {"facts": FACTS, "hidden": ["darn"], "common": ["least"], "notice": "© <Us>"}
    folder = make_build(folder / "game", WORDS, outputs=["json", "sqlite"], **settings | more)
    return Build.open(folder)


def query(build, statement):
    with closing(sqlite3.connect(build.folder / words_sqlite.FILE)) as database:
        return database.execute(statement).fetchall()


def reopened(build):
    manifest.write(build.folder, {k: build.manifest[k] for k in ("name", "language", "recipe")})
    return Build.open(build.folder)


def test_json_has_the_flags_the_known_facts_and_the_credits(tmp_path):
    text = built(tmp_path).read(words_json.FILE).decode()
    document = json.loads(text, parse_constant=pytest.fail)
    darn, least, null, steal, _ = document["words"]
    assert (document["format_version"], document["notice"]) == (1, "© <Us>")
    assert least == {
        "word": "least",
        "hidden": False,
        "common": True,
        "frequency": 5.25,
        "lemmas": ["little"],
        "definition": None,
        'odd "name"': None,
    }
    assert (darn["hidden"], darn["frequency"], null["word"]) == (True, None, "null")
    assert steal["definition"] == HOSTILE
    assert not set(text) & set("<>&\u2028\u2029")


def test_sqlite_has_the_same(tmp_path):
    build = built(tmp_path)
    assert query(build, "SELECT * FROM words WHERE word IN ('least', 'null', 'steal')") == [
        ("least", 5, "aelst", "aelst", 0, 1, 5.25, '["little"]', None, None),
        ("null", 4, "llnu", "lnu", 0, 0, None, "[]", None, None),
        ("steal", 5, "aelst", "aelst", 0, 0, None, None, HOSTILE, None),
    ]
    assert dict(query(build, "SELECT * FROM about"))["notice"] == "© <Us>"
    assert query(build, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize("chosen", [[], ["note", "grade"]])
def test_the_recipe_chooses_the_facts(tmp_path, chosen):
    build = built(tmp_path, export=chosen)
    first = json.loads(build.read(words_json.FILE))["words"][0]
    assert list(first) == ["word", "hidden", "common", *chosen]
    columns = {name for [name] in query(build, "SELECT name FROM pragma_table_info('words')")}
    assert columns == {*first, "length", "anagram_key", "letters"}


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"export": ["frequncy"]}, "'frequncy', which is no fact; choose from .*frequency"),
        ({"export": ["_working"]}, "no fact"),
        ({"export": ["fact_sources"]}, "no fact"),
        ({"facts": {"Anagram_Key": {"darn": 1}}}, "two columns named anagram_key; rename"),
    ],
)
def test_a_column_that_cannot_be_exported_is_named(tmp_path, settings, message):
    with pytest.raises(BuildError, match=message):
        built(tmp_path, **settings)


def test_the_manuals_queries_use_indexes(tmp_path):
    build = built(tmp_path)
    queries = re.findall("(?m)^SELECT .*?;", (CHECKOUT / "docs/formats.md").read_text("utf-8"))
    assert [query(build, each) for each in queries] == [
        [(0, 1)],
        [("least",), ("steal",)],
        [("least",), ("steal",), ("tassel",)],
    ]
    for each in queries:
        assert query(build, f"EXPLAIN QUERY PLAN {each}")[0][-1].startswith("SEARCH")


@FORMATS
def test_the_bytes_do_not_depend_on_the_tables_chunks(tmp_path, module):
    build = built(tmp_path)
    lexicon = Lexicon.read(build)
    module.check(build, lexicon)
    chunked = type(lexicon.table).from_batches(lexicon.table.to_batches(2))
    module.write(replace(lexicon, table=chunked), tmp_path)
    assert (tmp_path / module.FILE).read_bytes() == build.read(module.FILE)


@FORMATS
def test_checking_notices_a_wrong_word_flag_or_credit(tmp_path, module):
    build = built(tmp_path, facts={})
    right = {"words": WORDS, "hidden": ["darn"], "common": ["least"], "notice": "© <Us>"}
    for change, message in (
        ({"words": WORDS[1:]}, "lacks null"),
        ({"hidden": []}, "wrong row for darn"),
        ({"notice": ""}, "wrong notice"),
    ):
        module.write(make_lexicon(**right | change), build.folder)
        with pytest.raises(BuildError, match=message):
            module.check(reopened(build), Lexicon.read(build))
    sound = (build.folder / module.FILE).read_bytes()
    for data in (b"", b"[]", sound[: len(sound) // 2]):
        (build.folder / module.FILE).write_bytes(data)
        with pytest.raises(BuildError, match="malformed"):
            module.check(reopened(build), Lexicon.read(build))


def test_checking_notices_a_missing_index(tmp_path):
    build = built(tmp_path)
    query(build, "DROP INDEX words_by_letters")
    with pytest.raises(BuildError, match="wrong table or index"):
        words_sqlite.check(reopened(build), Lexicon.read(build))
