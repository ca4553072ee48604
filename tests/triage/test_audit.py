"""`wordkiln audit`."""

import csv
import random
import re
from pathlib import Path

import pyarrow as pa
import pytest
from rapidfuzz.distance import OSA

from tests.projects import build, words_of
from tests.support import wordkiln
from tests.triage.support import unscrambled
from wordkiln.triage.near_spellings import likely_spellings

VULGAR, SLUR, SENSITIVE = map(unscrambled, ("fuvg", "xvxr", "ylapu"))


@pytest.fixture
def folder(built_once, tmp_path, monkeypatch):
    """The working folder is empty, and the cache has the English reference."""

    def make(cache):
        monkeypatch.setenv("WORDKILN_CACHE", str(cache))
        Path("first.txt").write_text("cat\n")
        assert "needed only once" in wordkiln("audit", "first.txt", "--out", "first.csv").err

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORDKILN_CACHE", str(built_once("reference", make)))
    return tmp_path


def audit(words, *flags):
    Path("list.txt").write_text("\n".join(words) + "\n", "utf-8")
    answer = wordkiln("audit", "list.txt", "--out", "review.csv", *flags)
    assert (answer.status, answer.err) == (0, "")
    with Path("review.csv").open(encoding="utf-8-sig", newline="") as file:
        return answer.out, {row["word"]: row for row in csv.DictReader(file)}


def test_a_list_is_audited_moved_into_a_project_and_mended(folder, default_project):
    sound = set(words_of(default_project, "blossom-level2")) - {"airport", "otters"}
    words = {*sound, VULGAR, SLUR, SENSITIVE, "london", "nasa", "recieve", "xviii"}
    printed, rows = audit(sorted(words))
    expected = {
        SLUR: ("offensive", "block", "a slur"),
        VULGAR: ("offensive", "block", "vulgar"),
        "london": ("name", "", "a name: London"),
        "nasa": ("name", "", "an abbreviation: NASA"),
        "xviii": ("name", "", "a Roman numeral"),
        "recieve": ("unknown", "", "no source has it; perhaps receive"),
        "otters": ("missing-form", "add", "a form of otter"),
        "airport": ("missing-word", "add", "everyone knows it"),
    }
    assert {
        w: (rows[w]["finding"], rows[w]["action"], rows[w]["note"]) for w in expected
    } == expected
    assert [word for word in rows if word in expected] == list(expected)
    assert (rows[SENSITIVE]["finding"], rows[SENSITIVE]["action"]) == ("offensive", "")
    assert {word for word, row in rows.items() if row["action"] == "block"} == {VULGAR, SLUR}
    assert not {"cat", "blueprints"} & rows.keys()  # too short, and too many different letters
    assert SLUR not in printed

    Path("config.yaml").write_text(re.search(r"(?s)sources:.*?\n\n", printed)[0])
    assert wordkiln("apply", "review.csv").status == 0
    build(folder, "--until", "curate")
    added = {
        word.lower() for word, row in rows.items() if row["action"] == "add" and word.isascii()
    }
    built = set(Path("work/curated/my-game/words.txt").read_text().split())
    assert (words | added) - built == {VULGAR, SLUR}


def test_answers_are_told_to_add_no_other_length_and_no_plural(folder, default_project):
    answers = set(words_of(default_project, "wordle-answers")) - {"house"}
    _, rows = audit([*map(str.upper, sorted(answers)), "AIRPORTS"])
    missing = {word for word, row in rows.items() if row["action"] == "add"}
    assert "house" in missing
    assert {len(word) for word in missing} == {5}
    assert "cakes" not in missing


def test_a_word_stays_text_in_a_spreadsheet_and_no_sheet_is_lost(folder):
    _, rows = audit(["truth", "otter", "walk", "=cmd", "@sum"])
    assert {"'=cmd", "'@sum", "'false"} <= rows.keys()
    before = Path("review.csv").read_bytes()
    assert "review-2.csv" in wordkiln("audit", "list.txt").out
    assert wordkiln("audit", "list.txt", "--out", "list.txt").status == 2
    assert Path("review.csv").read_bytes() == before


def test_any_built_dictionary_can_be_the_reference(built):
    printed, rows = audit(["cat", "drat", "paris", "colur", "elephants", "kill"], "-d", "game")
    assert {word: (row["finding"], row["action"]) for word, row in rows.items()} == {
        "drat": ("offensive", "block"),
        "paris": ("name", ""),
        "colur": ("unknown", ""),
        "kill": ("unknown", ""),
    }
    assert "not judged: 1" in printed
    assert audit(["Haus", "Häuser"], "-d", "de")[1]["Hauses"]["note"] == "a form of haus"


def test_likely_spellings_agree_with_trying_every_pair():
    chance = random.Random(1)
    words = list({"".join(chance.choices("abc", k=chance.randint(4, 6))): 0 for _ in range(150)})
    known, unknown = words[:60], words[60:]
    table = pa.table({"word": known, "common": [True] * 60, "known": range(60, 0, -1)})
    nearest = {word: [each for each in known if OSA.distance(word, each) == 1] for word in unknown}
    assert likely_spellings(unknown, table) == {
        word: own[0] for word, own in nearest.items() if own
    }
