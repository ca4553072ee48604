"""Real builds, in a process of their own."""

import os
import subprocess
import sys
from pathlib import Path

import yaml

from tests.support import CHECKOUT

SNAKEMAKE = [sys.executable, "-m", "snakemake"]
WORDKILN = [sys.executable, "-m", "wordkiln"]


def environment(**variables):
    inherited = {key: value for key, value in os.environ.items() if key != "WORDKILN_MIRROR"}
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)
    return {**inherited, "PYTHONPATH": str(CHECKOUT), **variables}


def run(folder, command, **variables):
    """Run a command. Its two streams are merged in `stdout`."""
    done = subprocess.run(
        [str(part) for part in command],
        cwd=folder,
        env=environment(**variables),
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        timeout=600,
    )
    assert "Traceback" not in done.stdout, done.stdout
    return done


def build(folder, *flags, status=0, **variables):
    """Run `wordkiln build`, and return what it printed."""
    done = run(folder, [*WORDKILN, "build", *flags], **variables)
    assert done.returncode == status, done.stdout
    return done.stdout


def jobs_run(folder, action):
    """The jobs whose logs an action writes anew."""

    def logs():
        return {log: log.stat().st_mtime_ns for log in (folder / "work/logs").rglob("*.log")}

    before = logs()
    action()
    fresh = (log for log, written in logs().items() if before.get(log) != written)
    return {log.relative_to(folder / "work/logs").with_suffix("").as_posix() for log in fresh}


def write_project(folder, config, **lists):
    """Write config.yaml, and raw/NAME.txt from the words of each keyword, as a source NAME."""
    (folder / "raw").mkdir(parents=True, exist_ok=True)
    sources = {name: {"path": f"raw/{name}.txt", "licence": "CC0"} for name in lists}
    for name, words in lists.items():
        (folder / "raw" / f"{name}.txt").write_text("\n".join(words.split()) + "\n", "utf-8")
    config = {**config, "sources": sources | config.get("sources", {})}
    (folder / "config.yaml").write_text(yaml.safe_dump(config, sort_keys=False), "utf-8")
    return folder


def words_of(folder, name):
    return (folder / "build" / name / "words.txt").read_text("utf-8").split()


def snapshot(folder: Path):
    """Every file's bytes, by its path inside the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
