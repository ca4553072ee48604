"""examples/daily, filled by its own command and played in Chromium from a plain file server."""

import json
import threading
from dataclasses import replace
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.puzzles.daily import (
    FIVES,
    HIVE,
    MARKUP,
    RARE,
    data,
    dictionary,
    english,
    fill,
    fill_as_version_1,
    new_site,
)
from tests.web.support import chromium
from wordkiln.config.languages import shipped

pytestmark = pytest.mark.slow
expect = pytest.importorskip("playwright.sync_api").expect

NOON = "2031-05-10T12:00:00Z"
UPRIGHT, SIDEWAYS = {"width": 320, "height": 480}, {"width": 568, "height": 280}


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """The folder that is served. GitHub Pages serves a site below the root, too."""
    return tmp_path_factory.mktemp("served")


@pytest.fixture(scope="module")
def site(root, tmp_path_factory):
    fill(site := new_site(root / "my-site"), english(tmp_path_factory.mktemp("project")))
    return site


@pytest.fixture
def own_site(root, tmp_path):
    return new_site(root / tmp_path.name)


@pytest.fixture(scope="module")
def served(root):
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with chromium() as browser, ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield browser, f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def visit(served, site):
    browser, address = served
    pages, errors = [], []

    def open_page(game="", *, site=site, now=NOON, zone="UTC", data=None):
        phone = {"viewport": UPRIGHT, "has_touch": True, "is_mobile": True}
        pages.append(page := browser.new_page(timezone_id=zone, **phone))
        page.on("pageerror", lambda error: errors.append(error))
        page.clock.set_fixed_time(now)
        for name, content in (data or {}).items():
            page.route(
                f"**/data/{name}",
                partial(lambda route, _, body: route.fulfill(body=body), body=content),
            )
        page.goto(f"{address}/{site.name}/{game}")
        expect(page.get_by_role("status").first).not_to_contain_text("Loading")
        return page

    yield open_page
    for page in pages:
        assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
        page.close()
    assert errors == []


def play(page, word):
    if word.isascii():
        page.keyboard.type(word)
    else:  # Playwright's keyboard has only the keys of an American one.
        for key in word:
            page.dispatch_event("body", "keydown", {"key": key})
    page.keyboard.press("Enter")
    return page.text_content("#status")


def tap(page, *labels):
    for label in labels:
        page.get_by_role("button").get_by_text(label, exact=True).tap()


def marks(page, row):
    squares = page.locator("#grid > div").nth(row).locator("span")
    return "".join(square.get_attribute("class")[0] for square in squares.all())


def test_a_whole_bee(site, visit):
    [puzzle], page = data(site, "bee.json")["puzzles"], visit()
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
    calendar = data(site, "bee.json")
    calendar["puzzles"].append(calendar["puzzles"][0] | {"date": "2031-05-11"})
    page = visit(data={"bee.json": json.dumps(calendar)})
    assert play(page, "catch") == "Yes! +5"
    page.clock.set_fixed_time("2031-05-11T00:01:00Z")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("#yesterday dt")).to_have_count(len(calendar["puzzles"][0]["answers"]) + 1)
    page.get_by_text("Yesterday’s answers").tap()
    expect(page.locator("#yesterday dd").last).to_have_text("a kind of raccoon")
    expect(page.locator("#found dt")).to_have_count(0)


def test_tiles_of_two_characters(site, visit):
    calendar = data(site, "wordle.json") | {"tiles": ["a", "c", "ch", "h", "o", "ñ"]}
    calendar["puzzles"][0]["answer"] = "chañoch"
    page = visit("#five", data={"wordle.json": json.dumps(calendar)})
    page.keyboard.type("cha")
    tap(page, "ñ", "o", "ch", "Enter")
    assert marks(page, 0) == "rrrrr"


def test_damaged_data_is_reported(visit):
    assert "could not be loaded" in visit(data={"bee.json": "<html>"}).text_content("#status")


def test_a_bonus_word_is_accepted_and_scores_nothing(site, visit):
    page = visit()
    assert play(page, RARE) == "Bonus word!"
    expect(page.locator("#found")).to_have_text(f"{RARE}a kind of raccoon")
    assert page.text_content("#score").startswith("Score 0 ")
    count = len(data(site, "bee.json")["puzzles"][0]["answers"])
    assert page.text_content("#found-heading") == f"Found 0 of {count} · 1 bonus"


def test_a_past_day_can_be_played_and_a_future_one_cannot(site, visit):
    calendar = data(site, "wordle.json")
    for day, answer in [("2031-05-09", "quick"), ("2031-05-11", "small")]:
        calendar["puzzles"].append({"date": day, "answer": answer})
    page = visit("#five/2031-05-11", data={"wordle.json": json.dumps(calendar)})
    assert "Solved" not in play(page, "small")
    page.get_by_text("Past days").tap()
    expect(page.locator("#past a")).to_have_text(["9"])
    page.get_by_role("link", name="May 9, 2031").tap()
    expect(page.locator("#date")).to_have_text("May 9, 2031")
    assert play(page, "quick") == "Solved in 1 of 6!"
    page.get_by_role("link", name="Back to today").tap()
    expect(page.locator("#grid")).to_have_text("small")


def test_a_day_typed_by_hand_can_be_won(site, visit):
    calendar = data(site, "wordle.json") | {"puzzles": [{"date": "2031-05-10", "answer": "Noël"}]}
    page = visit("#five", data={"wordle.json": json.dumps(calendar)})
    assert play(page, "noel") == "Solved in 1 of 6!"
    expect(page.locator("#solution")).to_have_text("Noël")


def test_todays_words_keep_their_definitions_after_they_are_blocked(own_site, tmp_path, visit):
    fill(own_site, english(tmp_path))
    dictionary(tmp_path, "blossom-level2", HIVE[1:])
    for name in ("wordle-answers", "wordle-guesses"):
        dictionary(tmp_path, name, FIVES[1:])
    for _ in range(2):
        fill(own_site, tmp_path)
    assert_both_games_play(partial(visit, site=own_site))


def test_a_site_of_version_1_plays_before_and_after_it_is_filled(own_site, tmp_path, visit):
    fill_as_version_1(own_site, english(tmp_path, outputs=["json", "blossom"]))
    assert_both_games_play(partial(visit, site=own_site))
    fill(own_site, tmp_path)
    assert_both_games_play(partial(visit, site=own_site))


def assert_both_games_play(visit):
    bee, five = visit(), visit("#five")
    assert play(bee, "catch") == "Yes! +5"
    expect(bee.locator("#found dd")).to_have_text(MARKUP)
    play(five, "LÁBEL")
    assert play(five, "llama") == "Solved in 2 of 6!"
    expect(five.locator("#solution dd")).to_have_text("a woolly beast")


PLAIN = {"tiles": shipped("en").tiles, "folds": {}, "strip_accents": True}
# The language, an answer as written and as played, the keyboard, a rule, and the message of a win.
LANGUAGES = [
    (shipped("de"), "Süße", "süsse", "qwertzuiopüasdfghjklöäPrüfenyxcvbnm", "ß = SS", "Gelöst"),
    (shipped("es_solo_enne"), "cañón", "cañon", "asdfghjklñ", "distinta: Ñ", "Resuelto"),
    (shipped("fr"), "cœur", "coeur", "azertyuiopqsdfghjklm", "Œ = OE", "Trouvé"),
    (replace(shipped("it"), **PLAIN), "città", "citta", "qwertyuiop", "À = A", "Risolto"),
    (shipped("nl"), "ruïne", "ruine", "qwertyuiop", "IJ telt als twee", "Geraden"),
    (replace(shipped("pt"), **PLAIN), "nação", "nacao", "asdfghjklEnviar", "Ç = C", "Acertou"),
]


@pytest.mark.parametrize("case", LANGUAGES, ids=lambda case: case[0].name)
def test_each_language(own_site, tmp_path, visit, case):
    language, written, played, keys, rule, won = case
    facts = {"display": {played: written}, "definition": {played: "its meaning"}}
    for name in ("answers", "guesses"):
        dictionary(tmp_path, name, [played], language, facts)
    fill(own_site, english(tmp_path), "--answers", "answers")
    page = visit(site=own_site)
    assert page.get_attribute("html", "lang") == language.iso_code
    assert page.locator("nav").is_hidden() and keys in page.text_content("#keyboard")
    expect(page.locator("#help")).to_contain_text(rule)
    assert_fits_a_small_phone(page, "#keyboard button, #grid span")
    assert won in play(page, written)
    expect(page.locator("#solution")).to_have_text(f"{written}its meaning")


def test_the_bee_fits_a_small_phone(visit):
    assert_fits_a_small_phone(visit(), "#hive button, #controls button, #entry")


def assert_fits_a_small_phone(page, selector):
    """Each part is wholly in view, wide enough to tap, and under no other."""
    script = """parts => parts.filter(part => {
        const { left, right, top, bottom, width, height } = part.getBoundingClientRect();
        const inView = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
        const uppermost = document.elementFromPoint(left + width / 2, top + height / 2);
        return !inView || width < 24 || uppermost !== part || part.scrollWidth > width + 1;
    }).map(part => part.outerHTML)"""
    for size in (SIDEWAYS, UPRIGHT):
        page.set_viewport_size(size)
        assert page.locator(selector).count() and not page.locator(selector).evaluate_all(script)


def test_every_language_has_every_message(visit):
    script = """async () => {
        const shape = (value) => typeof value !== "object" ? typeof value
            : Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shape(part)]));
        return shape((await import("./messages.js")).MESSAGES);
    }"""
    shapes = visit().evaluate(script)
    del shapes["nl"]["twoLetterIj"]
    assert shapes == dict.fromkeys(["en", "de", "es", "fr", "it", "nl", "pt"], shapes["en"])


def test_the_dark_theme_needs_no_light_dark(site, visit):
    assert "light-dark(" not in (site / "style.css").read_text()
    (page := visit()).emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 24, 26)")
