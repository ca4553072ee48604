"""The GitHub Actions workflow's own commands, run on a dictionary repository."""

import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from tests.projects import run, write_project
from tests.support import CHECKOUT, wordkiln
from wordkiln.template import GITHUB_WORKFLOW

GIT = ["git", "-c", "user.name=A", "-c", "user.email=a@example.org", "-c", "commit.gpgsign=false"]


@pytest.fixture
def repository(tmp_path):
    folder = tmp_path / "my words"
    assert wordkiln("init", folder, "--github").status == 0
    assert run(folder, [*GIT, "init"]).returncode == 0
    return folder


def commit(folder, words):
    recipe = {"language": "en", "include": ["pets"], "outputs": []}
    write_project(folder, {"dictionaries": {"game": recipe}}, pets=words)
    assert run(folder, [*GIT, "add", "."]).returncode == 0
    assert run(folder, [*GIT, "commit", "-m", "words"]).returncode == 0
    return run(folder, [*GIT, "rev-parse", "HEAD"]).stdout.strip()


def step(folder, name, *, status=0, **variables):
    jobs = yaml.safe_load((folder / GITHUB_WORKFLOW).read_text())["jobs"].values()
    (script,) = (each["run"] for job in jobs for each in job["steps"] if each.get("name") == name)
    path = os.pathsep.join(
        [str(folder.parent), str(Path(sys.executable).parent), os.environ["PATH"]]
    )
    runner = {
        "RUNNER_TEMP": str(folder.parent),
        "GITHUB_STEP_SUMMARY": str(folder.parent / "summary"),
    }
    done = run(folder, ["bash", "-eo", "pipefail", "-c", script], PATH=path, **runner, **variables)
    assert done.returncode == status, done.stdout
    return done.stdout


def test_a_list_update_is_built_compared_and_released(repository, tmp_path):
    base = commit(repository, "cat dog")
    commit(repository, "cat emu")
    step(repository, "Build and verify")
    step(repository, "Compare with the base", BASE=base)
    summary = (tmp_path / "summary").read_text("utf-8")
    assert "| added | 1 | new in pets | emu |" in summary
    assert "| removed | 1 | no longer in pets | dog |" in summary

    (tmp_path / "gh").write_text('#!/bin/sh\necho "gh $*"\n[ "$2" != view ]\n')
    (tmp_path / "gh").chmod(0o755)
    calls = step(repository, "Attach build/ to the release", TAG="v1")
    assert "gh release create v1" in calls
    assert "gh release upload v1 dictionaries.zip" in calls
    assert (
        zipfile.ZipFile(repository / "dictionaries.zip").read("build/game/words.txt")
        == b"cat\nemu\n"
    )


def test_the_first_commit_has_no_base(repository, tmp_path):
    commit(repository, "cat")
    step(repository, "Build and verify")
    step(repository, "Compare with the base", BASE="0" * 40)
    assert "game: added, 1 words" in (tmp_path / "summary").read_text("utf-8")


def test_installing_needs_to_be_told_from_where(repository):
    assert "WORDKILN_PACKAGE" in step(repository, "Install Wordkiln", status=1, PACKAGE="")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint():
    done = run(CHECKOUT, ["actionlint", GITHUB_WORKFLOW])
    assert (done.returncode, done.stdout) == (0, "")


def test_init_never_overwrites(repository):
    (repository / "raw/add.txt").write_text("mine\n")
    (repository / "raw/block.txt").unlink()
    assert f"{repository}: 1." in wordkiln("init", repository).out
    assert (repository / "raw/add.txt").read_text() == "mine\n"
