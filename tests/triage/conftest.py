import shutil

import pytest

from tests.projects import build, write_project

GAME = {
    "language": "en",
    "include": ["main"],
    "exclude": ["block", "grim"],
    "allow": ["add"],
    "hide": ["hide"],
    "facts": ["known"],
    "min_length": 3,
    "max_length": 8,
    "rules": [
        {"name": "rare", "drop": "frequency < 2"},
        {"name": "obscure", "hide": "frequency < 3"},
        {"name": "everyday", "common": "frequency > 5"},
    ],
    "outputs": [],
    "gates": {"must_have": ["yak"], "must_not_have": ["london"]},
}
LISTS = {
    "main": "café cat colour darn drat elephants emu gnu heck kill kills Paris x-ray ox yak xray",
    "block": "",
    "grim": "kill",
    "hide": "drat",
    "add": "selfie",
    "french": "cœur chat",
    "german": "Mädchen Haus Häuser Hauses hausen",
}
FILES = {
    "block.txt": "darn  # too mild\n",
    "known.csv": "word,zipf,base\ncat,5.5,\ngnu,1.9,\nemu,2.5,\nkills,4,kill\n",
    "forms.csv": "word,base,only\nHäuser,Haus,true\nHauses,Haus,true\nhausen,Haus,false\n",
}


def _make(folder):
    sources = {
        "known": {"path": "raw/known.csv", "columns": {"frequency": "zipf", "lemmas": "base"}},
        "forms": {"path": "raw/forms.csv", "columns": {"lemmas": "base", "inflected": "only"}},
        "grim": {"path": "raw/grim.txt", "inflections": True},
    }
    dictionaries = {
        "game": GAME,
        "fr": {"language": "fr", "include": ["french"], "outputs": []},
        "de": {"language": "de", "include": ["german"], "facts": ["forms"], "outputs": []},
    }
    write_project(folder, {"sources": sources, "dictionaries": dictionaries}, **LISTS)
    for name, text in FILES.items():
        (folder / "raw" / name).write_text(text, "utf-8")
    build(folder)


@pytest.fixture
def built(built_once, tmp_path, monkeypatch):
    """The working folder is a copy of a small built project."""
    monkeypatch.chdir(shutil.copytree(built_once("triage", _make), tmp_path / "project"))
    return tmp_path / "project"
