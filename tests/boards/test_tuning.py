import json
import os
import subprocess
import sys
from functools import cache
from random import Random

import numpy as np
import pytest

from tests.support import CHECKOUT
from wordkiln.boards import tuning
from wordkiln.boards.drawing import draw_board
from wordkiln.boards.survey import Survey
from wordkiln.boards.trie import Trie
from wordkiln.columns import strings
from wordkiln.config.languages import shipped
from wordkiln.formats import distribution
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

# What Lexica's own files give on 5,000 boards: 5th percentile, mean, different words.
PUBLISHED = {
    "en_US": (65, 145, 21_200),
    "fr_FR": (23, 81, 31_700),
    "de_DE": (38, 118, 35_000),
    "es": (42, 160, 58_300),
    "ru": (11, 34, 5_800),
}


def tune(words, language, seed=0):
    files = tuning.tuned_files(TiledWords.split(strings(words), language), seed=seed)
    data = files[distribution.file_name(language, tuned=True)].encode()
    return data, json.loads(files[distribution.STATISTICS_FILE])


def made_up_words():
    random, letters = Random(3), "eatisnrlodmcpbgfq"
    often = range(len(letters), 0, -1)
    spelt = ("".join(random.choices(letters, often, k=random.randint(3, 7))) for _ in range(4000))
    return sorted(set(spelt))


@cache
def upstream_words(shared, name):
    language = shipped(name)
    lines = language.play((shared / f"upstream/dictionary.{name}.txt").read_text("utf-8"))
    return sorted(
        w for w in set(lines.split("\n")) if 3 <= len(w) <= 9 and not language.first_stray(w)
    )


def fresh_survey(data, words, language):
    weights = distribution.parse(data)
    trie = Trie.of(words, "".join(weights), qu_tile=language.qu_tile)
    return Survey.of(weights, trie, 5000, np.random.PCG64(77))


def assert_no_letter_starves(data, words):
    tuned = {letter: row[0] for letter, row in distribution.parse(data).items()}
    counted = {letter: sum(letter in word for word in words) for letter in set("".join(words))}
    assert tuned.keys() == counted.keys()
    for letter in counted:
        assert 3 * tuned[letter] / sum(tuned.values()) >= counted[letter] / sum(counted.values())


@pytest.mark.parametrize("name", PUBLISHED)
def test_lexicas_files_give_the_published_figures(shared, name):
    data = (shared / f"expected/letters_{name.lower()}.txt").read_bytes()
    survey = fresh_survey(data, upstream_words(shared, name), shipped(name))
    p5, mean, different = PUBLISHED[name]
    assert survey.percentile(5) == pytest.approx(p5, rel=0.1)
    assert (survey.mean, survey.different_words) == pytest.approx((mean, different), rel=0.03)


@pytest.mark.parametrize("name", PUBLISHED)
@pytest.mark.slow
def test_tuned_files_beat_lexicas(shared, name):
    words = upstream_words(shared, name)
    data, _ = tune(words, shipped(name))
    survey = fresh_survey(data, words, shipped(name))
    p5, _, different = PUBLISHED[name]
    assert survey.percentile(5) >= p5 * (1.2 if name == "en_US" else 1.5)
    assert survey.different_words >= different
    assert_no_letter_starves(data, words)


@pytest.mark.slow
def test_japanese(shared):
    words = upstream_words(shared, "ja")
    data, _ = tune(words, shipped("ja"))
    lexicas = (shared / "expected/letters_ja.txt").read_bytes()
    ours, theirs = (fresh_survey(file, words, shipped("ja")) for file in (data, lexicas))
    assert len(distribution.parse(data)) == 86
    assert ours.percentile(5) >= 1.5 * theirs.percentile(5)
    assert ours.different_words >= theirs.different_words
    assert_no_letter_starves(data, words)


def test_the_header_and_the_statistics_describe_the_file():
    data, figures = tune(made_up_words(), shipped("en"))
    counted, tuned = figures["counted"], figures["tuned"]
    assert tuned["p5"] > 1.2 * counted["p5"]
    assert_no_letter_starves(data, made_up_words())
    survey = fresh_survey(data, made_up_words(), shipped("en"))
    assert tuned["mean"] == pytest.approx(survey.mean, rel=0.03)
    assert f"5th percentile {tuned['p5']}, median {tuned['median']}," in data.decode()
    starts, boards = zip(*tuned["histogram"], strict=True)
    assert list(starts) == [start for start, _ in counted["histogram"]]
    assert sum(boards) == figures["boards"]


@pytest.mark.slow
def test_the_bytes_depend_on_the_seed_alone():
    results = [tune(made_up_words(), shipped("en"), seed) for seed in (0, 0, 1)]
    assert results[0] == results[1]
    assert distribution.parse(results[0][0]) != distribution.parse(results[2][0])


@pytest.mark.slow
def test_the_bytes_are_the_same_on_a_plainer_processor(tmp_path):
    script = (
        "import sys; from tests.boards.test_tuning import *;"
        "data, _ = tune(made_up_words(), shipped('en'));"
        "sys.stdout.buffer.write(data)"
    )
    plain = {
        "NUMBA_CPU_NAME": "generic",
        "NUMBA_CACHE_DIR": str(tmp_path / "cache"),
        "NPY_DISABLE_CPU_FEATURES": " ".join(
            np.show_config("dicts")["SIMD Extensions"].get("found", [])
        ),
    }
    command = [sys.executable, "-c", script]
    there = subprocess.check_output(command, cwd=CHECKOUT, env=os.environ | plain)
    assert there == tune(made_up_words(), shipped("en"))[0]


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ([], "36 were added"),
        (["a"], "nothing better"),
        (["qi", "qat"], "nothing better"),
        (["cat", "dog", "emu"], "27 were added"),
        pytest.param(["a" * n for n in range(3, 300)], "too many paths", marks=pytest.mark.slow),
    ],
)
def test_any_dictionary_gives_a_file_that_fills_the_largest_board(words, note):
    data, figures = tune(words, shipped("en"))
    assert note in data.decode().replace("\n# ", " ")
    assert len(draw_board(distribution.parse(data), 6, Random(0), qu_tile=True)) == 6
    assert figures["tuned"]["mean"] >= figures["counted"]["mean"]


def test_tiles_of_several_characters_are_tuned_by_character():
    language = Language("xx", ("a", "ch", "i", "ll", "o"))
    data, figures = tune(["challo", "chicha", "olla"], language)
    assert "".join(distribution.parse(data)) == "achilo"
    assert figures["tuned"]["different_words"] == 3
