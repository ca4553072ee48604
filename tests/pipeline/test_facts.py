"""Facts, rules and families in one real build."""

import json

import pandas as pd
import pytest

from tests.projects import build, words_of, write_project
from tests.support import CHECKOUT

pytestmark = pytest.mark.slow

WORDS = """lynch lynched lynches lynching see sees saw loaf loaves news cat cats yeet yeeted
    selfie selfies zebra"""
SURVIVORS = "saw loaf loaves news cat cats selfie selfies zebra"
CONFIG = {
    "sources": {
        "wordnet": {"path": str(CHECKOUT / "raw/wordnet/wordnet.tar.xz"), "format": "wordnet"},
        "counts": {
            "path": "raw/counts.csv",
            "columns": {"frequency": "n"},
            "licence": "CC BY-SA 4.0",
        },
        "rude": {"words": ["lynch", "see", "yeet"], "inflections": True},
        "new": {"words": ["child"], "inflections": True, "labels": ["tiny"]},
    },
    "dictionaries": {
        "guesses": {
            "language": "en",
            "include": ["words"],
            "exclude": ["rude"],
            "allow": ["new"],
            "facts": ["counts", "wordnet"],
            "outputs": [],
        },
        "answers": {
            "language": "en",
            "include": ["guesses"],
            "rules": [
                {"name": "inflection", "drop": "inflected"},
                {"name": "rare", "drop": "frequency < 2.5"},
                {"name": "small", "common": "tiny"},
            ],
            "outputs": [],
        },
    },
}


@pytest.fixture(scope="module")
def folder(built_once):
    def make(folder):
        write_project(folder, CONFIG, words=WORDS)
        (folder / "raw/counts.csv").write_text("word,n\ncat,999999900\nzebra,100\n")
        (folder / "output").write_text(build(folder))

    return built_once("facts", make)


def test_families_follow_their_lists(folder):
    words = set(words_of(folder, "guesses"))
    assert words >= {"child", "children"}
    assert sorted(words - {"child", "children"}) == sorted(SURVIVORS.split())
    statistics = json.loads((folder / "build/guesses/statistics.json").read_bytes())
    assert "saw" in [doubt["word"] for doubt in statistics["forms_not_taken"]["rude"]]


def test_a_dictionary_passes_its_facts_on(folder):
    answers = pd.read_parquet(folder / "build/answers/words.parquet").set_index("word")
    assert list(answers.index) == ["cat", "child", "loaf", "news", "saw", "selfie"]
    assert list(answers.index[answers["common"]]) == ["child"]
    assert list(answers.loc["saw", "lemmas"]) == ["see"]
    assert "bread" in answers.loc["loaf", "definition"]
    assert "the rule rare could not judge 5 words" in (folder / "output").read_text()


def test_the_notice_credits_facts_and_says_where_share_alike_reaches(folder):
    notice = (folder / "build/answers/NOTICE").read_text()
    assert "Princeton" in notice
    assert notice.count("Share-alike:") == 1
    assert "Share-alike: its terms reach the files that hold its facts" in notice
