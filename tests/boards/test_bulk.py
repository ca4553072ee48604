import os
import string
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from tests.support import CHECKOUT
from wordkiln.boards import bulk
from wordkiln.boards.trie import Trie
from wordkiln.errors import UsageError

KANA = "".join(map(chr, range(0x3041, 0x3097)))
MANY = "".join(map(chr, range(0x4E00, 0x4E00 + 300)))


def brute_force(words, board, width, qu_tile):
    faces = ["qu" if qu_tile and face == "q" else face for face in board]

    def touch(a, b):
        return abs(a // width - b // width) <= 1 and abs(a % width - b % width) <= 1

    def spells(rest, path):
        return not rest or any(
            spells(rest[len(face) :], [*path, cell])
            for cell, face in enumerate(faces)
            if rest.startswith(face) and cell not in path and (not path or touch(cell, path[-1]))
        )

    return {word for word in words if len(word) >= 3 and spells(word, [])}


@pytest.mark.parametrize("letters", ["aequ", string.ascii_lowercase, KANA, MANY], ids=len)
@pytest.mark.parametrize(("width", "height"), [(1, 5), (3, 2), (4, 4), (8, 8)])
@pytest.mark.parametrize("qu_tile", [False, True])
def test_agrees_with_brute_force(letters, width, height, qu_tile):
    random = Random(f"{letters}{width}")
    used = [letters[0], letters[-1], *random.sample(letters, 3), *({"q"} & set(letters))]
    spelt = [*used, "qu", "é"]
    words = {"".join(random.choices(spelt, k=random.randint(1, 6))) for _ in range(300)}
    boards = ["".join(random.choices(used, k=width * height)) for _ in range(7)]
    trie = Trie.of(sorted(words), letters, qu_tile=qu_tile)

    tally = bulk.score(trie, bulk.encode(boards, letters), width=width, points=abs, threads=3)

    found = [brute_force(words, board, width, qu_tile) for board in boards]
    assert any(found)
    assert tally.words.tolist() == list(map(len, found))
    assert tally.points.tolist() == [sum(map(len, on_board)) for on_board in found]
    different, lone = tally.variety()
    assert different == len(set().union(*found))
    assert lone.tolist() == [
        len(mine.difference(*found[:i], *found[i + 1 :])) for i, mine in enumerate(found)
    ]


def test_published_boggle_scores(shared):
    words = (shared / "upstream/enable2k.txt").read_text().split()
    trie = Trie.of(words, string.ascii_lowercase, qu_tile=True)
    published = {"streaedlp": 545, "perslatgsineters": 3625, "ligdrmanesietildsracsepes": 10406}
    for width, (board, points) in enumerate(published.items(), start=3):
        assert bulk.score(trie, bulk.encode([board], trie.letters), width=width).points == [points]


def test_no_words_and_no_boards():
    trie = Trie.of([], "ab", qu_tile=False)
    assert bulk.score(trie, bulk.encode(["abab"], "ab")).words.tolist() == [0]
    assert bulk.score(trie, bulk.encode([], "ab")).words.tolist() == []


def test_a_board_with_endless_paths_is_refused_rather_than_miscounted():
    trie = Trie.of(["a" * 16], "ab", qu_tile=False)
    with pytest.raises(UsageError, match="board 2 has more than"):
        bulk.score(trie, bulk.encode(["b" * 16, "a" * 16], "ab"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda trie: bulk.encode(["ab", "abab"], "ab"), "give one size"),
        (lambda trie: bulk.encode(["abaB"], "ab"), "'B'"),
        (lambda trie: bulk.score(trie, np.full((1, 16), 2)), "from 0 to 1"),
        (lambda trie: bulk.score(trie, np.full((1, 16), -1)), "from 0 to 1"),
        (lambda trie: bulk.score(trie, np.zeros((1, 9), int)), "rows of 4"),
        (lambda trie: bulk.score(trie, np.zeros((1, 68), int)), "up to 64 cells"),
        (lambda trie: bulk.score(trie, np.zeros((1, 4), int), threads=0), "1 or more threads"),
        (lambda trie: bulk.draw([[1, 0, 1]], 1, 2, np.random.PCG64(0)), "weights above 0"),
    ],
)
def test_bad_input(call, message):
    with pytest.raises(UsageError, match=message):
        call(Trie.of(["aba"], "ab", qu_tile=False))


@pytest.mark.slow
@pytest.mark.parametrize("usable", [True, False])
def test_machine_code_is_never_cached_beside_the_source(tmp_path, usable):
    (tmp_path / "source").mkdir()
    (tmp_path / "source/double.py").write_text(
        "from wordkiln.boards.compiled import compiled\n"
        "@compiled('i8(i8)')\n"
        "def double(n): return 2 * n\n"
        "print(double(21))\n"
    )
    if not usable:
        (tmp_path / "cache").write_text("A file is unwritable as a folder, even to root.")
    variables = {"NUMBA_CACHE_DIR": str(tmp_path / "cache"), "PYTHONPATH": str(CHECKOUT)}
    command = [sys.executable, tmp_path / "source/double.py"]
    assert subprocess.check_output(command, env=os.environ | variables).strip() == b"42"
    kept_in = {path.relative_to(tmp_path).parts[0] for path in tmp_path.rglob("*.nbi")}
    assert kept_in == ({"cache"} if usable else set())
