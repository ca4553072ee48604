"""What the benchmarks share. Each module has `run(scratch: Path) -> Iterator[Result]`."""

import hashlib
import io
import os
import statistics
import subprocess
import sys
import tarfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).parent.parent
RELEASE = "8e4f0be"
# A small launcher, since a child's peak memory starts from that of the process that forked it.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
sys.exit(status)
"""


@dataclass(frozen=True)
class Result:
    work: str
    measured: str
    baseline: str = ""
    checksum: str = ""


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float  # of the largest single process
    out: str


class UnavailableError(Exception):
    """A benchmark lacks its input, and is skipped with this reason."""


def checksum(value: object) -> str:
    return hashlib.sha256(value if isinstance(value, bytes) else repr(value).encode()).hexdigest()[
        :8
    ]


def median_seconds(work: Callable[[], object], repeats: int = 5) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def shared() -> Path:
    if not (folder := os.environ.get("WORDKILN_SHARED")):
        raise UnavailableError("WORDKILN_SHARED does not name the folder of published lists")
    return Path(folder).resolve()


def release(scratch: Path) -> Path:
    """The latest release's code, from this repository's history."""
    archive = subprocess.run(["git", "archive", RELEASE], cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        raise UnavailableError(f"it needs a git clone that has the commit {RELEASE}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(scratch / "release", filter="data")
    return scratch / "release"


def wordkiln(folder: Path, *arguments: object, code: Path = CHECKOUT, **variables: str) -> Run:
    """Time a whole command in a new process."""
    environment = {**os.environ, "PYTHONPATH": str(code), **variables}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # An installed package has its bytecode.
    command = [sys.executable, "-m", "wordkiln", *map(str, arguments)]
    done = subprocess.run(
        [sys.executable, "-S", "-c", LAUNCHER, *command],
        cwd=folder,
        env=environment,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        raise RuntimeError(f"{command} failed:\n{done.stderr}")
    out, _, figures = done.stdout.rstrip().rpartition("\n")
    seconds, peak = map(float, figures.split())
    return Run(seconds, peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024), out)


def default_project(scratch: Path) -> Path:
    """The default project, built once for all the benchmarks of a run."""
    folder = scratch / "default"
    if not folder.exists():
        wordkiln(scratch, "init", folder)
        wordkiln(folder, "build")
    return folder
