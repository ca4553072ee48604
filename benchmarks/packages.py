"""The npm package and the wheel of `wordhunt`, beside an-array-of-english-words in a `Set`."""

import gzip
import json
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from benchmarks.boards import DICE
from benchmarks.measure import CHECKOUT, Result, UnavailableError, default_project, median_seconds
from wordkiln import solver
from wordkiln.formats import npm, table, wheel
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build

ARRAY = CHECKOUT / "node_modules/an-array-of-english-words/index.json"
LOOKUPS, BOARDS, PROCESSES = 200_000, 1000, 7


def run(scratch: Path) -> Iterator[Result]:
    if not (shutil.which("node") and ARRAY.is_file()):
        raise UnavailableError("it needs Node, and the tools that `make node_modules` installs")
    yield from measure(Build.open(default_project(scratch) / "build/wordhunt"), scratch)


def measure(build: Build, scratch: Path) -> Iterator[Result]:
    lexicon = replace(Lexicon.read(build), table=table.read(build))  # with its definitions
    folder = scratch / "packages"
    npm.write(lexicon, folder)
    wheel.write(lexicon, folder)
    first = _gzipped(*folder.glob("npm/*.js"), folder / "npm/data/words.bin")
    yield Result("download before the first definition, gzipped", first, _gzipped(ARRAY))
    largest = max(folder.glob("npm/data/*.json"), key=_compressed_size)
    yield Result("the largest file of definitions, gzipped", _gzipped(largest))
    yield from _in_node(build, lexicon, folder)
    yield _python_start(folder)


def _in_node(build: Build, lexicon: Lexicon, folder: Path) -> Iterator[Result]:
    random = Random(1)
    # Both lists have these words. Half get a random last letter, which makes most of those invalid.
    shared = sorted(set(json.loads(ARRAY.read_bytes())) & set(lexicon.table["word"].to_pylist()))
    lookups = [
        word[:-1] + random.choice(lexicon.language.tiles) if random.random() < 0.5 else word
        for word in random.choices(shared, k=LOOKUPS)
    ]
    faces = ("".join(map(random.choice, random.sample(DICE.split(), 16))) for _ in range(BOARDS))
    boards = [[each[at : at + 4] for at in range(0, 16, 4)] for each in faces]
    questions = folder / "questions.json"
    questions.write_text(json.dumps({"lookups": lookups, "boards": boards}))

    def once(kind: str, module: Path) -> Any:
        script = Path(__file__).with_suffix(".mjs")
        command: list[str | Path] = ["node", "--expose-gc", script, kind, module, questions]
        return json.loads(subprocess.check_output(command))

    runs = [
        (once("package", folder / "npm/index.js"), once("set", ARRAY)) for _ in range(PROCESSES)
    ]
    for work, figure, unit in (
        ("loading", lambda run: run["load"], "{:.0f} ms"),
        ("memory", lambda run: run["bytes"] / 1e6, "{:.1f} MB"),
        ("a look-up", lambda run: run["lookup"]["ms"] * 1e3, "{:.2f} µs"),
    ):
        ours, theirs = (median(map(figure, side)) for side in zip(*runs, strict=True))
        yield Result(work, unit.format(ours), f"{unit.format(theirs)}: {ours / theirs:.2f} times")

    dictionary, found = solver.load(build.folder), runs[0][0]["board"]["total"]
    if found != sum(len(solver.hunt(dictionary, rows)["words"]) for rows in boards):
        raise RuntimeError("the package and the solver find different numbers of words")
    took = median(ours["board"]["ms"] for ours, _ in runs)
    yield Result("a 4x4 dice board with paths, in Node", f"{took:.2f} ms", checksum=str(found))


def _python_start(folder: Path) -> Result:
    venv.create(folder / "python")
    python = folder / "python/bin/python"
    pip = [sys.executable, "-m", "pip", "--python", str(python), "install", "--no-index", "--quiet"]
    subprocess.run([*pip, *folder.glob("wheel/*.whl")], check=True)
    ours, empty = (
        median_seconds(partial(subprocess.run, [python, "-I", "-c", script], check=True), 21)
        for script in ("import wordhunt; assert 'otter' in wordhunt.load()", "pass")
    )
    baseline = f"an empty script: {empty * 1e3:.0f} ms"
    return Result("Python, from start to first answer", f"{ours * 1e3:.0f} ms", baseline)


def _compressed_size(path: Path) -> int:
    return len(gzip.compress(path.read_bytes(), 6))


def _gzipped(*paths: Path) -> str:
    return f"{sum(map(_compressed_size, paths)) / 1e3:.0f} kB"
