"""Recipes: every mistake is named with its file, line and remedy before any job is planned."""

from pathlib import Path

import pytest

from wordkiln.config.loading import load_project
from wordkiln.errors import ConfigError
from wordkiln.pipeline.plan import Plan

GOOD = """\
sources:
  mine: {path: mine.txt}
dictionaries:
  game:
    language: en
    include: [mine]
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mine.txt").write_text("cat\n")

    def project(text, over=None, **overrides):
        Path("config.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        if over:
            Path("over.yaml").write_text(over)
        plan = Plan(
            load_project([Path("over.yaml")] if over else [], overrides), lambda path: False
        )
        assert plan.jobs
        return plan.project

    return project


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            GOOD + "    min_lenght: 3\n",
            r"config.yaml, line 7: dictionaries.game.min_lenght: .*'min_length'",
        ),
        (GOOD + "dictionary: {}\n", "line 7: dictionary: unknown key; did you mean 'dictionaries'"),
        (
            GOOD + "    gates: {min_word: 1}\n",
            "gates.min_word: unknown key; did you mean 'min_words'",
        ),
        (
            GOOD + "    exclude: [mnie]\n",
            "line 7: .*exclude: no source or dictionary is called 'mnie'; did you mean 'mine'",
        ),
        (GOOD + "    include: [mine]\n", "line 7: .*already set on line 6"),
        (GOOD + "    max_length: nine\n", "line 7: .*expected a valid integer, not 'nine'"),
        (GOOD + "    gates: {min_words: 20.000}\n", "fraction or thousands"),
        (GOOD + "    min_length: 5\n    max_length: 4\n", "swap them"),
        (GOOD + "    outputs: [kgw]\n", "'kgw' is unknown; did you mean 'kwg'"),
        (
            GOOD + "    require: [b]\n  b: {language: en, include: [game]}\n",
            "a cycle, game -> b -> game",
        ),
        (GOOD + "  mine: {language: en, include: [mine]}\n", "is a source and a dictionary"),
        (GOOD + "  Game: {language: en, include: [mine]}\n", "only in case"),
        (GOOD + "  ../up: {language: en, include: [mine]}\n", "choose another name"),
        (GOOD + "\tmin_length: 3\n", "line 7: not YAML.*not tabs"),
        (GOOD + "build: [gmae]\n", "no dictionary is called 'gmae'"),
        (GOOD + "version: 2\nnew_key: 1\n", "up to version 1; upgrade"),
        (
            GOOD.replace("mine.txt", "gone.txt"),
            "line 2: sources.mine.path: gone.txt does not exist",
        ),
        (GOOD.replace("mine.txt", "mine.txt, licence_file: L"), "L does not exist"),
        (GOOD.replace("mine.txt", "mine.txt, encoding: klingon"), "no encoding is called"),
        (GOOD.replace("mine.txt", "mine.txt, sha256: " + "0" * 64), "expected SHA-256 0000"),
        (GOOD.replace("path: mine.txt", "credit: me"), "give exactly one of path, url"),
        (GOOD.replace("language: en", "language: elvish"), "no language is called 'elvish'"),
        (
            GOOD.replace("    language: en\n", ""),
            "line 4: dictionaries.game.language: this key is required",
        ),
        (GOOD.encode() + b"# caf\xe9\n", "line 7: not UTF-8"),
        ("a: &a [*a]\n", "an alias refers to itself"),
        ("- a list\n", "expected `key: value` settings"),
        ("", "nothing to build"),
    ],
    ids=lambda value: "" if "\n" in str(value) else value[:30],
)
def test_mistakes(load, text, message):
    with pytest.raises(ConfigError, match=message):
        load(text)


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("drop: frequncy < 2", "no column is called 'frequncy'; did you mean 'frequency'"),
        ("drop: frequency <", "is no expression"),
        ("drop: grade = 35", "with == for equality"),
        ("drop: frequency", "is a number, where the rule needs true or false"),
        ("drop: word == 3", "where the rule needs text"),
        ("drop: word == qi", "no column is called 'qi'"),
        ("drop: true", "names no column"),
        ("drop: word.endswith('s')", r"write word\.str\.endswith"),
        ("drop: word.str.endwith('s')", "did you mean 'endswith'"),
        ("drop: word.str.contains('(')", "no regular expression"),
        (r"drop: word.str.contains('(.)\1')", "put r before the quote"),
        ("drop: labels == 'slang'", "a list cannot be compared"),
        ("drop: not 'q' in word", r"word\.str\.contains"),
        ("drop: word.str.endswith(['s', 'ed'])", "in round brackets"),
        ("drop: grade.isin(['35'])", "where the rule needs a number"),
        ("drop: lemmas.isin(['be'])", "isin is not for a list"),
        ("drop: word.isin('qi')", "write isin like"),
        ("drop: grade.between(10)", "write between like"),
        ("drop: frequency.fillna('0') < 2", "where the rule needs a number"),
        ("drop: word.to_csv('x')", "cannot call to_csv"),
        ("drop: __import__('os')", "a rule cannot use"),
        ("dorp: inflected", "unknown key; did you mean 'drop'"),
    ],
)
def test_a_wrong_rule_is_refused_with_its_line(load, rule, message):
    with pytest.raises(ConfigError, match=f"config.yaml, line 9: .*{message}"):
        load(GOOD + f"    rules:\n      - name: a\n        {rule}\n")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GOOD + "    rules: [{name: a}]\n", "line 7: .*exactly one of drop, hide and common"),
        (GOOD + "    rules: [{name: a, drop: noun}, {name: a, hide: verb}]\n", "already names"),
        (GOOD.replace("mine.txt", "mine.txt, columns: {grade: }"), "line 2: .*has no value"),
        (GOOD + "    export: [definitions]\n", "line 7: .*did you mean 'definition'"),
        (GOOD + "    facts: [vowels]\n", "line 7: .*no source or dictionary is called 'vowels'"),
        (GOOD.replace("mine.txt", "mine.txt, format: wordnet, top: 9"), "`top` does not go with"),
        (GOOD.replace("mine.txt", "mine.txt, lang_code: de"), "only with `format: wiktextract`"),
        (GOOD + "plugins: [gone.py]\n", "line 7: plugins: gone.py does not exist"),
        (GOOD.replace("mine.txt", "mine.txt, inflections: true"), "line 6: .*under `facts`"),
    ],
    ids=lambda value: "" if "\n" in value else value[:30],
)
def test_mistakes_with_facts(load, text, message):
    with pytest.raises(ConfigError, match=message):
        load(text)


@pytest.mark.parametrize(
    ("gate", "message"), [("[mine]", "write {lists: mine}"), ("darn, heck", "not one word")]
)
def test_a_gate_that_could_never_fail_is_refused(load, gate, message):
    with pytest.raises(ConfigError, match=f"line 8: .*{message}"):
        load(GOOD + f"    gates:\n      must_not_have: {gate}\n")


def test_all_mistakes_are_reported_at_once(load):
    with pytest.raises(ConfigError, match=r"(?s)paht.*seed.*colour"):
        load(GOOD.replace("path:", "paht:") + "    colour: red\n    seed: x\n")


@pytest.mark.parametrize(
    "text",
    [
        GOOD.replace("\n", "\r\n").encode("utf-16"),
        GOOD.encode("utf-8-sig"),
        GOOD.replace(": ", ":\u00a0"),
        GOOD.replace("[mine]", "mine").replace(": en", ": EN"),
        GOOD + "    exclude:\n    max_length:\n",
    ],
)
def test_other_ways_to_save_the_same_recipe(load, text):
    assert load(text).dictionaries == load(GOOD).dictionaries


def test_words_that_yaml_retypes_stay_words(load):
    project = load(GOOD + "    gates: {must_have: [null, no, on, true, nan]}\n")
    assert project.dictionaries["game"].gates.must_have.words == [
        "null",
        "no",
        "on",
        "true",
        "nan",
    ]


def test_a_dictionary_may_have_its_sources_name(load):
    assert load(GOOD.replace("game", "mine")).targets == ["mine"]


def test_a_file_laid_over_builds_its_own_dictionaries(load):
    broken_elsewhere = GOOD + "  other: {language: en, include: [gone]}\n"
    base = broken_elsewhere.replace("sources:\n", "sources:\n  gone: {path: gone.txt}\n")
    project = load(base, "dictionaries: {extra: {language: en, include: [game]}}")
    assert project.with_ancestors(project.targets) == ["extra", "game"]


def test_overrides_amend_and_select(load):
    two = GOOD + "  other: {language: en, include: [mine]}\n"
    project = load(two, dictionaries={"game": {"max_length": "8"}})
    assert (project.dictionaries["game"].max_length, project.targets) == (8, ["game", "other"])
    assert load(two, build="other").targets == ["other"]


def test_a_parent_passes_on_only_the_stems_that_it_took(load):
    Path("x.aff").write_text("SET UTF-8\n")
    Path("x.dic").write_text("1\ncat\n")
    text = """\
sources:
  spelling: {hunspell: ./x.dic}
  rude: {words: [cat], inflections: true}
dictionaries:
  parent: {language: en, include: [spelling]}
  child: {language: en, include: [parent], exclude: [rude]}
"""
    with pytest.raises(ConfigError, match=r"line 6: .*Hunspell source under `facts`"):
        load(text)
    load(text.replace("[spelling]", "[spelling], facts: [spelling]"))
    load(text.replace("[parent]", "[parent], facts: [spelling]"))
