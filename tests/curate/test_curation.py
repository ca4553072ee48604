"""The filters: known awkward cases, and agreement with a word-at-a-time version."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.columns import strings
from wordkiln.config.languages import shipped
from wordkiln.config.schema import Dictionary
from wordkiln.curate import health
from wordkiln.curate.filters import curate
from wordkiln.curate.lists import WordList
from wordkiln.curate.statistics import summarise
from wordkiln.errors import SourceError
from wordkiln.language import Language

WITH_CH = Language("es-ch", ("a", "c", "ch", "h", "i", "o"))


def prepared(lists, language="en", **settings):
    """Lists are texts of entries split by commas. The first is included unless the recipe says."""
    language = shipped(language) if isinstance(language, str) else language
    recipe = Dictionary(**{"language": "x", "include": [next(iter(lists))], **settings})
    loaded = {
        name: WordList.of(name, strings([entry for entry in text.split(",") if entry]), language)
        for name, text in lists.items()
    }
    return recipe.model_dump(), language, loaded


def curated(lists, language="en", **settings):
    return curate(*prepared(lists, language, **settings), {})


def rows(curation):
    return {row["word"]: row for row in curation.table.to_pylist()}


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
    assert list(rows(curate(recipe, language, loaded, {}))) == ["bill", "brick"]


def test_blocklists_hold_whole_literal_words_in_any_case():
    lists = {"a": "class,assess,ass,big,deal,cat", "block": "ASS,big deal,c.t,c*"}
    assert list(rows(curated(lists, exclude=["block"]))) == [
        "assess",
        "big",
        "cat",
        "class",
        "deal",
    ]


def test_inflections_are_listed_and_kept():
    lists = {"a": "darn,darns,darned,darnel,dratted,duping", "block": "darn,drat,dupe"}
    recipe, language, loaded = prepared(lists, exclude=["block"])
    curation = curate(recipe, language, loaded, {})
    (report,) = summarise(curation, {"block": loaded["block"]})["blocklists"]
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


def warnings_for(entries, role="include", *, may_be_empty=False):
    recipe, _, loaded = prepared({"other": "cat", "a": entries}, **{role: ["a"]})
    return " ".join(health.inspect(loaded["a"], recipe, label="a.txt", may_be_empty=may_be_empty))


def warnings_for_line(line):
    recipe, language, _ = prepared({"other": "cat"}, exclude=["a"])
    entries = WordList.of("a", strings(["darn", "drat", line]), language)
    return " ".join(health.inspect(entries, recipe, label="a.txt", may_be_empty=False))


def test_a_useless_list_is_never_a_quiet_success():
    with pytest.raises(SourceError, match=r"a\.txt has no entries"):
        warnings_for("")
    with pytest.raises(SourceError, match="'кот' with 'к'"):
        warnings_for("кот")
    assert "2 of the 3 entries" in warnings_for("cat,кот,пёс")
    assert "has no entries" in warnings_for("", "exclude")
    assert "U+0441" in warnings_for("dog,emu,\u0441at", "exclude")
    assert "'heck, gosh'" in warnings_for_line("heck, gosh")
    assert "`proper_nouns: keep`" in warnings_for("Cat,Dog")
    assert warnings_for("", may_be_empty=True) == warnings_for("cat,dog,it's") == ""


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
