"""What players find in the shipped dictionaries. Offensive words are in rot13."""

import codecs
import json
import shutil
from functools import cache
from itertools import combinations

import pytest

from benchmarks import quality
from tests.projects import build
from tests.support import CHECKOUT, wordkiln
from wordkiln.config.languages import shipped
from wordkiln.formats import table
from wordkiln.formats.manifest import Build

TIERS = ("slurs", "vulgar", "sensitive")
DEFAULTS = (
    *("blossom-level1", "blossom-level2", "blossom-level3", "countdown", "wordhunt"),
    *("wordle-guesses", "wordle-answers", "lexica-en_US", "lexica-en_GB", "kids"),
)


def rot13(text):
    return set(codecs.decode(text, "rot13").split())


def listed(path):
    lines = (CHECKOUT / "raw" / path).read_text("utf-8").splitlines()
    text = " ".join(line for line in lines if not line.startswith("#"))
    return rot13(text) if "rot13" in path else set(text.split())


def tier(name):
    return listed(f"swears/{name}.rot13.txt")


@cache
def words(project, name, file="words.txt"):
    return set((project / "build" / name / file).read_text("utf-8").split())


def offered(project, name):
    return words(project, name) - words(project, name, "hidden.txt")


def test_no_word_is_in_two_tiers_or_freed_from_its_own():
    for one, other in combinations(TIERS, 2):
        assert not tier(one) & tier(other)
    assert not (tier("slurs") | tier("vulgar")) & listed("swears/not-swears.txt")


@pytest.mark.slow
@pytest.mark.parametrize("name", DEFAULTS)
def test_no_default_offers_a_slur_or_a_vulgar_word(default_project, name):
    known = rot13("tvamb obuhax wrjvat zbatbyvfz tvcfl tlcfvrf erqarpx cncvfz qlxrf fung gheqf")
    assert not offered(default_project, name) & (known | tier("slurs") | tier("vulgar"))


@pytest.mark.slow
def test_ordinary_words_that_resemble_offensive_ones_stay(default_project):
    ordinary = "spade frog guinea cracker spiced spiked hunky snigger denigrate sauerkraut squawk"
    ordinary += " raccoon cocked assess retardant niggle class sex bum hell pawn gypsum mongoose"
    assert set(ordinary.split()) <= offered(default_project, "wordhunt")


@pytest.mark.slow
def test_rude_words_are_valid_but_hidden(default_project):
    assert rot13("ovgpu gheq fuvg tvcfl") <= words(default_project, "wordhunt", "hidden.txt")
    assert rot13("ovgpu juber") <= words(default_project, "wordle-guesses", "hidden.txt")


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted({*DEFAULTS} - {"wordle-answers", "kids"}))
def test_sensitive_words_are_offered_and_labelled(default_project, name):
    rows = table.read(Build.open(default_project / "build" / name), ["word", "labels"]).to_pylist()
    labelled = {row["word"] for row in rows if "sensitive" in (row["labels"] or [])}
    assert labelled == words(default_project, name) & tier("sensitive")
    assert {"lynch", "slave"} <= labelled & offered(default_project, name)


@pytest.mark.slow
def test_a_rack_is_solved_with_real_short_words(default_project, monkeypatch):
    monkeypatch.chdir(default_project)
    found = json.loads(wordkiln("anagram", "qsvvwr?", "--json").out)["words"]
    assert {"qi", "aw"} <= {each["word"] for each in found}
    assert not {"qs", "rs", "ws", "xs", "js"} & {each["word"] for each in found}
    for name in DEFAULTS:
        assert not words(default_project, name) & {"csc", "dkl", "hhd", "kcal", "psia", "csch"}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["blossom-level2", "countdown", "wordhunt", "lexica-en_US"])
def test_everyday_words(default_project, name):
    common = words(default_project, name, "common.txt")
    assert {"orca", "defund", "admin", "selfie", "house", "penne", "tased"} <= common
    assert not {"gimleted", "awfuller", "uncommoner", "thymi", "goodby"} & common


@pytest.mark.slow
def test_the_bee_has_the_words_that_a_well_read_american_knows(default_project):
    bee = words(default_project, "blossom-level2")
    assert {"oolong", "penne", "apnea", "tiki", "tase", "sharing", "others"} <= bee
    assert not {"thymi", "enemata", "pzazz", "drouth", "childs"} & bee
    assert words(default_project, "blossom-level1") < bee < words(default_project, "blossom-level3")
    for name in ("blossom-level3", "lexica-en_US", "wordle-answers"):
        assert not {"innit", "lilo", "naff", "titbit", "colour"} & words(default_project, name)


@pytest.mark.slow
def test_a_word_shows_the_sense_that_a_player_expects(default_project):
    rows = table.read(Build.open(default_project / "build/wordhunt"), ["word", "definition"])
    meaning = dict(zip(*rows.to_pydict().values(), strict=True))
    clues = {"chess": "game", "donkey": "animal", "waltz": "dance", "bear": "animal"}
    clues |= {"peach": "fruit", "screw": "metal", "igloo": "snow", "because": "reason"}
    assert {word: clue for word, clue in clues.items() if clue not in meaning[word]} == {}
    assert meaning["petered"].startswith("to ")
    assert meaning["geese"] == meaning["goose"]


@pytest.mark.slow
def test_children_get_their_own_words_and_nothing_for_grown_ups(default_project):
    kids = words(default_project, "kids")
    assert {"puppy", "puppies", "giggled", "happier", "mice", "pizza"} <= kids
    assert not {"vodka", "beers", "lingerie", "casino", "cigarette", "pistol", "mortgage"} & kids
    assert not kids & tier("sensitive")


@pytest.mark.slow
def test_wordle_answers_are_familiar_guesses_in_their_plain_form(default_project):
    answers, guesses = (offered(default_project, f"wordle-{n}") for n in ("answers", "guesses"))
    assert answers < guesses
    assert {len(word) for word in guesses} == {5}
    assert {word for word in words(default_project, "blossom-level2") if len(word) == 5} <= guesses
    assert not answers & tier("sensitive")
    # Without families: no answer is a shorter everyday word and a plain ending.
    stems = words(default_project, "wordhunt", "common.txt")
    plurals = {w for w in answers if w.endswith("s") and w[-2] != "s" and w[:-1] in stems}
    pasts = {w for w in answers if w.endswith("ed") and w[-3] != "e" and w[:-1] in stems}
    assert not plurals | pasts


@pytest.mark.slow
def test_an_added_word_is_an_answer_only_if_it_is_marked_common(default_project, tmp_path):
    project = shutil.copytree(default_project, tmp_path / "project")
    (project / "raw/add.txt").write_text("zorfs\nblurf\nglomp\n")
    (project / "raw/common.txt").write_text("blurf\n")
    build(project, "--config", "build=wordle-guesses,wordle-answers")
    assert words(project, "wordle-guesses") >= {"zorfs", "blurf", "glomp"}
    assert words(project, "wordle-answers") - words(default_project, "wordle-answers") == {"blurf"}


@pytest.mark.slow
def test_wordhunt_agrees_with_sowpods(default_project, shared):
    ours = offered(default_project, "wordhunt")
    theirs = set((shared / "upstream/sowpods.txt").read_text().lower().split())
    assert quality.agreement(ours, theirs) >= 97.5
    assert quality.agreement(*({w for w in s if len(w) == 2} for s in (ours, theirs))) >= 98


@pytest.mark.slow
def test_poor_english_boards_have_more_words_than_lexicas(default_project, shared):
    ours = quality.boards_of_build(default_project / "build/lexica-en_US", shipped("en_US"))
    theirs = quality.boards_of_lexica(shared, shipped("en_US"))
    assert ours.percentile(5) >= 1.2 * theirs.percentile(5)


@pytest.fixture(scope="module")
def german_project(built_once):
    if not shutil.which("aspell"):
        pytest.skip("Aspell is not installed")

    def make(folder):
        assert wordkiln("init", folder).status == 0
        (folder / "raw/block.txt").write_text("Suppe\n")
        files = ["config/languages.yaml", "config/wordle.yaml"]
        names = "lexica-de_DE,wordle-guesses-de,wordle-answers-de"
        build(folder, "--configfile", *files, "--config", f"build={names}")

    return built_once("german", make)


@pytest.mark.slow
def test_german_is_blocked_by_family(german_project):
    german = words(german_project, "lexica-de_DE")
    assert not german & rot13("uhera svpxg trsvpxg artreva mvtrhare")
    assert {"vögel", "marsch", "barsch", "nackt", "hurtig", "wachs"} <= german


@pytest.mark.slow
def test_german_answers_are_plain_words_and_no_names(german_project):
    answers = words(german_project, "wordle-answers-de")
    assert {"apfel", "blume", "essen", "gross"} <= answers
    assert not answers & {"peter", "paris", "china", "autos", "läuft", "tumor"}
    assert answers < offered(german_project, "wordle-guesses-de")
    assert "suppe" not in words(german_project, "wordle-guesses-de")
    built = german_project / "build/wordle-answers-de"
    assert {"Jubel", "groß"} <= set(table.read(Build.open(built), ["display"])[0].to_pylist())
    assert "GPL" not in (built / "NOTICE").read_text("utf-8")


@pytest.mark.slow
def test_poor_german_boards_have_more_words_than_lexicas(german_project, shared):
    ours = quality.boards_of_build(german_project / "build/lexica-de_DE", shipped("de_DE"))
    theirs = quality.boards_of_lexica(shared, shipped("de_DE"))
    assert ours.percentile(5) >= 1.5 * theirs.percentile(5)
