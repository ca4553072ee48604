"""The GitHub Actions workflow's own commands, run on a dictionary repository."""

import os
import shutil
import sys
import zipfile
from fnmatch import fnmatch
from pathlib import Path

import pytest
import yaml

from tests.installed import need
from tests.projects import run, write_project
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln.template import GITHUB_WORKFLOW

WORKFLOW = yaml.safe_load((CHECKOUT / GITHUB_WORKFLOW).read_text())
STEPS = [step for job in WORKFLOW["jobs"].values() for step in job["steps"]]
FIRST_ON_NODE_24 = {
    "actions/checkout": 5,
    "actions/setup-python": 6,
    "actions/cache": 5,
    "actions/upload-artifact": 6,
    "actions/download-artifact": 7,
}
# `gh release ACTION TAG FILES FLAG`, where releases are immutable. `state` holds the release's.
GH = """#!/bin/sh
case "$2 $(cat ../state)" in
  "view "?*) exit 0 ;;
  "create ") echo published > ../state ;;
  "upload draft") ;;
  *) exit 1 ;;
esac
mkdir "../$3"
for file; do if [ -f "$file" ]; then cp "$file" "../$3"; fi; done
"""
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
    (script,) = (each["run"] for each in STEPS if each.get("name") == name)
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


def attach(folder, state, status=0):
    (folder.parent / "state").write_text(state)
    (folder.parent / "gh").write_text(GH)
    (folder.parent / "gh").chmod(0o755)
    return step(folder, "Attach build/ to the release", status=status, TAG="v1")


def released(folder, state):
    attach(folder, state)
    with zipfile.ZipFile(folder.parent / "v1/dictionaries.zip") as archive:
        return archive.read("build/game/words.txt")


@pytest.fixture
def built(tmp_path):
    (tmp_path / "runner/build/game").mkdir(parents=True)
    (tmp_path / "runner/build/game/words.txt").write_bytes(b"cat\n")
    return tmp_path / "runner"


@pytest.mark.parametrize("state", ["", "draft"])
def test_an_immutable_release_gets_its_file_before_it_is_published(built, state):
    assert released(built, state) == b"cat\n"


@pytest.mark.slow
def test_a_release_has_each_package(built):
    need("npm", program="npm")
    make_build(built / "build/my-game", ["cat"], outputs=["npm", "wheel"])
    attach(built, "")
    assert sorted(path.name for path in (built.parent / "v1").iterdir()) == [
        "dictionaries.zip",
        "my-game-1.0.0.tgz",
        "my_game-1.0.0-py3-none-any.whl",
    ]


def test_two_packages_of_one_name_stop_the_release(built):
    for name in ("my-game", "my_game"):
        make_build(built / "build" / name, ["cat"], outputs=["wheel"])
    assert "a package name of its own" in attach(built, "", status=1)


def test_a_release_that_is_already_sealed_fails_with_a_remedy(built):
    assert "push a new tag" in attach(built, "published", status=1)


def test_every_action_runs_on_node_24():
    used = [each["uses"].split("@v") for each in STEPS if "uses" in each]
    assert used and [name for name, major in used if int(major) < FIRST_ON_NODE_24[name]] == []


@pytest.mark.parametrize("path", ["config/more.yaml", "plugins/mine.py", "rules/mine.smk"])
def test_a_change_to_the_recipes_starts_a_run_and_renews_the_cache(path):
    events = WORKFLOW[True]  # YAML 1.1 reads the key `on` as true.
    (key,) = (each["with"]["key"] for each in STEPS if "actions/cache" in each.get("uses", ""))
    for patterns in (events["push"]["paths"], events["pull_request"]["paths"], key.split("'")):
        assert any(fnmatch(path, pattern) for pattern in patterns)


@pytest.mark.slow
def test_a_list_update_is_built_compared_and_released(repository, tmp_path):
    base = commit(repository, "cat dog")
    commit(repository, "cat emu")
    step(repository, "Build and verify")
    step(repository, "Compare with the base", BASE=base)
    summary = (tmp_path / "summary").read_text("utf-8")
    assert "| added | 1 | new in pets | emu |" in summary
    assert "| removed | 1 | no longer in pets | dog |" in summary

    assert released(repository, "") == b"cat\nemu\n"


def test_the_first_commit_has_no_base(repository, tmp_path):
    commit(repository, "cat")
    make_build(repository / "build/game", ["cat"], outputs=())
    step(repository, "Compare with the base", BASE="0" * 40)
    assert "game: added, 1 words" in (tmp_path / "summary").read_text("utf-8")


def test_installing_needs_to_be_told_from_where(tmp_path):
    assert "WORDKILN_PACKAGE" in step(tmp_path, "Install Wordkiln", status=1, PACKAGE="")


@pytest.mark.parametrize("is_checkout", [False, True])
def test_the_libraries_that_a_recipe_may_name_are_installed(repository, is_checkout):
    (python := repository.parent / "python").write_text('#!/bin/sh\necho "$@"\n')
    python.chmod(0o755)
    if is_checkout:
        (repository / "wordkiln").mkdir()
    assert step(repository, "Install Wordkiln", PACKAGE="git+address").endswith("[facts]\n")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_actionlint():
    done = run(CHECKOUT, ["actionlint", GITHUB_WORKFLOW])
    assert (done.returncode, done.stdout) == (0, "")


def test_init_writes_the_workflow(repository):
    assert yaml.safe_load((repository / GITHUB_WORKFLOW).read_text()) == WORKFLOW


def test_init_never_overwrites(repository):
    (repository / "raw/add.txt").write_text("mine\n")
    (repository / "raw/block.txt").unlink()
    assert f"{repository}: 1." in wordkiln("init", repository).out
    assert (repository / "raw/add.txt").read_text() == "mine\n"
