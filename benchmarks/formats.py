"""Writing each format, and reading it back to check it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from importlib import import_module
from pathlib import Path

from benchmarks.measure import Result, checksum, default_project, median_seconds, shared
from tests.support import make_build
from wordkiln.formats import OUTPUTS, engine, graph, words_json, words_sqlite
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build, built_names

# The file of each output that is measured, and what MAGPIE makes of the same words.
SOWPODS = {
    "kwg": (graph.FILE, "MAGPIE: 0.08 s"),
    "engine": (engine.GRAPH, "MAGPIE: 1.2 s, 4,656,156 bytes"),
    "json": (words_json.FILE, ""),
    "sqlite": (words_sqlite.FILE, ""),
}


def run(scratch: Path) -> Iterator[Result]:
    yield _defaults(scratch)
    words = (shared() / "upstream/sowpods.txt").read_text().lower().split()
    build = Build.open(make_build(scratch / "sowpods", words, outputs=list(SOWPODS)))
    for output, (file, baseline) in SOWPODS.items():
        writing, checking = _seconds(build, output, scratch)
        data = build.read(file)
        measured = f"{writing:.2f} s to write, {checking:.2f} s to check, {len(data):,} bytes"
        yield Result(f"SOWPODS as {output}", measured, baseline=baseline, checksum=checksum(data))


def _defaults(scratch: Path) -> Result:
    """What one added word costs in the formats, once Lexica's tuning is cached."""
    root = default_project(scratch) / "build"
    builds = [Build.open(root / name) for name in built_names(root)]
    seconds = sum(
        sum(_seconds(build, output, scratch))
        for build in builds
        for output in build.manifest["recipe"]["outputs"]
    )
    digests = [build.manifest["digest"] for build in builds]
    work = f"write and check every output of the {len(builds)} default dictionaries"
    return Result(work, f"{seconds:.2f} s", checksum=checksum(digests))


def _seconds(build: Build, output: str, scratch: Path) -> tuple[float, float]:
    lexicon = replace(Lexicon.read(build), cache=scratch / "cache")
    module, folder = import_module(OUTPUTS[output]), scratch / "written"
    folder.mkdir(exist_ok=True)
    return (
        median_seconds(partial(module.write, lexicon, folder), 3),
        median_seconds(partial(module.check, build, lexicon), 3),
    )
