"""Repeating, extending and mending a calendar."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta

import pytest

from tests.puzzles.support import FUTURE, PAST, build, calendar
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln import solver
from wordkiln.errors import SourceError, UsageError
from wordkiln.puzzles import review
from wordkiln.puzzles.games import GAMES, Board


@pytest.fixture
def out(tmp_path):
    return tmp_path / "calendar.json"


@pytest.mark.parametrize("game", GAMES)
def test_an_extended_calendar_equals_one_set_in_one_go(made_up, game, out, monkeypatch):
    monkeypatch.setattr(Board, "patience", 3)  # Stars that failed long ago must not count.
    whole = calendar(made_up, game, 16, seed=5, min_familiarity=2)
    calendar(made_up, game, 10, seed=5, min_familiarity=2, out=out)
    extended = calendar(made_up, game, 16, out=out)
    assert (extended.added, extended.changes, extended.notes) == (6, [], [])
    assert out.read_text("utf-8") == whole.text
    content = json.loads(out.read_bytes())
    assert (content["format_version"], content["notice"]) == (1, "By us.")
    assert [day["date"] for day in content["puzzles"]] == [f"2201-01-{n:02}" for n in range(1, 17)]
    assert calendar(made_up, game, 3, seed=6).puzzles != calendar(made_up, game, 3, seed=5).puzzles


@pytest.mark.slow
def test_another_process_sets_the_same_calendars(made_up):
    script = (
        "from tests.puzzles.support import *\n"
        f"dictionary = solver.load({str(made_up.build.folder)!r})\n"
        f"for game in {list(GAMES)}: print(calendar(dictionary, game).text)"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "7", "PYTHONUTF8": "1"}
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=CHECKOUT, env=environment)
    assert printed.decode() == "".join(calendar(made_up, game).text + "\n" for game in GAMES)


def test_new_settings_and_earlier_days_leave_edited_days_alone(made_up, out):
    calendar(made_up, "wordle", 5, out=out)
    content = json.loads(out.read_bytes())
    content["editor"] = content["puzzles"][1]["theme"] = "Ana"
    del content["puzzles"][2]
    out.write_text(json.dumps(content))
    days = calendar(made_up, "wordle", 9, FUTURE - timedelta(2), out=out, seed=9, redo=True).puzzles
    assert [days[n] for n in (2, 3, 5, 6)] == content["puzzles"]
    assert len({day["answer"] for day in days}) == 9
    assert json.loads(out.read_bytes())["editor"] == "Ana"


@pytest.mark.parametrize("way", ["drop", "hide", "sensitive"])
@pytest.mark.parametrize("game", GAMES)
def test_a_blocked_star_is_reported_and_only_future_days_are_redone(made_up, game, way, out):
    calendar(made_up, game, 1, PAST, out=out)
    past, first, second = calendar(made_up, game, 2, out=out).puzzles
    stars = [d.get("answer") or d.get("long_word") or d["pangrams"][0] for d in (past, second)]
    later, before = build(out.parent / "later", **{way: stars}), out.read_bytes()

    changes = calendar(later, game, 2, out=out).changes
    expected = [("2001-01-01", stars[:1], False), ("2201-01-02", stars[1:], True)]
    assert [(change.date, change.blocked, change.is_future) for change in changes] == expected
    assert out.read_bytes() == before

    *kept, redone = calendar(later, game, 2, out=out, redo=True).puzzles
    assert kept == [past, first] and stars[1] not in json.dumps(redone, ensure_ascii=False)
    assert [change.date for change in calendar(later, game, 2, out=out).changes] == ["2001-01-01"]


def test_a_day_that_is_still_good_keeps_its_letters(made_up, out):
    [day] = calendar(made_up, "bee", 1, out=out, min_answers=25, max_answers=70).puzzles
    lost, gained = min(day["answers"], key=len), day["center"] * 6
    later = build(out.parent / "later", drop=[lost], add=[gained])
    command = ["puzzles", "bee", "-d", later.build.folder, "--days", 1, "--out", out]
    found = f"2201-01-01  now blocked: {lost}; new answers: {gained}"
    assert f"{found} (kept; --redo would mend it)" in wordkiln(*command).out
    assert f"{found} (redone)" in wordkiln(*command, "--redo").out
    [mended] = json.loads(out.read_bytes())["puzzles"]
    assert (mended["letters"], mended["center"]) == (day["letters"], day["center"])
    assert set(mended["answers"]) ^ set(day["answers"]) == {lost, gained}
    assert mended["score"] == day["score"] - 1 + 6


def test_a_second_solution_spoils_a_conundrum(made_up, out):
    [day] = calendar(made_up, "conundrum", 1, out=out).puzzles
    rival = day["letters"].replace(" ", "")
    outcome = calendar(build(out.parent / "later", add=[rival]), "conundrum", 1, out=out, redo=True)
    assert outcome.changes[0].gained == [rival]
    assert outcome.puzzles[0]["answer"] not in (day["answer"], rival)


@pytest.mark.parametrize(("hour", "is_future"), [(9, True), (10, False)])
def test_a_day_is_future_until_it_begins_in_kiribati(made_up, out, monkeypatch, hour, is_future):
    class Clock:
        now = datetime(2200, 12, 31, hour, 30, tzinfo=UTC).astimezone

    [day] = calendar(made_up, "wordle", 1, out=out).puzzles
    monkeypatch.setattr(review, "datetime", Clock)
    later = build(out.parent / "later", drop=[day["answer"]], outputs=[])
    assert (calendar(later, "wordle", 1, out=out, redo=True).puzzles != [day]) == is_future


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("\n  ]\n}", "", "is not JSON"),
        ('"puzzles"', '"words"', "is not a calendar"),
        ('"format_version": 1', '"format_version": 2', "upgrade Wordkiln"),
        ('"game": "bee"', '"game": "blossom"', "of blossom, not bee"),
        ('"seed": 0', '"seed": "0"', "seed: input should be a valid integer"),
        ('"min_answers": 20', '"min_answers": -1', "limits.min_answers"),
        ("2201-01-02", "2201-01-01", "two puzzles for 2201-01-01"),
        ("2201-01-02", "2201-02-30", r"puzzles\.1\.date"),
        ("2201-01-02", "2201-01-02T00:00", r"puzzles\.1\.date"),
        ('"answers"', '"words"', r"puzzles\.0\.answers"),
        ('"letters": "', '"letters": "z', "the puzzle for 2201-01-01 is wrong"),
    ],
)
def test_a_damaged_file_is_refused_and_left_as_it_is(made_up, out, old, new, message):
    damaged = calendar(made_up, "bee", 2).text.replace(old, new).encode()
    out.write_bytes(damaged)
    with pytest.raises(SourceError, match=f"calendar.json.*{message}"):
        calendar(made_up, "bee", 3, out=out)
    assert out.read_bytes() == damaged


def test_a_failed_run_leaves_the_file(made_up, out, monkeypatch):
    before = calendar(made_up, "wordle", 2, out=out).text
    english = solver.load(make_build(out.parent / "english", ["apple"], outputs=[]))
    with pytest.raises(UsageError, match="is in the language xx"):
        calendar(english, "wordle", 3, out=out)
    failed = wordkiln("puzzles", "wordle", "-d", made_up.build.folder, "--days", 9999, "-o", out)
    assert failed.status == 1 and "more good puzzles, and 9,997 are needed" in failed.err

    def fill_the_disk(path, data):
        path.write_text("{")
        raise OSError("No space left on device")

    monkeypatch.setattr(type(out), "write_bytes", fill_the_disk)
    with pytest.raises(OSError, match="No space"):
        calendar(made_up, "wordle", 3, out=out)
    assert out.read_text("utf-8") == before


def test_the_command_remembers_the_files_dictionary(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    make_build(tmp_path / "build/wordle-answers", ["apple"], outputs=[])
    make_build(tmp_path / "build/mine", ["lemon", "peach"], outputs=[])
    printed = wordkiln("puzzles", "wordle", "--days", 1)
    [day] = json.loads(printed.out)["puzzles"]
    assert (day["answer"], day["date"]) == ("apple", str(date.today()))
    assert printed.err.startswith("note: wordle-answers has no frequency")
    wordkiln("puzzles", "wordle", "-d", "mine", "--start", FUTURE, "--days", 1, "-o", "w.json")
    extended = wordkiln("puzzles", "wordle", "--days", 2, "-o", "w.json")
    assert extended.out == "w.json: 2201-01-01 to 2201-01-02; days in all: 2, new: 1\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("chess", "choose from bee, blossom, wordle, conundrum, board"),
        ("bee --days 0", "ask for 1 or more"),
        ("bee --start 9999-12-31", "ending before 9999-12-31"),
        ("bee --size 5", "bee has no limit --size; it has --min-familiarity"),
        ("bee --min-answers 90", "raise --max-answers"),
        ("bee --min-familiarity nan", "--min-familiarity: input should be a finite number"),
        ("bee --without z", "is not a letter of the language xx"),
        ("board --size 9", "--size: input should be less than or equal to 6"),
        ("board --size 3 --length 10", "lower --length or raise --size"),
    ],
)
def test_bad_options(made_up, arguments, message):
    answer = wordkiln("puzzles", *arguments.split(), "-d", made_up.build.folder)
    assert (answer.status, answer.out) == (2, "") and message in answer.err


@pytest.mark.parametrize(
    ("words", "answer"), [(["banana"], "banana"), (["banana", "lemon", "pear"], "lemon")]
)
def test_answers_have_the_dictionarys_only_length_or_else_five_letters(tmp_path, words, answer):
    dictionary = solver.load(make_build(tmp_path / "fruit", words, outputs=[]))
    assert calendar(dictionary, "wordle", 1).puzzles[0]["answer"] == answer


def test_two_runs_at_once_keep_each_others_days(made_up, out):
    starts = [FUTURE + timedelta(10 * run) for run in range(4)]
    with ThreadPoolExecutor(len(starts)) as pool:
        list(pool.map(lambda start: calendar(made_up, "wordle", 10, start, out=out), starts))
    assert len({day["answer"] for day in json.loads(out.read_bytes())["puzzles"]}) == 40
