"""The workflow as a Snakemake user meets it: its stages, its targets and Snakemake's flags."""

import re
import shutil

import pandas as pd
import pytest

from tests.projects import build, jobs_run, snakemake, snapshot, words_of, write_project
from tests.support import CHECKOUT
from wordkiln.pipeline import plan
from wordkiln.template import SNAKEFILE

pytestmark = pytest.mark.slow

RECIPES = {
    "a": {"language": "en", "include": ["long"], "exclude": ["rude"], "outputs": []},
    "b": {"language": "en", "include": ["rude"], "outputs": []},
}
LONG = "cat darn Paris" + " dog" * (plan.SHORT_LIST_BYTES // 4)


def write(folder, rude="darn", **keys):
    return write_project(folder, {"dictionaries": RECIPES, **keys}, long=LONG, rude=rude)


@pytest.fixture
def folder(built_once, tmp_path):
    return shutil.copytree(built_once("stages", lambda f: build(write(f))), tmp_path / "project")


def jobs(folder, *flags):
    return jobs_run(folder, lambda: build(folder, *flags))


def planned(folder, *flags):
    """The jobs of a dry run, which is quicker than a real one."""
    output = build(folder, "-n", *flags)
    return set(re.findall(r"(?m)^Job \d+: ((?:read|curate|compile) \w+|write the report)", output))


def test_the_build_can_stop_after_curating_and_go_on_later(tmp_path):
    assert jobs(write(tmp_path), "--until", "curate") == {"read/long", "curate/a", "curate/b"}
    assert not (tmp_path / "build").exists()
    curated = tmp_path / "work/curated/a"
    assert pd.read_parquet(curated / "words.parquet")["word"].tolist() == ["cat", "dog"]
    assert len(pd.read_parquet(curated / "ledger.parquet")) == 4
    assert jobs(tmp_path) == {"compile/a", "compile/b", "report"}

    write(tmp_path, "darn cat")
    assert "The report is" not in build(tmp_path, "curate_all")
    assert words_of(tmp_path, "a") == ["cat", "dog"]
    assert jobs(tmp_path, "build/a") == {"compile/a"}
    assert words_of(tmp_path, "a") == ["dog"]


def test_stopping_after_curating_a_dictionary_that_is_made_from_another(folder):
    recipes = RECIPES | {"c": {"language": "en", "include": ["a"], "publish": False}}
    write(folder, "darn cat", dictionaries=recipes)
    assert jobs(folder, "--until", "curate") == {"curate/a", "curate/b", "curate/c"}


@pytest.mark.parametrize(
    ("target", "expected"),
    [
        ("fetch_all", []),
        ("read_all", ["read long"]),
        ("compile_all", ["read long", "curate a", "curate b", "compile a", "compile b"]),
        ("build/b/", ["curate b", "compile b"]),
    ],
)
def test_a_stage_or_a_dictionary_as_the_target(tmp_path, target, expected):
    assert planned(write(tmp_path), target) == set(expected)


def test_the_manuals_rule_takes_the_ledger_as_its_input(folder):
    manual = (CHECKOUT / "docs/extending.md").read_text()
    rule = re.search(r"(?s)```snakemake stages\n(.*?)```", manual)[1]
    (folder / "mine.smk").write_text(rule.replace("my-game", "a"))
    write(folder, "darn cat", custom_rules=["mine.smk"])
    assert jobs(folder, "made/dropped.csv") == {"curate/a"}
    assert set(pd.read_csv(folder / "made/dropped.csv")["entry"]) == {"cat", "darn", "Paris"}


def test_a_forced_job_reruns_what_follows_it(folder):
    assert jobs(folder, "--forcerun", "read") == {"read/long", "curate/a", "compile/a", "report"}
    table = "work/curated/b/words.parquet"
    assert planned(folder, "--forcerun", table) >= {"curate b", "compile b"}
    assert planned(folder, "--force", "build/b/words.txt") == {"compile b"}
    assert planned(folder) == set()


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("--touch", "build without it"),
        ("--delete-all-output", "delete work/ and the dictionaries in build/ yourself"),
        ("build/a/wrods.txt", "no output is called build/a/wrods.txt"),
        ("./build/a", "write the target as build/a"),
        ("work/curated/c/words.parquet", "nothing that is being built has that name"),
        ("--config build=a -- build/b/words.txt", "add it to the key `build`"),
    ],
)
def test_what_cannot_be_done_ends_with_a_remedy(folder, arguments, remedy):
    before = snapshot(folder / "build"), snapshot(folder / "work/compiled")
    assert remedy in build(folder, *arguments.split(), status=1).splitlines()[-1]
    assert (snapshot(folder / "build"), snapshot(folder / "work/compiled")) == before


def test_a_target_after_config(folder):
    write(folder, "darn cat")
    assert "put -- before" in build(folder, "--config", "build=a", "build/a", status=2)
    build(folder, "--config", "build=a", "--", "build/a/words.txt")
    assert words_of(folder, "a") == ["dog"]


def test_a_dictionary_that_is_not_being_built_is_a_plain_input(folder):
    recipes = RECIPES | {"c": {"language": "en", "include": ["built"], "outputs": []}}
    write(folder, dictionaries=recipes, sources={"built": {"path": "build/b/words.txt"}})
    assert jobs(folder, "--config", "build=c") == {"curate/c", "compile/c", "report"}
    assert words_of(folder, "c") == ["darn"]


def test_the_linter_misses_only_conda_environments(folder):
    found = re.findall(r"\* (.*):\n", snakemake(folder, "-s", SNAKEFILE, "--lint", status=1))
    assert set(found) == {"Specify a conda environment or container for each rule."}
