"""What a release stored opens in every later one. Add a folder for each new format; change none."""

import shutil

import pytest

from tests.projects import build, words_of
from tests.support import CHECKOUT, wordkiln
from wordkiln import solver

RELEASED = sorted((CHECKOUT / "tests/released").glob("v*"))
each_release = pytest.mark.parametrize("project", RELEASED, ids=lambda folder: folder.name)


@each_release
def test_its_build_verifies_and_answers(project):
    folder = project / "build/game"
    assert wordkiln("verify", folder).status == 0
    assert "excluded by medical" in wordkiln("why", "telomere", "-d", folder).out
    assert len(wordkiln("board", "-d", folder).out.split("/")) == 4
    game = solver.load(folder)
    answers = [
        solver.anagrams(game, "darnt?c"),
        solver.countdown(game, "gyhdnoeur"),
        solver.hunt(game, "qu/ti"),
        solver.blossom(game, "mustred", "e"),
    ]
    assert [sorted(found["word"] for found in answer["words"]) for answer in answers] == [
        ["act", "cat"],
        ["greyhound"],
        ["quit"],
        ["muster", "mustered"],
    ]


@pytest.mark.slow
@each_release
def test_its_recipe_and_verdicts_still_give_the_same_words(project, tmp_path):
    copy = shutil.copytree(project, tmp_path / "project")
    build(copy)
    assert words_of(copy, "game") == words_of(project, "game")
    changes = wordkiln("diff", project / "build", copy / "build")
    assert (changes.status, "removed" in changes.out) == (0, False)
