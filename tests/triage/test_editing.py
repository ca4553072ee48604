"""`wordkiln add` and `wordkiln block`."""

import codecs
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import yaml

from tests.projects import build, snapshot, words_of, write_project
from tests.support import reseal, wordkiln
from tests.triage.support import lines_of, unscrambled, why
from wordkiln.config.source import Source
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
from wordkiln.triage import editing

LYNCH = unscrambled("ylapu")
FAMILY = [LYNCH + ending for ending in ("", "es", "ed", "ing")]


@pytest.fixture
def unbuilt(tmp_path, monkeypatch):
    """The working folder is a default project that was never built."""
    monkeypatch.chdir(tmp_path)
    assert wordkiln("init", ".").status == 0


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Write English recipes in the working folder."""
    monkeypatch.chdir(tmp_path)

    def write(sources=None, **recipes):
        usual = {"language": "en", "include": ["main"]}
        config = {
            "sources": sources or {},
            "dictionaries": {n: usual | r for n, r in recipes.items()},
        }
        write_project(tmp_path, config, main="cat dog", block="", add="")

    return write


def test_a_family_is_written_with_its_note_and_shown(unbuilt):
    answer = wordkiln("block", LYNCH, "--note", "a complaint")
    assert lines_of("raw/block.txt") == [f"{word}  # a complaint" for word in FAMILY]
    assert all(f"  + {line}\n" in answer.out for line in lines_of("raw/block.txt"))
    assert not Path("raw/edits").exists()
    before = snapshot(Path("raw"))
    assert "Nothing changed" in wordkiln("block", LYNCH, "--note", "a complaint").out
    assert snapshot(Path("raw")) == before


def test_a_form_with_another_meaning_is_shown_and_not_taken(unbuilt):
    shown = wordkiln("block", "see", "axis", "goose").out
    assert "saw: it is also a word of its own" in shown
    assert "axes: it is also a form of ax" in shown
    assert {"seen", "geese"} <= set(lines_of("raw/block.txt"))
    assert not {"saw", "axes"} & set(lines_of("raw/block.txt"))


def test_a_new_word_takes_the_forms_of_its_part_of_speech(unbuilt):
    assert "give --pos" in wordkiln("add", "YEET").out
    assert lines_of("raw/add.txt") == ["yeet"]
    wordkiln("add", "yeet", "--pos", "verb", "--common")
    forms = ["yeet", "yeets", "yeeted", "yeeting"]
    assert lines_of("raw/add.txt") == lines_of("raw/common.txt") == forms
    assert not Path("raw/edits").exists()
    wordkiln("block", "yeet", "-d", "wordhunt")
    assert lines_of("raw/edits/wordhunt.block.txt") == lines_of("raw/add.txt") == forms
    wordkiln("block", "yeet")
    assert lines_of("raw/add.txt") == lines_of("raw/common.txt") == []
    assert lines_of("raw/block.txt") == forms


def test_each_command_undoes_the_other_in_every_list(unbuilt):
    wordkiln("block", LYNCH)
    wordkiln("block", LYNCH, "-d", "countdown", "-d", "wordhunt")
    wordkiln("add", LYNCH, "-d", "countdown", "--alone")
    assert lines_of("raw/edits/countdown.add.txt") == [LYNCH]
    assert lines_of("raw/edits/countdown.block.txt") == FAMILY[1:]
    assert lines_of("raw/block.txt") == lines_of("raw/edits/wordhunt.block.txt") == FAMILY
    wordkiln("add", LYNCH)
    assert [line for path in Path("raw").rglob("*block.txt") for line in lines_of(path)] == []
    wordkiln("block", LYNCH)
    assert [line for path in Path("raw").rglob("*add.txt") for line in lines_of(path)] == []


@pytest.mark.parametrize(
    ("command", "warning"),
    [
        ("add color", "countdown will fail the gate `must_not_have` in config.yaml"),
        ("block crane", "which names crane; change the gate"),
        (f"add {unscrambled('gheq')} -d lexica-en_GB", "through the list swears"),
        (f"add {unscrambled('gheq')} -d wordhunt", "stays hidden in wordhunt"),
        ("add strawberry -d countdown", "does not fit the letters or the limits of countdown"),
        ("add color -d lexica-en_GB", ""),
    ],
)
def test_what_is_in_the_way_is_warned_of(unbuilt, command, warning):
    answer = wordkiln(*command.split(), "--pos", "noun")
    assert answer.status == 0
    assert warning in answer.err if warning else not answer.err


def test_the_gates_of_dictionaries_downstream_are_warned_of(project):
    project(
        base={},
        child={"include": ["base"], "gates": {"must_have": ["cat"]}},
        rest={"exclude": ["base"], "gates": {"must_not_have": ["cat"]}},
    )
    warnings = wordkiln("block", "cat", "-d", "base").err
    assert "child will fail the gate `must_have`" in warnings
    assert "rest will fail the gate `must_not_have`" in warnings


def test_a_gate_on_size_is_warned_of(built):
    config = yaml.safe_load(Path("config.yaml").read_text("utf-8"))
    config["dictionaries"]["fr"]["gates"] = {"max_words": 2, "min_words": 2}
    Path("config.yaml").write_text(yaml.safe_dump(config), "utf-8")
    assert "fr will fail the gate `max_words`" in wordkiln("add", "chien", "-d", "fr").err
    assert "fr will fail the gate `min_words`" in wordkiln("block", "chat", "-d", "fr").err


def test_a_dictionary_that_no_shared_list_serves_gets_its_own(project):
    project(
        {
            "extras": {"words": ["cat"]},
            "add": {"path": "raw/add.txt", "inflections": True},
            "forms": {"path": "raw/forms.csv", "columns": {"lemmas": "base"}},
        },
        usual={"exclude": ["block"]},
        bare={},
        growing={"exclude": ["block"], "allow": ["add"], "facts": ["forms"]},
        child={"include": ["usual"]},
        overruled={"exclude": ["block"], "allow": ["extras"]},
        opposite={"include": ["extras"], "exclude": ["main"]},
    )
    Path("raw/forms.csv").write_text("word,base\ncat,kitten\nkitten,\n")
    Path("raw/add.txt").write_text("kitten\n")
    assert wordkiln("block", "cat", "--alone").err == ""
    assert lines_of("raw/main.txt") == ["cat", "dog"]
    assert "cat" in lines_of("raw/block.txt")
    own = {path.name.removesuffix(".block.txt") for path in Path("raw/edits").iterdir()}
    assert own == {"bare", "growing", "overruled", "opposite"}


@pytest.mark.parametrize(
    ("mark", "encoding", "declared"),
    [
        (b"", "utf-8", None),
        (codecs.BOM_UTF8, "utf-8", None),
        (codecs.BOM_UTF16_LE, "utf-16-le", None),
        (codecs.BOM_UTF16_BE, "utf-16-be", "utf-16"),
        (b"", "utf-16-be", None),
        (codecs.BOM_UTF32_LE, "utf-32-le", None),
        (b"", "cp1252", "cp1252"),
    ],
)
@pytest.mark.parametrize(("end", "last"), [("\n", "\n"), ("\r\n", ""), ("\r", "\r")])
def test_a_file_keeps_its_bytes(project, mark, encoding, declared, end, last):
    def encoded(*lines):
        return mark + (end.join(lines) + last).encode(encoding)

    source = {"path": "raw/block.txt", "encoding": declared}
    project({"block": source}, game={"exclude": ["block"]})
    path = Path("raw/block.txt")
    path.write_bytes(encoded("DOG", "# née", "", "  heck  # mild"))
    path.chmod(0o640)
    mode = path.stat().st_mode
    wordkiln("block", "café", "heck", "--alone", "--note", "déjà")
    wordkiln("add", "dog")
    assert path.read_bytes() == encoded("# née", "", "  heck  # mild; déjà", "café  # déjà")
    assert path.stat().st_mode == mode


def test_a_note_stays_text_on_one_line(project):
    project(game={"exclude": ["block"]})
    wordkiln("block", "cat", "--alone", "--note", 'a\ndog\r\u2028# b,\t"c" = ["d"]\0\x1b')
    rows = read_table(Reading("block", Source(path="raw/block.txt"))).select(["entry", "note"])
    assert rows.to_pylist() == [{"entry": "cat", "note": 'a dog # b, "c" = ["d"]'}]


@pytest.mark.parametrize(
    ("arguments", "problem"),
    [
        (["x-ray"], "block xray instead"),
        (["cat\ndog"], "one word"),
        (["#cat"], "cannot be played"),
        (["-d", "gaem"], "did you mean 'game'?"),
        (["--pos", "verbs"], "did you mean 'verb'?"),
        (["--pos", "verb", "--alone"], "give only one"),
        (["--note", "λ"], "raw/block.txt is in cp1252, which has no 'λ'"),
    ],
)
def test_a_bad_request_changes_nothing(project, arguments, problem):
    sources = {"block": {"path": "raw/block.txt", "encoding": "cp1252"}}
    project(sources, game={"exclude": ["block"], "allow": ["add"]})
    Path("raw/add.txt").write_text("emu\n")
    before = snapshot(Path("raw"))
    answer = wordkiln("block", "emu", *arguments)
    assert answer.status
    assert problem in answer.err
    assert snapshot(Path("raw")) == before


def test_a_list_that_cannot_be_read_is_reported_and_one_of_counts_is_left(project):
    project(game={"exclude": ["block"]})
    Path("raw/block.txt").write_bytes(b"dog\n\xff\n")
    assert "raw/block.txt, line 2" in wordkiln("block", "cat").err
    Path("raw/block.txt").write_text("dog 12\nemu 7\n")
    wordkiln("block", "cat", "--alone")
    assert lines_of("raw/block.txt") == ["dog 12", "emu 7"]
    assert lines_of("raw/edits/game.block.txt") == ["cat"]


def test_commands_at_the_same_time_lose_no_line(project):
    project(game={"exclude": ["block"]})
    words = [letter * 3 for letter in "abcdefgh"]
    with ThreadPoolExecutor(4) as pool:
        list(
            pool.map(editing.apply, (editing.EditRequest("block", [w], alone=True) for w in words))
        )
    assert sorted(filter(None, lines_of("raw/block.txt"))) == words


def test_another_language_works_before_any_build(project):
    project(game={"language": "tr"})
    assert wordkiln("add", "IŞIK").status == 0
    assert lines_of("raw/edits/game.add.txt") == ["ışık"]


@pytest.mark.slow
def test_a_family_from_a_build_is_blocked_and_comes_back(built):
    blocked = wordkiln("block", "Haus", "-d", "de", "--note", "warum nicht")
    assert "hausen: it is also a word of its own" in blocked.out
    wordkiln("add", "yeet", "--pos", "verb", "--common", "-d", "game", "--note", "asked for")
    build(built)
    assert len(words_of(built, "de")) == 2
    assert why("Häuser", "-d", "de")["note"] == "warum nicht"
    added = why("yeeted", "-d", "game")
    assert (added["kept"], added["common"], added["note"]) == (True, True, "asked for")
    wordkiln("add", "Haus", "-d", "de")
    assert Path("raw/edits/de.block.txt").read_bytes() == b""
    assert set(lines_of("raw/edits/de.add.txt")) == {"Haus", "Hauses", "Häuser"}


def test_add_invents_no_form(built):
    assert wordkiln("add", "layer", "dying", "gone", "six", "-d", "game").status == 0
    written = {word for path in built.rglob("raw/**/*add*") for word in path.read_text().split()}
    assert {"layered", "layering", "sixes"} <= written
    assert not written & {"layerred", "layerring", "dyingest", "gonest", "goner", "sixest", "sices"}


def test_a_list_in_capitals_gets_capitals(project):
    project(game={"include": ["add"], "allow": ["add"]}, other={"include": ["add"]})
    Path("raw/add.txt").write_text("YEET\nRIZZ\n")
    wordkiln("add", "emu", "--alone", "--note", "a bird")
    assert lines_of("raw/add.txt") == ["YEET", "RIZZ", "EMU  # a bird"]


def test_a_recipe_can_decline_the_shared_additions(project):
    project(game={"allow": ["add"]}, kids={"allow": []})
    assert "vodka does not reach kids" in wordkiln("add", "vodka", "--alone").err
    assert not Path("raw/edits").exists()


def test_another_recipe_file_is_reached_or_said_not_to_be(built):
    config = yaml.safe_load(Path("config.yaml").read_text("utf-8"))
    others = {name: config["dictionaries"].pop(name) for name in ("de", "fr")}
    Path("config.yaml").write_text(yaml.safe_dump(config), "utf-8")
    Path("config").mkdir()
    Path("config/more.yaml").write_text(yaml.safe_dump({"dictionaries": others}), "utf-8")
    assert (
        "--configfile config/more.yaml and its name, such as -d de"
        in wordkiln("block", "Suppe").err
    )
    for name in others:
        manifest = Path("build", name, "manifest.json")
        manifest.write_bytes(manifest.read_bytes().replace(b"config.yaml", b"config/more.yaml"))
        reseal(manifest.parent)
    assert "reaches no dictionary of config/more.yaml" in wordkiln("add", "Suppe").err
    answer = wordkiln("block", "Suppe", "-d", "de")
    assert lines_of("raw/edits/de.block.txt") == ["Suppe"]
    assert "Run `wordkiln build --configfile config/more.yaml --config build=de` " in answer.out
