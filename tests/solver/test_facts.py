"""What the solvers do with a dictionary's display spellings, familiarity and definitions."""

import pytest

from tests.solver.support import load, words_of
from tests.support import CHECKOUT
from wordkiln import solver

FACTS = {
    "display": {"mate": "maté", "meat": "meat"},
    "frequency": {"team": 5.7, "meat": 4.6, "mate": 4.5},
    "grade": {"tame": 35, "teamate": 95},
    "definition": {"mate": "a kind of tea"},
}
LISTS = {
    "anagrams": lambda d, **options: solver.anagrams(d, "teamate", **options),
    "countdown": lambda d, **options: solver.countdown(d, "teamatexx", **options),
    "hunt": lambda d, **options: solver.hunt(d, "teta/aeam/mtxx", **options),
    "bee": lambda d, **options: solver.bee(d, "majesty", "t", **options),
    "petals": lambda d, **options: solver.blossom_petals(d, "majesty", "t", **options)["petals"][0],
}


@pytest.fixture(scope="module")
def d(tmp_path_factory):
    return load(tmp_path_factory.mktemp("facts"), "mate meat tame team teamate", facts=FACTS)


@pytest.mark.parametrize("ask", [*LISTS.values(), lambda d: solver.blossom(d, "majesty", "t")])
def test_each_word_has_its_display_spelling(d, ask):
    shown = {word["word"]: word["display"] for word in ask(d)["words"]}
    assert shown == {"mate": "maté", **{w: w for w in ("meat", "tame", "team", "teamate")}}


@pytest.mark.parametrize("game", LISTS)
def test_the_best_known_words_can_come_first(d, game):
    by_score, by_familiarity = LISTS[game](d), LISTS[game](d, sort="familiarity")
    assert words_of(by_score)[0] == "teamate"
    assert words_of(by_familiarity) == ["team", "meat", "mate", "tame", "teamate"]
    assert {**by_familiarity, "words": None} == {**by_score, "words": None}


def test_a_petals_top_words_are_the_best_known_of_all(d):
    assert words_of(LISTS["petals"](d, sort="familiarity", top=1)) == ["team"]


def test_stored_definitions(d):
    assert [d.definition(word) for word in (" MATÉ", "meat", "zebra")] == [
        "a kind of tea",
        None,
        None,
    ]


def test_a_released_build_has_none_of_these_and_still_answers():
    d = solver.load(CHECKOUT / "tests/released/v1/build/game")
    words = solver.anagrams(d, "darnt?c", sort="familiarity")["words"]
    assert sorted((word["word"], word["display"]) for word in words) == [("act",) * 2, ("cat",) * 2]
    assert d.definition("cat") is None
    assert len(solver.set_conundrum(d)["letters"]) == 9
