"""Each solver beside a plain way to the same answer, and whole commands from a cold start."""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import prod
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np

from benchmarks.boards import DICE
from benchmarks.measure import Result, checksum, default_project, median_seconds, shared, wordkiln
from tests.support import make_build
from wordkiln import solver
from wordkiln.formats import primes, wordlist

T = TypeVar("T")

PAIRS = 10_625_955
SAMPLED_RACKS = 300
SELECTIONS, BULK_SELECTIONS = 5000, 100_000
BOARDS, SAMPLED_BOARDS = 300, 10
PUZZLES = 30
SHOWN_ONLY = {"display", "bonus", "notes"}
COMMANDS = (
    "hunt catdwofoirdgnoas",
    "anagram retain?",
    "countdown gyhdnoeur",
    "blossom nceiost --center n",
    "bee nceiost --center n",
)


def run(scratch: Path) -> Iterator[Result]:
    project = default_project(scratch)
    yield from _commands(project)
    yield from _countdown(solver.load(project / "build/countdown"))
    yield _pairs(scratch)
    yield _board(scratch)
    yield _blossom(scratch)


def _each(
    solve: Callable[[Any], T], puzzles: Sequence[Any], repeats: int = 5
) -> tuple[list[T], float]:
    """The answers, which also warm the solver, and then the mean seconds for one."""
    answers = list(map(solve, puzzles))
    return answers, median_seconds(lambda: list(map(solve, puzzles)), repeats) / len(puzzles)


def _agree(ours: object, theirs: object) -> None:
    if ours != theirs:
        raise AssertionError("the solver and its baseline disagree")


def _essentials(answer: Any) -> Any:
    """An answer without the keys that only help to show it, so that checksums follow the play."""
    if isinstance(answer, dict):
        return {key: _essentials(value) for key, value in answer.items() if key not in SHOWN_ONLY}
    return list(map(_essentials, answer)) if isinstance(answer, list) else answer


def _commands(project: Path) -> Iterator[Result]:
    for command in COMMANDS:
        runs = [wordkiln(project, *command.split()) for _ in range(6)][1:]  # The first compiles.
        run = sorted(runs, key=lambda run: run.seconds)[len(runs) // 2]
        yield Result(
            f"`wordkiln {command}`, cold",
            f"{run.seconds:.2f} s, {run.megabytes:.0f} MB",
            checksum=checksum(run.out),
        )


def _pairs(scratch: Path) -> Result:
    listed = (shared() / "upstream/sowpods.txt").read_text().lower().split()
    words = sorted(word for word in listed if 3 <= len(word) <= 8)
    d = solver.load(make_build(scratch / "sowpods-to-8", words, outputs=["primes"]))
    start = time.perf_counter()
    lists = solver.bulk_anagrams(d, words)
    first = time.perf_counter() - start
    seconds = median_seconds(lambda: solver.bulk_anagrams(d, words))

    prime_of = primes.read_map(d.build)
    products = np.array([prod(map(prime_of.__getitem__, word)) for word in words], np.uint64)
    sample = Random(1).sample(range(len(words)), SAMPLED_RACKS)
    rows, each = _each(lambda rack: np.flatnonzero(products[rack] % products == 0), sample)
    _agree([lists[rack] for rack in sample], [[words[row] for row in held] for held in rows])
    _agree(lists.counts.sum(), PAIRS)
    baseline = each * len(words)
    return Result(
        f"all {PAIRS:,} pairs in SOWPODS to 8 letters",
        f"{seconds:.2f} s, {baseline / seconds:.0f} times faster; {first:.2f} s with loading",
        f"numpy remainder, from {SAMPLED_RACKS} racks: {baseline:.0f} s",
        checksum(lists.counts.tolist()),
    )


def _countdown(d: solver.Dictionary) -> Iterator[Result]:
    hidden, by_letters = set(wordlist.read(d.build, wordlist.HIDDEN)), dict[str, str]()
    for word in wordlist.read(d.build):
        if word not in hidden:
            by_letters.setdefault("".join(sorted(word)), word)

    def first_found(selection: str) -> str:
        letters = sorted(selection)
        for length in range(9, 0, -1):
            for kept in combinations(letters, length):
                if (key := "".join(kept)) in by_letters:
                    return by_letters[key]
        return ""

    selections = [solver.deal(d, seed=seed) for seed in range(BULK_SELECTIONS)]
    expected, plain = _each(first_found, selections[:SELECTIONS], 9)
    words, single = _each(lambda one: solver.longest_word(d, one), selections[:SELECTIONS], 9)
    [all_words], bulk = _each(lambda many: solver.bulk_longest_words(d, many), [selections], 9)
    _agree(words, expected)
    _agree(all_words[:SELECTIONS], expected)
    baseline, bulk = f"sorted-letter dict: {plain * 1e6:.1f} µs", bulk / BULK_SELECTIONS
    yield Result(
        "longest Countdown word, one selection",
        f"{single * 1e6:.1f} µs",
        baseline,
        checksum(words),
    )
    yield Result(
        f"longest Countdown word, {BULK_SELECTIONS:,} selections at once",
        f"{bulk * 1e6:.2f} µs each, {plain / bulk:.1f} times faster",
        baseline,
        checksum(all_words),
    )


def _board(scratch: Path) -> Result:
    words, random = (shared() / "upstream/enable2k.txt").read_text().split(), Random(1)
    d = solver.load(make_build(scratch / "enable-graph", words, outputs=["kwg"]))
    boards = ["".join(map(random.choice, random.sample(DICE.split(), 16))) for _ in range(BOARDS)]
    # Keeping every answer, with its hundreds of paths, makes work for the garbage collector.
    answers, keeping = _each(lambda board: solver.hunt(d, board), boards)
    _, seconds = _each(lambda board: solver.hunt(d, board)["score"], boards)
    found, plain = _each(lambda board: _with_a_new_trie(words, board), boards[:SAMPLED_BOARDS], 3)
    ours = [{w["word"]: w["path"] for w in answer["words"]} for answer in answers]
    _agree(ours[:SAMPLED_BOARDS], found)
    return Result(
        "one 4x4 dice board with paths, ENABLE, warm",
        f"{seconds * 1e3:.2f} ms; {keeping * 1e3:.2f} ms if all {BOARDS} answers are kept",
        f"filter the list and build a trie: {plain * 1e3:.0f} ms",
        checksum(_essentials(answers)),
    )


def _with_a_new_trie(words: list[str], board: str) -> dict[str, list[list[int]]]:
    letters, trie, paths = set(board), dict[str, Any](), dict[str, list[list[int]]]()
    for word in words:
        if len(word) >= 3 and letters.issuperset(word):
            node = trie
            for letter in word:
                node = node.setdefault(letter, {})
            node[""] = word

    def extend(node: dict[str, Any], path: list[list[int]], row: int, column: int) -> None:
        if [row, column] in path or not (child := node.get(board[4 * row + column])):
            return
        path = [*path, [row, column]]
        if "" in child:
            paths.setdefault(child[""], path)
        for y in range(max(row - 1, 0), min(row + 2, 4)):
            for x in range(max(column - 1, 0), min(column + 2, 4)):
                extend(child, path, y, x)

    for cell in range(16):
        extend(trie, [], *divmod(cell, 4))
    return paths


def _blossom(scratch: Path) -> Result:
    compiled = (shared() / "expected/compiled-level3.txt").read_text()
    words = re.findall("^[a-z]+", compiled, re.MULTILINE)
    d = solver.load(make_build(scratch / "level3", words, outputs=["blossom"]))
    pangrams = Random(1).sample([word for word in words if len(set(word)) == 7], PUZZLES)
    puzzles = [("".join(sorted(set(word))), word[0]) for word in pangrams]
    puzzles += [("majesty", "s"), ("mustred", "e"), ("nceiost", "n")]
    games, seconds = _each(lambda puzzle: solver.blossom(d, *puzzle), puzzles)
    totals, plain = _each(lambda puzzle: _greedy_total(compiled, *puzzle), puzzles, 3)
    _agree([game["score"] for game in games[-3:]], [319, 403, 606])
    misses = sum(game["score"] > total for game, total in zip(games, totals, strict=True))
    return Result(
        "best Blossom game, level 3, warm",
        f"{seconds * 1e3:.2f} ms",
        f"regular expression, then greedy: {plain * 1e3:.0f} ms, and short of the best on "
        f"{misses} of {len(puzzles)} puzzles",
        checksum(_essentials(games)),
    )


def _greedy_total(compiled: str, letters: str, center: str) -> int:
    """Take the highest play that is still open, again and again."""
    plays = [
        (int(score), word, petal)
        for word, groups in re.findall(rf"^([{letters}]+)(\d.*)", compiled, re.MULTILINE)
        if center in word
        for score, petals in re.findall(r"(\d+)([a-z]*)", groups)
        for petal in (petals or word).replace(center, "")
    ]
    used, turns, total = set(), Counter[str](), 0
    for score, word, petal in sorted(plays, reverse=True):
        if word not in used and turns[petal] < 2:
            used.add(word)
            turns[petal] += 1
            total += score
    return total
