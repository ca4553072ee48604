"""Regular English endings, forwards and backwards."""

import pyarrow as pa
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordkiln.english.grammar import inflect
from wordkiln.english.suffixes import guess_families, possible_bases

FAMILIES = [
    ("verb", "yeet yeets yeeted yeeting"),
    ("verb", "zhuzh zhuzhes zhuzhed zhuzhing"),
    ("verb", "dox doxes doxed doxing"),
    ("verb", "blog blogs blogged blogging"),
    ("verb", "vape vapes vaped vaping"),
    ("verb", "gamify gamifies gamified gamifying"),
    ("verb", "cosplay cosplays cosplayed cosplaying"),
    ("verb", "emcee emcees emceed emceeing"),
    ("verb", "retie reties retied retying"),
    ("verb", "edit edits edited editing"),
    ("verb", "squat squats squatted squatting"),
    ("noun", "selfie selfies"),
    ("noun", "glitch glitches"),
    ("noun", "soliloquy soliloquies"),
    ("noun", "hypeman hypemen"),
    ("noun", "transhuman transhumans"),
    ("noun", "metanalysis metanalyses"),
    ("adjective", "janky jankier jankiest"),
    ("adjective", "fab fabber fabbest"),
    ("adjective", "bingeable"),
    ("adverb", "lowkey"),
]


def guessed(unknown, words):
    table = guess_families(pa.array(unknown, pa.string()), pa.array(words, pa.string()))
    assert table.column_names == ["entry", "lemmas", "inflected"]
    assert all(table["inflected"].to_pylist())
    return {row["entry"]: row["lemmas"] for row in table.to_pylist()}


@pytest.mark.parametrize(("part", "family"), FAMILIES)
def test_a_new_word_is_inflected_and_traced_back(part, family):
    word, *forms = words = family.split()
    assert inflect(word, part) == forms
    assert guessed(words, words) == {form: [word] for form in forms}


def test_what_only_looks_inflected_is_left_alone():
    words = [
        "dure",
        "during",
        "hi",
        "his",
        "blog",
        "blogger",
        "care",
        "caress",
        "hop",
        "hoped",
        "yeets",
    ]
    assert guessed(words, words) == {}
    assert guessed([], words) == guessed(words, []) == {}


def test_a_comparative_in_ier_is_no_doer():
    words = ["crunching", "crunchy", "crunchiest", "babying", "baby", "babiest"]
    assert guessed(["babier", "crunchier"], words) == {"babier": ["baby"], "crunchier": ["crunchy"]}


def test_a_form_may_have_two_lemmas():
    assert guessed(["lensing"], ["lens", "lense"]) == {"lensing": ["lens", "lense"]}


@settings(max_examples=25)
@given(st.from_regex("[bcs][aeo][bchlnsxy]{1,2}[eoy]?", fullmatch=True))
def test_the_three_uses_of_the_rules_agree(word):
    forms = inflect(word, "verb")
    assert len(forms) == 3
    assert guessed(forms, [word]) == {form: [word] for form in forms}
    assert all((word, "verb") in possible_bases(form) for form in forms)
