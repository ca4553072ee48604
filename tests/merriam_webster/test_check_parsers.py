"""Pages and API answers become evidence, and one policy judges both."""

import json

import pytest

from tests.dictionary_services import CHALLENGE, NOT_FOUND, api_entry, entry, old_entry, page
from wordkiln.merriam_webster import api, pages
from wordkiln.merriam_webster.evidence import UndecidedError, judge

PERSON, PLACE = "biographical name", "geographical name"
PARTIAL = '<p class="partial-match-blurb">Only in phrases</p><h2 class="hword">ad hoc</h2>'
PROMO = '<div id="unabridged-promo"></div>'

PAGES = [
    ("kiln", page(entry("kiln", tag="h1")), "ok"),
    ("okay", page(entry("OK", "adverb or adjective", va=["okay"])), "ok"),
    ("okays", page(entry("OK", "noun (2)", va=["okay"])), "ok"),
    ("messier", page(entry("Messier", PERSON), entry("messy", "adjective", ifs=["messier"])), "ok"),
    ("watts", page(entry("Watts", PERSON), entry("watt")), "ok"),
    ("watts", page(entry("Watts", PERSON), entry("Watt", PERSON)), "proper-noun"),
    ("australia", page(entry("austral", "adjective"), entry("Australia", PLACE)), "proper-noun"),
    ("australia", page(entry("australia", PLACE)), "proper-noun"),
    ("james", page(entry("jam"), entry("James", PERSON)), "proper-noun"),
    ("paris", page(entry("Paris", PLACE), entry("paris", supplement=True)), "proper-noun"),
    ("kiln", page(entry("kiln"), entry("Kiln", PERSON, supplement=True)), "ok"),
    ("quixotism", page(entry("Quixote", ure=[("quixotism", "noun")])), "ok"),
    ("algerines", page(entry("Algiers", PLACE, ure=[("Algerine", "noun")])), "proper-noun"),
    ("kindnesses", page(entry("kind", "adjective", ure=[("kindness", "noun")])), "ok"),
    ("tidied", page(entry("tidy", "verb")), "ok"),
    ("eclair", page(entry("éclair")), "ok"),
    ("kiln", page(entry("<sup>1</sup>ki·ln", "")), "ok"),
    ("aaronite", page(entry("aaronite", label="usually capitalized")), "proper-noun"),
    ("earth", page(entry("earth", label="often capitalized")), "ok"),
    ("mercury", page(entry("mercury", sense_label="capitalized")), "ok"),
    ("roman", page(entry("Roman", label="often not capitalized")), "ok"),
    ("dept", page(entry("dept", "abbreviation")), "abbreviation"),
    ("sat", page(entry("Sat", "abbreviation"), entry("sit", "verb", ifs=["sat"])), "ok"),
    ("pean", page(entry("pean"), PROMO), "ok"),
    ("quizzes", page(old_entry("quiz", "noun", "quizzes")), "ok"),
    ("bills", page(old_entry("Bills", PERSON), old_entry("bill", "noun")), "ok"),
    (
        "oslo",
        page(old_entry("Oslo", PLACE), f'<p class="widget">{entry("oslo")}</p>'),
        "proper-noun",
    ),
    ("abasia", page(entry("abasia"), canonical="/medical/abasia"), "medical"),
    ("otopathies", page(entry("otopathy", ifs=["-thies"]), canonical="/medical/o"), "medical"),
    ("medical", page(entry("medical"), canonical="/dictionary/medical"), "ok"),
    ("zzz", NOT_FOUND, "not-in-dictionary"),
    ("zzz", '<html><div class="words_fail_us_cont"></div></html>', "not-in-dictionary"),
    ("hoc", page(PARTIAL), "not-in-dictionary"),
    ("icecream", page(entry("ice cream")), "not-in-dictionary"),
    ("captcha", page(entry("captcha"), "<p>It asks you to verify you are human.</p>"), "ok"),
]


@pytest.mark.parametrize(("word", "html", "verdict"), PAGES, ids=[row[0] for row in PAGES])
def test_a_page_is_judged_by_every_form_that_equals_the_word(word, html, verdict):
    assert judge(pages.parse(word, html.encode())) == verdict


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("", "empty"),
        (CHALLENGE, "bot challenge"),
        ("<html><h1>Back soon</h1></html>", "neither"),
        (page(), "neither"),
        (page(canonical="/medical/bill"), "neither"),
        (page(entry("bill", supplement=True)), "neither"),
        (page(entry("oven")), "about 'oven'"),
        (page(entry("abasia"), canonical="/medical/abasia"), "about 'abasia'"),
        (page(entry("Bill", PERSON), entry("bill")).partition(">bill")[0], "cut short"),
    ],
)
def test_a_page_that_is_not_understood_is_undecided(html, reason):
    with pytest.raises(UndecidedError, match=reason):
        pages.parse("bill", html.encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_page_is_read_in_the_encoding_that_a_browser_saved(encoding):
    (found,) = pages.parse("eclair", page(entry("éclair")).encode(encoding))
    assert found.spelling == "éclair"


@pytest.mark.parametrize(
    ("word", "entries", "verdict"),
    [
        ("modem", [api_entry("Modem", "modem", fl="noun")], "ok"),
        ("oslo", [api_entry("Oslo", section="geog"), api_entry("oslo fjord")], "proper-noun"),
        ("watts", [api_entry("Watts", section="biog"), api_entry("watt", "watts")], "ok"),
        ("ami", [api_entry("ami", section="fw&p"), api_entry("Ami", section="biog")], "ok"),
        ("dept", [api_entry("dept", fl="abbreviation")], "abbreviation"),
        ("aztec", [api_entry("aztec", lbs=["capitalized"])], "proper-noun"),
    ],
)
def test_an_api_answer_is_judged_by_its_stems(word, entries, verdict):
    assert judge(api.parse(word, json.dumps(entries).encode(), "collegiate")) == verdict


@pytest.mark.parametrize(
    "answer",
    ["", "{}", '"kiln"', "[1]", '[{"meta": {}}]', '[{"meta": {"stems": "kiln"}}]', '["kiln", {}]',
     '[{"meta"', json.dumps([api_entry("kiln", section="new")])],
)  # fmt: skip
def test_a_strange_api_answer_is_undecided(answer):
    with pytest.raises(UndecidedError):
        api.parse("kiln", answer.encode(), "collegiate")


STRANGE_ENTRIES = [api_entry("bill", section="new"), api_entry("bill", lbs=1), {"meta": {}}, 1]


@pytest.mark.parametrize("strange", STRANGE_ENTRIES)
def test_a_strange_entry_does_not_spoil_a_good_one(strange):
    answer = json.dumps([strange, api_entry("bill")]).encode()
    assert judge(api.parse("bill", answer, "collegiate")) == "ok"
    assert judge(api.parse("bill", answer, "medical")) == "medical"


@pytest.mark.parametrize("strange", STRANGE_ENTRIES)
def test_no_word_is_excluded_while_a_strange_entry_might_save_it(strange):
    answer = json.dumps([api_entry("Bill", section="biog"), strange]).encode()
    with pytest.raises(UndecidedError, match="unknown section or shape"):
        api.parse("bill", answer, "collegiate")


@pytest.mark.parametrize(
    ("name", "word", "verdict", "first"),
    [
        ("awe", "awe", "ok", {"part_of_speech": "noun", "labels": "archaic (some senses)"}),
        ("awe", "awing", "ok", {"headword": "awe", "part_of_speech": "verb"}),
        ("awe", "awes", "ok", {"headword": "awe", "unabridged": False}),
        ("pawnee", "pawnee", "proper-noun", {"headword": "Pawnee"}),
        ("pawnee", "pawnees", "proper-noun", {"spelling": "Pawnees"}),
        ("pean", "pean", "ok", {"unabridged": True, "labels": "variant of paean"}),
        ("wiz", "wizzes", "ok", {"headword": "wiz", "labels": "chiefly US; informal"}),
    ],
)
def test_real_pages(shared, name, word, verdict, first):
    evidence = pages.parse(word, (shared / "merriam-webster" / f"{name}.html").read_bytes())
    assert judge(evidence) == verdict
    assert first.items() <= evidence[0]._asdict().items()


@pytest.mark.parametrize(
    ("name", "word", "verdict", "headwords"),
    [
        ("collegiate_acre", "acre", "ok", ["acre", "Acre"]),
        ("collegiate_algiers", "algiers", "proper-noun", ["Algiers"]),
        ("collegiate_algiers", "algerine", "proper-noun", ["Algiers"]),
        ("collegiate_fungi", "fungi", "ok", ["fungi", "fungus"]),
        ("collegiate_internet", "internet", "ok", ["Internet", "Internet"]),
        ("collegiate_internet", "voip", "proper-noun", ["Voice over Internet Protocol"] * 2),
        ("collegiate_pardoned", "pardoned", "ok", ["pardon"]),
        ("collegiate_pelvis", "pelves", "ok", ["pelvis"]),
        ("collegiate_pelvis", "renal", None, []),
        ("collegiate_empty", "zzz", None, []),
        ("thesaurus_suggestions_salmon", "salon", None, []),
        ("medical_bartonella", "bartonella", "medical", ["bartonella"]),
        ("medical_pelvis", "pelvis", "medical", ["pelvis"]),
    ],
)
def test_real_api_answers(shared, name, word, verdict, headwords):
    answer = (shared / "merriam-webster" / f"{name}.json").read_bytes()
    evidence = api.parse(word, answer, name.partition("_")[0])
    assert [row.headword for row in evidence] == headwords
    assert (judge(evidence) if evidence else None) == verdict
