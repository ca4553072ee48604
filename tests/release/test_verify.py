"""`verify` finds any damage."""

import json
import shutil
from importlib import import_module

import pytest

from tests.projects import build
from tests.support import make_build, make_lexicon, reseal, wordkiln
from wordkiln.formats import OUTPUTS, manifest
from wordkiln.formats.manifest import Build

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(old, tmp_path):
    return shutil.copytree(old / "build/game", tmp_path / "game")


@pytest.mark.parametrize(
    "damage", [lambda d: d[: len(d) // 2], lambda d: d[:-2] + b"~" + d[-1:], None]
)
def test_verify_names_any_damaged_file(copy, damage):
    assert wordkiln("verify", "-d", copy).status == 0
    for path in [path for path in copy.rglob("*") if path.is_file() and path.stat().st_size]:
        sound = path.read_bytes()
        path.write_bytes(damage(sound)) if damage else path.unlink()
        answer = wordkiln("verify", "-d", copy)
        assert answer.status == 1
        assert path.name in answer.err or "no built dictionary" in answer.err
        assert "wordkiln build" in answer.err
        path.write_bytes(sound)


@pytest.mark.parametrize("output", OUTPUTS)
def test_verify_reads_every_format_back(copy, output):
    other = make_lexicon(["cafe", "cats"], Build.open(copy).language)
    import_module(OUTPUTS[output]).write(other, copy)
    reseal(copy)
    answer = wordkiln("verify", "-d", copy)
    assert answer.status == 1
    assert "lacks" in answer.err or "smallest primes" in answer.err


def test_verify_ends_on_a_graph_with_a_loop(copy):
    loop = [1 << 22 | 2, 1 << 22, 1 << 24 | 1 << 23 | 1 << 22 | 2]
    (copy / "words.kwg").write_bytes(b"".join(node.to_bytes(4, "little") for node in loop))
    reseal(copy)
    assert "has a loop" in wordkiln("verify", "-d", copy).err


def test_a_newer_format_asks_for_an_upgrade(copy):
    path = copy / manifest.FILE
    path.write_text(
        path.read_text("utf-8").replace('"format_version": 1', '"format_version": 2'), "utf-8"
    )
    for command in (["verify"], ["hunt", "cat/dog"], ["why", "cat"]):
        answer = wordkiln(*command, "-d", copy)
        assert (answer.status, "upgrade Wordkiln" in answer.err) == (1, True)


def test_verify_notices_a_stray_file(tmp_path):
    (make_build(tmp_path / "game", ["cat"]) / "old.kwg").write_text("x")
    assert "old.kwg is not in the manifest" in wordkiln("verify", tmp_path).err


def test_keys_of_a_later_release_are_ignored(copy):
    description = json.loads((copy / manifest.FILE).read_bytes())
    for part in ("language", "recipe", "counts"):
        description[part]["later"] = 1
    description["sources"]["main"]["settings"]["later"] = 1
    (copy / manifest.FILE).write_text(json.dumps(description | {"later": 1}))
    reseal(copy)
    for command in (["verify"], ["why", "cat"], ["anagram", "act"]):
        assert wordkiln(*command, "-d", copy).status == 0


def test_a_dictionary_that_is_not_built_yet_is_traced_to_its_recipe_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "config").mkdir()
    recipe = "sources: {w: {words: [katt]}}\ndictionaries:\n  sv: {language: en, include: w}\n"
    (tmp_path / "config/sv.yaml").write_text(recipe)
    command = wordkiln("verify", "-d", "sv").err.split("`")[1]
    build(tmp_path, *command.split()[2:])
    assert wordkiln("verify", "-d", "sv").status == 0
