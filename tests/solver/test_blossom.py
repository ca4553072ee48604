import random
import re
from collections import Counter

import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from tests.blossom_lines import parse_line
from tests.solver.support import LANGUAGES, load, offers, random_dictionary, words_of
from wordkiln import solver
from wordkiln.errors import UsageError
from wordkiln.formats import blossom
from wordkiln.solver.assignment import assign

MAJESTY = "majesty jest jests mess mast stem steam tames yeast easy same seas jams team"


def points(tiles, petal):
    base = {4: 2, 5: 4, 6: 6}.get(len(tiles), 12 + 3 * (len(tiles) - 7))
    return base + 7 * (len(set(tiles)) == 7) + 5 * tiles.count(petal)


def best_total(scores):
    """Of a matrix with a column a turn, and 0 where a word cannot be played.

    Returns how many turns can be filled, and the highest total for that many.
    """
    chosen = scores[linear_sum_assignment(scores + 10_000 * (scores > 0), maximize=True)]
    return np.count_nonzero(chosen), chosen.sum()


@pytest.mark.parametrize("size", [200, 2500])
@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.name)
def test_puzzles_match_brute_force(tmp_path, language, size):
    made = random_dictionary(tmp_path, language, ["blossom"], range(3, 12), size)
    lines = [parse_line(line, language) for line in blossom.read(made.d.build).to_pylist()]
    compiled = {line.word: line.scores for line in lines}
    for options, allowed in offers(made, 24):
        center, *petals = letters = made.chance.sample(made.pool, 7)
        petals.sort(key=language.tiles.index)
        puzzle = (made.d, " ".join(letters), center)
        valid = {w: t for w, t in allowed.items() if t[3:] and center in t and {*t} <= {*letters}}

        bee = {w: (len(t) if t[4:] else 1) + 7 * (len({*t}) == 7) for w, t in valid.items()}
        answer = solver.bee(*puzzle, **options)
        ranked = sorted(bee.items(), key=lambda entry: -entry[1])
        assert [(word["word"], word["score"]) for word in answer["words"]] == ranked
        assert answer["score"] == sum(bee.values())

        spent = made.chance.sample(sorted(valid), min(len(valid), made.chance.choice([0, 3, 9])))
        options |= {"played": spent[1:], "refused": spent[:1]}
        left = {word: tiles for word, tiles in valid.items() if word not in spent}
        turns = (petals * 2)[len(spent[1:]) :][: len(left)]
        shape = (len(left), len(turns))
        scores = np.array([[points(t, p) for p in turns] for t in left.values()]).reshape(shape)
        _, rest = best_total(scores)
        so_far = sum(points(valid[w], p) for w, p in zip(spent[1:], petals * 2, strict=False))
        total = so_far + rest

        game = solver.blossom(*puzzle, **options)
        assert game["score"] == total == sum(play["score"] for play in game["words"])
        assert words_of(game)[: len(spent[1:])] == spent[1:]
        assert len(set(words_of(game))) == len(game["words"])
        assert [play["turn"] - 1 for play in game["words"]] == [*range(len(spent[1:] + turns))]
        for play in game["words"]:
            assert play["petal"] == (petals * 2)[play["turn"] - 1]
            assert play["bonus"] == (play["petal"] in valid[play["word"]])
            assert play["played"] or play["word"] in left
            if play["bonus"]:
                assert play["score"] == compiled[play["word"]][play["petal"]]

        assert solver.blossom_hints(*puzzle, **options) == {
            "word_count": len(left),
            "pangram_count": sum(len({*tiles}) == 7 for tiles in left.values()),
            "score": total,
            "first_letters": Counter(tiles[0] for tiles in left.values()),
            "notes": [],
        }
        tops = solver.blossom_petals(*puzzle, top=3, **options)["petals"]
        for petal, top in zip(petals, tops, strict=True):
            best = sorted((-points(t, petal), w) for w, t in left.items() if petal in t)[:3]
            assert (top["petal"], words_of(top)) == (petal, [word for _, word in best])


def test_assignment_matches_scipy():
    chance = random.Random(0)
    for _ in range(500):
        words, density = chance.randint(1, 16), chance.random()
        scores = [
            {word: chance.randint(1, 30) for word in range(words) if chance.random() < density}
            for _ in range(6)
        ]
        places = [chance.randint(0, 2) for _ in range(5)] + [1]
        turns = [petal for petal, count in enumerate(places) for _ in range(count)]
        matrix = np.array(
            [[scores[petal].get(word, 0) for petal in turns] for word in range(words)]
        )
        petal_of = assign(scores, places)
        assert Counter(petal_of.values()) <= Counter(turns)
        total = sum(scores[petal][word] for word, petal in petal_of.items())
        assert (len(petal_of), total) == best_total(matrix)


def test_a_hidden_pangram_is_valid_but_never_offered(tmp_path):
    d = load(tmp_path, MAJESTY, hidden=["majesty"])
    assert "MAJESTY" in d
    assert "majesty" not in words_of(solver.blossom(d, "majesty", "s"))
    assert "majesty" not in words_of(solver.bee(d, "majesty", "s"))
    assert solver.blossom_hints(d, "majesty", "s")["pangram_count"] == 0
    assert solver.blossom_hints(d, "majesty", "s", hidden=True)["pangram_count"] == 1
    assert solver.blossom(d, "majesty", "s", played=["Majesty"])["words"][0] == {
        "word": "majesty", "display": "majesty", "score": 24, "pangram": True, "petal": "a",
        "turn": 1, "played": True, "bonus": True,
    }  # fmt: skip


def test_a_played_word_need_not_be_listed_or_hold_its_petal(tmp_path):
    game = solver.blossom(load(tmp_path, "cat"), "majesty", "s", played=["jets"])
    assert (words_of(game), game["score"]) == (["jets"], 2)


def test_a_long_word_is_played_without_its_petal_if_it_scores_more(tmp_path):
    played = [first + ending for ending in ("sss", "ass") for first in "aejmty"][:11]
    last = solver.blossom(load(tmp_path, "yess tsetsetsetses"), "majesty", "s", played=played)
    assert (last["words"][-1]["word"], last["words"][-1]["bonus"]) == ("tsetsetsetses", False)


def test_a_turn_with_no_word_for_its_petal_is_filled_and_marked(tmp_path):
    words = "awed guffaw guffawed wadded wade waded wage waged wagged wedded wedge wedged"
    game = solver.blossom(load(tmp_path, f"{words} weeded", outputs=["blossom"]), "adefguw", "w")
    assert [play["turn"] for play in game["words"]] == list(range(1, 13))
    assert [play["petal"] for play in game["words"] if not play["bonus"]] == ["u", "u"]
    assert game["score"] == sum(map(points, words_of(game), "adefgu" * 2)) == 174


@pytest.mark.parametrize("solve", [solver.blossom, solver.blossom_hints, solver.blossom_petals])
def test_words_that_may_be_slips_are_noted(tmp_path, solve):
    d = load(tmp_path / "few", MAJESTY, outputs=["blossom"])
    game = {"played": ["jest", "jeest"], "refused": ["mast", "stop", "team", "sata"]}
    assert solve(d, "majesty", "s", **game)["notes"] == [
        "few lacks jeest, counted here as played",
        "the refused word 'stop' has o, which is not in the puzzle, so refusing it changes nothing",
        "the refused word 'team' lacks the centre, s, so refusing it changes nothing",
        "few lacks sata, so refusing it changes nothing",
    ]


def test_genius_is_seventy_per_cent(tmp_path):
    answer = solver.bee(load(tmp_path, "majesty jest steam"), "majesty", "s")
    assert (answer["score"], answer["genius"]) == (14 + 1 + 5, 14)


@pytest.mark.parametrize(
    ("letters", "center", "options", "message"),
    [
        ("majest", "s", {}, "7 letters, not 6"),
        ("majesta", "s", {}, "a is given twice"),
        ("majesty", "z", {}, "not among the letters"),
        ("majesty", "st", {}, "not among the letters"),
        ("majesty", "", {}, "not among the letters"),
        ("majest9", "s", {}, "'9'"),
        ("majesty", "s", {"played": ["team"]}, "lacks the centre"),
        ("majesty", "s", {"played": ["set"]}, "fewer than 4"),
        ("majesty", "s", {"played": ["stop"]}, "has o"),
        ("majesty", "s", {"played": ["jest", "JEST"]}, "given twice"),
        ("majesty", "s", {"played": MAJESTY.split()[:13]}, "only 12"),
        ("majesty", "s", {"played": ["jest"], "refused": ["jest"]}, "both"),
        ("majesty", "s", {"refused": "jest"}, "give a list"),
    ],
)
def test_bad_puzzles(tmp_path, letters, center, options, message):
    with pytest.raises(UsageError, match=message):
        solver.blossom(load(tmp_path, MAJESTY, outputs=["blossom"]), letters, center, **options)


def test_published_puzzles(shared, tmp_path):
    compiled = (shared / "expected" / "compiled-level3.txt").read_text()
    d = load(tmp_path, re.findall("^[a-z]+", compiled, re.MULTILINE), outputs=["blossom"])
    for letters, center, *expected in [
        ("majesty", "s", 229, 1, 319),
        ("mustred", "e", 526, 3, 403),
        ("nceiost", "n", 612, 45, 606),
    ]:
        hints, game = solver.blossom_hints(d, letters, center), solver.blossom(d, letters, center)
        assert [hints["word_count"], hints["pangram_count"], game["score"]] == expected
        assert [play["petal"] for play in game["words"]] == sorted({*letters} - {center}) * 2
