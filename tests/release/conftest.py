"""One small project, as first built and as built again after edits."""

import shutil

import pytest

from tests.projects import build, write_project
from wordkiln.formats import OUTPUTS

MARKUP = "<b>|*bold*</b>"


def make(folder, main, block, hide, **changes):
    recipe = {"language": "en", "include": ["main"], "exclude": ["block"], "allow": ["add"]}
    recipe |= {"hide": ["hide"], "min_length": 3, "max_length": 8, "outputs": list(OUTPUTS)}
    recipe["rules"] = [{"name": "no-q", "drop": "word.str.contains('q')"}]
    sources = {"main": {"path": "raw/main.txt", "credit": MARKUP if changes else "me"}}
    config = {"sources": sources, "dictionaries": {"game": recipe | changes}}
    write_project(folder, config, main=main, hide=hide, add="selfie", block="")
    (folder / "raw/block.txt").write_text(block)
    (folder / "output").write_text(build(folder))


@pytest.fixture(scope="session")
def old(built_once):
    words = "café cat colour darn drat elephants emu heck Paris quail x-ray ox yak <i>x</i>"
    return built_once("old", lambda folder: make(folder, words, "darn", "drat"))


@pytest.fixture(scope="session")
def new(built_once, old):
    def edit(folder):
        words = "café cat colour darn drat elephants heck Paris quail x-ray ox yak <i>x</i> zebra"
        make(shutil.copytree(old, folder), words, "yak  # too hairy", "heck", max_length=9)

    return built_once("new", edit)
