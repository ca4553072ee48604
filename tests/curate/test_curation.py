"""The filters: known awkward cases, and agreement with a word-at-a-time version."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.curate.support import curated, fates, prepared, rows
from wordkiln.curate.curation import curate
from wordkiln.curate.statistics import summarise
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

WITH_CH = Language("es-ch", ("a", "c", "ch", "h", "i", "o"))


@pytest.mark.parametrize(
    ("entries", "language", "settings", "expected"),
    [
        ("AA,AAH", "en", {}, "aa aah"),
        ("NASA,McCoy,Paris,Bill,bill,cat", "en", {}, "bill cat"),
        ("NASA,Paris,cat", "en", {"proper_nouns": "keep"}, "cat nasa paris"),
        ("ice cream,x-ray,it's,4x4,cat", "en", {}, "cat"),
        ("café,cafe,naïve", "en", {}, "cafe naive"),
        ("xiv,viii,mix,civic", "en", {"roman_numerals": "drop"}, "civic mix"),
        ("xiv,mix", "en", {}, "mix xiv"),
        ("banana,bandana,ban", "en", {"min_length": 4, "max_distinct": 3}, "banana"),
        ("Haus,laufen,GmbH", "de", {}, "haus laufen"),
        ("Bär,Bar", "de", {}, "bar bär"),
        ("STRAßE,HAUS", "de", {}, "haus strasse"),
        ("caña,cana", "es", {}, "cana caña"),
        ("sää,saa", "fi", {}, "saa sää"),
        ("мой,мои", "ru", {}, "мои мой"),
        ("İNCİ,ILIK", "tr", {}, "inci ılık"),
        ("crème", "nl", {}, "creme"),
        ("nước", Language("vi", tuple("cnoơuư"), strip_accents=True), {}, "nươc"),
        ("chicha,chichao", WITH_CH, {"max_length": 4}, "chicha"),
    ],
)
def test_one_list(entries, language, settings, expected):
    assert list(rows(curated({"a": entries}, language, **settings))) == expected.split()


def test_folding_comes_before_measuring_and_merging():
    words = rows(
        curated({"a": "Maße,Masse,Straße", "b": "Masse"}, "de", include=["a", "b"], max_length=6)
    )
    assert list(words) == ["masse"]
    assert words["masse"]["spellings"] == ["Maße", "Masse"]
    assert words["masse"]["sources"] == ["a", "b"]


def test_a_name_list_removes_only_names():
    lists = {"caseless": "bill,paris,brick", "cased": "Bill,bill,Paris,Brick,brick"}
    assert list(rows(curated(lists, require=["cased"]))) == ["bill", "brick"]
    recipe, language, loaded = prepared(lists, exclude=["cased"])
    loaded["cased"] = loaded["cased"].only_capitalised()
    assert list(rows(curate("game", recipe, language, loaded))) == ["bill", "brick"]


def test_blocklists_hold_whole_literal_words_in_any_case():
    lists = {"a": "class,lassie,lass,big,deal,cat", "block": "LASS,big deal,c.t,c*"}
    assert list(rows(curated(lists, exclude=["block"]))) == [
        "big",
        "cat",
        "class",
        "deal",
        "lassie",
    ]


def test_inflections_are_listed_and_kept():
    lists = {"a": "darn,darns,darned,darnel,dratted,duping", "block": "darn,drat,dupe"}
    recipe, language, loaded = prepared(lists, exclude=["block"])
    curation = curate("game", recipe, language, loaded)
    (report,) = summarise(
        curation, TiledWords.split(curation.table["word"], language), loaded, ["block"], {}
    )["blocklists"]
    assert report["words"] == ["darn"]
    assert report["lookalikes"] == {
        "darned": "darn",
        "darns": "darn",
        "dratted": "drat",
        "duping": "dupe",
    }
    assert list(rows(curation)) == ["darned", "darnel", "darns", "dratted", "duping"]


def test_common_and_hidden_only_mark():
    words = rows(
        curated({"a": "cat,darn", "c": "cat,thats", "h": "darn,drat"}, common=["c"], hide=["h"])
    )
    assert {word: (row["common"], row["hidden"]) for word, row in words.items()} == {
        "cat": (True, False),
        "darn": (False, True),
    }


def test_a_look_alike_letter_is_named():
    (row,) = curated({"a": "\u0441at"}).ledger.to_pylist()
    assert (row["kept"], row["rule"]) == (False, "non-letter")
    assert "U+0441 CYRILLIC SMALL LETTER ES" in row["detail"]


def test_facts_of_a_word():
    row = rows(curated({"a": "quizzes"}))["quizzes"]
    assert (row["length"], row["letters"], row["points"]) == (7, "eiqsuz", 34)
    assert rows(curated({"a": "chica"}, WITH_CH))["chica"]["letters"] == "a c ch i"


@pytest.mark.parametrize(
    ("entries", "language", "word", "display"),
    [
        ("café", "en", "cafe", "café"),
        ("résumé,resume", "en", "resume", "resume"),
        ("CAT,DOG", "en", "cat", "cat"),
        ("Straße", "de", "strasse", "Straße"),
        ("Maße,Masse", "de", "masse", "Masse"),
        ("Essen,essen", "de", "essen", "essen"),
        ("φως", Language("el", tuple("σφω"), folds={"ς": "σ"}), "φωσ", "φως"),
    ],
)
def test_the_spelling_to_show(entries, language, word, display):
    assert rows(curated({"a": entries}, language))[word]["display"] == display


def test_blocking_one_of_two_words_that_fold_alike_names_the_clash():
    def warnings(blocked):
        lists = {"a": "pêche,péché,eau", "b": blocked}
        return curated(lists, "fr_FR_no_diacritics", exclude=["b"]).warnings

    (clash,) = warnings("pêche")
    assert "péché (with pêche)" in clash
    assert warnings("peche") == warnings("pêche,péché") == []


def test_a_note_reaches_the_ledger_from_the_list_that_decided():
    lists = {
        "a": {"cat": {"note": "a pet"}, "darn": {"note": "to mend"}, "drat": {}},
        "add": {"yeet": {"note": "players asked"}},
        "block": {"darn": {"note": "rude"}},
        "hide": {"drat": {"note": "mild"}},
    }
    curation = curated(lists, allow=["add"], exclude=["block"], hide=["hide"])
    notes = {"cat": "a pet", "drat": "mild", "yeet": "players asked"}
    assert {word: row["note"] for word, row in rows(curation).items()} == notes
    assert {word: row["note"] for word, row in fates(curation).items()} == notes | {"darn": "rude"}


def test_only_a_dictionarys_own_blocklist_outweighs_an_allow_list():
    lists = {"a": "cat", "add": "dog,emu", "shared": "dog", "game.block": "emu"}
    curation = curated(lists, allow=["add"], exclude=["game.block", "shared"])
    assert list(rows(curation)) == ["cat", "dog"]


def plain_rule(entry, source, lists, limits):
    def has(name, ordinary=False):
        return any(e.lower() == word and (e.islower() or not ordinary) for e in lists[name])

    word = entry.lower()
    is_free = source == "allow"
    votes = sum(has(name, ordinary=True) for name in ("one", "two"))
    tests = {
        "hyphen": "-" in word,
        "non-letter": not re.fullmatch("[a-z]+", word),
        "capitals": not is_free and entry[1:] != word[1:],
        "proper-noun": not is_free and entry != word,
        "too-short": len(word) < limits["min_length"],
        "too-long": len(word) > limits["max_length"],
        "too-many-distinct": len(set(word)) > limits["max_distinct"],
        "too-few-sources": not is_free and votes < limits["min_sources"],
        "not-in-required": not is_free and not has("require", ordinary=True),
        "excluded": not is_free and has("exclude"),
        "hidden": has("hide"),
        "allowed": is_free,
        "included": True,
    }
    return next(rule for rule, fits in tests.items() if fits)


ENTRIES = st.lists(st.text("aaabbbcA-'", min_size=1, max_size=4), max_size=8, unique=True)
# The lower-case words keep a list from counting as all capitals, and make lists overlap.
LISTS = ENTRIES.map(lambda entries: list(dict.fromkeys([*entries, "ab", "abb"])))


@given(
    st.fixed_dictionaries(
        dict.fromkeys(["one", "two", "require"], LISTS)
        | dict.fromkeys(["exclude", "hide", "allow"], ENTRIES)
    ),
    st.fixed_dictionaries(
        {
            "min_length": st.integers(1, 2),
            "max_length": st.integers(2, 4),
            "max_distinct": st.integers(1, 3),
            "min_sources": st.integers(1, 2),
        }
    ),
)
def test_every_entry_gets_the_rule_of_a_plain_version(lists, limits):
    roles = {role: [role] for role in ("require", "exclude", "hide", "allow")}
    texts = {name: ",".join(entries) for name, entries in lists.items()}
    curation = curated(texts, include=["one", "two"], **roles, **limits)
    expected = {
        (source, entry): plain_rule(entry, source, lists, limits)
        for source in ("one", "two", "allow")
        for entry in lists[source]
    }
    assert {(r["source"], r["entry"]): r["rule"] for r in curation.ledger.to_pylist()} == expected
    kept = {
        e.lower() for (_, e), rule in expected.items() if rule in ("hidden", "allowed", "included")
    }
    assert list(rows(curation)) == sorted(kept)
