"""Each game's puzzles, checked against its rules as they are written."""

import re
from itertools import pairwise
from statistics import mean

import pytest

from tests.puzzles.support import (
    HIDDEN,
    INFLECTED,
    LANGUAGE,
    OWN_WORDS_WITH_LEMMAS,
    SENSITIVE,
    VULGAR,
    calendar,
    frequencies,
)
from tests.support import make_build
from wordkiln import solver
from wordkiln.errors import UnsuitableError

FREQUENCY = frequencies()
TILES_OF = {word: LANGUAGE.split(word) for word in FREQUENCY}
WITHHELD = HIDDEN | SENSITIVE | VULGAR


def is_fit(word):
    return FREQUENCY[word] >= 2.7 and word not in WITHHELD | INFLECTED | OWN_WORDS_WITH_LEMMAS


def words_of(letters, center):
    return sorted(
        word
        for word, tiles in TILES_OF.items()
        if len(tiles) >= 4 and center in tiles and letters.issuperset(tiles) and word not in HIDDEN
    )


def is_good_bee(letters, center):
    pangrams = {word for word, tiles in TILES_OF.items() if set(tiles) == letters}
    answers = words_of(letters, center)
    return (
        any(map(is_fit, pangrams))
        and not pangrams & WITHHELD
        and not VULGAR & set(answers)
        and 20 <= len(answers) <= 80
    )


def spells_withheld(tiles):
    return any(f" {' '.join(TILES_OF[word])} " in f" {' '.join(tiles)} " for word in WITHHELD)


def supply(dictionary, game, **limits):
    with pytest.raises(UnsuitableError) as error:
        calendar(dictionary, game, 9999, **limits)
    return int(re.search(r"has (\d+) good puzzles, and 9,999", str(error.value))[1])


def test_every_good_bee_is_set_once_with_its_answers_and_totals(made_up):
    sets = {frozenset(tiles) for tiles in TILES_OF.values() if len(set(tiles)) == 7}
    sets = {letters for letters in sets if "s" not in letters and not letters >= {"e", "r"}}
    good = {letters for letters in sets if any(is_good_bee(letters, c) for c in letters)}
    assert supply(made_up, "bee") == len(good) > 20
    days = calendar(made_up, "bee", len(good)).puzzles
    assert {frozenset(day["letters"].split()) for day in days} == good
    for day in days:
        letters = set(day["letters"].split())
        assert is_good_bee(letters, day["center"])
        assert day["answers"] == words_of(letters, day["center"])
        assert set(day["pangrams"]) == {w for w in day["answers"] if set(TILES_OF[w]) == letters}
        assert is_fit(day["pangrams"][0])
        lengths = [len(TILES_OF[word]) for word in day["answers"]]
        assert day["score"] == sum(n if n > 4 else 1 for n in lengths) + 7 * len(day["pangrams"])
        assert abs(day["genius"] - 0.7 * day["score"]) <= 0.51
        rarity = 7 - mean(FREQUENCY[word] for word in day["answers"])
        assert day["difficulty"] == pytest.approx(rarity, abs=0.0051)


def test_a_blossom_has_words_for_every_petal_and_its_best_score(made_up):
    for day in calendar(made_up, "blossom", min_petal_words=9).puzzles:
        letters = set(day["letters"].split())
        assert day["answers"] == words_of(letters, day["center"])
        assert is_fit(day["pangrams"][0]) and not WITHHELD & set(day["pangrams"])
        familiar = [set(TILES_OF[word]) for word in day["answers"] if FREQUENCY[word] >= 2.7]
        assert all(sum(petal in word for word in familiar) >= 9 for petal in letters)
        played = solver.blossom(made_up, day["letters"], day["center"], played=day["best_game"])
        assert all(
            play["played"] and play["petal"] in TILES_OF[play["word"]] for play in played["words"]
        )
        best = solver.blossom(made_up, day["letters"], day["center"])
        assert day["score"] == best["score"] == played["score"]


def test_every_fit_word_of_five_tiles_is_a_wordle_once(made_up):
    good = {w for w, tiles in TILES_OF.items() if len(tiles) == 5 and FREQUENCY[w] >= 2.5}
    good -= WITHHELD | INFLECTED
    assert supply(made_up, "wordle") == len(good)
    assert {day["answer"] for day in calendar(made_up, "wordle", len(good)).puzzles} == good


def test_a_conundrum_has_one_solution_and_gives_no_run_of_it_away(made_up):
    for day in calendar(made_up, "conundrum", 60).puzzles:
        tiles, answer = day["letters"].split(), day["answer"]
        assert [w for w in TILES_OF if len(w) > 8 and sorted(TILES_OF[w]) == sorted(tiles)] == [
            answer
        ]
        assert is_fit(answer) and not re.search("[^s]s$", answer)
        assert not any("".join(tiles[n : n + 3]) in answer for n in range(7))
        assert not spells_withheld(tiles)


def test_a_hidden_anagram_spoils_a_conundrum(tmp_path):
    words = ["education", "auctioned", "wonderful"]
    make_build(tmp_path, words, hidden=["auctioned"], common=words, outputs=["anagrams"])
    assert supply(solver.load(tmp_path), "conundrum") == 1
    assert calendar(solver.load(tmp_path), "conundrum", 1).puzzles[0]["answer"] == "wonderful"


@pytest.mark.parametrize(("size", "fewest", "most"), [(3, 20, 30), (4, 60, 70), (5, 100, 140)])
def test_a_board_has_its_long_word_and_a_count_in_range(made_up, size, fewest, most):
    limits = {"size": size, "min_answers": fewest, "max_answers": most}
    for day in calendar(made_up, "board", 5, **limits).puzzles:
        solved = solver.hunt(made_up, day["board"])
        assert [len(row) for row in solved["board"]] == [size] * size
        assert (day["rows"], day["score"]) == (solved["board"], solved["score"])
        assert day["answers"] == sorted(found["word"] for found in solved["words"])
        assert fewest <= len(day["answers"]) <= most and not VULGAR & set(day["answers"])
        assert not any(map(spells_withheld, [*day["rows"], *zip(*day["rows"], strict=True)]))
        assert day["long_word"] in day["answers"]
        assert is_fit(day["long_word"]) and len(TILES_OF[day["long_word"]]) >= 8


def test_neighbouring_days_are_not_alike(made_up):
    for one, other in pairwise(calendar(made_up, "blossom", 12).puzzles):
        assert one["center"] != other["center"]
        assert len(set(one["letters"].split()) & set(other["letters"].split())) <= 4
    answers = [TILES_OF[day["answer"]] for day in calendar(made_up, "wordle", 150).puzzles]
    for one, other in pairwise(answers):
        assert one[0] != other[0] and one[-2:] != other[-2:]
        assert len(set(one) & set(other)) <= 2


@pytest.mark.parametrize(
    ("game", "tight", "option", "loose"),
    [
        ("bee", {}, "--without ''", {"without": ""}),
        ("bee", {"min_answers": 60}, "--min-answers", {"min_answers": 20}),
        ("bee", {"max_answers": 25}, "--max-answers", {"max_answers": 80}),
        ("wordle", {}, "--min-familiarity", {"min_familiarity": 1}),
        ("blossom", {"min_petal_words": 40}, "--min-petal-words", {"min_petal_words": 2}),
    ],
)
def test_too_few_puzzles_names_a_limit_that_helps(made_up, game, tight, option, loose):
    days = supply(made_up, game, **tight) + 1
    with pytest.raises(UnsuitableError, match=option):
        calendar(made_up, game, days, **tight)
    assert len(calendar(made_up, game, days, **loose).puzzles) == days


def test_the_default_letters_to_avoid_suit_any_alphabet(tmp_path):
    make_build(tmp_path, ["подарки", "парк", "дар"], "ru", common=["подарки"], outputs=["blossom"])
    [day] = calendar(solver.load(tmp_path), "bee", 1, min_answers=2).puzzles
    assert day["answers"] == ["парк", "подарки"]


def test_missing_facts_are_stated_or_refused(tmp_path):
    words = ["apple", "aahed", "wonderful"]
    bare = solver.load(make_build(tmp_path / "bare", words))
    with pytest.raises(UnsuitableError, match=r"`facts` in config.yaml.*--min-familiarity 0"):
        calendar(bare, "conundrum", 1)
    assert calendar(bare, "conundrum", 1, min_familiarity=0).puzzles[0]["difficulty"] is None
    ranking, inflections = calendar(bare, "wordle", 2).notes
    assert (
        "all its words count as familiar" in ranking
        and "inflected, so they may be chosen" in inflections
    )

    flagged = solver.load(make_build(tmp_path / "flagged", words, common=["apple"]))
    assert supply(flagged, "wordle") == 1
    assert "its common words count as familiar" in calendar(flagged, "wordle", 1).notes[0]


def test_inflections_are_guessed_where_the_dictionary_does_not_know_them(tmp_path):
    words = ["cake", "cakes", "bake", "baked", "cry", "cried", "chaos"]
    outcome = calendar(solver.load(make_build(tmp_path, words, outputs=[])), "wordle", 1)
    assert outcome.puzzles[0]["answer"] == "chaos" and "guessed" in outcome.notes[1]
    assert supply(solver.load(tmp_path), "wordle") == 1


def test_a_word_that_the_recipe_calls_uncommon_is_unfamiliar_whatever_its_grade(tmp_path):
    grade = {"align": 20, "aline": 20}
    make_build(tmp_path, grade, common=["align"], facts={"grade": grade}, outputs=[])
    assert supply(solver.load(tmp_path), "wordle") == 1
    assert supply(solver.load(tmp_path), "wordle", min_familiarity=2) == 2


def test_two_games_with_one_seed_do_not_give_each_other_away(made_up):
    bees = calendar(made_up, "bee", without="", min_answers=30, max_answers=999).puzzles
    same = [
        a["letters"] == b["letters"]
        for a, b in zip(bees, calendar(made_up, "blossom").puzzles, strict=True)
    ]
    assert sum(same) <= 1
