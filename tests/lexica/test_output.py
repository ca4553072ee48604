"""The `lexica` output: what is tuned, when it is tuned again, its warning and its figures."""

import json
import subprocess
import sys

import pyarrow as pa
import pytest

from tests.support import CHECKOUT, make_lexicon
from wordkiln.boards import tuning
from wordkiln.formats import distribution
from wordkiln.lexica import output, tuned

WORDS = ["cat", "dog", "goat", "toad", "coat"]


@pytest.fixture
def tunings(monkeypatch):
    """The words of each tuning. Its files are those words and the seed, which is quicker."""
    seen = []

    def tuned_files(words, *, seed):
        seen.append(words.text().to_pylist())
        return {"result": f"{seen[-1]} {seed} {words.language.name}"}

    monkeypatch.setattr(tuning, "tuned_files", tuned_files)
    return seen


def write(folder, added=(), words=WORDS, **more):
    lexicon = make_lexicon([*words, *added], added=pa.array(added, pa.string()), **more)
    tuned.write(lexicon, folder)
    return (folder / "result").read_text()


@pytest.mark.parametrize(
    ("added", "is_tuned_on"),
    [
        (["act"], False),
        (["zoo"], True),  # Nothing else would give z a weight.
        (["act", "god", "tag", "dot", "cot"], True),
    ],
)
def test_hidden_and_added_words_are_left_out(tmp_path, tunings, added, is_tuned_on):
    write(tmp_path, added, hidden=["coat"])
    assert tunings == [sorted(WORDS[:4] + added * is_tuned_on)]


def test_only_other_words_seeds_or_languages_are_tuned_again(tmp_path, tunings):
    cache = tmp_path / "cache"
    first = write(tmp_path, cache=cache)
    assert write(tmp_path, ["act"], cache=cache) == first
    assert len(tunings) == 1
    for change in ({"seed": 1}, {"language": "fr"}, {"hidden": ["cat"]}, {"words": WORDS[1:]}):
        assert write(tmp_path, cache=cache, **change) == write(tmp_path, **change) != first


@pytest.mark.parametrize(
    "damage",
    [lambda data: data[:-9], lambda data: data.replace(b"cat", b"cot"), lambda data: b"[]"],
)
def test_a_damaged_cache_is_made_again(tmp_path, tunings, damage):
    first = write(tmp_path, cache=tmp_path / "cache")
    [entry] = (tmp_path / "cache").iterdir()
    entry.write_bytes(damage(entry.read_bytes()))
    assert [write(tmp_path, cache=entry.parent) for _ in range(2)] == [first, first]
    assert len(tunings) == 2


@pytest.mark.slow
def test_the_cache_gives_the_same_bytes_without_numba(tmp_path):
    output.write(make_lexicon(WORDS, cache=tmp_path / "cache"), tmp_path)
    script = (
        "import sys; from pathlib import Path; from tests.support import make_lexicon;"
        "from wordkiln.lexica import tuned; folder = Path(sys.argv[1]);"
        f"tuned.write(make_lexicon({WORDS}, cache=folder / 'cache'), folder / 'again');"
        "sys.exit('numba' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script, tmp_path], cwd=CHECKOUT, check=True)
    for name in ("lexica/tuned/letters_en.txt", distribution.STATISTICS_FILE):
        assert (tmp_path / "again" / name).read_bytes() == (tmp_path / name).read_bytes()


def test_too_few_letters_are_warned_of():
    assert "too few letters" in next(output.warnings(make_lexicon(WORDS)))
    assert not list(output.warnings(make_lexicon([letter * 6 for letter in "abcdef"])))


def test_the_figures_are_those_of_the_statistics(tmp_path):
    lexicon = make_lexicon(WORDS)
    output.write(lexicon, tmp_path)
    figures, chart = output.figures(tmp_path)
    survey = json.loads((tmp_path / distribution.STATISTICS_FILE).read_text())
    assert figures["header"] == ["Over 5,000 boards", "Counted", "Tuned"]
    assert figures["rows"][1] == ["Median", survey["counted"]["median"], survey["tuned"]["median"]]
    assert figures["rows"][3] == ["Different words in all", 5, 5]
    assert [n for _, _, n in chart["rows"]] == [n for _, n in survey["tuned"]["histogram"]]
