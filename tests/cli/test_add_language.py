import itertools
import re
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.installed import need
from tests.projects import build, words_of
from tests.support import make_build, wordkiln
from wordkiln.add_language.draft import draft_recipe
from wordkiln.add_language.proposal import propose
from wordkiln.config.languages import shipped
from wordkiln.config.loading import load_project
from wordkiln.errors import SourceError
from wordkiln.language import normalise

SYLLABLES = ["ka", "ko", "la", "lä", "ma", "no", "qua", "sa", "ta", "te"]
WORDS = ["".join(parts) for parts in itertools.product(SYLLABLES, repeat=3)]


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.slow
def test_the_recipe_builds_as_it_stands(tmp_path):
    entries = [*WORDS, "katé", "ka-ka", "Zorro", "sasя"]
    Path("my: list #1.txt").write_text("\n".join(entries), "utf-8")
    done = wordkiln("add-language", "no", "my: list #1.txt")
    assert done.status == 0, done.err
    assert "wordkiln build --configfile config/no.yaml" in done.out
    assert "U+044F CYRILLIC" in Path("config/no.yaml").read_text("utf-8")

    language = load_project([Path("config/no.yaml")]).languages["no"]
    assert " ".join(language.tiles) == "a e k l m n o q s t u ä"
    assert language.folds == {"é": "e"}
    assert language.qu_tile and not language.capitalised_nouns
    assert 1 == language.points["a"] < language.points["k"] < language.points["ä"]

    build(tmp_path, "--configfile", "config/no.yaml")
    assert words_of(tmp_path, "no") == sorted([*WORDS, "kate"])
    assert (tmp_path / "build/no/lexica/words_no.bin").exists()
    assert language.vowels == ("a", "e", "o", "u", "ä")
    assert "katé" in wordkiln("anagram", "teak", "-d", "no").out.lower()


@pytest.mark.parametrize("name", ["fr", "fr_CA"])
def test_a_shipped_code_starts_from_its_definition(name):
    Path("list.txt").write_text("coeur\nété\nami\nc'est\n", "utf-8")
    assert "shipped language fr." in wordkiln("add-language", name, "list.txt").out
    recipe = Path(f"config/{name}.yaml")
    assert load_project([recipe]).languages[name] == replace(shipped("fr"), name=name)
    assert re.findall(r"U\+\w+", recipe.read_text("utf-8")) == ["U+0027"]


def test_a_shipped_code_is_counted_afresh_for_words_of_another_language():
    assert propose("uk", ["colour", "lorry"]).language.tiles == tuple("cloruy")


def test_a_ligature_may_be_typed_though_no_fold_is_defined(tmp_path):
    french = propose("x", ["coeur", "ami"]).language
    assert french.fold("cœur") == "cœur"  # so the builder keeps the words that it kept
    folder = make_build(tmp_path / "x", ["coeur", "ami"], french)
    for question in (["anagram", "CŒUR"], ["hunt", "cœ/ru"]):
        assert "coeur" in wordkiln(*question, "-d", folder).out.lower()
    assert propose("x", ["sær", "ane"]).language.play("SÆR") == "sær"


@pytest.mark.parametrize("word", ["அம்மா", "한글날"])
def test_a_script_that_counting_cannot_split_is_said_to_need_a_hand(word):
    Path("list.txt").write_text(word, "utf-8")
    assert "write its tiles by hand" in wordkiln("add-language", "x", "list.txt").err
    assert "write its tiles by hand" in Path("config/x.yaml").read_text("utf-8")


def test_a_whole_korean_list_gets_the_same_statement():
    with pytest.raises(SourceError, match=r"Korean syllables .* by hand"):
        propose("ko", [chr(0xAC00 + n) * 3 for n in range(300)])


def test_a_rare_letter_loses_as_few_marks_as_it_can():
    assert propose("x", ["nươc", "no"] * 500 + ["nước"]).language.folds == {"ớ": "ơ"}


def test_german_from_aspell():
    need("aspell-de", program="aspell", file="/usr/lib/aspell/de_DE.multi")
    assert wordkiln("add-language", "mine", "--aspell", "de_DE", "-o", "mine.yaml").status == 0
    language = load_project([Path("mine.yaml")]).languages["mine"]
    assert "".join(language.tiles) == "abcdefghijklmnopqrstuvwxyzßäöü"
    assert language.capitalised_nouns
    assert (language.play("Café"), language.points["e"], language.points["q"]) == ("cafe", 1, 10)


def test_a_dic_file_is_expanded_rather_than_read_as_a_list():
    Path("x.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    Path("x.dic").write_text("1\ncat/S\n")
    assert "Tiles: a c s t\n" in wordkiln("add-language", "x", "x.dic").out


def test_case_rules_and_letter_shapes():
    assert propose("x", ["İNCİ", "ILIK"]).language.play("ILIK") == "ılık"
    assert propose("x", ["INCH", "ILK"]).language.play("ILK") == "ilk"
    assert propose("x", ["σοφος"]).language.folds == {"ς": "σ"}
    assert propose("x", ["ねこ", "ネコ"]).language.tiles == ("こ", "ね")


def test_nothing_is_overwritten():
    Path("list.txt").write_text("cat\n")
    done = wordkiln("add-language", "x", "list.txt", "--output", "list.txt")
    assert (done.status, Path("list.txt").read_text()) == (1, "cat\n")
    assert "exists already" in done.err


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["x"], 2, "exactly one"),
        (["x", "list.txt", "--aspell", "de"], 2, "exactly one"),
        (["../x", "list.txt"], 2, "cannot name a language"),
        (["x", "list.txt", "--encoding", "nonsense"], 2, "no encoding"),
        (["x", "absent.txt"], 1, "does not exist"),
        (["x", "--aspell", "zz"], 1, "apt install"),
        (["x", "list.txt", "--max-length", "3"], 1, "no words of 3 to 3 letters"),
        (["x", "list.txt"], 1, "300 tiles"),
    ],
)
def test_bad_input_writes_nothing(arguments, status, message):
    Path("list.txt").write_text("".join(chr(0x4E00 + n) * 4 + "\n" for n in range(300)), "utf-8")
    done = wordkiln("add-language", *arguments)
    assert (done.status, Path("config").exists()) == (status, False)
    assert message in done.err


@settings(max_examples=200)
@given(
    words=st.lists(st.text(st.characters(codec="utf-8"), min_size=1), min_size=1), pad=st.booleans()
)
def test_any_proposal_loads(tmp_path_factory, words, pad):
    entries = normalise(" ".join(words)).split() + WORDS * pad
    try:
        proposal = propose("x", entries)
    except SourceError:
        return
    recipe = tmp_path_factory.getbasetemp() / "proposed.yaml"
    recipe.write_text(draft_recipe(proposal, {"path": "list.txt"}, {}), "utf-8")
    assert load_project([recipe]).languages["x"] == proposal.language
