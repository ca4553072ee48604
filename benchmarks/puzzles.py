"""Setting a year of each game from the default dictionaries, as a whole command."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Result, checksum, default_project, wordkiln
from wordkiln.puzzles.games import GAMES


def run(scratch: Path) -> Iterator[Result]:
    project = default_project(scratch)
    for game in GAMES:
        runs = [wordkiln(project, "puzzles", game, "--start", "2027-01-01") for _ in range(3)]
        seconds = statistics.median(each.seconds for each in runs)
        yield Result(
            f"`wordkiln puzzles {game}`, 365 days",
            f"{seconds:.2f} s",
            checksum=checksum(runs[0].out),
        )
