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
    assert [answer["rule"] for answer in answers] == [rule for _, _, rule in cases]
    for answer in answers:
        follow(answer)
    build(Path.cwd())
    for answer in answers:
        played = "".join(filter(str.isalpha, answer["word"]))
        promised = PROMISES[answer["change"].split()[1]]
        fates = (promised, "hidden") if "may still hide" in answer["change"] else (promised,)
        assert fate(played, answer["dictionary"]) in fates, answer["change"]


@pytest.mark.slow
def test_in_a_project_with_rules_and_families(built):
    rules = {"gnu": "rare", "emu": "obscure", "kills": "excluded", "darn": "excluded"}
    rules |= {"drat": "hidden", "selfie": "allowed", "yak": "included", "paris": "proper-noun"}
    rules |= {"ox": "too-short", "aardvarks": "in-no-source"}
    cases = [(word, "game", rule) for word, rule in rules.items()]
    follow_all_and_build([*cases, ("Straße", "de", "in-no-source")])


@pytest.mark.slow
def test_in_the_default_project(default_project, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(default_project, tmp_path / "project"))
    assert wordkiln("block", "table", "--alone").status == 0
    assert wordkiln("add", "rizz").status == 0
    build(Path.cwd(), "--config", "build=blossom-level1")
    follow_all_and_build(
        [
            ("color", "lexica-en_GB", "in-no-source"),
            ("color", "countdown", "in-no-source"),
            ("London", "wordhunt", "in-no-source"),
            ("NASA", "lexica-en_US", "in-no-source"),
            ("x-ray", "countdown", "in-no-source"),
            ("ice cream", "blossom-level2", "in-no-source"),
            ("table", "blossom-level1", "excluded"),
            ("rizz", "blossom-level1", "allowed"),
            ("escort", "blossom-level3", "included"),
            ("xviii", "countdown", "roman-numeral"),
            ("cakes", "wordle-answers", "inflection"),
            ("cat", "countdown", "too-short"),
            ("blueprints", "blossom-level2", "too-many-distinct"),
            ("strawberry", "lexica-en_US", "too-long"),
            (unscrambled("gheq"), "wordhunt", "hidden"),
            (unscrambled("nefr"), "lexica-en_GB", "excluded"),
            (unscrambled("fynir"), "wordle-answers", "excluded"),
        ]
    )
    assert fate("london", "countdown") == "absent"
