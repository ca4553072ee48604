from collections import Counter
from dataclasses import replace

import pytest

from tests.solver.support import LANGUAGES, load, offers, random_dictionary, words_of
from wordkiln import solver
from wordkiln.config.languages import shipped
from wordkiln.errors import BuildError, UsageError
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.solver import selection_index


@pytest.mark.parametrize("language", LANGUAGES, ids=lambda language: language.name)
def test_selections_match_brute_force(tmp_path, language, monkeypatch):
    monkeypatch.setattr(selection_index, "_WIDTH", 7)
    made = random_dictionary(tmp_path, language, ["anagrams"], range(1, 11))
    for options, allowed in offers(made, 4):
        selections = [made.chance.choices(made.pool, k=9) for _ in range(15)]
        selections += [[language.tiles[0]] * 9, [language.tiles[4]] * 9]
        texts = [language.separator.join(tiles) for tiles in selections]
        texts += [word for word, tiles in allowed.items() if len(tiles) == 9][::20]
        selections += [allowed[text] for text in texts[len(selections) :]]
        needs = {word: Counter(tiles) for word, tiles in allowed.items()}
        longest = []
        for tiles, text in zip(selections, texts, strict=True):
            have = Counter(tiles)
            held = sorted((-n.total(), word) for word, n in needs.items() if n <= have)
            answer = solver.countdown(made.d, text, **options)
            assert [(w["word"], w["score"]) for w in answer["words"]] == [
                (word, 18 if size == -9 else -size) for size, word in held
            ]
            longest.append(solver.longest_word(made.d, text, **options))
            assert longest[-1] in ([word for size, word in held if size == held[0][0]] or [""])
        assert solver.bulk_longest_words(made.d, texts, **options) == longest


def test_the_score_is_the_best_words(tmp_path):
    assert solver.countdown(load(tmp_path, "greyhound hydrogen"), "GYHDNOEUR") == {
        "words": [
            {"word": "greyhound", "display": "greyhound", "score": 18, "length": 9},
            {"word": "hydrogen", "display": "hydrogen", "score": 8, "length": 8},
        ],
        "score": 18,
        "letters": "gyhdnoeur",
    }


def test_bad_selections(tmp_path):
    d = load(tmp_path, "cat")
    for letters, message in [("abcdefgh", "not 8"), ("a" * 10, "not 10"), ("abcdefgh?", "'\\?'")]:
        with pytest.raises(UsageError, match=message):
            solver.countdown(d, letters)
        with pytest.raises(UsageError, match=rf"selections\[1\]: .*{message}"):
            solver.bulk_longest_words(d, ["abcdefghi", letters])
    assert solver.bulk_longest_words(d, []) == []


def test_deals_are_legal_and_follow_the_piles(tmp_path):
    d = load(tmp_path, "cat")
    deals = [solver.deal(d, seed=seed) for seed in range(2000)]
    assert deals[:50] == [solver.deal(d, seed=seed) for seed in range(50)]
    assert {(len(deal), sum(map(deal.count, "aeiou"))) for deal in deals} == {
        (9, 3),
        (9, 4),
        (9, 5),
    }
    assert all(deal.count(single) < 2 for deal in deals for single in "jkqvwxyz")
    drawn = Counter("".join(deals))
    assert len(drawn) == 26
    assert drawn["e"] / drawn["u"] == pytest.approx(21 / 5, rel=0.15)
    assert drawn["t"] / drawn["d"] == pytest.approx(9 / 6, rel=0.15)
    assert {sum(map(solver.deal(d, vowels=5).count, "aeiou")) for _ in range(20)} == {5}
    for vowels in (0, 2, 6):
        with pytest.raises(UsageError, match="3, 4 or 5"):
            solver.deal(d, vowels=vowels)


@pytest.mark.parametrize("language", [shipped("de"), replace(shipped("de"), vowels=())])
def test_german_umlauts_are_dealt_as_vowels(tmp_path, language):
    d = load(tmp_path, "bär", language, outputs=[])
    deals = [solver.deal(d, vowels=3, seed=seed) for seed in range(300)]
    assert {sum(map(deal.count, "aeiouäöü")) for deal in deals} == {3}
    assert set("äöü") < set("".join(deals))


def test_dealing_needs_the_english_letters(tmp_path):
    with pytest.raises(UsageError, match="q w x, which tr lacks"):
        solver.deal(load(tmp_path, "inci", "tr"))


def test_a_conundrum_has_one_solution_which_is_no_plural(tmp_path):
    words = "greyhound happiness education auctioned elephants blueprint aaaaaaaaa hydrogen"
    d = load(tmp_path, words, hidden=["auctioned", "blueprint"], common=["greyhound"])
    conundrums = [solver.set_conundrum(d, seed=seed) for seed in range(30)]
    assert {word for one in conundrums for word in words_of(one)} == {"greyhound", "happiness"}
    for conundrum in conundrums:
        assert conundrum["letters"] not in d
        assert solver.solve_conundrum(d, conundrum["letters"]) == conundrum
    assert solver.set_conundrum(d, seed=3) == conundrums[3]
    assert all(words_of(solver.set_conundrum(d, common=True)) == ["greyhound"] for _ in range(9))


@pytest.mark.parametrize("label", WITHHELD_LABELS)
def test_withheld_and_hidden_words_are_never_set(tmp_path, label):
    labels = {"greyhound": ["slang"], "enslaving": ["archaic", label]}
    words, facts = "blueprint enslaving greyhound", {"labels": labels}
    d = load(tmp_path, words, hidden=["blueprint"], facts=facts, outputs=["anagrams"])
    for seed in range(20):
        assert words_of(solver.set_conundrum(d, seed=seed, hidden=True)) == ["greyhound"]
    assert words_of(solver.solve_conundrum(d, "gnivalsne")) == ["enslaving"]


def test_no_conundrum_to_set(tmp_path):
    with pytest.raises(BuildError, match="no word of nine letters"):
        solver.set_conundrum(load(tmp_path, "cat"))
