"""Bonus words, repeated puzzles, and days typed by hand."""

import json
from datetime import timedelta

import pytest

from tests.puzzles.support import FUTURE, LANGUAGE, build, calendar, frequencies
from tests.support import make_build, wordkiln
from wordkiln import solver
from wordkiln.errors import SourceError, UnsuitableError

FRUIT = ["apple", "lemon", "mango", "peach", "guava"]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "calendar.json"


def fruit(folder, words=FRUIT):
    return solver.load(make_build(folder / "fruit", words, outputs=[]))


def edit(path, change):
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content), "utf-8-sig")


def test_unfamiliar_words_are_accepted_and_count_towards_no_total(made_up):
    days = calendar(made_up, "bee", 10, bonus=True, min_answers=15).puzzles
    assert all(day["bonus"] for day in days)
    for day in days:
        valid = sorted(
            each["word"] for each in solver.bee(made_up, day["letters"], day["center"])["words"]
        )
        assert day["answers"] == [word for word in valid if frequencies()[word] >= 2.5]
        assert day["bonus"] == [word for word in valid if frequencies()[word] < 2.5]
        tiles = {word: LANGUAGE.split(word) for word in day["answers"]}
        assert set(day["pangrams"]) == {word for word in tiles if len(set(tiles[word])) == 7}
        points = sum(len(each) if len(each) > 4 else 1 for each in tiles.values())
        assert day["score"] == points + 7 * len(day["pangrams"]) and len(tiles) >= 15
        assert abs(day["genius"] - 0.7 * day["score"]) <= 0.51


def test_the_only_pangram_counts_even_if_it_is_unfamiliar(tmp_path):
    make_build(tmp_path, ["chthonian", "chat", "chit"], common=["chat"], outputs=["blossom"])
    limits = {"bonus": True, "min_familiarity": 0, "min_answers": 1}
    [day] = calendar(solver.load(tmp_path), "bee", 1, **limits).puzzles
    assert day["pangrams"] == ["chthonian"] and "chit" not in day["answers"]


def test_the_bonus_is_remembered_and_redo_brings_it_to_future_days(made_up, out):
    command = ["puzzles", "bee", "-d", made_up.build.folder, "--min-answers", 5, "--out", out]
    wordkiln(*command, "--start", "2001-01-01", "--days", 1)
    wordkiln(*command, "--start", FUTURE, "--days", 1)
    reported = wordkiln(*command, "--start", FUTURE, "--days", 1, "--bonus", "--redo").out
    assert (
        reported.startswith("2201-01-01  to or from the bonus: ") and "2001-01-01  " not in reported
    )
    assert "(" not in wordkiln(*command, "--start", FUTURE, "--days", 2).out
    wordkiln(*command, "--start", FUTURE, "--days", 3, "--no-bonus")
    days = json.loads(out.read_bytes())["puzzles"]
    assert ["bonus" in day for day in days] == [False, True, True, False]


def test_a_blocked_bonus_word_is_reported(made_up, out):
    [day] = calendar(made_up, "bee", 1, out=out, bonus=True, min_answers=5).puzzles
    later = build(out.parent / "later", hide=day["bonus"][:1])
    outcome = calendar(later, "bee", 1, out=out, redo=True)
    assert outcome.changes[0].blocked == day["bonus"][:1]
    assert outcome.puzzles[0]["bonus"] == day["bonus"][1:]


def test_repeats_are_as_far_apart_as_can_be(tmp_path, out):
    with pytest.raises(UnsuitableError, match=r"has 5 good puzzles.*give --repeat"):
        calendar(fruit(tmp_path), "wordle", 17)
    whole = calendar(fruit(tmp_path), "wordle", 17, repeat=True)
    answers = [day["answer"] for day in whole.puzzles]
    assert sorted(answers[:5]) == sorted(FRUIT) and answers[5:] == answers[:-5]
    calendar(fruit(tmp_path), "wordle", 7, out=out, repeat=True)
    assert calendar(fruit(tmp_path), "wordle", 17, out=out).text == whole.text


def test_a_new_word_comes_before_any_repeat_and_a_dropped_one_never_returns(tmp_path, out):
    first, *rest = (d["answer"] for d in calendar(fruit(tmp_path), "wordle", 5, out=out).puzzles)
    days = calendar(fruit(tmp_path, [*rest, "melon"]), "wordle", 11, out=out, repeat=True).puzzles
    assert [day["answer"] for day in days] == [first, *rest, "melon", *rest, "melon"]


def test_a_repeat_keeps_away_from_later_days_too(tmp_path, out):
    later = calendar(fruit(tmp_path), "wordle", 5, out=out).puzzles
    days = calendar(fruit(tmp_path), "wordle", 1, FUTURE - timedelta(1), out=out, repeat=True)
    assert days.puzzles[0]["answer"] == later[-1]["answer"]


def test_nothing_can_be_repeated_if_no_puzzle_is_good(tmp_path):
    with pytest.raises(UnsuitableError, match=r"0 good .* add words, or change --length from 6"):
        calendar(fruit(tmp_path), "wordle", 2, length=6, repeat=True)


def test_redo_keeps_the_days_that_were_typed_by_hand(tmp_path, out):
    def type_days(content):
        content["puzzles"][0]["answer"] = "santa"
        content["puzzles"].append({"date": "2201-01-03", "answer": spare.title()})

    days = calendar(fruit(tmp_path), "wordle", 2, out=out).puzzles
    spare = min(set(FRUIT) - {day["answer"] for day in days})
    edit(out, type_days)
    for count in (5, 6):
        outcome = calendar(fruit(tmp_path), "wordle", count, out=out, redo=True)
        [change] = outcome.changes
        assert change.describe(was_redone=True).endswith("santa (kept, as it was typed by hand)")
    answers = [day["answer"] for day in outcome.puzzles]
    assert (answers[0], answers[2]) == ("santa", spare.title()) and spare not in answers


def test_a_calendar_without_checksums_is_still_mended(tmp_path, out):
    [day] = calendar(fruit(tmp_path), "wordle", 1, out=out).puzzles
    edit(out, lambda content: content.pop("checksums"))
    later = fruit(tmp_path, set(FRUIT) - {day["answer"]})
    assert calendar(later, "wordle", 1, out=out, redo=True).puzzles != [day]


def test_a_bee_typed_as_letters_and_a_centre_is_given_its_answers(made_up, out):
    [day] = calendar(made_up, "bee", 1, out=out).puzzles
    typed = {
        "date": day["date"],
        "letters": day["letters"].upper(),
        "center": day["center"].upper(),
    }
    edit(out, lambda content: content.update(puzzles=[typed]))
    calendar(made_up, "bee", 1, out=out)
    del day["difficulty"]
    assert json.loads(out.read_bytes())["puzzles"] == [day]


def test_an_answer_that_cannot_be_played_is_refused(tmp_path, out):
    calendar(fruit(tmp_path), "wordle", 1, out=out)
    edit(out, lambda content: content["puzzles"][0].update(answer="x-mas"))
    with pytest.raises(SourceError, match="the puzzle for 2201-01-01 is wrong"):
        calendar(fruit(tmp_path), "wordle", 1, out=out)


def test_a_new_seed_is_said_to_leave_the_days_that_are_there(tmp_path, out):
    calendar(fruit(tmp_path), "wordle", 2, out=out)
    assert "changes nothing" in calendar(fruit(tmp_path), "wordle", 2, out=out, seed=1).notes[-1]
    assert "set now (1)" in calendar(fruit(tmp_path), "wordle", 3, out=out, seed=1).notes[-1]
