import json

import pytest

from tests.projects import build, write_project
from tests.support import wordkiln


@pytest.fixture
def old(built_once):
    recipe = {"language": "en", "include": ["main"], "exclude": ["block"], "allow": ["add"]}
    recipe |= {"hide": ["hide"], "min_length": 3, "max_length": 8}
    main = "café cat colour darn drat elephants emu heck Paris x-ray ox yak"
    lists = {"main": main, "block": "darn", "hide": "drat", "add": "selfie"}
    config = {"dictionaries": {"game": recipe}}
    return built_once("why", lambda folder: build(write_project(folder, config, **lists)))


@pytest.mark.parametrize(
    ("word", "kept", "reason", "change"),
    [
        ("CAFÉ", True, "included", "add the line `cafe` to raw/block.txt"),
        ("selfie", True, "allow list", "remove it from raw/add.txt"),
        ("drat", True, "hidden by hide", "remove it from raw/hide.txt"),
        ("darn", False, "excluded by block", "add the line `darn` to raw/add.txt"),
        ("paris", False, "proper noun", "add the line `paris` to raw/add.txt"),
        ("elephants", False, "longer than 8", "set `max_length: 9`"),
        ("ox", False, "shorter than 3", "set `min_length: 2`"),
        ("x-ray", False, "hyphenated", "`tiles` or `folds`"),
        (
            "aardvarks",
            False,
            "no source has it",
            "`max_length: 9` in the recipe of game and add the line",
        ),
        ("\u0441at", False, "U+0441", "`tiles` or `folds`"),
    ],
)
def test_why(old, word, kept, reason, change):
    answer = json.loads(wordkiln("why", word, "-d", old / "build/game", "--json").out)
    assert answer["kept"] is kept
    assert reason in answer["reason"]
    assert change in answer["change"]


def test_why_in_plain_words(old, default_project, monkeypatch):
    monkeypatch.chdir(old)
    assert "main    café      included" in wordkiln("why", "cafe").out
    assert "Near spellings: colour." in wordkiln("why", "colur").out
    assert "Near spellings: colour." in wordkiln("why", "cuolor").out
    assert "drat" not in wordkiln("why", "dart").out
    assert wordkiln("why", " ").status == 2
    monkeypatch.chdir(default_project)
    answers = json.loads(wordkiln("why", "colour", "--json").out)["dictionaries"]
    assert [a["dictionary"] for a in answers if a["kept"]] == [
        "countdown",
        "lexica-en_GB",
        "wordhunt",
    ]
    for name in ("wordhunt", "blossom-level3"):
        assert "raw/swears/not-swears.txt" in wordkiln("why", "turd", "-d", name).out
    assert "out of the gate `must_not_have`" in wordkiln("why", "color", "-d", "countdown").out
