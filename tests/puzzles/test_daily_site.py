"""examples/daily, filled by its own command and played in Chromium from a plain file server."""

import json
import shutil
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.projects import environment
from tests.support import CHECKOUT, make_build
from tests.web.support import chromium

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api").expect

# One Bee: the letters of chthonian, with a, c or t in the centre.
HIVE = [
    *("catch", "attach", "attic", "tactic", "chat", "cacti", "tacit", "tact", "antic", "intact"),
    *("cant", "chant", "hatch", "thatch", "coat", "taco", "action", "cation", "contact"),
    *("contain", "chaotic", "cantata", "citation", "chthonian"),
]
FIVES = ["llama", "allay", "lilac", "mamma", "small", "label", "alarm", "quick"]
MARKUP = "<img src=x onerror=alert(1)>"
NOON = "2031-05-10T12:00:00Z"


def fill(site, project, *options):
    command = [sys.executable, site / "fill.py", project, "--start", "2031-05-10", *options]
    return subprocess.run(command, env=environment(), capture_output=True, encoding="utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("daily")
    site = root / "served/my-site"  # GitHub Pages serves a site below the root, too.
    shutil.copytree(CHECKOUT / "examples/daily", site, ignore=shutil.ignore_patterns("data"))
    facts = {
        "definition": {"catch": MARKUP, "llama": "a woolly beast"},
        "display": {"taco": "Taco"},
    }
    for name, words in [
        ("blossom-level2", HIVE),
        ("wordle-answers", FIVES[:1]),
        ("wordle-guesses", FIVES),
    ]:
        outputs, notice = ["json", "blossom"], f"Words by {MARKUP}"
        make_build(
            root / "build" / name, words, outputs=outputs, common=words, facts=facts, notice=notice
        )
    filled = fill(site, root, "--days", "1")
    assert filled.returncode == 0, filled.stderr
    return site


@pytest.fixture(scope="module")
def served(site):
    handler = partial(SimpleHTTPRequestHandler, directory=site.parent)
    with chromium() as browser, ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield browser, f"http://127.0.0.1:{server.server_port}/my-site/"
        server.shutdown()


@pytest.fixture
def visit(served):
    browser, address = served
    pages, errors = [], []

    def open_page(game="", *, now=NOON, zone="UTC", data=None):
        phone = {"viewport": {"width": 320, "height": 600}, "has_touch": True, "is_mobile": True}
        pages.append(page := browser.new_page(timezone_id=zone, **phone))
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.set_fixed_time(now)
        for name, content in (data or {}).items():
            page.route(
                f"**/data/{name}",
                partial(lambda route, _, body: route.fulfill(body=body), body=content),
            )
        page.goto(address + game)
        expect(page.get_by_role("status").first).not_to_contain_text("Loading")
        return page

    yield open_page
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= 320
        page.close()
    assert errors == []


def play(page, word):
    page.keyboard.type(word)
    page.keyboard.press("Enter")
    return page.text_content("#status")


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button").get_by_text(label, exact=True).tap()


def marks(page, row):
    squares = page.locator("#grid > div").nth(row).locator("span")
    return "".join(square.get_attribute("class")[0] for square in squares.all())


def calendar_of(site, name):
    return json.loads((site / "data" / name).read_bytes())


def test_a_whole_bee(site, visit):
    [puzzle], page = calendar_of(site, "bee.json")["puzzles"], visit()
    petal = puzzle["letters"].replace(puzzle["center"], "")[0]
    assert play(page, "cat") == "Too short"
    assert play(page, "zinc") == "Use only the seven letters"
    assert play(page, petal * 4) == "Use the centre letter"
    assert play(page, puzzle["center"] * 4) == "Not in the word list"
    tap(page, *"catchh", "Delete", "Shuffle", "Enter")
    expect(page.locator("#found")).to_have_text(f"catch{MARKUP}")
    page.reload()
    expect(page.locator("#found dt")).to_have_text(["catch"])
    assert play(page, "CATCH") == "Already found"
    assert play(page, "chthonian") == "Pangram! +16"
    for word in puzzle["answers"]:
        play(page, word)
    assert page.text_content("#rank") == "Every word!"
    assert page.text_content("#score").startswith(f"Score {puzzle['score']} ")
    assert "Taco" in page.locator("#found dt").all_text_contents()
    page.get_by_text("Credits").tap()
    expect(page.locator("#credits pre")).to_have_text(f"Words by {MARKUP}")


def test_winning_the_five_letter_game(visit):
    page = visit()
    page.get_by_role("link", name="Five letters").tap()
    expect(page.locator("#keyboard")).to_be_visible()
    assert play(page, "alla") == "Too short"
    assert play(page, "x") == "Not in the word list"
    tap(page, "⌫", "y", "Enter")
    play(page, "mamma")
    page.reload()
    expect(page.get_by_role("button", name="y not needed")).to_be_visible()
    # For llama: right, elsewhere or absent. No letter is marked more often than it occurs.
    assert [marks(page, 0), marks(page, 1)] == ["ereea", "aearr"]
    assert play(page, "llama") == "Solved in 3 of 6!"
    expect(page.locator("#solution")).to_contain_text("a woolly beast")


def test_losing_it(visit):
    page = visit("#five")
    for word in [*FIVES[1:7], "llama"]:
        status = play(page, word)
    assert status.startswith("Out of guesses")
    expect(page.locator("#solution dt")).to_have_text("llama")


def test_the_tab_key_reaches_the_letters(visit):
    page = visit("#five")
    for key in ["Tab", "Tab", "Tab", "Enter", "Tab", "Space"]:
        page.keyboard.press(key)
    assert page.text_content("#grid") == "qw"


@pytest.mark.parametrize(
    ("zone", "now", "message"),
    [
        ("Asia/Tokyo", "2031-05-09T20:00:00Z", ""),
        ("Asia/Tokyo", "2031-05-10T20:00:00Z", "There is no puzzle for today."),
        (
            "America/Lima",
            "2031-05-10T02:00:00Z",
            "There is no puzzle for today. The next is on 2031-05-10.",
        ),
    ],
)
def test_the_day_is_the_players_own(visit, zone, now, message):
    page = visit(zone=zone, now=now)
    assert page.text_content("#status").strip() == message
    assert page.locator("#hive").is_visible() == (not message)


def test_the_next_day_starts_afresh_with_yesterdays_answers(site, visit):
    calendar = calendar_of(site, "bee.json")
    calendar["puzzles"].append(calendar["puzzles"][0] | {"date": "2031-05-11"})
    page = visit(data={"bee.json": json.dumps(calendar)})
    assert play(page, "catch") == "Yes! +5"
    page.clock.set_fixed_time("2031-05-11T00:01:00Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#yesterday dt")).to_have_count(len(calendar["puzzles"][0]["answers"]))
    expect(page.locator("#found dt")).to_have_count(0)


def test_tiles_of_two_characters(site, visit):
    calendar = calendar_of(site, "wordle.json") | {"tiles": ["a", "c", "ch", "h", "o", "ñ"]}
    calendar["puzzles"][0]["answer"] = "chañoch"
    page = visit("#five", data={"wordle.json": json.dumps(calendar)})
    page.keyboard.type("cha")
    tap(page, "ñ", "o", "ch", "Enter")
    assert marks(page, 0) == "rrrrr"


def test_damaged_data_is_reported(visit):
    assert "could not be loaded" in visit(data={"bee.json": "<html>"}).text_content("#status")


def test_filling_from_an_unbuilt_project_says_what_to_do(site, tmp_path):
    failed = fill(site, tmp_path)
    assert failed.returncode == 1 and failed.stderr.endswith("run `wordkiln build`\n")
