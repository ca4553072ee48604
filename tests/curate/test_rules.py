"""Rules over the word table, against a word-at-a-time version and against pandas' own `query`."""

import re

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.curate.support import curated, fates, rows
from wordkiln.config import expressions
from wordkiln.errors import ConfigError

WORDS = {
    "cat": {"frequency": 4.8, "grade": 10, "parts_of_speech": ["noun"], "inflected": False},
    "cats": {"frequency": 4.1, "grade": 10, "inflected": True, "lemmas": ["cat"]},
    "yeet": {"frequency": 1.9, "labels": ["slang"], "parts_of_speech": ["verb"]},
    "dosh": {"grade": 70, "labels": ["slang", "dialect"], "parts_of_speech": ["noun"]},
    "zzz": {},
}


def dropped_by(expression, words=WORDS, **lists):
    rules = [{"name": "mine", "drop": expression}]
    return set(words) - set(rows(curated({"a": words, **lists}, rules=rules, facts=list(lists))))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("inflected", "cats"),
        ("not inflected", "cat yeet dosh zzz"),
        ("inflected == false", "cat"),
        ("frequency < 2.5", "yeet"),
        ("frequency != 4.8", "cats yeet"),
        ("not frequency >= 2.5", "yeet dosh zzz"),
        ("grade not in [10, 20]", "dosh"),
        ("frequency.isna()", "dosh zzz"),
        ("frequency.fillna(0) < 2", "yeet dosh zzz"),
        ("slang and not noun", "yeet"),
        ("slang & ~noun | length == 3", "yeet cat zzz"),
        ("noun == slang", "cats dosh zzz"),
        ("'dialect' in labels", "dosh"),
        ('"cat" in lemmas', "cats"),
        ("lemmas.str.len() > 0", "cats"),
        ("word.str.endswith(('s', 'sh'))", "cats dosh"),
        (r"word.str.contains(r'(.)\1')", "yeet zzz"),
        ("word.str.contains('a|&')", "cat cats"),
        ("word.str[-1] == 't'", "cat yeet"),
        ("word.str[:2] in ['ca', 'zz']", "cat cats zzz"),
        ("definition.str.contains('x')", ""),
        ("definition.str.contains('x', na=True)", "cat cats yeet dosh zzz"),
        ("not `word-list`", "cats yeet dosh"),
    ],
)
def test_expressions(expression, expected):
    assert dropped_by(expression, **{"word-list": "cat,zzz,emu"}) == set(expected.split())


@pytest.mark.parametrize(
    "expression",
    [
        "1 < frequency <= 4.1 & grade != 70",
        "grade == [20, 35] | word == 'emu'",
        "~(length > 3) and frequency * 2 - 1 > -grade / 10",
        "word.str.count('[aeiou]') % 2 == 0",
        "grade.between(10, 35) and not word.isin(['cat'])",
    ],
)
def test_known_values_are_judged_as_pandas_would(expression):
    frame = pd.DataFrame(
        {
            "word": ["cat", "cats", "emu", "yeet"],
            "frequency": [4.8, 4.1, 3, 1.9],
            "grade": [10, 10, 70, 35],
        }
    )
    words = frame.set_index("word").to_dict("index")
    expected = frame.assign(length=frame["word"].str.len()).query(expression, engine="python")
    assert 0 < len(expected) < len(frame)
    assert dropped_by(expression, words) == set(expected["word"])


@pytest.mark.parametrize(
    ("expression", "left"),
    [
        (r"display.str.contains(r'\W')", {"cafe", "cat"}),
        (r"display.str.contains(pat=r'f\b')", {"cafe", "cat"}),
        (r"display.str.count(r'\w') == 4", {"cat"}),
        (r"definition.str.fullmatch(r'\w+')", {"cat"}),
    ],
)
def test_a_pattern_knows_letters_beyond_ascii(expression, left):
    words = {"café": {"definition": "καφενείο"}, "cat": {}}
    assert set(rows(curated({"a": words}, rules=[{"name": "mine", "drop": expression}]))) == left


def test_the_ledger_names_the_rule_and_its_values_and_the_unjudged_are_counted():
    rules = [
        {"name": "inflection", "drop": "inflected"},
        {"name": "rare", "drop": "frequency < 2.5"},
        {"name": "buzz", "hide": "word.str.endswith('z')"},
    ]
    curation = curated({"a": WORDS}, rules=rules)
    assert {word: (r["kept"], r["rule"], r["detail"]) for word, r in fates(curation).items()} == {
        "cat": (True, "included", ""),
        "cats": (False, "inflection", "inflected is true"),
        "dosh": (True, "included", ""),
        "yeet": (False, "rare", "frequency is 1.9"),
        "zzz": (True, "buzz", "word.str.endswith('z')"),
    }
    counts = [(r["name"], r["words"], r["unjudged"], r["unknown"]) for r in curation.rules]
    assert counts == [
        ("inflection", 1, 3, ["inflected"]),
        ("rare", 1, 2, ["frequency"]),
        ("buzz", 1, 0, []),
    ]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("tone > 2", "2 is a number, where the rule needs text"),
        ("size", "size is a number, where the rule needs true or false"),
        ("size == '3'", "'3' is text, where the rule needs a number"),
        ("size in ['3']", "'3' is text, where the rule needs a number"),
        ("'l' in tone", "`in` takes a list"),
    ],
)
def test_a_value_of_the_wrong_kind_is_an_error_that_names_the_rule(expression, message):
    with pytest.raises(ConfigError, match=f"rule mine .*{message}"):
        dropped_by(expression, {"cat": {"tone": "low", "size": 3}})


@pytest.mark.parametrize(
    "expression",
    [
        'word.str[().__class__.__name__.__len__():] == "zz"',
        'word.str[::"a".__len__()] == "zz"',
        'word.str[[1][5]] == "a"',
        'word.str[::0] == "a"',
        'word.str[1, 2] == "a"',
        'word in ["ab".str[0]]',
        'word.str.contains("a".upper())',
        'word.str.contains("a", na=().__class__)',
        'word.str.contains("a", **{"case": 0})',
        'word.fillna("a", inplace=True) == "a"',
        'word.str.contains("a{99999999999}")',
        'word.str.contains("[[:alpha:]]")',
        pytest.param(f'word.str.contains("{"(" * 900}{")" * 900}")', id="deep pattern"),
        pytest.param("length" + "+1" * 900 + " > 1", id="long sum"),
        pytest.param("not " * 400 + "hidden", id="many nots"),
    ],
)
def test_only_the_listed_syntax_is_accepted_anywhere(expression):
    with pytest.raises(ValueError, match=r"; |plain values"):
        expressions.check(expressions.parse(expression), {"word": "text", "length": "number"})


@pytest.mark.parametrize(
    ("expression", "in_python"),
    [
        ('text.str.count("^a") > 1', lambda text: len(re.findall("^a", text)) > 1),
        ('text.str.count("a*") == 2', lambda text: len(re.findall("a*", text)) == 2),
        ('text.str.match("x|b")', lambda text: re.match("x|b", text)),
        ('text.str.fullmatch("a|b")', lambda text: re.fullmatch("a|b", text)),
        (r'text.str.contains(r"\d")', lambda text: re.search(r"\d", text)),
        ('text.str.contains("a{1001}")', lambda text: False),
        ('text.str.upper() == "SSA"', lambda text: text.upper() == "SSA"),
        ('text.str.find("a") == 1', lambda text: text.find("a") == 1),
        ('text.str[-1] == "a"', lambda text: text[-1] == "a"),
        ('text.str[::-1].str[:2] == "aß"', lambda text: text[::-1][:2] == "aß"),
    ],
)
def test_text_methods_mean_what_they_do_in_python(expression, in_python):
    texts = {"ant": "aaa", "bee": "ab", "cat": "ßa", "dog": "x٣", "emu": "b"}
    words = {word: {"text": text} for word, text in texts.items()} | {"fox": {}}
    assert dropped_by(expression, words) == {w for w, text in texts.items() if in_python(text)}


def test_a_list_column_of_ones_own():
    expressions.check(expressions.parse("'pet' in topics"), {"topics": None})
    assert dropped_by("'pet' in topics", {"cat": {"topics": ["pet"]}, "emu": {}}) == {"cat"}


def test_a_rule_may_not_take_a_filters_name():
    with pytest.raises(ConfigError, match="hidden has the name of a built-in filter"):
        curated({"a": WORDS}, rules=[{"name": "hidden", "hide": "slang"}])


RULES = st.tuples(
    st.sampled_from(["drop", "hide", "common"]),
    st.integers(1, 3),
    st.sampled_from(["", " or common", " or hidden"]),
)


@given(
    st.dictionaries(
        st.text("abc", min_size=1, max_size=2), st.none() | st.integers(1, 3), min_size=1
    ),
    st.sets(st.sampled_from(["a", "b", "ab"])),
    st.lists(RULES, max_size=4),
)
def test_rules_run_in_order(grades, allowed, rules):
    expected = {}
    for word in {*grades, *allowed}:
        state = dict.fromkeys(["drop", "hide", "common"], False)
        for action, grade, more in rules:
            also = {" or common": state["common"], " or hidden": state["hide"], "": False}[more]
            state[action] |= grades.get(word) == grade or also
        if word in allowed or not state["drop"]:
            expected[word] = (state["hide"], state["common"])
    curation = curated(
        {"a": {word: {"grade": grade} for word, grade in grades.items()}, "b": ",".join(allowed)},
        allow=["b"],
        rules=[{"name": f"r{n}", a: f"grade == {g}{more}"} for n, (a, g, more) in enumerate(rules)],
    )
    assert {w: (row["hidden"], row["common"]) for w, row in rows(curation).items()} == expected
    assert {row["word"] for row in curation.ledger.to_pylist() if row["kept"]} == set(expected)
