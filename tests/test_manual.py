"""The manual's examples and test vectors hold."""

import doctest
import json
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.installed import need
from tests.projects import build, words_of
from tests.readers.support import run
from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln import solver
from wordkiln.cli import COMMANDS
from wordkiln.config.languages import LanguageSettings
from wordkiln.config.schema import Dictionary, Gates, RecipeFile, Rule
from wordkiln.config.source import Source
from wordkiln.curate.filters import FILTERS
from wordkiln.formats import anagrams, primes
from wordkiln.formats.manifest import Build

PAGES = [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md"), *CHECKOUT.glob("*/README.md")]


def page(name):
    return (CHECKOUT / name).read_text("utf-8")


def blocks(name, kind):
    found = re.findall(rf"(?ms)^```{kind}\n(.*?)^```", page(name))
    assert found
    return found


def test_the_readmes_commands(default_project, monkeypatch):
    monkeypatch.chdir(default_project)
    for example in re.split(r"(?m)^\$ ", "".join(blocks("README.md", "console")))[1:]:
        command, _, shown = example.partition("\n")
        answer = wordkiln(*shlex.split(command)[1:])
        assert (answer.status, answer.out.strip()) == (0, shown.strip())


def test_the_readmes_app(default_project, tmp_path):
    need("npm", program="npm")
    folder, (code,) = default_project / "build/wordle-guesses", blocks("README.md", "js")
    run("npm", "install", "--offline", "--no-audit", "--prefix", tmp_path, folder / "npm")
    printed = run("node", "--input-type=module", "-e", code, cwd=tmp_path).splitlines()
    assert printed == [*re.findall("// (.*)", code), solver.load(folder).definition("otter")]


def test_the_readmes_python(default_project, monkeypatch):
    monkeypatch.chdir(default_project)
    examples = doctest.DocTestParser().get_doctest(
        *blocks("README.md", "pycon"), {}, "README", None, 0
    )
    result = doctest.DocTestRunner().run(examples)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["README.md", "docs/recipes.md"])
def test_the_first_recipe(name, tmp_path):
    (tmp_path / "raw").mkdir()
    (tmp_path / "raw/mine.txt").write_text("cat\ndarn\nox\nParis\n")
    (tmp_path / "config.yaml").write_text(blocks(name, "yaml")[0])
    build(tmp_path)
    assert words_of(tmp_path, "my-game") == ["cat", "darn"]


@pytest.mark.slow
def test_the_worked_examples(default_project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    printed = ""
    for line in "".join(blocks("docs/examples.md", "console")).splitlines():
        match shlex.split(line.removeprefix("$ ")):
            case ["cd", folder]:
                monkeypatch.chdir(folder)
                Path("config/six.yaml").write_text(*blocks("docs/examples.md", "yaml"))
                shutil.copytree(default_project / "work/entries", "work/entries")  # to save time
            case ["wordkiln", "build", *flags]:
                build(Path.cwd(), *flags)
            case ["wordkiln", *arguments]:
                answer = wordkiln(*arguments)
                assert answer.status == 0, answer.err
                printed += answer.out
            case command:
                subprocess.run(command, check=True)
    guesses = {
        row["word"]: row for row in json.loads(Path("app/guesses.json").read_bytes())["words"]
    }
    answers = set(Path("app/answers.txt").read_text().split())
    days = {day["answer"] for day in json.loads(Path("app/calendar.json").read_bytes())["puzzles"]}
    assert len(days) == 365
    assert days < answers < guesses.keys()
    assert {"planet", "crates", "murmur"} - answers == {"crates", "murmur"} < guesses.keys()
    assert "star" in guesses["planet"]["definition"]
    assert "too hard to guess" in printed


@pytest.mark.slow
def test_the_recipes_that_extend_the_defaults(default_project, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    wordkiln("init", ".")
    Path("more.yaml").write_text(blocks("docs/recipes.md", "yaml")[1])
    shutil.copytree(default_project / "work/entries", "work/entries")  # to save time
    build(tmp_path, "--configfile", "more.yaml", "--config", "build=kids-bee,british-answers")
    assert wordkiln("puzzles", "bee", "-d", "kids-bee", "--days", 7).status == 0
    answers = set(words_of(tmp_path, "british-answers"))
    assert (
        {"metre", "lorry", "crane"} <= answers <= set(words_of(default_project, "wordle-guesses"))
    )
    assert not answers & {"color", "fiber", "cakes", "baked"}


def test_the_format_vectors(tmp_path):
    def vector(name):
        return blocks("docs/formats.md", f"text {name}")[0]

    small = Build.open(make_build(tmp_path / "small", ["at", "it", "its"]))
    index = [
        f"{r['key']} {r['length']} {' '.join(r['words'])}" for r in anagrams.read(small).to_pylist()
    ]
    products = [f"{row['word']} {row['product']}" for row in primes.read(small).to_pylist()]
    assert index == vector("anagrams").splitlines()
    assert products == vector("primes").splitlines()
    assert small.read("words.kwg") == bytes.fromhex(vector("kwg"))
    assert small.read("lexica/letters_en.txt").decode() == vector("letters")
    qu = Build.open(make_build(tmp_path / "qu", ["at", "qi", "quit"]))
    assert qu.read("lexica/words_en.bin") == bytes.fromhex(vector("trie"))
    flower = Build.open(
        make_build(tmp_path / "flower", re.findall("(?m)^[a-z]+", vector("blossom")))
    )
    assert flower.read("blossom.txt").decode() + "\n" == vector("blossom")


def test_every_key_and_rule_is_documented():
    manual = "".join(path.read_text("utf-8") for path in PAGES)
    models = (RecipeFile, Source, Dictionary, Gates, Rule, LanguageSettings)
    names = [*(key for model in models for key in model.model_fields), *FILTERS]
    assert [name for name in names if not re.search(f"`{name}[`:]|{name}: ", manual)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: str(path.relative_to(CHECKOUT)))
def test_links_lead_somewhere(path):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", path.read_text("utf-8")):
        linked = path.parent / target if target else path
        assert linked.exists(), target
        if anchor:
            headings = re.findall("(?m)^#+ (.*)", linked.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


@pytest.mark.parametrize("command", COMMANDS)
def test_help_has_examples(command):
    assert re.search(rf"(?s)Examples:.*wordkiln {command}", wordkiln(command, "--help").out)
