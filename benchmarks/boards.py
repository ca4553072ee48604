"""Scoring dice boards in bulk, and the time and quality of tuning."""

import os
import string
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.measure import Result, checksum, median_seconds, shared
from tests.support import make_build
from wordkiln import solver
from wordkiln.boards import bulk, tuning
from wordkiln.boards.survey import Survey
from wordkiln.boards.trie import Trie
from wordkiln.columns import strings
from wordkiln.config.languages import shipped
from wordkiln.formats import distribution, lexica
from wordkiln.tiled import TiledWords

DICE = (
    "aaeegn achops affkps abjoob ciimot delrvy deilrx eeinsu "
    "eeghnw hlnnrz distty aoottw elrtty eiosst ehrtuv himnqu"
)
DICE_BOARDS, SAMPLE = 100_000, 1000
LANGUAGES = ("en_US", "fr_FR", "de_DE", "es", "ru", "ja")


def run(scratch: Path) -> Iterator[Result]:
    yield from _dice(scratch)
    for name in LANGUAGES:
        yield from _tuning(name)


def _dice(scratch: Path) -> Iterator[Result]:
    words, random = (shared() / "upstream/enable2k.txt").read_text().split(), Random(1)
    rolled = [
        "".join(map(random.choice, random.sample(DICE.split(), 16))) for _ in range(DICE_BOARDS)
    ]
    dictionary = solver.load(make_build(scratch / "enable", words, outputs=["kwg"]))

    def one_by_one() -> list[int]:
        return [solver.hunt(dictionary, b, scoring="boggle")["score"] for b in rolled[:SAMPLE]]

    expected, single = one_by_one(), SAMPLE / median_seconds(one_by_one, 3)
    trie = Trie.of(words, string.ascii_lowercase, qu_tile=True)
    boards, rates = bulk.encode(rolled, trie.letters), {}
    for threads in sorted({1, 2, os.cpu_count() or 1}):
        score = partial(bulk.score, trie, boards, threads=threads)
        points = score().points.tolist()
        if points[:SAMPLE] != expected:
            raise AssertionError("the bulk scorer and the solver disagree")
        rate = rates[threads] = DICE_BOARDS / median_seconds(score)
        work = f"{DICE_BOARDS:,} dice boards, ENABLE, threads: {threads}"
        if threads == 1:
            baseline = f"single-board solver: {single:,.0f} a second"
        else:
            baseline = f"{rate / rates[1]:.2f} times one thread"
        yield Result(work, f"{rate:,.0f} a second", baseline, checksum(points))


def _tuning(name: str) -> Iterator[Result]:
    language = shipped(name)
    lines = language.play((shared() / f"upstream/dictionary.{name}.txt").read_text("utf-8"))
    words = sorted(
        {w for w in lines.split("\n") if 3 <= len(w) <= 9 and not language.first_stray(w)}
    )
    tiled = TiledWords.split(strings(words), language)
    start = time.perf_counter()
    files = tuning.tuned_files(tiled, seed=0)
    seconds = time.perf_counter() - start
    data = files[distribution.file_name(language, tuned=True)].encode()
    work = f"tune {name}, {len(words):,} words"
    yield Result(work, f"{seconds:.2f} s", checksum=checksum(data))

    tuned, counted = distribution.parse(data), lexica.count_letters(tiled)
    lexicas = distribution.parse((shared() / f"expected/letters_{name.lower()}.txt").read_bytes())
    trie = Trie.of(words, "".join(sorted(tuned | lexicas)), qu_tile=language.qu_tile)
    ours, theirs = (Survey.of(w, trie, 5000, np.random.PCG64(2024)) for w in (tuned, lexicas))
    scale = sum(row[0] for row in counted.values()) / sum(row[0] for row in tuned.values())
    least_share = scale * min(tuned[letter][0] / row[0] for letter, row in counted.items())
    yield Result(
        f"{name} on 5,000 fresh boards",
        f"{ours.describe()}; least share {least_share:.2f} of counted",
        f"Lexica's: {theirs.describe()}",
        checksum(ours.words.tolist()),
    )
