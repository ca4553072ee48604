"""Whole builds as a maintainer meets them, each run in turn with the latest release."""

import shutil
import statistics
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from benchmarks.measure import CHECKOUT, Result, Run, checksum, release, shared, wordkiln

REPEATS = 3
_numbers = count(1)


def run(scratch: Path) -> Iterator[Result]:
    projects = {CHECKOUT: scratch / "now", release(scratch): scratch / "before"}

    def compared(work: str, action: Callable[[Path, Path], Run], *, sums: bool = False) -> Result:
        runs = [[action(code, folder) for code, folder in projects.items()] for _ in range(REPEATS)]
        now, before = (
            statistics.median(run.seconds for run in own) for own in zip(*runs, strict=True)
        )
        peak = max(pair[0].megabytes for pair in runs)
        return Result(
            work,
            f"{now:.1f} s, {peak:,.0f} MB",
            baseline=f"{before:.1f} s: {now / before:.2f} times",
            checksum=_words_in(projects[CHECKOUT]) if sums else "",
        )

    for code, folder in projects.items():
        _from_clean(
            code, folder
        )  # This compiles the bytecode and numba's code, as a first use does.
    yield compared("the default build from clean", _from_clean, sums=True)
    yield compared("nothing to do", lambda code, folder: wordkiln(folder, "build", code=code))
    yield compared("one line in `raw/add.txt`, every dictionary published", _edit("add.txt"))
    yield compared("one line in `raw/block.txt`, every dictionary published", _edit("block.txt"))
    for name in ("wordle-guesses", "countdown", "blossom-level3", "lexica-en_US", "wordhunt"):
        yield _added_to_one(projects[CHECKOUT], name)
    yield compared(
        "`why` for a word in no source",
        lambda code, folder: wordkiln(folder, "why", "colur", code=code),
    )
    yield compared("the two original Blossom levels from clean", _original_blossom, sums=True)


def _new_word() -> str:
    return "kil" + "".join(chr(ord("a") + int(digit)) for digit in f"{next(_numbers):02}")


def _from_clean(code: Path, folder: Path, *flags: str, **variables: str) -> Run:
    shutil.rmtree(folder, ignore_errors=True)
    wordkiln(folder.parent, "init", folder, code=code)
    return wordkiln(folder, "build", *flags, code=code, **variables)


def _edit(file: str) -> Callable[[Path, Path], Run]:
    """Adds a new word, or blocks one that every dictionary has."""

    def action(code: Path, folder: Path) -> Run:
        words = folder / "build/blossom-level1/words.txt"
        listed = (word for word in words.read_text().split() if len(word) == 5)
        word = _new_word() if file == "add.txt" else next(listed)
        with (folder / "raw" / file).open("a") as edited:
            edited.write(f"{word}\n")
        done = wordkiln(folder, "build", code=code)
        assert (word in words.read_text().split()) == (file == "add.txt")
        return done

    return action


def _added_to_one(folder: Path, name: str) -> Result:
    adding, building = [], []
    for word in (_new_word() for _ in range(REPEATS)):
        adding.append(wordkiln(folder, "add", word, "-d", name).seconds)
        building.append(wordkiln(folder, "build").seconds)
        assert word in (folder / "build" / name / "words.txt").read_text().split()
    seconds = (
        f"{statistics.median(building):.1f} s, after {statistics.median(adding):.1f} s for `add`"
    )
    return Result(f"one word added with `-d {name}`, published", seconds)


def _original_blossom(code: Path, folder: Path) -> Run:
    flags = ["--configfile", "config/upstream.yaml", "--config", "build=blossom-original-level2"]
    return _from_clean(code, folder, *flags, WORDKILN_MIRROR=str(shared() / "upstream"))


def _words_in(folder: Path) -> str:
    return checksum(b"".join(p.read_bytes() for p in sorted(folder.glob("build/*/words.txt"))))
