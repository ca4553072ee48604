"""Large inputs, and how time and memory grow with the input."""

import json
import shutil
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from benchmarks.measure import Result, Run, UnavailableError, checksum, wordkiln
from wordkiln.config.source import Source
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_entries


def run(scratch: Path) -> Iterator[Result]:
    yield _more_dictionaries(scratch)
    installed = shutil.which("aspell") and subprocess.check_output(["aspell", "dicts"], text=True)
    if not {"pl", "it"} <= set((installed or "").split()):
        raise UnavailableError("it needs Debian's aspell, aspell-pl and aspell-it")
    rule = {"name": "everyday", "common": "frequency > 3 and not inflected"}
    facts = {"facts": ["list", "usage"], "rules": [rule]}
    polish, words = _build(scratch / "polish", {"aspell": "pl"}, language="pl", **facts)
    yield Result(
        f"all of Aspell's Polish ({len(words.split()):,} words) with stems and wordfreq",
        _figures(polish),
        checksum=checksum(words),
    )
    italian, words = _build(scratch / "italian", {"aspell": "it"}, language="it", max_length=9)
    yield Result(
        f"Aspell's Italian to 9 letters ({len(words.split()):,} words)",
        _figures(italian),
        checksum=checksum(words),
    )
    yield _more_words(scratch)


def _more_words(scratch: Path) -> Result:
    forms = read_entries(Reading("polish", Source.model_validate({"aspell": "pl"}))).to_pylist()
    forms = [form for form in forms if form.islower()][:3_000_000]
    runs = []
    for step in (10, 1):
        path = scratch / f"forms-{step}.txt"
        path.write_text("\n".join(forms[::step]), "utf-8")
        runs.append(_build(scratch / f"words-{step}", {"path": str(path)}, language="pl")[0])
    return _growth("3 million Polish words", "300,000", *runs)


def _more_dictionaries(scratch: Path) -> Result:
    """Each is SCOWL to size 35, about 50,000 entries, in the three default formats."""
    wordkiln(scratch, "init", scratch / "scowl")
    archive = scratch / "scowl/raw/scowl/scowl.tar.xz"
    source = {"path": str(archive), "member": "english-words.*", "max_size": 35}
    runs = [_build(scratch / f"copies-{n}", source, copies=n, language="en")[0] for n in (7, 70)]
    return _growth("70 dictionaries", "7", *runs)


def _growth(work: str, tenth: str, small: Run, large: Run) -> Result:
    time, memory = large.seconds / small.seconds, large.megabytes / small.megabytes
    return Result(
        work,
        f"{_figures(large)}: {time:.1f} and {memory:.1f} times the baseline",
        baseline=f"{tenth}: {_figures(small)}",
    )


def _build(
    folder: Path, source: dict[str, Any], copies: int = 1, **recipe: Any
) -> tuple[Run, bytes]:
    dictionaries = {f"d{number}": {"include": ["list"], **recipe} for number in range(copies)}
    folder.mkdir()
    config = {
        "sources": {"list": source, "usage": {"wordfreq": "pl"}},
        "dictionaries": dictionaries,
    }
    (folder / "config.yaml").write_text(json.dumps(config))
    return wordkiln(folder, "build"), (folder / "build/d0/words.txt").read_bytes()


def _figures(run: Run) -> str:
    return f"{run.seconds:.1f} s, {run.megabytes:,.0f} MB"
