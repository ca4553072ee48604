"""Warnings of a stale dictionary, and of answers that no list has screened."""

import pytest

from tests.lexica.test_drop_in import game  # noqa: F401
from tests.projects import build, write_project
from tests.support import wordkiln

pytestmark = pytest.mark.slow

LISTS = {"words": "blume wolke apfel karte", "fula": "karte", "namn": "peter", "swears": "karte"}
GLOSSARY = "blume\tnoun\t5\t6\t\teine Pflanze mit Blüten\n"
# Each dictionary's own keys, and the kinds of list that it should be said to lack.
RECIPES = {
    "bare-answers": ({}, ["offensive words", "names"]),
    "half-answers": ({"exclude": ["swears"]}, ["names"]),
    "empty-answers": ({"exclude": ["no-names", "no-swears"]}, ["offensive words", "names"]),
    "english-answers": ({"exclude": ["english-swears", "namn"]}, ["offensive words"]),
    "labelled-answers": ({"exclude": ["fula", "namn"]}, []),
    "derived-answers": ({"include": ["guesses"], "exclude": ["namn"]}, []),
    "glossary-answers": ({"include": ["glossary"], "exclude": ["swears"]}, []),
}


def lacks(printed, name):
    kinds = ("offensive words", "names")
    return [kind for kind in kinds if f"warning: {name} has had no list of {kind} " in printed]


def test_the_build_and_puzzles_say_which_lists_were_not_applied(tmp_path):
    base = {"language": "de", "include": ["words"], "outputs": []}
    dictionaries = {name: base | own for name, (own, _) in RECIPES.items()} | {
        "guesses": base | {"hide": ["swears"]},
        "english-swears": {"language": "en", "include": ["swears"], "publish": False},
    }
    sources = {
        "fula": {"path": "raw/fula.txt", "labels": ["offensive"]},
        "namn": {"path": "raw/namn.txt", "labels": ["name"]},
        "no-names": {"words": [], "may_be_empty": True},
        "no-swears": {"words": [], "may_be_empty": True},
        "glossary": {"glossary": "raw/glossary.tsv"},
    }
    write_project(tmp_path, {"sources": sources, "dictionaries": dictionaries}, **LISTS)
    header = "word\tpart of speech\tknown\tage\tlabels\tdefinition\n"
    (tmp_path / "raw/glossary.tsv").write_text(header + GLOSSARY, "utf-8")
    built = build(tmp_path)
    assert lacks(built, "guesses") == []
    for name, (_, expected) in RECIPES.items():
        set_day = wordkiln("puzzles", "wordle", "--days", 1, "-d", tmp_path / "build" / name)
        assert set_day.status == 0
        assert lacks(built, name) == lacks(set_day.err, name) == expected, name


def test_a_word_blocked_since_the_build_is_warned_of(tmp_path, game, monkeypatch):  # noqa: F811
    recipe = {"language": "nl", "include": "words", "exclude": "swears", "outputs": "lexica"}
    write_project(tmp_path, {"dictionaries": {"mine": recipe}}, words="lemon peach", swears="drat")
    build(tmp_path)
    monkeypatch.chdir(tmp_path)
    commands = [("puzzles", "wordle", "--days", 1), ("lexica", game, "--label", "Dutch", "--write")]
    for command in commands:
        fresh = wordkiln(*command)
        assert fresh.status == 0 and "stale" not in fresh.err
    (tmp_path / "raw/swears.txt").write_text("lemon\n")
    for command in commands:
        warning = "build/mine is stale: it is older than raw/swears.txt; run `wordkiln build`"
        assert f"warning: {warning}" in wordkiln(*command).err
