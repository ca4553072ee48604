"""What a release stored opens in every later one. Add a folder for each release; change none."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.projects import build, snapshot
from tests.support import CHECKOUT, wordkiln
from wordkiln import solver

RELEASED = sorted((CHECKOUT / "tests/released").glob("v*"))
each_release = pytest.mark.parametrize("project", RELEASED, ids=lambda folder: folder.name)
CALENDARS = sorted(CHECKOUT.glob("tests/released/*/calendars/*.json"))


def exported(project):
    """The words and facts of words.json, and those of words.sqlite."""
    folder = project / "build/game"
    with closing(sqlite3.connect(folder / "words.sqlite")) as database:
        rows = database.execute("SELECT * FROM words ORDER BY word").fetchall()
    return json.loads((folder / "words.json").read_bytes())["words"], rows


@each_release
def test_its_build_verifies_and_answers(project):
    folder = project / "build/game"
    assert wordkiln("verify", folder).status == 0
    assert "excluded by medical" in wordkiln("why", "telomere", "-d", folder).out
    assert len(wordkiln("board", "-d", folder).out.split("/")) == 4
    game = solver.load(folder)
    answers = [
        solver.anagrams(game, "dar?c"),
        solver.solve_conundrum(game, "gyhdnoeur"),
        solver.hunt(game, "qu/ti"),
        solver.blossom(game, "mustred", "m"),
    ]
    assert [sorted(found["word"] for found in answer["words"]) for answer in answers] == [
        ["act", "cat"],
        ["greyhound"],
        ["quit"],
        ["muster", "mustered"],
    ]


def test_stored_facts_are_read():
    folder = CHECKOUT / "tests/released/v1.1/build/game"
    assert solver.load(folder).definition("cafe") == "a place that serves coffee"
    assert "too rare" in wordkiln("why", "hilt", "-d", folder).out


@pytest.mark.parametrize("stored", CALENDARS, ids=lambda file: f"{file.parts[-3]}-{file.stem}")
def test_its_calendars_are_extended_and_keep_their_days(stored, tmp_path):
    copy = shutil.copyfile(stored, tmp_path / stored.name)
    options = ["-d", stored.parents[1] / "build/game", "--start", "2027-01-01", "--days", "2"]
    answer = wordkiln("puzzles", stored.stem, *options, "--out", copy)
    assert (answer.status, "kept" in answer.out + answer.err) == (0, False), answer.err
    before, after = (json.loads(file.read_bytes()) for file in (stored, copy))
    assert after["puzzles"].pop()["date"] == "2027-01-02"
    assert {key: after[key] for key in before} == before


@pytest.mark.slow
@each_release
def test_its_recipe_and_verdicts_still_give_the_same_words(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "project")
    build(copy)
    old, new = (snapshot(each / "build/game") for each in (project, copy))
    assert old.keys() <= new.keys()
    for name in ("words.txt", "common.txt", "hidden.txt"):
        assert new[name] == old[name]
    if "words.json" in old:
        assert exported(copy) == exported(project)
    changes = wordkiln("diff", project / "build", copy / "build")
    assert (changes.status, "removed" in changes.out) == (0, False)
