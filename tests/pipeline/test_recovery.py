"""Nothing is lost: whatever stops a build, the last good one is whole and the next one works."""

import os
import re
import shutil
import signal
import threading
import time

import pytest

from tests.projects import build, environment, snapshot, start_build, words_of, write_project
from tests.support import wordkiln

pytestmark = pytest.mark.slow

# Python imports this in the process that jobs are forked from. It stops the one that
# reaches the function named in FAULT.
SITECUSTOMIZE = """
import errno, importlib, os, pathlib, sys, time
if "--serve" in sys.orig_argv:
    module, name, kind = os.environ["FAULT"].split(":")
    owner = importlib.import_module(module)
    real = getattr(owner, name)

    def faulty(*arguments, **options):
        if not sys.argv[0].endswith(os.environ["FAULT_JOB"]):
            return real(*arguments, **options)
        if kind == "full":
            raise OSError(errno.ENOSPC, "No space left on device")
        if kind == "kill":
            os.kill(os.getpid(), 9)
        result = real(*arguments, **options)
        pathlib.Path("reached").touch()
        while not pathlib.Path("released").exists():
            time.sleep(0.02)
        return result

    setattr(owner, name, faulty)
"""
STEPS = {
    "planning": ("/curate.py", "wordkiln.pipeline.locks:one_job_at_a_time"),
    "reading": ("/curate.py", "wordkiln.sources.entries:read_table"),
    "curating": ("/curate.py", "wordkiln.formats.ledger:write"),
    "writing": ("/compile.py", "wordkiln.formats.kwg:write"),
    "staging": ("/compile.py", "wordkiln.formats.manifest:write"),
    "swapping": ("/compile.py", "wordkiln.release.publish:_replace"),
    "reporting": ("/report_page.py", "wordkiln.release.report:render"),
}
RECIPE = {"language": "en", "include": ["pets"], "outputs": ["kwg"], "gates": {"must_have": "cat"}}


@pytest.fixture
def folder(built_once, tmp_path):
    """A built project whose list has since gained a word."""

    def make(folder):
        build(write_project(folder, {"dictionaries": {"game": RECIPE}}, pets="cat dog"))

    folder = shutil.copytree(built_once("recovery", make), tmp_path / "project")
    (folder / "raw/pets.txt").write_text("cat\ndog\nemu\n")
    return folder


def with_fault(folder, step, kind):
    (folder.parent / "sitecustomize.py").write_text(SITECUSTOMIZE)
    job, function = STEPS[step]
    path = os.pathsep.join([str(folder.parent), environment()["PYTHONPATH"]])
    return {"FAULT_JOB": job, "FAULT": f"{function}:{kind}", "PYTHONPATH": path}


@pytest.fixture
def paused_build(folder):
    started = []

    def start(step):
        process = start_build(folder, folder.parent / "output", **with_fault(folder, step, "pause"))
        started.append(process)
        deadline = time.monotonic() + 120
        while not (folder / "reached").exists():
            assert process.is_alive(), (folder.parent / "output").read_text()
            assert time.monotonic() < deadline
            time.sleep(0.02)
        return process

    yield start
    (folder / "released").touch()
    for process in started:
        process.join(120)


def status_of(process):
    process.join(120)
    assert process.exitcode is not None
    return process.exitcode


def assert_whole(folder, words):
    assert wordkiln("verify", folder / "build").status == 0
    assert words_of(folder, "game") == words.split()


def assert_recovers(folder):
    build(folder)
    assert_whole(folder, "cat dog emu")
    assert sorted(path.name for path in (folder / "build").iterdir()) == ["game", "report.html"]


@pytest.mark.parametrize(
    ("step", "stop"),
    [
        *((step, signal.SIGKILL) for step in STEPS if step != "planning"),
        *((s, signal.SIGINT) for s in ("reading", "staging")),
    ],
)
def test_a_build_is_stopped(folder, paused_build, step, stop):
    process = paused_build(step)
    os.killpg(process.pid, stop)
    assert status_of(process) != 0
    assert not re.search("Traceback|memory", (folder.parent / "output").read_text())
    assert_whole(folder, "cat dog emu" if step in ("swapping", "reporting") else "cat dog")
    assert_recovers(folder)


def test_a_job_that_outlives_its_build_cannot_spoil_the_next(folder, paused_build):
    process = paused_build("curating")
    process.kill()
    process.join()
    (folder / "raw/pets.txt").write_text("cat\nyak\n")
    release = threading.Timer(3, (folder / "released").touch)
    release.start()
    build(folder)
    release.join()
    assert_whole(folder, "cat yak")


def test_a_list_that_changes_during_the_build_is_not_taken_for_the_old_one(folder, paused_build):
    process = paused_build("reading")
    (folder / "raw/pets.txt").write_text("cat\nyak\n")
    (folder / "released").touch()
    assert status_of(process) == 1
    (folder / "raw/pets.txt").write_text("cat\ndog\nemu\n")
    assert_recovers(folder)


@pytest.mark.parametrize("step", ["planning", "reading"])
def test_a_list_that_is_changed_and_put_back_publishes_nothing(folder, paused_build, step):
    """As by `git stash` just before a job reads the list, and `git stash pop` just after."""
    pets, process = folder / "raw/pets.txt", paused_build(step)
    listed, dates = pets.read_text(), pets.stat()
    pets.write_text("cat\ndog\nyak\n")
    if step == "reading":
        pets.write_text(listed)
        os.utime(pets, ns=(dates.st_atime_ns, dates.st_mtime_ns))
    (folder / "released").touch()
    assert status_of(process) == 1
    assert "raw/pets.txt changed during the build" in (folder.parent / "output").read_text()
    assert_whole(folder, "cat dog")
    pets.write_text(listed)
    assert_recovers(folder)


def test_a_killed_job_is_named_with_its_signal(folder):
    last = build(folder, status=1, **with_fault(folder, "writing", "kill")).splitlines()[-1]
    assert last.startswith("error: the job `compile game` was stopped by signal 9 (Killed")


def test_undoing_a_bad_edit_needs_none_of_snakemakes_records(folder):
    (folder / "raw/pets.txt").write_text("dog\n")
    build(folder, status=1)
    (folder / "raw/pets.txt").write_text("cat\ndog\n")
    shutil.rmtree(folder / ".snakemake")
    build(folder)
    assert_whole(folder, "cat dog")


def test_a_second_build_is_refused(folder, paused_build):
    process = paused_build("writing")
    assert "another build is running" in build(folder, status=1)
    (folder / "released").touch()
    assert status_of(process) == 0
    assert_whole(folder, "cat dog emu")


@pytest.mark.parametrize("step", ["curating", "staging"])
def test_the_disk_is_full(folder, step):
    assert "free some space" in build(folder, status=1, **with_fault(folder, step, "full"))
    assert_whole(folder, "cat dog")
    assert_recovers(folder)


@pytest.mark.parametrize(
    ("content", "message"),
    [("<html>\nbuy\n</html>\n", "a web page"), ("dog\nCat\n", "it lacks cat (capitalised")],
)
def test_a_bad_list_fails_again_when_rerun(folder, content, message):
    before = snapshot(folder / "build/game")
    (folder / "raw/pets.txt").write_text(content)
    for _ in range(2):
        assert message in build(folder, status=1)
    assert snapshot(folder / "build/game") == before


def test_a_dropped_dictionary_is_reported_and_kept(folder):
    write_project(folder, {"dictionaries": {"renamed": RECIPE}}, pets="cat")
    assert "build/game is stale" in build(folder)
    assert_whole(folder, "cat dog")
