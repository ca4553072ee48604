"""Whole builds, as a maintainer meets them."""

import re
import shutil
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Result, checksum, default_project, shared, wordkiln

REPEATS = 3


def run(scratch: Path) -> Iterator[Result]:
    default_project(scratch)  # so that the package's bytecode is compiled, as after installing
    folder = scratch / "builds"
    wordkiln(scratch, "init", folder)
    clean = wordkiln(folder, "build", "--cores", 8, NUMBA_CACHE_DIR=str(scratch / "numba"))
    yield Result(
        "default build from clean, compiling numba's code too",
        f"{clean.seconds:.1f} s, {clean.megabytes:.0f} MB in the largest job",
        "40 s, 1 GB",
        clean.seconds <= 40 and clean.megabytes < 1000,
        checksum=_words_in(folder),
    )
    idle = statistics.median(wordkiln(folder, "build").seconds for _ in range(REPEATS))
    yield Result("nothing to do", f"{idle:.1f} s", "2.5 s", idle <= 2.5)
    for name in ("countdown", "blossom-level3", "wordhunt", "lexica-en_US"):
        yield _one_added_line(folder, name)
    why = statistics.median(wordkiln(folder, "why", "colur").seconds for _ in range(REPEATS))
    yield Result("`why` for a word in no source, 7 dictionaries", f"{why:.2f} s", "1 s", why <= 1)
    yield from _original_blossom(scratch)


def _one_added_line(folder: Path, name: str) -> Result:
    own = folder / "raw" / f"{name}.txt"
    own.write_text("kilnword\n")
    source = f"sources={{own: {{path: raw/{own.name}}}}}"
    command = ["build", "--config", source, f"dictionaries={{{name}: {{allow: [added, own]}}}}"]
    wordkiln(folder, *command)
    times = []
    for number in range(REPEATS):
        word = "kiln" + "k" * (number + 1)
        own.write_text(f"{own.read_text()}{word}\n")
        times.append(wordkiln(folder, *command).seconds)
        assert word in (folder / "build" / name / "words.txt").read_text().split()
    seconds = statistics.median(times)
    return Result(f"one added line, published in {name}", f"{seconds:.1f} s", "6 s", seconds <= 6)


def _original_blossom(scratch: Path) -> Iterator[Result]:
    folder, mirror = scratch / "blossom", str(shared() / "upstream")
    flags = ["--configfile", "config/upstream.yaml", "--config", "build=blossom-original-level2"]
    runs, work = [], []
    for _ in range(REPEATS):
        shutil.rmtree(folder, ignore_errors=True)
        wordkiln(scratch, "init", folder)
        runs.append(wordkiln(folder, "build", *flags, WORDKILN_MIRROR=mirror).seconds)
        work.append([_work_of(folder, *rules) for rules in (("read", "curate", "write"), ("*",))])
    seconds = statistics.median(runs)
    compiling, everything = map(statistics.median, zip(*work, strict=True))
    yield Result(
        "the two original Blossom levels from clean, whole command",
        f"{seconds:.1f} s",
        "8 s",
        seconds <= 8,
        checksum=_words_in(folder),
    )
    yield Result(
        "their reading, curating and writing, summed over jobs, less start-up",
        f"{compiling:.2f} s ({everything:.2f} s with fetching, verifying and the report)",
        "1 s",
        compiling <= 1,
    )


def _work_of(folder: Path, *rules: str) -> float:
    logs = (log for rule in rules for log in (folder / "work/logs").glob(f"{rule}/**/*.log"))
    logs_text = "".join(log.read_text() for log in logs)
    return sum(map(float, re.findall(r"([\d.]+) s of it after start-up", logs_text)))


def _words_in(folder: Path) -> str:
    return checksum(b"".join(p.read_bytes() for p in sorted(folder.glob("build/*/words.txt"))))
