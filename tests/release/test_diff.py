"""Comparing builds with each other, and with plain lists."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import wordkiln
from wordkiln.columns import strings
from wordkiln.release import word_changes

pytestmark = pytest.mark.slow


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


def test_a_note_is_shown(old, new):
    assert "now excluded by block (too hairy)" in wordkiln("diff", old / "build", new / "build").out


def test_moving_over_from_a_list_of_ones_own(old, tmp_path):
    mine = tmp_path / "mine.json"
    mine.write_text('["CAT", "Café", "cafe", "darn", "quail", "ox", "aardvark"]')

    def difference(*sides):
        return json.loads(wordkiln("diff", *sides, "--json").out)["dictionaries"][0]

    found = difference(mine, old / "build/game")
    assert found["agreement"] == {"shared": 2, "f1": round(100 * 2 * 2 / (6 + 8), 2)}
    assert {group["reason"]: group["words"] for group in found["removed"]} == {
        "dropped by the rule no-q": ["quail"],
        "excluded by block": ["darn"],
        "in no source": ["aardvark"],
        "shorter than 3 letters": ["ox"],
    }
    assert found["added"][0] == {"reason": "from add", "note": None, "words": ["selfie"]}
    mirrored = difference(old / "build", mine)
    assert (mirrored["added"], mirrored["removed"]) == (found["removed"], found["added"])
    assert difference(mine, old / "raw/hide.txt")["added"][0]["words"] == ["drat"]
    assert "agreement (F1) 28.57%" in wordkiln("diff", mine, old / "build/game").out
    assert "gone.txt does not exist" in wordkiln("diff", tmp_path / "gone.txt", mine).err


@given(
    st.sets(st.text("abc", min_size=1, max_size=2)), st.sets(st.text("abc", min_size=1, max_size=2))
)
def test_trimming_the_shared_ends_loses_no_difference(one, other):
    parts = word_changes._less_shared_ends(strings(sorted(one)), strings(sorted(other)))
    first, second = (set(part.to_pylist()) for part in parts)
    assert (first - second, second - first) == (one - other, other - one)


def test_a_lists_hidden_words_are_shown(old, tmp_path):
    (mine := tmp_path / "mine.txt").write_text("cat\nDRAT\n")
    for sides in ((mine, old / "build/game"), (old / "build/game", mine)):
        [found] = json.loads(wordkiln("diff", *sides, "--json").out)["dictionaries"]
        assert found["hidden"] == [
            {"reason": "valid, but hidden by hide", "note": None, "words": ["drat"]}
        ]
