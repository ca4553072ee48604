"""Each remedy, followed to the letter, gives what it promises and fails no gate."""

import shutil
from pathlib import Path

import pytest

from tests.projects import build
from tests.support import wordkiln
from tests.triage.support import fate, follow, unscrambled, why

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
