"""Real builds: the same bytes every time, and exactly the right jobs rerun."""

import codecs
import json
import os
import re
import shutil
import sys
import textwrap

import pytest

from tests.projects import (
    SNAKEMAKE,
    WORDKILN,
    build,
    jobs_run,
    run,
    snakemake,
    snapshot,
    words_of,
    write_project,
)
from tests.support import CHECKOUT
from wordkiln.formats import table
from wordkiln.formats.manifest import Build
from wordkiln.pipeline import code, plan

pytestmark = pytest.mark.slow

ANIMALS = "cat dog emu zebra quail walrus jaguar lynx Istanbul ICE café"


def config(**changes):
    return {
        "dictionaries": {
            "zoo": {
                "language": "en",
                "include": ["animals"],
                "outputs": ["kwg", "primes"],
                **changes,
            },
            "orchard": {"language": "en", "include": ["fruit"], "outputs": ["kwg"]},
        }
    }


def project(folder, **changes):
    return write_project(folder, config(**changes), animals=ANIMALS, fruit="fig plum")


ZOO = {"curate/zoo", "compile/zoo", "report"}
LONG_LIST = "yak\n" * (plan.SHORT_LIST_BYTES // 4 + 1)


def test_edits_rerun_what_depends_on_them_and_no_more(tmp_path):
    def rebuilt():
        return jobs_run(tmp_path, lambda: build(tmp_path))

    build(project(tmp_path))
    assert "Nothing to be done" in build(tmp_path)
    animals = tmp_path / "raw/animals.txt"
    animals.touch()
    assert rebuilt() == set()

    animals.write_text(animals.read_text("utf-8") + "yak\n", "utf-8")
    os.utime(animals, (0, 0))  # as when an old copy is restored
    assert rebuilt() == ZOO
    assert "yak" in words_of(tmp_path, "zoo")
    animals.write_text(animals.read_text("utf-8") + LONG_LIST, "utf-8")
    assert rebuilt() == {"read/animals", *ZOO}

    settings = tmp_path / "config.yaml"
    settings.write_text(settings.read_text().replace("  zoo:\n", "  zoo:\n    min_length: 4\n"))
    assert rebuilt() == ZOO
    settings.write_text(settings.read_text().replace("CC0", "MIT", 1))
    assert rebuilt() == ZOO
    settings.write_text(settings.read_text().replace("- primes", "- json"))
    assert rebuilt() == ZOO - {"curate/zoo"}

    before = snapshot(tmp_path / "build/orchard")
    (tmp_path / "build/orchard/words.kwg").write_bytes(b"spoilt")
    assert rebuilt() - {"report"} == {"compile/orchard"}
    assert snapshot(tmp_path / "build/orchard") == before
    assert rebuilt() == set()


def test_editing_a_module_reruns_the_jobs_that_use_it(tmp_path):
    """Plain `snakemake` in a copy of the checkout, which must use that copy's code."""
    for part in ("wordkiln", "workflow", "profiles"):
        shutil.copytree(CHECKOUT / part, tmp_path / part)
    shutil.copy(CHECKOUT / "Snakefile", tmp_path)

    def plain_snakemake():
        assert run(tmp_path, [*SNAKEMAKE, "--cores", "8"]).returncode == 0

    def after_editing(module):
        with (tmp_path / "wordkiln" / module).open("a") as file:
            file.write("# edited\n")
        return jobs_run(tmp_path, plain_snakemake)

    project(tmp_path)
    plain_snakemake()
    assert after_editing("formats/primes.py") == ZOO - {"curate/zoo"}
    assert after_editing("release/report.html.jinja") == {"report"}
    assert after_editing("solver/dictionary.py") == set()


@pytest.mark.parametrize("script", sorted(code.SCRIPTS.glob("*.py")), ids=lambda path: path.stem)
def test_a_jobs_digest_covers_every_module_that_it_loads(script):
    imports = "".join(re.findall(r"(?m)^from .*\n", script.read_text()))
    loaded = run(CHECKOUT, [sys.executable, "-c", f"{imports}import sys; print(*sys.modules)"])
    ours = {name for name in loaded.stdout.split() if name.startswith("wordkiln.")}
    assert "wordkiln.pipeline.script" in ours
    assert ours <= code.imported_by(script.read_bytes())


@pytest.mark.parametrize(
    ("library", "script", "module"),
    [
        ("openpyxl", "read", "wordkiln.sources.parsers.workbook"),
        ("numba", "compile", "wordkiln.lexica.output"),
        ("pandas", "curate", "wordkiln"),
    ],
)
def test_a_jobs_digest_follows_the_libraries_that_it_uses(monkeypatch, library, script, module):
    def digests():
        code._read.cache_clear()
        return code.digest(script, [module]), code.digest("report_page")

    before, installed = digests(), code._version
    monkeypatch.setattr(code, "_version", lambda name: installed(name) + "1" * (name == library))
    after = digests()
    code._read.cache_clear()
    assert after[0] != before[0]
    assert after[1] == before[1] or library == "pandas"


def test_the_same_bytes_in_any_folder_locale_and_executor(tmp_path):
    outputs = ["anagrams", "primes", "blossom", "kwg", "lexica", "npm", "wheel"]
    folders = [project(tmp_path / name, outputs=outputs) for name in ("a", "b c", "cluster")]
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    turkish = {"LC_ALL": "tr_TR.UTF-8", "TZ": "Asia/Tokyo", "PYTHONHASHSEED": "7"}
    assert run(folders[0], [*WORDKILN, "build", "--cores", "1"], **plain).returncode == 0
    assert run(folders[1], [*WORDKILN, "build"], **turkish).returncode == 0

    submit = tmp_path / "submit.py"
    submit.write_text(
        "import subprocess, sys\n"
        "log = open(sys.argv[-1] + '.log', 'w')\n"
        "print(subprocess.Popen(['bash', sys.argv[-1]], stdout=log, stderr=log).pid)\n"
    )
    output = build(
        folders[2],
        *("--executor", "cluster-generic", "--jobs", "8", "--seconds-between-status-checks", "1"),
        *("--cluster-generic-submit-cmd", f"'{sys.executable}' '{submit}'", "--printshellcmds"),
    )
    assert "Submitted job" in output
    first, *others = (snapshot(folder / "build") for folder in folders)
    assert "zoo/lexica/tuned/letters_en.txt" in first
    assert others == [first, first]


def test_a_default_dictionary_is_the_same_in_another_build(default_project, tmp_path):
    """.ci/check_install.py compares whole default builds."""
    for part in ("raw", "work/entries"):
        shutil.copytree(default_project / part, tmp_path / part)
    shutil.copy(default_project / "config.yaml", tmp_path)
    build(tmp_path, "build/blossom-level2/words.txt")
    built = "build/blossom-level2"
    assert snapshot(tmp_path / built) == snapshot(default_project / built)


def test_another_workflow_uses_ours_as_a_module(tmp_path):
    project(tmp_path)
    recipes = (tmp_path / "config.yaml").read_text().replace("zoo", "my-game")
    (tmp_path / "config.yaml").write_text("theirs: 1\nwordkiln:\n" + textwrap.indent(recipes, "  "))
    manual = (CHECKOUT / "docs/extending.md").read_text("utf-8")
    snakefile = re.search(r"(?s)```snakemake module\n(.*?)```", manual)[1]
    (tmp_path / "Snakefile").write_text(f'configfile: "config.yaml"\n{snakefile}')
    snakemake(tmp_path, "--cores", "2")
    assert (tmp_path / "assets/words.kwg").stat().st_size > 100


def test_a_published_file_can_be_the_target(tmp_path):
    project(tmp_path)
    for words in ("fig", "fig\npear"):
        (tmp_path / "raw/fruit.txt").write_text(words)
        build(tmp_path, "build/orchard/words.txt")
        assert words_of(tmp_path, "orchard") == words.split()
    assert not (tmp_path / "build/zoo").exists()


def test_a_mistake_in_the_config_stops_the_run_before_any_job(tmp_path):
    output = build(project(tmp_path, exclude=["fruits"]), status=1)
    assert re.search(r"config.yaml, line \d+: dictionaries.zoo.exclude: .*'fruit'", output)
    assert not (tmp_path / "work").exists()
    (tmp_path / "config.yaml").unlink()
    assert "run `wordkiln init`" in build(tmp_path, status=1)


def test_dictionaries_as_lists_pass_on_hidden_words_and_credit(tmp_path):
    dictionaries = {
        "base": {"language": "en", "include": ["all"], "hide": ["rude"], "publish": False},
        "game": {
            "language": "en",
            "include": ["base"],
            "outputs": [],
            "gates": {"must_have": {"lists": "core"}},
        },
        "other": {"language": "en", "include": ["core"], "outputs": []},
    }
    sources = {
        "rude": {"path": "raw/rude.txt", "licence": "CC BY-NC 4.0"},
        "all": {"path": "raw/all.txt"},
    }
    write_project(
        tmp_path,
        {"sources": sources, "dictionaries": dictionaries},
        all="cat café darn",
        rude="darn",
        core="cat",
    )
    output = build(tmp_path)
    assert "the licence of rude is restricted" in output
    assert "the licence of all is not stated" in output
    assert (tmp_path / "build/game/hidden.txt").read_text() == "darn\n"
    assert re.findall(r"(?m)^(\w+)\n  Licence", (tmp_path / "build/game/NOTICE").read_text()) == [
        "all",
        "rude",
    ]
    assert not (tmp_path / "build/base").exists()
    assert table.look_up(Build.open(tmp_path / "build/game"), "cafe")["spellings"] == ["café"]


def test_a_source_may_be_named_like_a_file_and_a_gates_list_may_not_be_empty(tmp_path):
    recipe = {"language": "en", "include": ["a.json"], "outputs": []}
    config = {"sources": {"a.json": {"words": ["cat"]}}, "dictionaries": {"game": recipe}}
    build(write_project(tmp_path, config))
    recipe["gates"] = {"must_not_have": {"lists": ["rude"]}}
    assert "rude has no word" in build(write_project(tmp_path, config, rude=""), status=1)


def test_the_default_dictionaries(default_project):
    def words(name, file="words.txt"):
        return set((default_project / "build" / name / file).read_text().split())

    levels = [words(f"blossom-level{level}") for level in (1, 2, 3)]
    assert levels[0] < levels[1] < levels[2]
    assert all(len(word) >= 4 and len(set(word)) <= 7 for word in levels[2])
    assert {"pawn", "flange", "escort"} <= levels[2] - words("wordhunt", "hidden.txt")
    rude = codecs.decode("gheqf", "rot13")
    assert rude in words("wordhunt", "hidden.txt") - levels[2] - words("lexica-en_US")
    assert "colour" in words("countdown") & words("lexica-en_GB") - words("lexica-en_US")
    assert {len(word) for word in words("wordhunt")} == set(range(2, 16))
    manifest = json.loads((default_project / "build/blossom-level3/manifest.json").read_text())
    assert manifest["counts"]["words"] == len(levels[2])
    assert manifest["warnings"] == []
    assert "Kevin Atkinson" in (default_project / "build/countdown/NOTICE").read_text()


def test_the_upstream_dictionaries(upstream_project):
    assert {path.name for path in (upstream_project / "build").iterdir()} == {
        *("blossom-original-level2", "blossom-original-level3", "blossom-checked"),
        *("countdown-moby", "sowpods", "enable", "yawl", "report.html"),
    }
    assert {"bill", "brick", "paris"} & set(words_of(upstream_project, "countdown-moby")) == {
        "bill",
        "brick",
    }
