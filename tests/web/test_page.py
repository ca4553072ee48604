"""The page in headless Chromium, on the default dictionaries."""

import re
from urllib.parse import urlencode

import pytest

from tests.support import make_build
from tests.web.support import serving, shown
from wordkiln import solver
from wordkiln.definitions import Sense
from wordkiln.definitions.glossary import Glossary
from wordkiln.language import Language
from wordkiln.web.app import create_app

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

BOARD = "catdwofoirdgnoas"
MARKUP = "<img src=x><b>bold</b>"


@pytest.fixture
def load(default_project):
    return lambda name: solver.load(default_project / "build" / name)


def test_blossom_hints_spoil_nothing_and_the_address_holds_the_solution(page, address, load):
    games = [solver.blossom(load(f"blossom-level{level}"), "mustred", "e") for level in (1, 2, 3)]
    page.goto(address)
    shown(page, "[name=letters]").fill("mustred")
    expect(shown(page, ".waiting")).to_have_text("Now choose the centre")
    page.get_by_role("button", name="E", exact=True).click()
    expect(shown(page, ".flower button:visible")).to_have_text(list("EDMRSTU"))
    expect(shown(page, ".total strong")).to_have_text([str(game["score"]) for game in games])
    words = [play["display"] for game in games for play in game["words"]]
    assert not any(word in page.content() for word in words)

    shown(page, ".switch").get_by_text("Solution").click()
    expect(shown(page, ".levels .word")).to_have_text(words)
    page.goto(page.url)
    expect(shown(page, ".levels .word")).to_have_text(words)
    assert len({card.bounding_box()["y"] for card in shown(page, "article").all()}) == 1


def test_word_hunt_from_the_keyboard(page, address, load):
    found = solver.hunt(load("wordhunt"), BOARD)["words"]
    page.goto(address)
    for key in ["Tab", "Tab", "Tab", "Enter", *BOARD, "Enter"]:
        page.keyboard.press(key)
    expect(page.get_by_label("Next word")).to_be_focused()
    for key, place in [("ArrowRight", 1), ("Enter", 2), ("ArrowLeft", 1)]:
        page.keyboard.press(key)
        word, path = found[place]["word"], found[place]["path"]
        expect(shown(page, "output strong")).to_have_text(word)
        expect(shown(page, ".chip[aria-current]")).to_have_text(word)
        expect(shown(page, ".arrow")).to_have_count(len(word) - 1)
        lit = shown(page, "text:is(.first, .used)").all_text_contents()
        assert lit == [BOARD[4 * row + column].upper() for row, column in sorted(path)]
    shown(page, ".chip").last.click()
    expect(shown(page, "output strong")).to_have_text(found[-1]["word"])


def test_maps_scoring_dictionaries_and_random_boards(page, address, load):
    page.goto(f"{address}?game=hunt&board={BOARD}")
    page.get_by_title("map of 20").click()
    expect(shown(page, ".waiting")).to_have_text("4 more letters to go")
    expect(shown(page, ".board rect")).to_have_count(20)
    page.get_by_label("Scoring").select_option("boggle")
    shown(page, "[name=dictionary]").select_option("lexica-en_GB")
    page.get_by_role("button", name="Random").click()
    expect(shown(page, ".status")).to_contain_text("point")
    board = shown(page, "[name=board]").input_value()
    solved = solver.hunt(load("lexica-en_GB"), board, scoring="boggle")
    assert solved["board"][2][2] == "."
    expect(shown(page, ".chip")).to_have_text([found["display"] for found in solved["words"]])


def test_back_undoes_random_and_keeps_the_current_word(page, address, load):
    third = solver.hunt(load("wordhunt"), BOARD)["words"][2]["display"]
    page.goto(f"{address}?game=hunt&board={BOARD}")
    shown(page, ".chip").nth(2).click()
    page.get_by_role("button", name="Random").click()
    expect(shown(page, "[name=board]")).not_to_have_value(BOARD)
    expect(shown(page, "output small")).to_contain_text("· 1 of")
    page.go_back()
    expect(shown(page, "[name=board]")).to_have_value(BOARD)
    expect(shown(page, "output strong")).to_have_text(third)


def test_countdown_deals_only_a_legal_selection(page, address):
    page.goto(f"{address}?game=countdown")
    for kind in ["Vowel"] * 7 + ["Consonant"] * 7:
        page.get_by_role("button", name=kind).click(force=True)
    assert re.fullmatch("[aeiou]{5}[^aeiou]{4}", page.get_by_label("Nine letters").input_value())
    expect(shown(page, ".status")).to_contain_text("word")


def test_countdown_defines_the_longest_words(page, address):
    page.goto(f"{address}?game=countdown&letters=gyhdnoeur")
    expect(shown(page, "li").first).to_contain_text(re.compile(r"9greyhound\(noun\).* dog"))


def test_an_anagram_marks_its_blank_and_leads_to_why_and_back(page, address):
    page.goto(f"{address}?game=anagram&rack=FIZ%3F&pattern=..zz&exact=true")
    expect(shown(page, "td")).to_have_text(["fizz", "", "15"])
    expect(shown(page, "mark")).to_have_text("z")
    shown(page, ".term").click()
    shown(page, ".definition a").click()
    expect(shown(page, ".status")).to_have_text("The word “fizz” is in wordhunt")
    page.go_back()
    expect(shown(page, "td")).to_have_text(["fizz", "", "15"])
    page.get_by_role("link", name="Build report").click()
    expect(page.locator("body")).to_contain_text("lexica-en_GB")


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("game=hunt&board=ab/c1", "is not a letter"),
        (f"game=hunt&board={BOARD}&dictionary=elsewhere", "no dictionary is called 'elsewhere'"),
        (f"game=hunt&board={BOARD}s&map=1", "17 letters do not fit the map of 16"),
        ("game=constructor&letters=mustred&center=x", "not among the letters"),
    ],
)
def test_a_bad_address_shows_the_reason(page, address, query, message):
    page.goto(f"{address}?{query}")
    expect(shown(page, ".message.error")).to_contain_text(message)


@pytest.mark.parametrize("width", [320, 1280])
def test_every_example_fits_the_screen(page, address, width):
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(address)
    for link in page.locator("nav a").all():
        link.click()
        shown(page, ".welcome a").click()
        expect(shown(page, ".results > *").first).to_be_visible()
        for selector in ("html", "nav"):
            assert page.locator(selector).evaluate("box => box.scrollWidth <= box.clientWidth")


def test_words_definitions_and_names_stay_text(page, tmp_path, monkeypatch):
    language = Language("xx", tuple("<>abi&"), points={"a": 1})
    name = "<b>'name"
    make_build(tmp_path / name, ["<b>", "<i>a&"], language)
    sense = Sense("<b>", "noun", MARKUP, "test", "test")
    monkeypatch.setattr(Glossary, "senses", lambda self, word: [sense])
    with serving(create_app(tmp_path)) as address:
        for query, text in [
            ({"game": "hunt", "board": "<b/>a"}, "<b>"),
            ({"game": "anagram", "rack": "<i>a?"}, "<i>a&"),
            ({"game": "countdown", "letters": "<b>aaaaaa"}, MARKUP),
            ({"game": "why", "word": "a", "dictionary": MARKUP}, f"called '{MARKUP}'"),
        ]:
            page.goto(f"{address}?{urlencode(query)}")
            expect(page.locator("section:not([hidden])")).to_contain_text(text)
            expect(shown(page, "option").filter(has_text=name)).to_have_count(1)
            assert page.locator("main :is(b, i, img)").count() == 0


@pytest.mark.parametrize("width", [900, 1100, 1280])
def test_a_long_word_stays_on_one_line(page, address, width):
    page.set_viewport_size({"width": width, "height": 720})
    page.goto(f"{address}?game=blossom&letters=nceiost&center=n&show=solution")
    expect(shown(page, ".levels .word")).to_have_count(36)
    lines = shown(page, ".levels .word").evaluate_all(
        "all => all.map(a => a.getClientRects().length)"
    )
    assert set(lines) == {1}
    assert not any(
        shown(page, "article").evaluate_all("all => all.map(a => a.scrollWidth > a.clientWidth)")
    )
