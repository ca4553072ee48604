"""`wordkiln check`, from end to end."""

import io
import json
import logging
import os
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import pairwise
from pathlib import Path

import pytest
import urllib3

from tests.dictionary_services import (
    CHALLENGE,
    KEYS,
    Answer,
    api_entry,
    entry,
    page,
    service,  # noqa: F401
)
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln.merriam_webster import api, store_format
from wordkiln.merriam_webster.evidence import judge
from wordkiln.merriam_webster.history import DAY, CheckHistory

# ruff: noqa: F811
STORE = Path("raw/verdicts.tsv")
KILN = page(entry("kiln"))


def check(*arguments):
    return wordkiln("check", "--delay", "0", "--json", *arguments)


def stored():
    return {word: judge(rows) for word, rows in store_format.read(STORE).evidence.items()}


def build(words, **marks):
    make_build(Path("build/blossom-level3"), words.split(), outputs=(), **marks)


def save(**pages):
    Path("saved").mkdir(exist_ok=True)
    for word, html in pages.items():
        Path("saved", f"{word}.html").write_text(html, encoding="utf-8")


def test_the_three_ways_agree(service):
    expected = {
        "kiln": "ok",
        "oslo": "proper-noun",
        "abasia": "medical",
        "zzz": "not-in-dictionary",
    }
    build(" ".join(expected))
    oslo = page(entry("Oslo", "geographical name"))
    service.page("kiln", KILN)
    service.page("oslo", Answer(status=301, headers={"Location": "/dictionary/Oslo"}))
    service.page("Oslo", oslo)
    service.page("abasia", Answer(status=302, headers={"Location": "/medical/abasia"}))
    service.answers["/medical/abasia"] = [page(entry("abasia"))]
    service.api("collegiate", "kiln", [api_entry("kiln")])
    service.api("collegiate", "oslo", [api_entry("Oslo", section="geog")])
    service.api("collegiate", "abasia", ["abase", "abash"])
    service.api("medical", "abasia", [api_entry("abasia")])
    missing = page('<p class="partial-match-blurb"></p>')
    save(kiln=KILN, oslo=oslo, abasia=page(entry("abasia"), canonical="/medical/a"), zzz=missing)

    for way, flags in {"page": [], "api": ["--api"], "saved-page": ["--pages", "saved"]}.items():
        STORE.unlink(missing_ok=True)
        result = check(*flags)
        assert (result.status, json.loads(result.out), stored()) == (0, expected, expected)
        assert list(stored()) == sorted(expected)
        assert STORE.read_text().count(f"\t{way}\t{datetime.now(UTC).year}-") == 4
    assert sorted(service.asked("/medical/json/")) == ["abasia", "zzz"]


def test_a_foreign_word_is_playable_and_keeps_its_label(service):
    service.api("collegiate", "ami", [api_entry("ami", section="fw&p", fl="French noun")])
    assert json.loads(check("ami", "--api").out) == stored() == {"ami": "ok"}
    assert "\tFrench noun\tforeign word or phrase\t" in STORE.read_text()


def test_likeliest_words_come_first_and_a_run_resumes(service):
    build("abacus darn quiz teas zebras", common=["zebras"], hidden=["darn"])
    first = check("--limit", 2)
    assert "2 of the dictionary's 5 words have a verdict" in first.err
    check()
    assert json.loads(check().out) == {}
    assert service.asked() == ["zebras", "teas", "quiz", "abacus", "darn"]


def test_a_named_word_is_asked_again_and_its_evidence_replaced(service):
    check("kiln")
    assert stored() == {"kiln": "not-in-dictionary"}
    service.page("kiln", KILN)
    assert wordkiln("check", "Kiln", "--delay", 0).out.split() == ["kiln", "ok"]
    assert "absent" not in STORE.read_text()


def test_requests_are_honest_and_two_seconds_apart(service):
    wordkiln("check", "one", "two")
    assert [path for path, _, _ in service.requests][:2] == ["/robots.txt", "/dictionary/one"]
    assert all(headers["User-Agent"].startswith("Wordkiln/") for *_, headers in service.requests)
    assert service.clock.waits == [2, 2]


def test_the_crawl_delay_of_robots_txt_is_kept(service):
    service.answers["/robots.txt"] = ["User-agent: *\nCrawl-delay: 15"]
    check("one", "two")
    assert [b[1] - a[1] >= 15 for a, b in pairwise(service.requests)] == [True, True]


@pytest.mark.parametrize(
    "robots", ["User-agent: *\nDisallow: /dictionary/", Answer(status=403), Answer(status=503)]
)
def test_no_page_is_fetched_without_leave_of_robots_txt(service, robots):
    service.answers["/robots.txt"] = [robots]
    result = check("kiln")
    assert (result.status, service.asked()) == (1, [])
    assert "--api" in result.err and "--pages" in result.err


def test_robots_txt_also_covers_redirects(service):
    service.answers["/robots.txt"] = ["User-agent: *\nDisallow: /medical"]
    service.page("abasia", Answer(status=301, headers={"Location": "/medical/abasia"}))
    assert (check("abasia").status, service.asked("/medical/")) == (1, [])


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (Answer(CHALLENGE, 403), "bot challenge"),
        (Answer(CHALLENGE, 503), "bot challenge"),
        (Answer(CHALLENGE, 200), "bot challenge"),
        (Answer("", 200, {"cf-mitigated": "challenge"}), "bot challenge"),
        (Answer("No.", 403), "refused"),
        (Answer("", 429, {"Retry-After": "86400"}), "pause of 86,400 s"),
    ],
)
def test_a_refusal_stops_the_run_at_once(service, answer, complaint):
    service.page("kiln", KILN)
    service.page("oven", answer)
    result = check("kiln", "oven", "pot")
    assert (result.status, service.asked()) == (1, ["kiln", "oven"])
    assert stored() == json.loads(result.out) == {"kiln": "ok"}
    assert complaint in result.err and "--api" in result.err and "--pages" in result.err


def test_back_off_doubles_and_honours_retry_after(service):
    later = format_datetime(datetime.now(UTC) + timedelta(seconds=120), usegmt=True)
    service.page("kiln", Answer(status=502), Answer(KILN, manner="cut"), Answer(status=504), KILN)
    busy = [Answer(status=429, headers={"Retry-After": when}) for when in ("30", later)]
    service.page("oven", *busy, page(entry("oven")))
    assert check("kiln", "oven", "--delay", 0.4).status == 0
    assert stored() == {"kiln": "ok", "oven": "ok"}
    waits = service.clock.waits
    assert waits[:4] == [1, 2, 3, 30] and 100 < waits[4] <= 120


def test_endless_429s_stop_the_run(service):
    service.page("kiln", Answer(status=429))
    assert (check("kiln", "oven").status, service.asked()) == (1, ["kiln"] * 4)


@pytest.mark.parametrize(
    "answer",
    [
        Answer("<html>A new design</html>"),
        Answer("<html>No such file</html>", 404),
        Answer(KILN, 410),
        Answer(KILN[:-20]),
        Answer(KILN, manner="cut"),
        Answer(status=500),
        Answer(status=302, headers={"Location": "/dictionary/kiln"}),
    ],
)
def test_an_undecided_word_is_not_stored_and_goes_to_the_back(service, answer):
    build("kiln ovens potter")
    service.page("kiln", answer)
    assert json.loads(check("--limit", 2).out)["kiln"] == "undecided"
    assert list(stored()) == ["ovens"]
    assert list(json.loads(check().out)) == ["potter", "kiln"]


def test_a_redirect_to_another_site_is_not_followed(service):
    elsewhere = service.address.replace("127.0.0.1", "localhost") + "/dictionary/oven"
    service.page("kiln", Answer(status=302, headers={"Location": elsewhere}))
    assert "another site" in check("kiln").err
    assert service.asked() == ["kiln"]


@pytest.mark.parametrize(("answer", "words"), [(Answer(status=500), 3), (Answer("<p>New</p>"), 10)])
def test_a_site_that_is_down_or_redesigned_is_left_alone(service, answer, words):
    for letter in "abcdefghijkl":
        service.page(letter, answer)
    assert (check(*"abcdefghijkl").status, len(set(service.asked())), stored()) == (1, words, {})


def test_a_kill_loses_only_the_request_in_flight_and_a_second_run_is_kept_out(service):
    build("teas kilns potter")
    service.page("potter", Answer(manner="hang"), page(entry("potter")))
    command = [sys.executable, "-m", "wordkiln", "check", "--delay", "0"]
    environment = {**os.environ, "PYTHONPATH": str(CHECKOUT)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as first:
        try:
            assert service.hanging.wait(60)
            second = check()
        finally:
            first.kill()
    assert second.status == 1 and "another `wordkiln check`" in second.err
    assert list(stored()) == ["teas", "kilns"]
    assert json.loads(check().out) == {"potter": "ok"}
    assert list(stored()) == ["kilns", "potter", "teas"]


@pytest.mark.parametrize(
    "answer",
    [
        Answer([api_entry("kiln")]),
        Answer(f"Bad request ?key={KEYS['collegiate']}", 400),
        Answer(status=500),
        Answer("[]" * 9, manner="cut"),
        Answer(status=302, headers={"Location": f"/moved?key={KEYS['collegiate']}"}),
    ],
)
def test_keys_reach_no_output_log_or_file(service, answer, caplog):
    caplog.set_level(logging.DEBUG)
    service.api("collegiate", "kiln", answer)
    result = check("kiln", "oven", "--api")
    files = b"".join(path.read_bytes() for path in Path().rglob("*") if path.is_file())
    assert "json/kiln" in caplog.text
    assert "secret" not in result.out + result.err + caplog.text + files.decode("latin-1")


@pytest.mark.parametrize("key", ["", "a-wrong-secret"])
def test_a_missing_or_bad_key_stops_the_run(monkeypatch, key):
    monkeypatch.setenv("WORDKILN_MW_MEDICAL_KEY", key)
    result = check("kiln", "oven", "--api")
    assert (result.status, stored()) == (1, {})
    assert "WORDKILN_MW_MEDICAL_KEY" in result.err and "secret" not in result.err
    assert "site" in result.err and "--pages" in result.err


def test_the_api_saying_that_the_quota_is_spent_stops_the_run(service):
    service.api("collegiate", "kiln", "Daily limit exceeded")
    assert (check("kiln", "oven", "--api").status, service.asked("/json/")) == (1, ["kiln"])


def test_the_quota_holds_across_runs_and_counts_retries(service, monkeypatch):
    monkeypatch.setattr(api, "DAILY_QUOTA", 3)
    build("teas kilns potter")
    service.api("medical", "teas", Answer(status=502), Answer(status=502), Answer([]))
    for _ in range(2):
        result = check("--api")
        assert result.status == 0 and "daily quota" in result.err
    assert service.asked("/medical/") == ["teas"] * 3

    tomorrow = time.time() + DAY + 1
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert list(json.loads(check("--api").out)) == ["kilns", "potter"]
    assert service.asked("/collegiate/") == ["teas", "kilns", "potter"]  # none wasted by the stops


@pytest.mark.parametrize("way", [[], ["--api"]])
def test_an_old_urllib3_is_named_and_no_word_is_blamed(service, monkeypatch, way):
    monkeypatch.setattr(urllib3, "HTTPResponse", io.IOBase)  # which has no read1
    result = check("kiln", *way)
    assert (result.status, json.loads(result.out), service.requests) == (1, {}, [])
    assert "pip install --upgrade urllib3" in result.err


def test_a_damaged_cache_is_an_error_with_a_remedy(tmp_path):
    CheckHistory(tmp_path / "cache", "")
    next((tmp_path / "cache").iterdir()).write_text("not a database")
    result = check("kiln")
    assert result.status == 1 and "delete it" in result.err


def test_saved_pages_need_no_build_and_a_second_run_repeats_itself(service):
    save(Kiln=KILN, oven=CHALLENGE, **{"kiln (1)": KILN})
    first = check("--pages", "saved")
    assert json.loads(first.out) == {"kiln": "ok", "oven": "undecided"}
    assert "bot challenge" in first.err and "kiln (1).html is skipped" in first.err
    STORE.write_text(earlier := STORE.read_text().replace(str(datetime.now(UTC).year), "1999"))
    assert check("--pages", "saved").out == first.out
    assert (STORE.read_text(), stored(), service.requests) == (earlier, {"kiln": "ok"}, [])


def test_saved_pages_follow_a_named_dictionary_and_a_limit():
    build("kiln oven")
    save(**{word: page(entry(word)) for word in ("clay", "kiln", "oven")})
    runs = [check("--pages", "saved", "-d", "blossom-level3", "--limit", 1) for _ in range(2)]
    assert sorted(word for run in runs for word in json.loads(run.out)) == ["kiln", "oven"]
    assert list(json.loads(check("--pages", "saved").out)) == ["clay", "kiln", "oven"]


def test_published_lists_are_second_hand_and_lose_to_a_check(service):
    service.answers["/absent.txt"] = ["zzz\njunk9line\n"]
    Path("lists.yaml").write_text(
        "sources:\n"
        "  published-medical: {words: [abasia]}\n"
        "  published-proper-nouns: {words: [okay, watts, abasia]}\n"
        f"  published-not-in-merriam: {{url: {service.address}/absent.txt}}\n"
        "dictionaries: {any: {language: en, include: [published-medical]}}\n"
    )
    service.page("okay", page(entry("OK", va=["okay"])))
    service.page("watts", page(entry("watt")))
    check("okay")
    imported = json.loads(check("--import", "lists.yaml").out)
    assert imported == {"abasia": "medical", "watts": "proper-noun", "zzz": "not-in-dictionary"}
    assert stored() == {**imported, "okay": "ok"}
    assert json.loads(check("--import", "lists.yaml").out) == {}

    build("okay watts potter")
    assert json.loads(check().out) == {"potter": "not-in-dictionary", "watts": "ok"}
    assert service.asked() == ["okay", "potter", "watts"]
    assert STORE.read_text().count("second-hand") == 3


@pytest.mark.parametrize(
    "arguments",
    [
        ["--api", "--pages", "."],
        ["--pages", "nowhere"],
        ["--pages", ".", "kiln"],
        ["--limit", "-1"],
        ["../kiln"],
        ["kiln", "-d", "any"],
        ["kiln", "--delay", "nan"],
        ["--import", "a.yaml", "--limit", "1"],
    ],
)
def test_bad_usage(service, arguments):
    assert (check(*arguments).status, service.requests) == (2, [])


def test_the_only_dictionary_needs_no_naming_if_it_is_english(service):
    make_build(Path("build/mine"), ["ofen"], "de", outputs=())
    assert (check().status, service.requests) == (2, [])
    assert list(json.loads(check("-d", "mine").out)) == ["ofen"]
    make_build(Path("build/mine"), ["kiln"], outputs=())
    assert list(json.loads(check().out)) == ["kiln"]


def test_without_a_build_the_remedy_is_named():
    result = check()
    assert result.status == 1 and "wordkiln build" in result.err and not STORE.exists()
