"""examples/daily/fill.py: which games it fills, what it remembers, and what it refuses."""

import re

import pytest

from tests.projects import snapshot
from tests.puzzles.daily import FIVES, data, dictionary, english, fill, fill_as_version_1, new_site

GERMAN = ["blume", "wolke", "apfel"]


@pytest.fixture
def site(tmp_path):
    return new_site(tmp_path / "site")


@pytest.fixture
def project(tmp_path):
    for name in ("answers-de", "guesses-de"):
        dictionary(tmp_path, name, GERMAN, "de")
    return english(tmp_path)


def answers(site):
    return [day["answer"] for day in data(site, "wordle.json")["puzzles"]]


def test_a_german_site_has_no_english_bee_and_remembers_its_dictionaries(site, project):
    fill(site, project, "--answers", "answers-de")
    fill(site, project, "--days", 3)
    assert list(data(site, "site.json")["games"]) == ["five"]
    assert sorted(answers(site)) == sorted(GERMAN) and not (site / "data/bee.json").exists()


def test_a_game_can_be_filled_alone_and_the_other_added_with_the_same_seed(site, project):
    for options in (["--games", "bee", "--seed", 7], []):
        fill(site, project, *options)
        assert list(data(site, "site.json")["games"]) == ["bee"]
    fill(site, project, "--games", "bee", "five")
    assert answers(site) == ["llama"] and data(site, "wordle.json")["seed"] == 7


def test_a_name_that_was_refused_is_not_remembered(site, project):
    fill(site, project)
    assert "is in the language en" in fill(site, project, "--answers", "answers-de", status=1).err
    assert "or choose with --bee from" in fill(site, project, "--bee", "typo", status=1).err
    fill(site, project)


def test_answers_that_cannot_be_guessed_are_refused(site, project):
    dictionary(project, "wordle-guesses", FIVES[1:])
    refused = fill(site, project, status=1).err
    assert "lack 1 of the answers in wordle-answers, such as llama" in refused
    assert list(data(site, "site.json")["games"]) == ["bee"] and not list(site.glob("data/wordle*"))
    mixed = ["--answers", "wordle-answers", "--guesses", "guesses-de"]
    assert "different letters" in fill(site, project, *mixed, status=1).err


def test_a_game_that_runs_out_leaves_the_other_and_can_repeat(site, project):
    dictionary(project, "wordle-answers", FIVES)
    failed = fill(site, project, "--days", 3, status=1)
    assert "bee was not filled: blossom-level2 has 1 good puzzles" in failed.err
    assert len(answers(site)) == 3
    assert set(re.findall(r"--[\w-]+", failed.err)) == {"--repeat", "--days"}
    fill(site, project, "--days", 3, "--repeat")
    assert len(data(site, "bee.json")["puzzles"]) == 3


def test_redo_keeps_a_day_that_was_typed_over_and_warns_of_its_length(site, project):
    fill(site, project)
    calendar = site / "data/wordle.json"
    calendar.write_text(calendar.read_text().replace("llama", "Santas"))
    assert "2031-05-10 is not 5 letters long" in fill(site, project, "--redo").err
    assert answers(site) == ["Santas"]


def test_a_new_seed_is_said_to_change_nothing(site, project):
    fill(site, project)
    assert "the new seed changes nothing" in fill(site, project, "--seed", 5).err


def test_answers_of_six_letters(site, project):
    for name in ("six-answers", "six-guesses"):
        dictionary(project, name, ["planet"])
    fill(site, project, "--answers", "six-answers")
    assert (answers(site), data(site, "site.json")["games"]["five"]["length"]) == (["planet"], 6)


def test_only_the_latest_packages_are_kept(site, project):
    fill(site, project)
    dictionary(project, "wordle-guesses", [*FIVES, "extra"])
    fill(site, project)
    [package] = site.glob("data/wordle-*/npm")
    assert snapshot(package) == snapshot(project / "build/wordle-guesses/npm")


def test_an_older_site_keeps_its_days_and_a_game_that_cannot_be_extended(site, tmp_path):
    project = english(tmp_path, outputs=["json", "blossom"])
    fill_as_version_1(site, project)
    dictionary(project, "wordle-answers", FIVES)
    before = data(site, "bee.json")
    fill(site, project, "--days", 2, status=1)
    assert list(data(site, "site.json")["games"]) == ["bee", "five"]
    assert data(site, "bee.json") == before and answers(site)[0] == "llama"


@pytest.mark.parametrize("name", ["site.json", "bee-words.json"])
def test_a_damaged_file_is_named_and_left(site, project, name):
    fill(site, project)
    (site / "data" / name).write_text("<<<<<<< HEAD")
    assert f"{name} is damaged" in fill(site, project, status=1).err
    assert (site / "data" / name).read_text() == "<<<<<<< HEAD"


def test_filling_from_an_unbuilt_project_says_what_to_do(site, tmp_path):
    assert fill(site, tmp_path, status=1).err.endswith("run `wordkiln build`\n")
    assert not (site / "data").exists()
