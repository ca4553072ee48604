"""Stale words are never published, whatever happens to dates, caches and Snakemake's records."""

import json
import os
import shutil
import subprocess
import time

import pyarrow
import pytest

from tests.projects import build, snakemake, snapshot, words_of, write_project
from tests.support import wordkiln
from wordkiln.pipeline import plan
from wordkiln.template import SNAKEFILE

pytestmark = pytest.mark.slow

RECIPE = {"language": "en", "include": ["w"], "exclude": ["b"], "outputs": []}


def write(folder, blocked="darn", **changes):
    # The repeats make w long enough to be read by a job of its own, into work/.
    words = "cat dog darn" + " dog" * (plan.SHORT_LIST_BYTES // 4)
    return write_project(folder, {"dictionaries": {"g": RECIPE | changes}}, w=words, b=blocked)


@pytest.fixture
def folder(built_once, tmp_path):
    return shutil.copytree(built_once("staleness", lambda f: build(write(f))), tmp_path / "project")


def date_ahead(folder):
    for path in folder.rglob("*"):
        os.utime(path, (time.time() + 3600,) * 2)


@pytest.mark.parametrize("keeps_records", [False, True])
def test_dates_never_decide(folder, keeps_records):
    if not keeps_records:
        shutil.rmtree(folder / ".snakemake")
    date_ahead(folder / "work")
    write(folder, "darn cat")
    if keeps_records:
        date_ahead(folder / "raw")
    build(folder)
    assert words_of(folder, "g") == ["dog"]
    date_ahead(folder / "raw")
    assert "Nothing to be done" in build(folder)


def test_a_dry_run_changes_nothing_and_a_copy_still_rebuilds(folder, tmp_path):
    def state():
        paths = (path for path in folder.rglob("*") if ".snakemake" not in path.parts)
        return {path: path.stat().st_mtime_ns for path in paths}

    write(folder, "darn cat")
    (folder / "build/g/hidden.txt").unlink()
    before = state()
    assert "compile g" in build(folder, "-n")
    assert state() == before
    ignored = shutil.ignore_patterns(".*")
    copy = shutil.copytree(folder, tmp_path / "copy", ignore=ignored, copy_function=shutil.copy)
    build(copy)
    assert words_of(copy, "g") == ["dog"]


def test_snakemakes_reason_names_the_list_or_the_setting(folder):
    def reason():
        output = snakemake(folder, "-n", "work/curated/g/words.parquet", "-s", SNAKEFILE)
        return next(line for line in output.splitlines() if line.lower().startswith("reason:"))

    write(folder, min_length=4)
    assert '"min_length": 4' in reason()
    write(folder, "darn cat")
    assert reason() == "Reason: Updated input files: raw/b.txt"


def test_a_damaged_cache_is_made_again(folder):
    entries = folder / "work/entries/w.arrow"
    entries.write_bytes(entries.read_bytes().replace(b"dog", b"god"))
    build(write(folder, min_length=2))
    assert words_of(folder, "g") == ["cat", "dog"]


def test_a_failed_build_ends_with_the_cause_and_the_remedy(folder):
    lines = build(write(folder, gates={"must_have": "emu"}), status=1).splitlines()
    assert lines[-2:] == [
        "  must_have: it lacks emu (in no source)",
        "Mend the lists or, if the change is meant, the `gates` of g in config.yaml.",
    ]
    assert not any("printf" in line for line in lines)


def test_a_rule_that_fails_in_its_job_is_named_with_its_place(folder):
    output = build(write(folder, rules=[{"name": "hidden", "hide": "length > 3"}]), status=1)
    assert output.splitlines()[-1] == (
        "error: config.yaml: dictionaries.g.rules: "
        "the rule hidden has the name of a built-in filter; rename it"
    )
    build(write(folder, rules=[{"name": "long", "hide": "length > 3"}]))


def test_a_committed_build_survives_a_clone_that_changes_line_ends(folder, tmp_path):
    (folder / ".gitattributes").write_text("*.png binary")
    wordkiln("init", folder)
    assert (folder / ".gitattributes").read_text().startswith("*.png binary\n")
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-c", "core.autocrlf=true"]
    for command in (["init"], ["add", "-f", "build", ".gitattributes"], ["commit", "-m", "Build"]):
        subprocess.run([*git, *command], cwd=folder, check=True, capture_output=True)
    subprocess.run([*git, "clone", folder, tmp_path / "clone"], check=True, capture_output=True)
    assert snapshot(tmp_path / "clone/build") == snapshot(folder / "build")


def test_verify_says_when_a_dictionary_is_out_of_date(folder):
    def warning():
        answer = wordkiln("verify", folder / "build")
        assert answer.status == 0
        return answer.err

    assert warning() == ""
    write(folder, "darn cat")
    assert "g is stale: it is older than raw/b.txt; run `wordkiln build`" in warning()
    write(folder, min_length=2)
    assert "older than the recipe of g" in warning()
    write_project(folder, {"dictionaries": {"other": RECIPE}}, w="cat", b="darn")
    assert "no recipe makes it" in warning()
    (folder / "config.yaml").unlink()  # as in an app, which has no project
    assert warning() == ""


def test_a_changed_licence_makes_the_notice_stale(tmp_path):
    sources = {"w": {"words": ["cat"], "licence_file": "TERMS"}}
    write_project(tmp_path, {"sources": sources, "dictionaries": {"g": RECIPE}}, b="darn")
    (tmp_path / "TERMS").write_text("Use it freely.\nEven in games.\n")
    build(tmp_path)
    (tmp_path / "TERMS").write_text("Use it freely.\n")
    assert "older than TERMS; run `wordkiln build`" in wordkiln("verify", tmp_path / "build").err
    build(tmp_path)
    assert wordkiln("verify", tmp_path / "build").err == ""
    assert "Even in games" not in (tmp_path / "build/g/NOTICE").read_text()


def test_the_manifest_names_the_libraries(folder):
    manifest = json.loads((folder / "build/g/manifest.json").read_bytes())
    assert manifest["libraries"]["pyarrow"] == pyarrow.__version__


def test_an_unpublished_dictionary_may_be_damaged_or_empty(tmp_path):
    part = {"language": "en", "include": ["b"], "min_length": 9, "publish": False}
    recipes = {"part": part, "g": RECIPE | {"exclude": ["part"]}}
    write_project(tmp_path, {"dictionaries": recipes}, w="cat darn", b="darn")
    (tmp_path / "work/curated/part").mkdir(parents=True)
    (tmp_path / "work/curated/part/manifest.json").write_text("{")
    assert "warning: part has no words; loosen its recipe" in build(tmp_path)
    assert words_of(tmp_path, "g") == ["cat", "darn"]
