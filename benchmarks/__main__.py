"""Run the benchmarks named on the command line, or all of them, and print a Markdown table."""

import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from benchmarks.measure import UnavailableError

NAMES = (
    *("builds", "scale", "reading", "facts", "formats"),
    *("solvers", "puzzles", "boards", "quality", "web", "packages"),
)


def main(names: list[str]) -> None:
    if unknown := set(names) - set(NAMES):
        sys.exit(f"no benchmark is called {min(unknown)}; choose from {', '.join(NAMES)}")
    print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    with tempfile.TemporaryDirectory() as scratch:
        for name in names or NAMES:
            print(f"\n### {name.capitalize()}\n")
            print("| work | measured | baseline | checksum |\n" + "| --- " * 4 + "|")
            try:
                for row in import_module(f"benchmarks.{name}").run(Path(scratch)):
                    cells = (row.work, row.measured, row.baseline, row.checksum)
                    print(f"| {' | '.join(cells)} |", flush=True)
            except UnavailableError as reason:
                print(f"\nThe rest is skipped: {reason}")


main(sys.argv[1:])
