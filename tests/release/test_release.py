"""diff, verify, gates and the report."""

import json
import shutil
from importlib import import_module

import pytest
from bs4 import BeautifulSoup

from tests.curate.support import prepared
from tests.projects import build, write_project
from tests.support import make_build, make_lexicon, reseal, wordkiln
from wordkiln.curate.curation import curate
from wordkiln.errors import BuildError
from wordkiln.formats import OUTPUTS, manifest
from wordkiln.formats.manifest import Build
from wordkiln.release.gates import enforce

MARKUP = "<b>|*bold*</b>"


def make(folder, main, block, hide, **changes):
    recipe = {"language": "en", "include": ["main"], "exclude": ["block"], "allow": ["add"]}
    recipe |= {
        "hide": ["hide"],
        "min_length": 3,
        "max_length": 8,
        "outputs": list(OUTPUTS),
        **changes,
    }
    sources = {
        "main": {"path": "raw/main.txt", "licence": "CC0", "credit": (changes and MARKUP) or "me"}
    }
    config = {"sources": sources, "dictionaries": {"game": recipe}}
    build(write_project(folder, config, main=main, block=block, hide=hide, add="selfie"))


@pytest.fixture
def old(built_once):
    words = "café cat colour darn drat elephants emu heck Paris x-ray ox yak <i>x</i>"
    return built_once("old", lambda folder: make(folder, words, "darn", "drat"))


@pytest.fixture
def new(built_once):
    words = "café cat colour darn drat elephants heck Paris x-ray ox yak <i>x</i> zebra"
    return built_once("new", lambda folder: make(folder, words, "yak", "heck", max_length=9))


def test_diff(old, new):
    (found,) = json.loads(wordkiln("diff", old / "build", new / "build", "--json").out)[
        "dictionaries"
    ]
    groups = {
        change: {group["reason"]: group["words"] for group in found[change]}
        for change in ("added", "removed", "hidden", "unhidden")
    }
    assert groups == {
        "added": {
            "new in main": ["zebra"],
            "was excluded by block": ["darn"],
            "was longer than 8 letters": ["elephants"],
        },
        "removed": {"no longer in main": ["emu"], "now excluded by block": ["yak"]},
        "hidden": {"now valid, but hidden by hide": ["heck"]},
        "unhidden": {"was valid, but hidden by hide": ["drat"]},
    }
    assert found["recipe"] == [{"name": "max_length", "old": 8, "new": 9}]
    assert {"main.sha256", "main.credit"} < {change["name"] for change in found["sources"]}
    assert "words.txt" in {change["name"] for change in found["files"]}


def test_diff_as_text(old, new, tmp_path):
    markdown = wordkiln("diff", old / "build/game", new / "build/game", "--format", "markdown").out
    assert "| removed | 1 | no longer in main | emu |" in markdown
    assert r"&lt;b&gt;\|\*bold\*" in markdown
    assert "game: changed, 8 → 9 words" in wordkiln("diff", old / "build", new / "build").out
    assert wordkiln("diff", old / "build", old / "build").out == "game: unchanged, 8 words\n"
    assert wordkiln("diff", tmp_path, old / "build").out == "game: added, 8 words\n"
    assert wordkiln("diff", old / "build", new / "build/game").status == 2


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


@pytest.mark.parametrize(
    ("gates", "failure"),
    [
        (
            {
                "must_have": ["cat", "darn"],
                "must_not_offer": ["darn"],
                "min_words": 2,
                "max_words": 2,
            },
            None,
        ),
        ({"must_have": ["cat", "dog"]}, r"must_have: it lacks dog \(in no source\)\n"),
        ({"must_not_have": ["darn", "dog"]}, r"must_not_have: it has darn \(from a\)\n"),
        ({"must_not_offer": ["cat", "darn"]}, r"must_not_offer: it offers cat \(from a\)\n"),
        ({"min_words": 3}, "2 words, fewer than 3"),
        ({"max_words": 1}, "2 words, more than 1"),
    ],
)
def test_gates(gates, failure):
    recipe, language, lists = prepared(
        {"a": "cat,darn", "rude": "darn"}, hide=["rude"], gates=gates
    )
    curation = curate("game", recipe, language, lists)
    arguments = ("game", recipe.gates, curation, language, lists, "config.yaml")
    if failure is None:
        assert enforce(*arguments) is None
    else:
        with pytest.raises(BuildError, match=failure):
            enforce(*arguments)


def test_a_dictionary_with_no_words_is_not_published(tmp_path):
    recipe = {"language": "en", "include": ["pets"], "min_length": 4}
    output = build(
        write_project(tmp_path, {"dictionaries": {"game": recipe}}, pets="cat dog"), status=1
    )
    assert "2 shorter than 4 letters" in output
    assert not (tmp_path / "build/game").exists()


def test_the_report_keeps_text_as_text_and_folds_blocked_words_away(new):
    page = BeautifulSoup((new / "build/report.html").read_text("utf-8"), "html.parser")
    assert MARKUP in page.text
    assert "<i>x</i>" in page.text
    assert not page.select("script, link, img, details[open]")
    assert page.select("svg path.tuned")
    assert "yak" in page.text
    for folded in page.select("details"):
        folded.decompose()
    assert "yak" not in page.text
    assert "heck" not in page.text.replace("check", "")
