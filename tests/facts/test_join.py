"""Facts on the word table, against a word-at-a-time join."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.curate.support import curated, rows
from wordkiln.errors import BuildError

FACTS = st.fixed_dictionaries(
    {
        "definition": st.none() | st.sampled_from(["x", "y"]),
        "labels": st.none() | st.lists(st.sampled_from(["slang", "rare", "medical"]), unique=True),
    }
)
SOURCE = st.dictionaries(st.sampled_from(["a", "b", "c", "d"]), FACTS, min_size=1)


@given(st.fixed_dictionaries({"own": SOURCE, "first": SOURCE, "second": SOURCE}))
def test_the_first_to_know_gives_a_value_and_lists_are_merged(lists):
    words = rows(curated(lists, include=["own"], facts=["first", "second"]))
    assert words.keys() == lists["own"].keys()
    for word, row in words.items():
        known = {n: lists[n][word] for n in ("first", "second", "own") if word in lists[n]}
        definers = [name for name, facts in known.items() if facts["definition"]][:1]
        labelled = {n: facts["labels"] for n, facts in known.items() if facts["labels"] is not None}
        merged = list(dict.fromkeys(label for labels in labelled.values() for label in labels))
        assert row["definition"] == (known[definers[0]]["definition"] if definers else None)
        assert row["labels"] == (merged if labelled else None)
        givers = {"definition": definers, "labels": [n for n, labels in labelled.items() if labels]}
        expected = {f"{fact}={','.join(names)}" for fact, names in givers.items() if names}
        assert set(filter(None, (row["fact_sources"] or "").split("; "))) == expected


def test_a_name_speaks_only_for_a_word_with_no_ordinary_entry():
    facts = {
        "Bill": {"definition": "a man"},
        "bill": {"grade": 10},
        "Paris": {"definition": "a city"},
    }
    words = rows(curated({"a": "bill,paris", "f": facts}, facts=["f"]))
    assert (words["bill"]["definition"], words["paris"]["definition"]) == (None, "a city")


def test_spellings_of_one_word_pool_what_they_know():
    facts = {
        "Essen": {"frequency": 5.0, "grade": 20, "inflected": True, "lemmas": ["Esse"]},
        "essen": {"frequency": 5.0, "grade": 10, "inflected": False},
    }
    row = rows(curated({"a": "essen", "f": facts}, "de", facts=["f"]))["essen"]
    assert [row[name] for name in facts["Essen"]] == [5.3, 10, False, ["esse"]]


def test_a_form_has_the_definition_of_a_lemma_that_is_not_in_the_dictionary():
    lists = {
        "a": "cats",
        "forms": {"cats": {"lemmas": ["cat"]}},
        "gloss": {"cat": {"definition": "a pet"}},
    }
    row = rows(curated(lists, facts=["forms", "gloss"]))["cats"]
    assert (row["definition"], row["fact_sources"]) == ("a pet", "lemmas=forms; definition=gloss")


def test_one_name_for_two_kinds_of_fact_is_refused():
    lists = {"a": {"cat": {"size": 1}}, "b": {"cat": {"size": "small"}}}
    with pytest.raises(BuildError, match="size is string in b, int64 in a"):
        curated(lists, facts=["b"])


@given(
    st.lists(st.sets(st.sampled_from(["saw", "see"])), min_size=3, max_size=3),
    st.booleans(),
)
def test_the_first_source_to_define_a_form_or_its_lemma_defines_the_form(defined, is_inflected):
    glosses = {
        f"gloss{number}": {word: {"definition": f"{word} {number}"} for word in (*own, "other")}
        for number, own in enumerate(map(sorted, defined))
    }
    forms = {"saw": {"lemmas": ["see"], "inflected": is_inflected}}
    row = rows(curated({"a": "saw", "forms": forms, **glosses}, facts=["forms", *glosses]))["saw"]
    offers = [(name, word) for name in glosses for word in ("saw", "see") if word in glosses[name]]
    if not is_inflected:  # A word of its own keeps its own meaning, whoever gives it.
        offers.sort(key=lambda offer: offer[1] != "saw")
    expected = [(glosses[name][word]["definition"], name) for name, word in offers[:1]]
    credited = row["fact_sources"].partition("definition=")[2]
    assert [(row["definition"], credited)] == (expected or [(None, "")])
