"""A year of each game from the default dictionaries, and the manual's examples."""

import json
import re
import shlex

import pytest

from tests.support import CHECKOUT, wordkiln
from wordkiln.formats import ledger, table
from wordkiln.formats.manifest import Build
from wordkiln.puzzles.games import GAMES

pytestmark = pytest.mark.slow
MANUAL = (CHECKOUT / "docs/puzzles.md").read_text("utf-8")


@pytest.fixture(autouse=True)
def in_a_project(default_project, tmp_path, monkeypatch):
    (tmp_path / "build").symlink_to(default_project / "build")
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_year_rests_on_everyday_words(game, tmp_path):
    printed = wordkiln("puzzles", game, "--start", "2027-01-01")
    assert "warning" not in printed.err
    calendar = json.loads(printed.out)
    days = calendar["puzzles"]
    stars = {day.get("answer") or day.get("long_word") or day["pangrams"][0] for day in days}
    assert (len(stars), days[-1]["date"]) == (365, "2027-12-31")
    rows = table.read(Build.open(tmp_path / "build" / calendar["dictionary"]), ["word", "common"])
    assert stars <= set(rows["word"].filter(rows["common"]).to_pylist())
    assert sum(star.endswith(("ed", "ing")) for star in stars) <= 36
    assert "SCOWL" in calendar["notice"]


def test_no_letters_spell_a_word_that_the_dictionary_excludes(default_project):
    swears = set((default_project / "work/curated/swears/words.txt").read_text().split())
    level2 = ledger.look_up(Build.open(default_project / "build/blossom-level2"), *swears)
    excluded = {entry["word"] for entry in level2 if entry["rule"] == "excluded"}
    assert any(len(set(word)) == 7 for word in excluded)
    bees = json.loads(wordkiln("puzzles", "bee", "--days", "800").out)["puzzles"]
    assert not {frozenset(day["letters"]) for day in bees} & set(map(frozenset, excluded))
    boards = json.loads(wordkiln("puzzles", "board").out)["puzzles"]
    lines = {
        "".join(line) for day in boards for line in (*day["rows"], *zip(*day["rows"], strict=True))
    }
    listed = ledger.look_up(Build.open(default_project / "build/lexica-en_US"), *lines)
    assert {entry["word"] for entry in listed} & swears == set()
    assert len(listed) > 20


def test_the_manuals_examples(capsys):
    exec(re.search(r"(?s)```python\n(.*?)```", MANUAL)[1].replace("bee.json", "python.json"), {})
    assert re.fullmatch(r"\['\w{7,}'.*\]\n", capsys.readouterr().out)
    commands = re.search(r"(?s)```sh\n(.*?)```", MANUAL)[1].splitlines()
    first, second, boards = (wordkiln(*shlex.split(line, comments=True)[1:]) for line in commands)
    assert first.out.endswith("days in all: 365, new: 365\n")
    assert second.out == "bee.json: 2027-01-01 to 2028-12-30; days in all: 730, new: 365\n"
    assert len(json.loads(boards.out)["puzzles"]) == 7
