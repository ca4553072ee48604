"""Real builds, in a process of their own."""

import atexit
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import yaml

from tests.support import CHECKOUT
from wordkiln import cli
from wordkiln.pipeline import warm_start

SNAKEMAKE = [sys.executable, "-m", "snakemake"]
WORDKILN = [sys.executable, "-m", "wordkiln"]

# Builds are forked from a process that has imported these, which halves the time of a small one.
# What acts only as Python starts, such as the locale, needs `run` instead.
_WARM = multiprocessing.get_context("forkserver")
_WARM.set_forkserver_preload(
    ["pandas", "snakemake.cli", "tests.projects", "wordkiln.pipeline.plan"]
)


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
    return _finished(folder, cli.main, ["build", *flags], status, variables)


def snakemake(folder, *flags, status=0):
    return _finished(folder, _snakemake, flags, status, {})


def start_build(folder, output, **variables):
    """A running build, which leads a process group of its own."""
    return _started(folder, cli.main, ["build"], variables, output, server=None)


def _snakemake(arguments):
    import_module("snakemake.cli").main(arguments)


def _finished(folder, main, arguments, status, variables):
    with tempfile.NamedTemporaryFile() as output:
        # One server does the jobs of all these builds, unless their environment is special.
        server = None if variables else warm_start.start_server()
        process = _started(folder, main, arguments, variables, output.name, server)
        process.join(600)
        printed = output.read().decode()
    assert "Traceback" not in printed, printed
    assert process.exitcode == status, printed
    return printed


def _started(folder, main, arguments, variables, output, server):
    settings = (folder, main, list(map(str, arguments)), environment(**variables), output, server)
    process = _WARM.Process(target=_run_command, args=settings)
    process.start()
    return process


def _run_command(folder, main, arguments, variables, output, server):
    if server:
        warm_start.start_server = lambda: server
    os.setsid()
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    with Path(output).open("ab") as file:
        os.dup2(file.fileno(), 1)
        os.dup2(file.fileno(), 2)
    sys.argv[1:] = arguments
    atexit._clear()
    try:
        main(arguments)
    finally:
        atexit._run_exitfuncs()  # multiprocessing ends a child without them.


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
