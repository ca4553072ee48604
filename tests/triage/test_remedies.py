"""Each remedy, followed to the letter, gives what it promises and fails no gate."""

import shutil
from pathlib import Path

import pytest

from tests.projects import build, words_of, write_project
from tests.support import wordkiln
from tests.triage.support import fate, follow, lines_of, unscrambled, why

PROMISES = {"keep": "offered", "offer": "offered", "drop": "absent"}


def follow_all_and_build(cases):
    answers = [why(word, "-d", dictionary) for word, dictionary, _ in cases]
    for answer, (_, _, aim) in zip(answers, cases, strict=True):
        assert answer["change"].startswith(f"to {aim} it"), answer
        follow(answer)
    build(Path.cwd())
    for answer in answers:
        played = "".join(filter(str.isalpha, answer["word"]))
        promised = PROMISES[answer["change"].split()[1]]
        if "valid, but hidden" in answer["change"]:
            promised = "hidden"
        assert fate(played, answer["dictionary"]) == promised, answer["change"]


@pytest.mark.slow
def test_in_a_project_with_rules_and_families(built):
    aims = dict.fromkeys(["gnu", "kills", "darn", "paris", "aardvark"], "keep")
    aims |= {"emu": "offer", "drat": "offer", "selfie": "drop", "yak": "drop"}
    cases = [(word, "game", aim) for word, aim in aims.items()]
    follow_all_and_build([*cases, ("Straße", "de", "keep")])


@pytest.mark.slow
def test_in_the_default_project(default_project, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(default_project, tmp_path / "project"))
    assert wordkiln("block", "table", "--alone").status == 0
    assert wordkiln("add", "rizz").status == 0
    build(Path.cwd(), "--config", "build=blossom-level1")
    follow_all_and_build(
        [
            ("color", "lexica-en_GB", "keep"),
            ("color", "countdown", "keep"),
            ("London", "wordhunt", "keep"),
            ("NASA", "lexica-en_US", "keep"),
            ("x-ray", "countdown", "keep"),
            ("ice cream", "blossom-level2", "keep"),
            ("table", "blossom-level1", "keep"),
            ("rizz", "blossom-level1", "drop"),
            ("escort", "blossom-level3", "drop"),
            ("xviii", "countdown", "keep"),
            ("cakes", "wordle-answers", "keep"),
            ("yeets", "wordle-answers", "keep"),
            (unscrambled("gheq"), "wordhunt", "offer"),
            (unscrambled("nefr"), "lexica-en_GB", "keep"),
            (unscrambled("fynir"), "wordle-answers", "keep"),
        ]
    )
    assert fate("london", "countdown") == "absent"


def _make_games(folder):
    """Guesses and answers in three languages, tied by a gate or by `include`."""
    five = {"min_length": 5, "max_length": 5, "outputs": []}
    recipes = {
        "guesses": {"language": "en", "include": ["english"], "exclude": ["block"], **five},
        "answers": {"extends": "guesses", "include": ["easy"]},
        "guesses-de": {"language": "de", "include": ["german"], "exclude": ["names"], **five},
        "answers-de": {"language": "de", "include": ["guesses-de"], "outputs": []},
        "grid-de": {"language": "de", "include": ["german"], "exclude": ["rude"], "outputs": []},
        "grid-fr": {
            "language": "fr_FR",
            "include": ["french"],
            "exclude": ["block"],
            "outputs": [],
        },
    }
    recipes["guesses"]["gates"] = {"must_have": {"lists": ["answers"]}}
    recipes["grid-de"]["gates"] = {"must_not_have": {"lists": ["rude"]}}
    sources = {
        "rude": {"path": "raw/rude.txt", "rot13": True},
        "names": {"path": "raw/names.txt", "credit": "someone"},
    }
    lists = {
        "english": "crane house aahed",
        "easy": "crane house",
        "german": "Blume Blumen Bären Mädchen Peter Soße",
        "french": "élève élevé été où forêt",
        "names": "Peter",
        "rude": " ".join(map(unscrambled, ["Soße", "sosse", "Mist"])),
        "block": "forêt",
    }
    write_project(folder, {"sources": sources, "dictionaries": recipes}, **lists)
    with (folder / "raw/block.txt").open("a") as file:
        print("rizzy  # too new", file=file)
    build(folder)


@pytest.fixture
def games(built_once, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built_once("games", _make_games), tmp_path / "project"))


@pytest.mark.parametrize(
    ("word", "dictionary", "reason", "change"),
    [
        ("Blumen", "answers-de", "cannot play it, as it is longer than 5", "no edit of a list"),
        ("yeet", "answers", "cannot play it, as it is shorter than 5", "no edit of a list"),
        ("où", "grid-fr", "'ù'", "no edit of a list would help, as the game has no tile for 'ù'"),
        ("Peter", "answers-de", "guesses-de, which this is made from: it is excluded", "to keep"),
        ("rizzy", "guesses", "it is blocked in raw/block.txt", "to keep it"),
        ("eleve", "grid-fr", "no source has it", "to play it, write élevé or élève,"),
        ("Maedchen", "grid-de", "no source has it", "to play it, write Mädchen,"),
        ("Baeren", "answers-de", "", "to play it, write Bären,"),
        ("foret", "grid-fr", "no source has it", "to keep it as forêt, remove the line `forêt`"),
    ],
)
def test_the_real_cause_comes_first(games, word, dictionary, reason, change):
    answer = why(word, "-d", dictionary)
    assert reason in answer["reason"]
    assert answer["change"].startswith(change)
    assert answer["note"] == ("too new" if word == "rizzy" else None)
    if "write" in change:
        assert f"write {answer['near'][0]}" in change.lower()


def test_in_derived_dictionaries_and_other_languages(games):
    assert "the lines `Fbßr` and `fbffr` (in rot13)" in why("SOSSE", "-d", "grid-de")["change"]
    follow_all_and_build(
        [
            ("yeets", "answers", "keep"),
            ("rizzy", "answers", "keep"),
            ("house", "guesses", "drop"),
            ("Peter", "answers-de", "keep"),
            ("Wolke", "answers-de", "keep"),
            ("SOSSE", "grid-de", "keep"),
            ("forêt", "grid-fr", "keep"),
            ("été", "grid-fr", "drop"),
        ]
    )
    for answers, guesses in (("answers", "guesses"), ("answers-de", "guesses-de")):
        assert set(words_of(Path(), answers)) <= set(words_of(Path(), guesses))


def test_an_answer_that_is_no_guess_is_warned_of_or_prevented(games):
    assert "but not in guesses-de" in wordkiln("add", "Wolke", "-d", "answers-de").err
    assert wordkiln("add", "yeets", "-d", "answers").err == ""
    assert "yeets" in lines_of("raw/edits/guesses.add.txt")
