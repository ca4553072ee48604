from collections import Counter

import pytest

from tests.solver.support import (
    DIGRAPHS,
    LANGUAGES,
    load,
    offers,
    published,
    random_dictionary,
    words_of,
)
from wordkiln import solver
from wordkiln.errors import UsageError
from wordkiln.solver.games import anagrams


@pytest.fixture(scope="module", params=LANGUAGES, ids=lambda language: language.name)
def made(request, tmp_path_factory):
    return random_dictionary(tmp_path_factory.mktemp("racks"), request.param, ["primes"])


def brute_force(made, allowed, rack):
    have, found = Counter(rack), {}
    for word, tiles in allowed.items():
        if len(tiles) > len(rack):
            continue
        lacking = Counter(tiles) - have
        if lacking.total() <= have["?"]:
            real = Counter(tiles) - lacking
            points = sum(made.language.points.get(tile, 0) for tile in real.elements())
            found[word] = (points, lacking, have - real - Counter({"?": lacking.total()}))
    return found


def random_rack(made):
    size = made.chance.choice([1, 3, 5, 7, 8, 9, 12, 15, 16, 40])
    return made.chance.choices(made.pool, k=size) + ["?"] * made.chance.choice([0, 0, 0, 1, 3])


def test_racks_match_brute_force(made):
    for options, allowed in offers(made, 40):
        rack = random_rack(made)
        answer = solver.anagrams(made.d, " ".join(rack), **options)
        read = str.split if made.language.long_tiles else list
        found = {
            w["word"]: (w["score"], Counter(w["blanks"]), Counter(read(w["left"])))
            for w in answer["words"]
        }
        assert found == brute_force(made, allowed, rack)
        scores = [word["score"] for word in answer["words"]]
        assert len(scores) == len(found)
        assert scores == sorted(scores, reverse=True)
        assert answer["score"] == max(scores, default=0)


@pytest.mark.parametrize(
    "limits", [{}, {"exact": True}, {"min_length": 3, "max_length": 4}, {"min_length": 99}], ids=str
)
def test_bulk_and_limits_match_brute_force(made, limits):
    options, allowed = next(offers(made, 1))
    racks = [random_rack(made) for _ in range(20)] + list(made.tiles.values())[::90]
    racks += [rack[::-1] for rack in racks[:5]]
    texts = [made.language.separator.join(rack) for rack in racks]
    racks, texts = racks + list(allowed.values())[::150], texts + list(allowed)[::150]
    lists = solver.bulk_anagrams(made.d, texts, **limits, **options)
    for rack, text, found, count in zip(racks, texts, lists, lists.counts, strict=True):
        least = len(rack) if limits.get("exact") else limits.get("min_length", 1)
        lengths = range(least, limits.get("max_length", 999) + 1)
        expected = [w for w in brute_force(made, allowed, rack) if len(allowed[w]) in lengths]
        assert (found, count) == (expected, len(expected))
        assert sorted(words_of(solver.anagrams(made.d, text, **limits))) == expected


def test_bulk_results_are_a_sequence(tmp_path):
    d = load(tmp_path, "at cat tab")
    lists = solver.bulk_anagrams(d, ["TAC", "xyz", "ba\nt"])
    assert list(lists) == lists[:] == [["at", "cat"], [], ["at", "tab"]]
    assert lists[-1] == ["at", "tab"]
    assert list(solver.bulk_anagrams(d, [])) == []
    with pytest.raises(UsageError, match=r"racks\[1\]: '3'"):
        solver.bulk_anagrams(d, ["cat", "c3t"])
    with pytest.raises(UsageError, match="give a list"):
        solver.bulk_anagrams(d, "cat")


def test_a_blank_that_repeats_a_rack_letter(tmp_path):
    assert solver.anagrams(load(tmp_path, "fizz"), "FIZ?") == {
        "words": [
            {
                "word": "fizz",
                "display": "fizz",
                "score": 15,
                "length": 4,
                "blanks": ["z"],
                "left": "",
            }
        ],
        "score": 15,
        "rack": "fiz?",
        "lacking": [],
    }


@pytest.mark.parametrize("rack", ["fi_*", "f*i?", "__fi"])
def test_other_marks_for_a_blank(tmp_path, rack):
    d = load(tmp_path, "fizz", outputs=["primes"])
    assert solver.anagrams(d, rack) == solver.anagrams(d, "fi??")
    assert solver.bulk_anagrams(d, [rack])[0] == ["fizz"]


def test_a_patterns_letters_may_be_on_the_board(tmp_path):
    d = load(tmp_path, "cam camera cement comic cm cramp", outputs=["primes"])
    from_rack = solver.anagrams(d, "retain?", pattern="c.m*")
    assert (from_rack["words"], from_rack["lacking"]) == ([], ["c", "m"])
    assert solver.anagrams(d, "retainc?", pattern="c.m*")["lacking"] == []

    answer = solver.anagrams(d, "retain?", pattern="c.m*", on_board=True)
    assert [(w["word"], w["score"], w["blanks"], w["left"]) for w in answer["words"]] == [
        ("camera", 9, ["a"], "int"),
        ("cement", 9, ["e"], "air"),
        ("cam", 7, [], "einrt?"),
    ]
    assert (answer["rack"], answer["lacking"]) == ("aeinrt?", [])
    assert words_of(solver.anagrams(d, "a", pattern="c*m", on_board=True)) == ["cam"]
    exact = solver.anagrams(d, "area", pattern="c.m*", on_board=True, exact=True)
    assert words_of(exact) == ["camera"]


def test_products_beyond_64_bits_are_exact(tmp_path):
    long = "abcdefghijklmnopqrstuvwxyz" * 2
    d = load(tmp_path, [long, "cab", "zzz"])
    assert words_of(solver.anagrams(d, long[::-1], exact=True)) == [long]
    assert words_of(solver.anagrams(d, long[1:] + "b")) == ["cab"]
    assert words_of(solver.anagrams(d, long[1:] + "?")) == [long, "zzz", "cab"]
    assert solver.bulk_anagrams(d, [long * 9])[0] == [long, "cab", "zzz"]


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [("c.t..", "cater cites"), ("C?T", "cat"), ("*s", "cats cites"), ("c*t*r", "cater")],
)
def test_patterns(tmp_path, pattern, expected):
    d = load(tmp_path, "cat cats cater cites react", outputs=["primes"])
    assert sorted(words_of(solver.anagrams(d, "aceirst", pattern=pattern))) == expected.split()


def test_c_and_h_do_not_make_ch(tmp_path):
    d = load(tmp_path, "chacha hace", DIGRAPHS)
    assert words_of(solver.anagrams(d, "achach")) == ["chacha"]
    assert words_of(solver.anagrams(d, "[ch]a?a", pattern="ch...")) == ["chacha"]
    for rack in ("hcahcae", "c h a c h a e", "[c][h]a[c][h]ae"):
        assert words_of(solver.anagrams(d, rack)) == ["hace"]


def test_case_and_folds_are_the_languages(tmp_path):
    turkish = load(tmp_path / "tr", "inci ılık", "tr")
    assert words_of(solver.anagrams(turkish, "İNCİ")) == ["inci"]
    assert words_of(solver.anagrams(turkish, "ILIK")) == ["ılık"]
    english = load(tmp_path / "en", "cafe")
    assert words_of(solver.anagrams(english, "CAFE\u0301", exact=True)) == ["cafe"]


@pytest.mark.parametrize(
    ("rack", "options", "message"),
    [
        (" ", {}, "empty"),
        ("\u0441at", {}, "U\\+0441"),
        ("a" + "?" * 9, {}, "at most 8"),
        ("cat", {"pattern": "c-t"}, "not a letter"),
        ("cat", {"min_length": 0}, "1 or more"),
        ("cat", {"min_length": 3, "max_length": 2}, "below the least"),
    ],
)
def test_bad_racks(tmp_path, rack, options, message):
    with pytest.raises(UsageError, match=message):
        solver.anagrams(load(tmp_path, "cat", outputs=["primes"]), rack, **options)


def test_an_answer_too_large_to_hold_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(anagrams, "MAX_LEFT_OVER", 40)
    d = load(tmp_path, "at cat")
    with pytest.raises(UsageError, match="limit their length"):
        solver.anagrams(d, "cat" * 10)
    assert words_of(solver.anagrams(d, "cat" * 10, min_length=3)) == ["cat"]


def test_the_published_number_of_pairs(shared, tmp_path):
    words = [word for word in published(shared, "sowpods.txt") if 3 <= len(word) <= 8]
    d = load(tmp_path, words, outputs=["primes"])
    assert solver.bulk_anagrams(d, words).counts.sum() == 10_625_955
