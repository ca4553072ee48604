import random
import shutil
from pathlib import Path

import pytest

from tests.support import make_build, reseal, wordkiln
from tests.triage.support import why
from wordkiln.formats.manifest import Build
from wordkiln.triage.near_spellings import NearSpellings


@pytest.mark.parametrize(
    ("word", "kept", "reason", "change"),
    [
        ("CAFÉ", True, "included", "`wordkiln block café -d game --alone`"),
        ("selfie", True, "allow list", "remove the line `selfie` from raw/add.txt"),
        ("drat", True, "hidden by hide", "remove the line `drat` from raw/hide.txt"),
        ("darn", False, "excluded by block", "remove the line `darn` from raw/block.txt;"),
        ("kills", False, "excluded by grim, as a form of kill", "`wordkiln add kills -d game"),
        ("gnu", False, "rare: frequency is 1.9", "`wordkiln add gnu -d game"),
        ("emu", True, "obscure: frequency is 2.5", "(frequency < 3) and word != 'emu'"),
        ("paris", False, "proper noun", "`wordkiln add paris -d game"),
        ("London", False, "London is a name, and", "gate `must_not_have` of game in config.yaml"),
        ("nasa", False, "NASA is an abbreviation, and those are left out", "add nasa"),
        (
            "elephants",
            False,
            "longer than 8",
            "would help, as `max_length: 8` in config.yaml, line",
        ),
        ("ox", False, "shorter than 3", "would help, as `min_length: 3`"),
        ("x-ray", False, "it has a hyphen", "write xray, which is in game"),
        ("don't", False, "it has an apostrophe", "`wordkiln add dont -d game"),
        ("ice cream", False, "it has a space", "`wordkiln add icecream -d game"),
        ("aardvarks", False, "the game cannot play it, as it is longer", "no edit of a list"),
        ("\u0441at", False, "U+0441", "the game has no tile for"),
    ],
)
def test_each_kind_of_word(built, word, kept, reason, change):
    answer = why(word, "-d", "game")
    assert answer["kept"] is kept
    assert reason in answer["reason"]
    assert change in answer["change"]


def test_one_word_keeps_its_json(built):
    released = {"word", "kept", "reason", "rule", "hidden", "common", "sources", "change", "near"}
    assert set(why("cat", "-d", "game")) == {*released, "dictionary", "facts", "note", "stale"}
    assert set(why("cat")) == {"word", "kept", "reason", "dictionaries", "faults"}


def test_facts_come_with_their_sources_and_notes_are_shown(built):
    assert why("cat", "-d", "game")["facts"] == [
        {"name": "common", "value": True, "source": "everyday"},
        {"name": "frequency", "value": 5.5, "source": "known"},
    ]
    assert "frequency  known     5.5" in wordkiln("why", "cat", "-d", "game").out
    assert "Note: too mild" in wordkiln("why", "darn", "-d", "game").out
    assert "excluded by block (too mild)" in wordkiln("why", "darn").out


def test_near_spellings_are_offered_but_not_for_a_name(built):
    assert "Near spellings: colour." in wordkiln("why", "colur", "-d", "game").out
    assert "Near spellings: colour." in wordkiln("why", "cuolor").out
    assert "drat" not in wordkiln("why", "dart").out
    assert why("cata", "-d", "game")["near"] == ["cat"]
    assert why("CIA", "-d", "game")["near"] == why("Ct", "-d", "game")["near"] == []


def test_near_spellings_agree_with_trying_every_slip(tmp_path):
    def slips(word):
        cuts = [(word[:at], word[at:]) for at in range(len(word) + 1)]
        changed = {a + c + b[skip:] for a, b in cuts for c in ("", *"abcd") for skip in (0, 1)}
        return (changed | {a + b[1:2] + b[:1] + b[2:] for a, b in cuts}) - {word}

    chance = random.Random(1)
    words = ["".join(chance.choices("abcd", k=chance.randint(2, 4))) for _ in range(80)]
    near = NearSpellings(Build.open(make_build(tmp_path / "game", words[:20], outputs=())))
    for word in words[20:]:
        assert set(near.of(word)) == slips(word) & set(words[:20])


def test_many_words_answer_as_each_does_alone(built):
    words = ["cat", "darn", "x-ray", "ice cream", "colur", "gnu"]
    Path("asked.txt").write_text("# complaints\n" + "\n".join(words[1:]) + "\n", "utf-16")
    for where in ([], ["-d", "game"]):
        alone = [why(word, *where) for word in words]
        assert why(*words, *where) == why("cat", "--file", "asked.txt", *where) == {"words": alone}
    assert wordkiln("why", "cat", "x-ray").out.splitlines()[:4] == [
        "word   kept  dictionaries  why",
        "cat    no    de, fr        no source has it",
        "cat    yes   game          it is included, with no rule against it",
        "x-ray  no    all           it has a hyphen, and words are made of letters alone",
    ]
    assert "darn: to keep it, remove the line" in wordkiln("why", *words, "-d", "game").out


@pytest.mark.parametrize(
    "arguments", [[], [" "], ["a\nb"], ["a" * 201], ["\udcff"], ["--file", "missing.txt"]]
)
def test_a_bad_question_is_refused(built, arguments):
    assert wordkiln("why", *arguments).status == 2


@pytest.mark.parametrize(("word", "dictionary"), [("cœur", "fr"), ("Mädchen", "de")])
def test_each_dictionary_folds_the_word_as_typed(built, word, dictionary):
    overview = why(word)
    assert overview["word"] == word
    assert [each["dictionary"] for each in overview["dictionaries"] if each["kept"]] == [dictionary]


def test_a_damaged_dictionary_stops_no_other(built):
    Path("build/fr/ledger.parquet").write_bytes(b"")
    overview = why("cat")
    assert [each["dictionary"] for each in overview["dictionaries"]] == ["de", "game"]
    assert [fault["dictionary"] for fault in overview["faults"]] == ["fr"]
    assert "fr/ledger.parquet is cut short" in wordkiln("why", "cat").err


def test_a_stale_dictionary_says_so_even_if_its_list_is_broken(built):
    assert why("cat", "-d", "game")["stale"] is None
    Path("raw/block.txt").write_bytes(b"\xff darn\n")
    assert "older than raw/block.txt" in wordkiln("why", "darn", "-d", "game").err


def test_a_copy_away_from_its_project_answers(built, tmp_path):
    copy = shutil.copytree("build/game", tmp_path / "app/assets/game")
    assert "out of the gate `must_have` of game" in why("yak", "-d", copy)["change"]


def test_a_remedy_names_the_recipe_file_that_made_the_dictionary(built):
    Path("config.yaml").rename("my games.yaml")
    manifest = Path("build/game/manifest.json")
    manifest.write_text(
        manifest.read_text("utf-8").replace("config.yaml", "my games.yaml"), "utf-8"
    )
    reseal(manifest.parent)
    line = Path("my games.yaml").read_text("utf-8").splitlines().index("      must_not_have:") + 1
    assert why("london", "-d", "game")["change"] == (
        "to keep it, run `wordkiln add london -d game --alone --configfile 'my games.yaml'`, and "
        f"take it out of the gate `must_not_have` of game in my games.yaml, line {line}; then run "
        "`wordkiln build --configfile 'my games.yaml' --config build=game`"
    )
    added = wordkiln("add", "london", "-d", "game", "--configfile", "my games.yaml")
    assert "`must_not_have` in my games.yaml" in added.err


@pytest.mark.parametrize("inheriting", ["extends: parent", "<<: *parent"])
def test_an_inherited_limit_is_named_by_the_line_that_sets_it(built, inheriting):
    Path("config.yaml").write_text(
        "sources: {main: {path: raw/main.txt}}\n"
        "dictionaries:\n"
        "  parent: &parent\n    language: en\n    include: [main]\n    max_length: 8\n"
        f"  game:\n    {inheriting}\n"
    )
    assert "`max_length: 8` in config.yaml, line 6 " in why("elephants", "-d", "game")["change"]


def test_a_rule_speaks_for_itself_and_its_reason_makes_nothing_stale(built):
    config = Path("config.yaml")
    with_reason = "  - name: rare\n      reason: few people know it.\n"
    config.write_text(config.read_text("utf-8").replace("  - name: rare\n", with_reason), "utf-8")
    answer = why("gnu", "-d", "game")
    assert answer["reason"] == "it is dropped by the rule rare: few people know it"
    assert answer["stale"] is None
