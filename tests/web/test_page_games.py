"""What each game's tab does for a player, on small dictionaries."""

import re
from dataclasses import replace

import pytest

from tests.support import make_build
from tests.web.support import serving, shown
from wordkiln.config.languages import shipped
from wordkiln.definitions import Sense
from wordkiln.definitions.glossary import Glossary
from wordkiln.web.app import create_app

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

BOARD = "catdwofoirdgnoas"
FLOWER = "game=blossom&letters=adefguw&center=w"
WADED = "awed guffaw guffawed wadded wade waded wage waged wagged wedded wedge wedged weeded"
GREYHOUND = "greyhound hydrogen roughed roughen undergo younger doughy enough gourde hound"
PHONE = {"width": 360, "height": 600}


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    root = tmp_path_factory.mktemp("build")
    make_build(root / "blossom-level1", WADED.split(), outputs=["blossom"], common=["wade"])
    words = f"{GREYHOUND} inroads road cat quit camera zatz".split()
    outputs, frequency = ["anagrams", "primes", "kwg"], {"frequency": {"cat": 5.0}}
    make_build(root / "wordhunt", words, outputs=outputs, facts=frequency)
    make_build(root / "countdown", words, outputs=["anagrams"])
    german = replace(shipped("de"), tiles=(*shipped("de").tiles, "ß"), folds={})
    make_build(root / "de", ["maße"], german, outputs=[*outputs, "blossom"])
    make_build(root / "fr", ["coeur"], "fr", outputs=outputs, facts={"display": {"coeur": "cœur"}})
    (make_build(root / "broken", ["cat"], outputs=[]) / "manifest.json").write_text("{")
    with serving(create_app(root)) as address:
        yield address


def settled(page):
    expect(page.locator("section:not([hidden])")).to_have_attribute("aria-busy", "false")


def test_blossom_numbers_every_turn_and_marks_those_with_no_bonus(page, address):
    page.goto(f"{address}?{FLOWER}&show=solution")
    expect(shown(page, ".turn")).to_have_text([str(turn) for turn in range(1, 13)])
    bare = shown(page, "tr").filter(has_text="no bonus")
    expect(bare.locator("td:first-child")).to_have_text(["6U", "12U"])
    expect(shown(page, ".total")).to_have_text("174 points")


def test_blossom_judges_a_played_word_once_it_is_finished(page, address):
    page.goto(f"{address}?{FLOWER}&show=solution")
    expect(shown(page, ".turn")).to_have_count(12)
    asked = []
    page.on("request", lambda request: "api/blossom" in request.url and asked.append(request.url))
    page.get_by_text("Game so far").click()
    page.get_by_label("Words played").press_sequentially("wad", delay=200)
    settled(page)
    assert asked == []
    page.keyboard.type("dded ")
    expect(shown(page, ".note")).to_have_text(
        "blossom-level1 lacks waddded, counted here as played."
    )
    page.keyboard.type("fad ")
    expect(shown(page, "details .error")).to_contain_text("'fad' has fewer than 4")
    page.get_by_label("Words played").fill("")
    page.get_by_label("refused").fill("stop")
    shown(page, "[name=letters]").focus()
    expect(shown(page, ".note")).to_contain_text("'stop' has s, which is not in the puzzle")


def test_a_new_blossom_starts_clean_and_back_returns_to_the_old(page, address):
    page.goto(f"{address}?{FLOWER}&show=solution&played=waded&refused=awed")
    expect(shown(page, "s")).to_have_text("waded")
    shown(page, "[name=letters]").fill("adegwxy")
    expect(shown(page, ".waiting")).to_have_text("Now choose the centre")
    expect(shown(page, ".flower button")).to_have_text(["", *"ADEGWXY"])
    page.get_by_role("button", name="W", exact=True).click()
    expect(shown(page, ".status")).to_have_text("Hints, with no spoilers")
    assert page.url.endswith("?game=blossom&letters=adegwxy&center=w")
    expect(shown(page, "article")).to_contain_text(
        re.compile(r"Level 1Words that everyone knows\.\d+ points in the best game")
    )
    page.go_back()
    expect(shown(page, "s")).to_have_text("waded")


def test_spelling_bee_gives_hints_and_then_answers(page, address):
    page.goto(address)
    page.get_by_role("link", name="Spelling Bee").click()
    shown(page, "[name=letters]").fill("adefguw")
    page.get_by_role("button", name="W", exact=True).click()
    expect(shown(page, ".status")).to_have_text("13 words, 1 pangram")
    expect(shown(page, ".total")).to_have_text("48 points for Genius, of 69")
    assert "guffaw" not in page.content()
    shown(page, ".switch").get_by_text("Solution").click()
    expect(shown(page, ".chip").first).to_have_text("guffawed★")
    shown(page, "[name=sort]").select_option("familiarity")
    expect(shown(page, ".chip").first).to_have_text("wade1")


def test_any_word_is_defined_on_demand_or_said_to_have_no_definition(page, address, monkeypatch):
    senses = {
        word: [Sense(word, "noun", "a dog", "test", "From a test.")]
        for word in ("greyhound", "hound")
    }
    monkeypatch.setattr(Glossary, "senses", lambda self, word: senses.get(word, []))
    page.goto(f"{address}?game=countdown&letters=gyhdnoeur")
    expect(shown(page, "li p")).to_have_text(["(noun) a dog", *["No definition is known."] * 7])
    expect(page.locator("footer")).to_contain_text("From a test.")
    for word in ("gourde", "hound"):
        page.get_by_role("button", name=word).click()
    expect(shown(page, ".definition span")).to_have_text(
        ["No definition is known.", "(noun) a dog"]
    )
    page.get_by_role("button", name="gourde").click()
    expect(shown(page, ".definition")).to_have_count(1)
    page.goto(f"{address}?game=anagram&rack=houn_")
    page.get_by_role("button", name="hound").click()
    expect(shown(page, ".definition span")).to_have_text("(noun) a dog")


def test_german_umlauts_are_vowels_and_its_sharp_s_is_one_letter(page, address):
    page.goto(f"{address}?game=countdown&dictionary=de&letters=ÄöüaeßB")
    expect(shown(page, ".selection")).to_have_text("ÄÖÜAEẞB")
    expect(page.get_by_role("button", name="Vowel")).to_have_attribute("aria-disabled", "true")
    expect(page.get_by_role("button", name="Consonant")).to_be_enabled()
    for query, part in [("hunt&board=ma/ße", ".board"), ("bee&letters=maßebcd", ".flower")]:
        page.goto(f"{address}?dictionary=de&game={query}")
        expect(shown(page, part)).to_contain_text(re.compile(r"M\s*A\s*ẞ\s*E"))


def test_french_takes_a_ligature_as_typed_and_shows_it(page, address):
    page.goto(f"{address}?game=countdown&dictionary=fr&letters=cœurxxxé")
    expect(shown(page, ".selection span")).to_have_text(list("COEURXXXE"))
    expect(shown(page, "li .word")).to_have_text("cœur")
    page.goto(f"{address}?game=hunt&dictionary=fr&board=cœ/ur")
    expect(shown(page, "output strong")).to_have_text("cœur")
    page.goto(f"{address}?game=anagram&dictionary=fr&rack=rœuc")
    expect(shown(page, ".term")).to_have_text("cœur")


def test_a_patterns_letters_can_be_put_on_the_board(page, address):
    page.goto(f"{address}?game=anagram&rack=retain%3F&pattern=c.m*")
    expect(shown(page, ".waiting")).to_contain_text("The rack lacks c, m")
    page.get_by_label("on the board").check()
    expect(shown(page, "td")).to_have_text(["camera", "int", "9"])
    shown(page, "[name=rack]").fill("retain3*?_")
    expect(shown(page, ".error")).to_contain_text(re.compile("^'3' .* is not a letter"))


def test_a_menu_says_why_a_dictionary_is_not_on_offer(page, address):
    page.goto(f"{address}?game=anagram")
    expect(shown(page, "[name=dictionary] > option")).to_have_text(["wordhunt", "de", "fr"])
    unfit = shown(page, "optgroup[disabled][label*='without “primes”'] option")
    expect(unfit).to_have_text(["blossom-level1", "countdown"])
    expect(shown(page, "optgroup[disabled][label^=Damaged] option")).to_have_text(["broken"])
    page.goto(f"{address}?game=anagram&rack=cat&dictionary=countdown")
    expect(shown(page, ".error")).to_contain_text("countdown was built without primes")


def test_word_hunt_on_a_phone(page, address):
    page.set_viewport_size(PHONE)
    page.goto(f"{address}?game=hunt")
    message = shown(page, ".message")
    expect(message).to_contain_text("row by row")
    expect(message).to_be_in_viewport(ratio=1)
    shown(page, "rect.empty").first.click(force=True)
    page.keyboard.type(BOARD[:-1])
    expect(message).to_have_text("1 more letter to go")
    expect(message).to_be_in_viewport(ratio=1)

    page.keyboard.type("ss")
    shown(page, ".maps").get_by_text("16").click()
    expect(message).to_have_text("17 letters do not fit the map of 16; press Auto, below")
    auto = page.get_by_text("Auto", exact=True)
    expect(auto).to_be_in_viewport(ratio=1)
    assert (
        message.bounding_box()["y"] + message.bounding_box()["height"] <= auto.bounding_box()["y"]
    )
    sizes = page.locator("nav a").evaluate_all("all => all.map(a => getComputedStyle(a).fontSize)")
    assert set(sizes) == {"14px"}


@pytest.mark.parametrize(
    ("query", "cells"),
    [
        ("board=quit" + "x" * 13, 16),
        ("board=quit" + "x" * 17 + "&scoring=boggle", 20),
        ("board=quit" + "x" * 13 + "&scoring=boggle&map=1", 16),
        ("board=quit" + "x" * 13 + "&map=1", 16),
    ],
)
def test_a_typed_qu_is_one_cell(page, address, query, cells):
    page.goto(f"{address}?game=hunt&{query}")
    expect(shown(page, ".status")).to_contain_text("word")
    expect(shown(page, ".board text")).to_have_text(["QU", "I", "T", *"X" * (cells - 3)])


def test_a_board_can_list_familiar_words_first(page, address):
    page.goto(f"{address}?game=hunt&board={BOARD}&sort=familiarity")
    expect(shown(page, ".chip")).to_have_text(["cat", "inroads", "road"])


def test_a_half_typed_puzzle_reloads_as_it_was(page, address):
    for game, label, typed, wanted in [
        ("hunt", "Board", BOARD[:9], "7 more letters to go"),
        ("countdown", "Nine letters", "gyh", "6 more letters to go"),
        ("blossom", "Seven letters", "ade", "4 more letters to go"),
    ]:
        page.goto(f"{address}?game={game}")
        shown(page, "form").get_by_role("textbox", name=label).fill(typed)
        page.reload()
        expect(shown(page, ".waiting")).to_have_text(wanted)


def test_enter_solves_a_board_of_another_size_and_a_reload_keeps_it(page, address):
    page.goto(f"{address}?game=hunt&board=catxxxxxx")
    shown(page, "[name=board]").press("Enter")
    expect(shown(page, ".board rect")).to_have_count(9)
    page.reload()
    expect(shown(page, "output strong")).to_have_text("cat")


def test_a_hung_request_takes_the_last_answer_away(page, address):
    page.goto(f"{address}?game=anagram&rack=cat")
    expect(shown(page, ".term")).to_have_text("cat")
    held = []
    page.route("**/api/anagram*", lambda route: held.append(route))
    shown(page, "[name=rack]").fill("road")
    expect(shown(page, ".waiting")).to_have_text("Waiting for the server…")
    expect(shown(page, ".answer")).to_have_text("", use_inner_text=True)
    held[0].continue_()
    expect(shown(page, ".term")).to_have_text("road")


def test_a_proxys_error_page_is_reported_plainly(page, address):
    page.route("**/api/**", lambda route: route.fulfill(status=502, body="<h1>Bad Gateway</h1>"))
    page.goto(f"{address}?game=anagram&rack=cat")
    expect(shown(page, ".error")).to_have_text("the server gave no answer (HTTP 502); try again")


@pytest.mark.parametrize("label", ["Words played", "refused"])
def test_enter_separates_words_and_a_reload_keeps_an_unfinished_one(page, address, label):
    page.goto(f"{address}?{FLOWER}&show=solution")
    page.get_by_text("Game so far").click()
    page.get_by_label(label).press_sequentially("waded\nwage\nwe")
    expect(page.get_by_label(label)).to_have_value("waded wage we")
    page.reload()
    expect(page.get_by_label(label)).to_have_value("waded wage we")
    settled(page)
    expect(shown(page, "s")).to_have_text(["waded", "wage"] if "played" in label else [])
    expect(shown(page, ".error, .note")).to_have_count(0)


@pytest.mark.parametrize("game", ["blossom", "bee"])
def test_an_eighth_letter_is_refused_plainly(page, address, game):
    page.goto(f"{address}?game={game}&letters=adefguw&center=w")
    shown(page, "[name=letters]").fill("adefguwx")
    expect(shown(page, ".error")).to_have_text("a puzzle has seven letters; remove 1 letter")
    expect(shown(page, "[name=center]")).to_have_value("w")


def test_played_words_outlive_a_slip_and_their_error_is_in_sight(page, address):
    page.set_viewport_size(PHONE)
    page.goto(f"{address}?{FLOWER}&played=waded")
    for letters in ("adefguwx", "adefgu", "adefguw"):
        shown(page, "[name=letters]").fill(letters)
    page.get_by_role("button", name="G", exact=True).click()
    expect(shown(page, "details .error")).to_contain_text("'waded' lacks the centre")
    expect(shown(page, ".error")).to_be_in_viewport(ratio=0.9)
    page.get_by_role("button", name="W", exact=True).click()
    expect(page.get_by_label("Words played")).to_have_value("waded")


def test_the_blank_is_marked_in_the_rack_and_a_patterns_error_stands_under_it(page, address):
    page.goto(f"{address}?game=anagram&rack=aeiort%3F&pattern=...z&on_board=true")
    expect(shown(page, ".term")).to_have_text("zatz")
    assert shown(page, ".term").evaluate("term => term.firstChild.localName") == "mark"
    shown(page, "[name=pattern]").fill("..3")
    expect(shown(page, ".field:has([name=pattern]) + .error")).to_contain_text("'3'")


@pytest.mark.parametrize(
    ("board", "cells", "message"),
    [
        ("catd wofo irdg noasx", 16, "the last row has 1 letter too many"),
        ("catdx wofox irdgx no", 25, "3 more letters to go"),
        ("catdx wofox irdgx noasx x", 25, "4 more letters to go"),
        ("catdx wofox irdgx noasx xxxxx", 25, "row by row"),
    ],
)
def test_the_spacing_decides_a_boards_shape(page, address, board, cells, message):
    page.goto(f"{address}?game=hunt&board={board}")
    settled(page)
    expect(shown(page, ".message")).to_contain_text(message)
    expect(shown(page, ".board rect")).to_have_count(cells)


def test_the_tabs_stay_on_a_phones_screen_with_large_text(page, address):
    page.set_viewport_size(PHONE)
    page.goto(address)
    page.evaluate("document.documentElement.style.fontSize = '32px'")
    for link in page.locator("nav a").all():
        expect(link).to_be_in_viewport(ratio=1)


def test_a_command_in_an_error_is_code_that_wraps_only_at_spaces(page, address):
    page.set_viewport_size(PHONE)
    error = {"error": "it is damaged; run `wordkiln build --configfile config/a-b.yaml --config x`"}
    page.route("**/api/anagram*", lambda route: route.fulfill(status=500, json=error))
    page.goto(f"{address}?game=anagram&rack=cat")
    expect(shown(page, ".error")).to_have_text(error["error"].replace("`", ""))
    heights = {word.bounding_box()["height"] for word in shown(page, "code span").all()}
    assert len(heights) == 1
