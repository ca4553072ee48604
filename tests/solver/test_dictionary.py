import json
import random
import shutil
import struct
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.solver.support import load, words_of
from tests.support import make_build
from wordkiln import solver
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import manifest

WORDS = ["mast", "mats", "stem", "steam", "majesty", "tasteably"]
SPELLING = {"display": {"mats": "Mats"}}
QUESTIONS = {
    "primes": lambda d, **options: solver.anagrams(d, "majesty", **options),
    "anagrams": lambda d, **options: solver.countdown(d, "majestyxx", **options),
    "kwg": lambda d, **options: solver.hunt(d, "ma/st", **options),
    "blossom": lambda d, **options: solver.bee(d, "majesty", "s", **options),
}
FILES = {
    "primes.parquet": "primes",
    "primes.json": "primes",
    "anagrams.parquet": "anagrams",
    "words.kwg": "kwg",
    "blossom.txt": "blossom",
    "hidden.txt": "kwg",
    "display.txt": "kwg",
}
OTHER_QUESTIONS = [
    lambda d: solver.anagrams(d, "majesty??", pattern="*"),
    lambda d: list(solver.bulk_anagrams(d, ["majesty", "mas?"])),
    lambda d: solver.longest_word(d, "majestyxx"),
    lambda d: solver.bulk_longest_words(d, ["majestyxx"]),
    lambda d: solver.set_conundrum(d, seed=1),
    lambda d: solver.blossom(d, "majesty", "s"),
]


def resealed(folder):
    """Load a folder under a manifest that vouches for whatever its files now hold."""
    description = json.loads((folder / manifest.FILE).read_text())
    manifest.write(folder, {k: v for k, v in description.items() if k not in ("files", "digest")})
    return solver.load(folder)


def republish(folder, words, **options):
    staged = make_build(folder.with_name("staged"), words, **options)
    shutil.rmtree(folder)
    staged.rename(folder)


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    return load(tmp_path_factory.mktemp("sound"), WORDS)


def test_membership_takes_hidden_words_and_any_case(tmp_path):
    d = solver.load(str(make_build(tmp_path, ["cafe", "darn"], hidden=["darn"])))
    asked = ["CAFÉ", "darn", "caf", "zebra", "", "c4fe", "cafe\ndarn", None]
    assert [word for word in asked if word in d] == ["CAFÉ", "darn"]


@pytest.mark.parametrize("words", [[], ["z"]])
def test_tiny_dictionaries_give_empty_answers(tmp_path, words):
    d = load(tmp_path, words)
    for ask in [*QUESTIONS.values(), lambda d: solver.blossom(d, "majesty", "s")]:
        assert (ask(d)["words"], ask(d)["score"]) == ([], 0)
    assert list(solver.bulk_anagrams(d, ["cat"])) == [[]]
    assert solver.bulk_longest_words(d, ["a" * 9]) == [solver.longest_word(d, "a" * 9)] == [""]
    assert solver.blossom_hints(d, "majesty", "s")["word_count"] == 0


@pytest.mark.parametrize("output", QUESTIONS)
def test_what_the_recipe_did_not_ask_for(tmp_path, output):
    with pytest.raises(BuildError, match=f"add {output} to its `outputs`"):
        QUESTIONS[output](load(tmp_path / "bare", WORDS, outputs=[]))
    with pytest.raises(BuildError, match="marks no word as common"):
        QUESTIONS[output](load(tmp_path / "whole", WORDS), common=True)


def test_a_remedy_names_the_recipe_file(tmp_path):
    description = json.loads((make_build(tmp_path, WORDS) / manifest.FILE).read_text())
    (tmp_path / manifest.FILE).write_text(json.dumps({**description, "recipe_file": "de.yaml"}))
    with pytest.raises(BuildError, match=r"in de\.yaml and run `wordkiln build --configfile de"):
        solver.hunt(resealed(tmp_path), "ma/st", common=True)


@pytest.mark.parametrize(
    "ask",
    [
        lambda d: solver.load(None),
        lambda d: d.definition(5),
        lambda d: solver.anagrams(d, ["m", "a"]),
        lambda d: solver.anagrams(d, "mast", min_length="3"),
        lambda d: solver.anagrams(d, "mast", max_length=2.5),
        lambda d: solver.anagrams(d, "mast", pattern=1),
        lambda d: solver.anagrams(d, "mast", sort=None),
        lambda d: solver.bulk_anagrams(d, ["mast", None]),
        lambda d: solver.bulk_longest_words(d, 9),
        lambda d: solver.countdown(d, b"majestyxx"),
        lambda d: solver.hunt(d, None),
        lambda d: solver.hunt(d, [["m", "a"], ["s", "t"]]),
        lambda d: solver.hunt(d, "ma/st", min_length=None),
        lambda d: solver.hunt(d, "ma/st", scoring=["boggle"]),
        lambda d: solver.bee(d, "majesty", None),
        lambda d: solver.blossom(d, "majesty", "s", played=None),
        lambda d: solver.blossom_petals(d, "majesty", "s", top="3"),
    ],
)
def test_an_argument_of_the_wrong_type(sound, ask):
    with pytest.raises(UsageError):
        ask(sound)


def test_a_path_is_not_a_dictionary(tmp_path):
    with pytest.raises(UsageError, match=r"solver\.load"):
        solver.hunt(tmp_path, "abcd")
    with pytest.raises(BuildError, match="wordkiln build"):
        solver.load(tmp_path / "missing")


@pytest.mark.parametrize("name", FILES)
def test_damaged_files(tmp_path, name):
    d = load(tmp_path, WORDS, hidden=["stem"], facts=SPELLING)
    (tmp_path / name).write_bytes(b"\xff" * 9)
    with pytest.raises(BuildError, match=f"{name} (is cut short|was altered)"):
        QUESTIONS[FILES[name]](d)
    with pytest.raises(BuildError, match=f"{name} is malformed"):
        QUESTIONS[FILES[name]](resealed(tmp_path))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("primes.json", b"[]"),
        ("primes.json", b"[" * 100_000),
        ("primes.json", json.dumps(dict.fromkeys("abcdefghijklmnopqrstuvwxyz", 1)).encode()),
        ("blossom.txt", b"mast7\n\nmats7"),
        ("blossom.txt", b"mast"),
        ("blossom.txt", b"MAST7"),
        ("blossom.txt", b"abcdefgh7"),
        ("words.kwg", struct.pack("<2I", 1 << 22 | 99, 1 << 22)),
        ("words.kwg", struct.pack("<3I", 1 << 22 | 2, 1 << 22, 13 << 24)),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_malformed_files_with_the_right_hash(tmp_path, name, content):
    make_build(tmp_path, WORDS)
    (tmp_path / name).write_bytes(content)
    with pytest.raises(BuildError, match=name):
        QUESTIONS[FILES[name]](resealed(tmp_path))


@pytest.mark.parametrize("board", ["aaaa", "a" * 36])
def test_a_graph_with_a_loop(tmp_path, board):
    make_build(tmp_path, WORDS)
    loop = 1 << 24 | 3 << 22 | 2
    (tmp_path / "words.kwg").write_bytes(struct.pack("<3I", 1 << 22 | 2, 1 << 22, loop))
    d = resealed(tmp_path)
    for _ in range(2):
        with pytest.raises(BuildError, match="has a loop"):
            solver.hunt(d, board)


@pytest.mark.parametrize(
    ("name", "column", "value"),
    [
        ("primes.parquet", "product64", "2"),
        ("primes.parquet", "word", None),
        ("primes.parquet", "word", "zzz"),
        ("primes.parquet", "word", "4"),
        ("anagrams.parquet", "length", 1.5),
        ("anagrams.parquet", "words", ["", "a"]),
        ("anagrams.parquet", "words", [None, "a"]),
    ],
)
def test_wrong_columns_with_the_right_hash(tmp_path, name, column, value):
    table = pq.read_table(make_build(tmp_path, WORDS) / name)
    wrong = pa.array([value] * len(table))
    pq.write_table(table.drop_columns(column).append_column(column, wrong), tmp_path / name)
    with pytest.raises(BuildError, match=name):
        QUESTIONS[FILES[name]](resealed(tmp_path))


@pytest.mark.parametrize("name", FILES)
def test_changed_bytes_raise_nothing_but_build_errors(tmp_path, name):
    path = make_build(tmp_path, WORDS, hidden=["stem"], facts=SPELLING) / name
    chance, sound, refusals = random.Random(name), path.read_bytes(), 0
    for _ in range(40):
        data = bytearray(sound)
        data[chance.randrange(len(data))] = chance.randrange(256)
        path.write_bytes(data)
        d = resealed(tmp_path)
        for ask in [QUESTIONS[FILES[name]], *OTHER_QUESTIONS]:
            refusals += 1
            with suppress(BuildError):
                ask(d)
                refusals -= 1
    assert refusals


def test_an_answer_never_mixes_two_builds(tmp_path):
    folder = tmp_path / "words"
    d = load(folder, ["mast", "mats"], hidden=["mats"])
    assert words_of(solver.hunt(d, "ma/st")) == ["mast"]
    assert d.is_current()
    republish(folder, ["mast", "mats", "tams"], hidden=["mast"])
    assert not d.is_current()
    assert words_of(solver.hunt(d, "ma/st")) == ["mast"]  # All that it needs is in memory.
    assert words_of(solver.anagrams(d, "mast")) == ["mats", "tams"]
    assert words_of(solver.hunt(d, "ma/st")) == ["mats", "tams"]
    assert d.is_current()
    shutil.rmtree(folder)
    assert not d.is_current()


def test_threads_share_a_dictionary_and_read_each_file_once(tmp_path, monkeypatch):
    asks = [*QUESTIONS.values(), *OTHER_QUESTIONS[:4]] * 8
    alone = load(tmp_path, WORDS)
    expected, reads, read = [ask(alone) for ask in asks], [], manifest.Build.read
    monkeypatch.setattr(manifest.Build, "read", lambda b, name: reads.append(name) or read(b, name))
    d = solver.load(tmp_path)
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda ask: ask(d), asks)) == expected
    assert sorted(reads) == sorted(FILES)
