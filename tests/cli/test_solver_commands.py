import io
import json
import subprocess
import sys
from importlib.util import find_spec

import pytest

from tests.support import CHECKOUT, make_build, wordkiln
from wordkiln import solver
from wordkiln.cli import solving
from wordkiln.solver.games import GAMES

WORDS = ["cat", "cats", "act", "fizz", "inroads", "road", "greyhound", "majesty", "jest", "mast"]
BOARD = "catd/wofo/irdg/noas"
PUZZLE = ("majesty", "--center", "s")
COMMANDS = [
    ("anagram", "cats"),
    ("countdown", "catsxxxxx"),
    ("hunt", BOARD),
    ("blossom", *PUZZLE),
    ("bee", *PUZZLE),
]


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("commands")
    for name in ("wordhunt", "countdown", "blossom-level3"):
        make_build(folder / "build" / name, WORDS, hidden=["act"], common=["cat", "road", "jest"])
    make_build(folder / "build" / "blossom-level2", ["jest", "mast"])
    make_build(folder / "build" / "blossom-level1", ["jest"])
    return folder


@pytest.fixture(autouse=True)
def _in_project(project, monkeypatch):
    monkeypatch.chdir(project)


def answer_to(*arguments):
    done = wordkiln(*arguments, "--json")
    assert done.status == 0, done.err
    return json.loads(done.out)


def words_from(*arguments):
    return [word["word"] for word in answer_to(*arguments)["words"]]


def test_json_is_the_python_answer():
    d, level2 = solver.load("build/wordhunt"), solver.load("build/blossom-level2")
    assert [answer_to(*command) for command in COMMANDS] == [
        solver.anagrams(d, "cats"),
        solver.countdown(d, "catsxxxxx"),
        solver.hunt(d, BOARD),
        solver.blossom(d, "majesty", "s"),
        solver.bee(level2, "majesty", "s"),
    ]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("anagram cats", "cats cat"),
        ("anagram cats --hidden", "cats act cat"),
        ("anagram cats --common", "cat"),
        ("anagram cats --exact", "cats"),
        ("anagram cats --top 1", "cats"),
        ("anagram cats --max-length 3", "cat"),
        ("anagram cats --min-length 4", "cats"),
        ("anagram cats --pattern ..t", "cat"),
        ("anagram zzz", ""),
        ("anagram cats --sort familiarity --top 1", "cat"),
        ("anagram as --pattern c.t* --on-board", "cats cat"),
        ("countdown catsxxxxx --hidden", "cats act cat"),
        ("countdown catsxxxxx --common", "cat"),
        ("countdown --conundrum", "greyhound"),
        ("countdown --conundrum hound grey", "greyhound"),
        ("hunt catd wofo irdg noas --common", "road cat"),
        ("hunt catd wofo irdg noas --min-length 5", "inroads"),
        ("hunt ca/tx --hidden", "act cat"),
        ("hunt stej -d build/blossom-level1", "jest"),
        ("blossom majesty -c s --level 1", "jest"),
        ("blossom majesty -c s --common", "jest"),
        ("blossom majesty -c s --played mast,jest --refused majesty", "mast jest"),
        ("bee majesty --centre S -d blossom-level3", "majesty jest mast"),
    ],
)
def test_options(command, expected):
    assert words_from(*command.split()) == expected.split()


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("anagram fiz?a", "word  score  blanks  left|fizz     15  z       a||1 word in afiz?"),
        ("anagram zzz", "0 words in zzz"),
        (
            "hunt ca/tx",
            "c a|t x||word  score  row  column  path|"
            "cat     100    1       1  ⇒ ↙ ⊗||1 word, 100 points",
        ),
        ("hunt ca/tx --draw", "c a|t x||cat  100|⇒ ↙|⊗ *||1 word, 100 points"),
        ("bee majesty -c j", "word  score|jest      1||1 word, 0 pangrams, 1 point; Genius is 1"),
        (
            "blossom majesty -c j --level 1 --hints",
            "first letter  words|j                 1||1 word, 0 pangrams; the best game scores 2",
        ),
        (
            "blossom majesty -c j --level 1 --top 1",
            "petal  word  score|e      jest      7|s      jest      7|t      jest      7||"
            "No word for a m y",
        ),
    ],
)
def test_tables(command, expected):
    assert wordkiln(*command.split()).out.splitlines() == expected.split("|")


def test_a_short_game_says_why_and_unknown_plays_are_noted():
    done = wordkiln("blossom", *PUZZLE, "--level", 1, "--played", "seas")
    assert "14 points from 2 words; no word is left for the last 10 turns" in done.out
    assert "lacks seas" in done.err


def test_a_play_without_its_petal_is_marked():
    lines = wordkiln("blossom", *PUZZLE, "--level", 1).out.splitlines()
    assert lines[1].split() == ["1", "a", "jest", "2", "no", "bonus"]


def test_a_pattern_that_the_rack_cannot_fill_gets_a_remedy():
    done = wordkiln("anagram", "as", "--pattern", "c.t*")
    assert "lacks the pattern's c t; add --on-board" in done.err


@pytest.mark.parametrize("command", [*COMMANDS, ("hunt", BOARD, "--draw")], ids=str)
def test_tables_show_the_display_spelling(command, tmp_path):
    make_build(tmp_path, WORDS, facts={"display": {"cat": "cât", "jest": "jést"}})
    shown = set(wordkiln(*command, "-d", tmp_path).out.split())
    assert shown & {"cât", "jést"}
    assert not shown & {"cat", "jest"}


@pytest.mark.parametrize("command", [*COMMANDS, ("board", "--counted", "--seed", 1)], ids=str)
def test_the_only_suitable_dictionary_needs_no_name(command, tmp_path, monkeypatch):
    def complaint():
        done = wordkiln(*command)
        assert done.status == 1
        return done.err

    monkeypatch.chdir(tmp_path)
    assert "no built dictionary in build; run `wordkiln build`" in complaint()
    make_build(tmp_path / "build/bare", WORDS, outputs=[])
    assert "to the `outputs` of one of bare" in complaint()
    make_build(tmp_path / "build/mine", WORDS, outputs=[GAMES[command[0]].output])
    assert answer_to(*command) == answer_to(*command, "-d", "mine")
    # A damaged dictionary may be the one that is meant.
    (tmp_path / "build/bare/manifest.json").write_text("{")
    assert "choose with -d from bare, mine" in complaint()


def test_dealing_is_seeded_and_a_conundrum_is_not_spoilt():
    letters = answer_to("countdown", "--seed", 5, "--vowels", 3)["letters"]
    assert letters == solver.deal(solver.load("build/countdown"), seed=5, vowels=3)
    assert wordkiln("countdown", "--seed", 5, "--vowels", 3).out.startswith(f"{letters}\n")
    out = wordkiln("countdown", "--conundrum", "--seed", 1).out
    assert sorted(out) == sorted("greyhound\n")
    assert "greyhound" not in out


@pytest.mark.parametrize("command", [*COMMANDS, ("blossom", *PUZZLE, "--top", 1)], ids=str)
def test_definitions(command, monkeypatch):
    def define_words(build, words, *, online, wordnet):
        return {word: f"means {word.upper()}" for word in words if word != "cat"}

    monkeypatch.setattr(solving, "define_words", define_words)
    answer = answer_to(*command, "--define")
    words = answer.get("words") or answer["petals"][0]["words"]
    assert words
    for word in words:
        meaning = None if word["word"] == "cat" else f"means {word['word'].upper()}"
        assert word["definition"] == meaning
    assert words[0]["definition"] in wordkiln(*command, "--define").out
    assert "definition" not in wordkiln(*command, "--json").out


@pytest.mark.parametrize(
    ("arguments", "typed", "shown"),
    [
        ([BOARD], "\nstop\n", "inroads road"),
        ([BOARD], "what\nNEW\nca tx\n\nstop\n", "inroads cat"),
        ([BOARD], "", "inroads"),
        ([], "ab/c\ncatd\nwofo\nirdg\nnoas\n\n\n\n\nSTOP\n", "inroads road cat"),
    ],
)
def test_interactive_mode(monkeypatch, arguments, typed, shown):
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    done = wordkiln("hunt", "--interactive", *arguments)
    assert done.status == 0
    assert [word for word in done.out.split() if word in WORDS] == shown.split()
    assert done.out.count("⊗") == len(shown.split())
    assert ("rows have 2, 1 cells" in done.err) == (not arguments)


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("anagram c4t", 2, "not a letter"),
        ("anagram cat -d nope", 1, "choose with -d from"),
        ("countdown abc", 2, "9 letters, not 3"),
        ("countdown abcdefghi --seed 0", 2, "for dealing"),
        ("countdown --vowels 6", 2, "3, 4 or 5"),
        ("countdown --conundrum --vowels 4", 2, "leave out --vowels"),
        ("hunt", 2, "give a board"),
        ("hunt abc", 2, "3 letters"),
        ("hunt -i --json", 2, "only one"),
        ("hunt -i --scoring chess", 2, "choose from"),
        ("blossom majesty -c z", 2, "not among the letters"),
        ("blossom majesty -c s --level 1 -d wordhunt", 2, "only one"),
        ("blossom majesty -c s --hints --top 1", 2, "only one"),
        ("blossom majesty -c s --level 4", 2, "--level is 4; give 3 or less"),
        ("blossom majesty -c s --sort familiarity", 2, "add --top"),
        ("bee majesty -c s --top 0", 2, "--top is 0; give 1 or more"),
        ("bee majesty -c s --sort luck", 2, "choose score or familiarity"),
        ("board --size 7", 2, "--size is 7"),
        ("bee majesty -c s --common", 1, "no word as common"),
    ],
)
def test_bad_input_gets_one_line(command, status, message):
    done = wordkiln(*command.split())
    assert (done.status, done.out, done.err.count("\n")) == (status, "", 1)
    assert message in done.err


def modules_after(code):
    script = f"import sys; sys.path[0] = {str(CHECKOUT)!r}\n{code}\nprint(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    return set(done.stdout.decode().splitlines()[-1].split())


def test_hunt_imports_nothing_heavy():
    modules = modules_after(f"""
from contextlib import suppress
from wordkiln.cli import main
with suppress(SystemExit):
    main(["hunt", {BOARD!r}, "--common"])
""")
    assert "wordkiln.solver.games.hunt" in modules
    assert not modules & {"numpy", "pyarrow", "rich", "yaml"}
    # Typer may load pydantic for itself, but the solver must not.
    assert "pydantic" not in modules_after("from wordkiln.solver import hunt")


def test_no_solver_imports_pandas_or_snakemake():
    assert find_spec("pandas") and find_spec("snakemake")
    modules = modules_after("""
from wordkiln import solver
from wordkiln.cli import anagram, bee, blossom, countdown, hunt
d = solver.load("build/wordhunt")
for options in ({}, {"common": True}):
    solver.anagrams(d, "cats?", pattern="c*", **options)
    list(solver.bulk_anagrams(d, ["cats", "ca?"], **options))
    for solve in (solver.countdown, solver.longest_word, solver.solve_conundrum):
        solve(d, "catsxxxxx", **options)
    solver.bulk_longest_words(d, [solver.deal(d)], **options)
    solver.bee(d, "majesty", "s", **options)
    for solve in (solver.blossom, solver.blossom_hints, solver.blossom_petals):
        solve(d, "majesty", "s", played=["jest"], **options)
solver.set_conundrum(d)
assert "cat" in d and all(callable(getattr(solver, name)) for name in solver.__all__)
""")
    assert "pyarrow" in modules
    assert not modules & {"pandas", "snakemake", "scipy", "numba"}
