"""Run one target, report each different failure once, and exit with status 1 if there was any."""

import os
import sys
import tempfile
import time
import traceback
from pathlib import Path

import atheris  # type: ignore[import-untyped]

from fuzz import Target, targets

LIMITS = ["-max_len=8192", "-timeout=10", "-rss_limit_mb=2048", "-verbosity=0"]


class Campaign:
    def __init__(self, target: Target, seconds: int, folder: Path) -> None:
        self.target, self.folder = target, folder
        self.deadline = time.monotonic() + seconds
        self.runs = self.accepted = 0
        self.findings: set[tuple[type, str, int | None]] = set()

    def __call__(self, data: bytes) -> None:
        self.runs += 1
        try:
            self.accepted += self.target.run(data)
        except Exception as error:
            self._report(error, data)
        if time.monotonic() > self.deadline:
            summary = f"{self.runs:,} runs, {self.accepted:,} accepted"
            print(f"{summary}, {len(self.findings)} findings; inputs in {self.folder}", flush=True)
            os._exit(bool(self.findings))  # libFuzzer would take an exception for a crash.

    def _report(self, error: Exception, data: bytes) -> None:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        if (finding := (type(error), frame.filename, frame.lineno)) not in self.findings:
            self.findings.add(finding)
            path = self.folder / f"finding-{len(self.findings)}"
            path.write_bytes(data)
            print(f"{path}: {data[:400]!r}", file=sys.stderr)
            traceback.print_exception(error, limit=-4)


def main(name: str = "", seconds: str = "120", *extra: str) -> None:
    with atheris.instrument_imports(include=["wordkiln"]):
        known = targets()
    if name not in known or not seconds.isdecimal() or extra:
        sys.exit(f"usage: python -m fuzz TARGET [SECONDS]; the targets are {', '.join(known)}")
    target, folder = known[name], Path(tempfile.mkdtemp(prefix=f"fuzz-{name}-"))
    corpus, dictionary = folder / "corpus", folder / "tokens"
    corpus.mkdir()
    for number, seed in enumerate(target.seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    tokens = ["\n", "\t", " ", *filter(None, target.tokens.split(" "))]
    escaped = ("".join(f"\\x{byte:02x}" for byte in token.encode()) for token in tokens)
    dictionary.write_text("".join(f'"{token}"\n' for token in escaped))
    options = [*LIMITS, f"-dict={dictionary}", f"-artifact_prefix={folder}{os.sep}"]
    atheris.Setup(["fuzz", str(corpus), *options], Campaign(target, int(seconds), folder))
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
