import json
import subprocess
import sys
from collections import Counter
from random import Random

import numpy as np
import pytest

from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln.boards import bulk
from wordkiln.boards.drawing import draw_board
from wordkiln.formats import manifest

WEIGHTS = {"a": [6, 3, 1], "b": [3, 9], "c": [1, 0, 50], "d": [2]}
DRAWS = 6000


def exact_chances(left, cells):
    """The chance of each sorted handful, by following every order of drawing."""
    if not cells:
        return {"": 1.0}
    chances, total = Counter(), sum(row[0] for row in left.values() if row)
    for letter, row in left.items():
        if row and row[0]:
            for rest, chance in exact_chances({**left, letter: row[1:]}, cells - 1).items():
                chances["".join(sorted(letter + rest))] += chance * row[0] / total
    return chances


def singly():
    random = Random(1)
    boards = (draw_board(WEIGHTS, 2, random, qu_tile=False) for _ in range(DRAWS))
    return ["".join(top + bottom) for top, bottom in boards]


def in_bulk():
    boards, copies = bulk.draw(list(WEIGHTS.values()), DRAWS, 4, np.random.PCG64(1))
    assert copies.tolist() == [np.bincount(board, minlength=4).tolist() for board in boards]
    return ["".join("abcd"[letter] for letter in board) for board in boards]


@pytest.mark.parametrize("draw", [singly, in_bulk])
def test_boards_come_up_as_often_as_the_rule_says(draw):
    boards, chances = draw(), exact_chances(WEIGHTS, 4)
    seen = Counter("".join(sorted(board)) for board in boards)
    assert seen.keys() <= chances.keys()
    for handful, chance in chances.items():
        assert seen[handful] / DRAWS == pytest.approx(chance, abs=0.02)
    share_of_a = sum(chance * handful.count("a") / 4 for handful, chance in chances.items())
    for cell in zip(*boards, strict=True):  # Unshuffled, the first cell would favour a.
        assert cell.count("a") / DRAWS == pytest.approx(share_of_a, abs=0.02)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    words = ["quit", "quiet", "quite", "assesses", "bookkeeper", "mammal", "dandy", "inning"]
    folder = make_build(tmp_path_factory.mktemp("boards") / "game", words)
    (folder / "lexica/tuned").mkdir()
    (folder / "lexica/tuned/letters_en.txt").write_text("q" + " 1" * 18 + "\nz" + " 1" * 18)
    description = manifest.Build.open(folder).manifest
    manifest.write(folder, {key: description[key] for key in ("name", "language", "recipe")})
    return folder


@pytest.mark.parametrize("size", [4, 5, 6])
def test_a_board_pastes_into_hunt(built, size):
    [board] = json.loads(wordkiln("board", "-d", built, "--size", size, "--json").out)["boards"]
    assert [len(row) for row in board["rows"]] == [size] * size
    assert {cell for row in board["rows"] for cell in row} <= {"qu", "z"}
    solved = json.loads(wordkiln("hunt", board["text"], "-d", built, "--json").out)
    assert solved["board"] == board["rows"]


def test_the_reported_seed_repeats_the_boards(built):
    options = ["board", "-d", built, "--counted", "--count", 3]
    first = json.loads(wordkiln(*options, "--json").out)
    again = wordkiln(*options, "--seed", first["seed"]).out
    assert again.split() == [board["text"] for board in first["boards"]]
    assert "z" not in again
    assert wordkiln(*options, "--seed", first["seed"] + 1).out != again


@pytest.mark.parametrize(("name", "face"), [("letters_en_us.txt", "[qu]"), ("letters_de.txt", "q")])
def test_a_file_has_the_qu_tile_of_its_language(tmp_path, name, face):
    (tmp_path / name).write_text("# only one letter\nq" + " 5" * 16, "utf-16")
    assert wordkiln("board", "--file", tmp_path / name).out == "/".join([face * 4] * 4) + "\n"


@pytest.mark.parametrize(
    ("content", "options", "status", "message"),
    [
        (b"a 1\nb  2\n", [], 1, "letters.txt: line 2"),
        (b"\xe9 1\n", [], 1, "not UTF-8"),
        (b"a 1 0" + b" 1" * 20, [], 2, "needs 16 weights above 0, and the distribution has 1"),
        (b"a 1", ["--size", 7], 2, "--size"),
        (b"a 1", ["--counted"], 2, "give only one"),
    ],
)
def test_bad_input(tmp_path, content, options, status, message):
    (tmp_path / "letters.txt").write_bytes(content)
    result = wordkiln("board", "--file", tmp_path / "letters.txt", *options)
    assert (result.status, result.out) == (status, "")
    assert message in result.err


def test_a_dictionary_without_lexica_says_what_to_add(tmp_path):
    result = wordkiln("board", "-d", make_build(tmp_path / "plain", ["cat"], outputs=["kwg"]))
    assert result.status == 1
    assert "add lexica to its `outputs`" in result.err


def test_the_command_loads_no_numeric_library(built):
    command = [sys.executable, "-X", "importtime", "-m", "wordkiln", "board", "-d", built]
    imported = subprocess.run(command, cwd=CHECKOUT, capture_output=True, text=True, check=True)
    assert "wordkiln.boards.drawing" in imported.stderr
    assert "numba" not in imported.stderr and "numpy" not in imported.stderr
