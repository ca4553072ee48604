"""Writing, naming and checking the npm package and the wheel. tests/readers uses them."""

import gzip
import json
import shutil
import time
from dataclasses import replace
from random import Random

import pytest

from tests.support import CHECKOUT, make_build, make_lexicon, reseal
from wordkiln.config.loading import load_project
from wordkiln.errors import BuildError, ConfigError
from wordkiln.formats import manifest, npm, package, wheel
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.package_names import Package
from wordkiln.pipeline import code

WORDS = ["cat", "cot", "darn"]
SOUND = {"common": ["cat"], "hidden": ["darn"], "facts": {"definition": {"cat": "a pet"}}}


def test_the_bytes_do_not_depend_on_the_time_or_place(tmp_path, monkeypatch):
    first = make_build(tmp_path / "a/game", WORDS, outputs=["npm", "wheel"], **SOUND)
    monkeypatch.setattr(time, "time", lambda: 1e9)
    second = make_build(tmp_path / "b/game", WORDS, outputs=["wheel", "npm"], **SOUND)
    assert Build.open(first).manifest["files"] == Build.open(second).manifest["files"]


@pytest.mark.parametrize(
    ("export", "files"), [(None, 2), (["definition"], 2), (["display"], 1), ([], 1)]
)
def test_definitions_are_there_only_if_exported(export, files):
    assert len(package.data_files(make_lexicon(WORDS, export=export, **SOUND))) == files


def test_each_file_of_definitions_is_a_small_download():
    random = Random(1)
    words = ["".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=6)) for _ in range(3000)]
    meanings = {word: " ".join(random.choices(words, k=9)) for word in words}
    _, *pieces = package.data_files(make_lexicon(words, facts={"definition": meanings})).values()
    assert {k: v for piece in pieces for k, v in json.loads(piece).items()} == meanings
    assert max(len(gzip.compress(piece)) for piece in pieces) < 30_000


@pytest.mark.parametrize("module", [npm, wheel])
@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"words": ["cat", "cut", "darn"]}, "lacks cot and wrongly has cut"),
        ({"hidden": []}, "wrong words as common or hidden"),
        ({"common": ["cot"]}, "wrong words as common or hidden"),
        ({"facts": {"definition": {"cat": "a bed"}}}, "definitions are not those"),
        ({"export": []}, "definitions are not those"),
        ({"language": "de"}, "wrong name, size or language"),
        ({"notice": "another"}, "NOTICE"),
        (
            {"package_settings": {"name": None, "version": "2.0.0"}},
            "package.json|not in the manifest",
        ),
    ],
)
def test_reading_back_catches_a_faulty_writer(tmp_path, module, wrong, message):
    folder = make_build(tmp_path / "game", WORDS, outputs=["json"], **SOUND)  # It has facts.
    module.write(make_lexicon(**{"words": WORDS, **SOUND, **wrong}), folder)
    reseal(folder)
    build = Build.open(folder)
    with pytest.raises(BuildError, match=message):
        module.check(build, Lexicon.read(build))


@pytest.mark.slow
@pytest.mark.parametrize("module", [npm, wheel])
def test_an_edit_to_a_reader_rebuilds_the_packages(tmp_path, monkeypatch, module):
    readers = shutil.copytree(CHECKOUT / "wordkiln", tmp_path / "wordkiln") / "readers"
    monkeypatch.setattr(code, "PACKAGE_PARENT", tmp_path)
    monkeypatch.setattr(code, "_read", code._read.__wrapped__)
    for path in readers.glob("[a-z]*.*"):
        before = code.digest("compile", [module.__name__])
        path.write_bytes(path.read_bytes() + b"\n")
        assert code.digest("compile", [module.__name__]) != before, path


def test_the_npm_package_is_shown_as_one_file(tmp_path):
    folder = make_build(tmp_path, WORDS, outputs=["npm"], **SOUND)
    sizes = manifest.sizes(Build.open(folder).manifest)
    total = sum(path.stat().st_size for path in folder.glob("npm/**/*") if path.is_file())
    assert {name: size for name, size in sizes.items() if "npm" in name} == {"npm/": total}


def test_a_sound_package_does_not_vouch_for_the_other(tmp_path):
    folder = make_build(tmp_path / "game", WORDS, outputs=["npm", "wheel"], **SOUND)
    wheel.write(replace(make_lexicon(WORDS, **SOUND), export=[]), folder)
    reseal(folder)
    lexicon = Lexicon.read(build := Build.open(folder))
    npm.check(build, lexicon)
    with pytest.raises(BuildError, match="definitions"):
        wheel.check(build, lexicon)


@pytest.mark.parametrize(
    ("dictionary", "settings", "name", "file"),
    [
        ("lexica-en_US", None, "lexica-en_us", "lexica_en_us-1.0.0"),
        ("_Français+2.0", None, "francais-2.0", "francais_2_0-1.0.0"),
        ("x", {"name": "@me/six", "version": "0.2.10-beta.3"}, "@me/six", "me_six-0.2.10b3"),
    ],
)
def test_names(dictionary, settings, name, file):
    names = Package.of(dictionary, settings)
    assert (names.name, wheel.file_name(names)) == (name, f"wheel/{file}-py3-none-any.whl")


def load_recipe(folder, name, keys):
    (folder / "config.yaml").write_text(
        "sources: {mine: {words: [cat]}}\n"
        f"dictionaries:\n  {name}: {{language: en, include: [mine], {keys}}}\n",
        "utf-8",
    )
    return load_project(root=folder)


@pytest.mark.parametrize(
    ("name", "keys", "message"),
    [
        ("game", "package: {name: Six Words}", "package.name.*cannot name a package"),
        ("game", "package: {name: ../up}", "cannot name a package"),
        ("game", "package: {version: 1.0}", "package.version.*like 1.0.0"),
        ("game", "package: {version: 01.0.0}", "like 1.0.0"),
        ("game", "package: {verison: 1.0.0}", "version"),
        ("game", "outputs: [wheel], package: {name: class}", "could not import"),
    ],
)
def test_a_bad_name_or_version(tmp_path, name, keys, message):
    with pytest.raises(ConfigError, match=rf"config.yaml, line 3.*{message}"):
        load_recipe(tmp_path, name, keys)


@pytest.mark.parametrize(
    ("name", "output"),
    [("слова", "npm"), ("http", "npm"), ("5-long", "wheel"), ("random", "wheel")],
)
def test_a_dictionary_whose_name_will_not_do_is_told_to_choose_one(tmp_path, name, output):
    with pytest.raises(ConfigError, match=r"config.yaml, line 3.*`package: \{name: my-words\}`"):
        load_recipe(tmp_path, name, f"outputs: [{output}]")
    assert load_recipe(tmp_path, name, f"outputs: [{output}], package: {{name: my-words}}")
    assert load_recipe(tmp_path, name, "outputs: [json]")
