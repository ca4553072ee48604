"""`extends`: what a dictionary inherits, and where a mistake in it is reported."""

from pathlib import Path

import pytest

from wordkiln.config.loading import load_project
from wordkiln.errors import ConfigError

BASE = """\
sources:
  mine: {words: [cat]}
dictionaries:
  five:
    language: en
    include: [mine]
    min_length: 5
    max_length: 5
    rules: [{name: long, drop: length > 9}]
    gates: {min_words: 100}
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def project(*entries, base=BASE):
        Path("config.yaml").write_text(base)
        Path("over.yaml").write_text("dictionaries:\n" + "".join(f"  {e}\n" for e in entries))
        return load_project([Path("over.yaml")])

    return project


def test_every_key_but_gates_is_inherited_and_a_key_that_is_set_replaces(load):
    project = load(
        "open: {extends: six, max_length: null, rules: []}", "six: {extends: five, max_length: 6}"
    )
    six, unlimited = project.dictionaries["six"], project.dictionaries["open"]
    assert (six.include, six.min_length, six.max_length, len(six.rules)) == (["mine"], 5, 6, 1)
    assert (unlimited.min_length, unlimited.max_length, unlimited.rules) == (5, None, [])
    assert six.gates.min_words is None
    assert project.with_ancestors(project.targets) == ["open", "six"]
    assert project.recipe_file("six") == "over.yaml"


def test_a_setting_is_placed_where_it_is_written(load):
    written = load("five: {seed: 1}", "six:", "  extends: five", "  max_length: 6").written
    places = [written["dictionaries"]["six"].place(k) for k in ("min_length", "seed", "max_length")]
    assert places == ["config.yaml, line 7", "over.yaml, line 2", "over.yaml, line 5"]


def test_a_key_from_an_alias_is_placed_at_its_anchor(load):
    base = BASE.replace("five:", "five: &five") + "  twin: {<<: *five, seed: 1}\n"
    written = load("six: {extends: twin}", base=base).written["dictionaries"]
    assert written["six"].place("max_length") == "config.yaml, line 8"


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        (["six: {extends: fiev}"], "line 2: dictionaries.six.extends: .*did you mean 'five'"),
        (["six: {extends: [five]}"], "line 2: dictionaries.six.extends: name one dictionary"),
        (["five: {extends: five}"], "cannot extend itself"),
        (["a: {extends: b}", "b: {extends: a}"], "a cycle, a -> b -> a"),
    ],
)
def test_a_wrong_parent_is_named(load, entries, message):
    with pytest.raises(ConfigError, match=message):
        load(*entries)


def test_an_inherited_mistake_is_reported_at_its_own_line(load):
    with pytest.raises(ConfigError, match=r"config.yaml, line 9: .*five.rules.drop, which six inh"):
        load("six: {extends: five}", base=BASE.replace("length > 9", "lenght > 9"))


@pytest.mark.parametrize(
    "change", ["five: {min_length: 2, seed: 1}", "five: {language: de, include: [mine]}"]
)
def test_an_overlay_leaves_alone_the_dictionaries_of_earlier_files(load, change):
    base = BASE + "  six: {extends: five, max_length: 6}\n"
    before = load("twin: {extends: six}", base=base).dictionaries
    after = load(change, "twin: {extends: six}", base=base).dictionaries
    assert [name for name in before if before[name] != after[name]] == ["five"]
