"""What fuzzing the parsers found, and a run of each fuzz target on its seeds."""

import io
import json
import tarfile

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from fuzz import targets
from tests.support import make_build, reading_of, reseal
from wordkiln.columns import strings
from wordkiln.config.document import Document
from wordkiln.errors import BuildError, ConfigError, SourceError
from wordkiln.formats import blossom, distribution, lexica_trie
from wordkiln.formats.manifest import Build
from wordkiln.merriam_webster import store_format
from wordkiln.sources import Member
from wordkiln.sources.entries import read_entries
from wordkiln.sources.file import fingerprint
from wordkiln.sources.hunspell.parsing import parse_affixes, parse_stems

TARGETS = targets()
LONG = 99_000  # just under the limit for a line


@pytest.fixture
def read(tmp_path):
    def entries(content, **settings):
        path = tmp_path / "list"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_entries(reading_of("mine", {"path": str(path), **settings})).to_pylist()

    return entries


@pytest.mark.parametrize("name", TARGETS)
def test_a_target_accepts_its_seeds_and_survives_their_halves(name):
    target = TARGETS[name]
    seeds = target.seeds()
    assert seeds
    for seed in seeds:
        assert target.run(seed), seed
        target.run(seed[: len(seed) // 2])


@pytest.mark.parametrize(
    ("content", "settings", "message"),
    [
        (b"+2AA-\n", {"encoding": "utf-7"}, "not UTF-7"),
        (b"\\ud800\n", {"encoding": "unicode-escape"}, "not UNICODE-ESCAPE"),
        (b"+2AA- /x/\n", {"encoding": "utf-7", "format": "edict"}, "line 1: not UTF-7"),
        (r'{"\ud800": ["a"], "b": ["c"], "d": 1}', {}, r"any of \\ud800, b"),
        ("a,b\n", {"column": "9" * 5000}, "no column is"),
    ],
    ids=range(5),
)
def test_a_bad_list_gets_a_source_error(read, content, settings, message):
    with pytest.raises(SourceError, match=message):
        read(content, **settings)


@pytest.mark.parametrize("text", [b"cat", b"word"])
def test_parquet_with_text_that_is_not_utf8(read, text):
    file = io.BytesIO()
    pq.write_table(pa.table({"word": ["cat"]}), file, compression="none", store_schema=False)
    with pytest.raises(SourceError, match="no readable Parquet"):
        read(file.getvalue().replace(text, b"\xff" * len(text)))


def test_a_tar_member_whose_name_is_not_utf8_can_be_named_in_a_message(read):
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=tarfile.GNU_FORMAT, encoding="cp1252") as tar:
        tar.addfile(tarfile.TarInfo("café"))
        tar.addfile(tarfile.TarInfo("tea"))
    with pytest.raises(SourceError, match=r"holds caf\\xe9, tea"):
        read(file.getvalue())


def test_a_json_fraction_is_never_a_thousand(read):
    assert read('{"cat": 1.234, "dog": 12}', top=1) == ["dog"]


def test_a_missing_edict_says_how_to_install_it(tmp_path):
    with pytest.raises(SourceError, match="apt install edict"):
        fingerprint(reading_of("japanese", {"path": str(tmp_path / "edict"), "format": "edict"}))


def test_deep_yaml_names_its_line(tmp_path):
    (tmp_path / "config.yaml").write_text("a: 1\nb: " + "[" * 200 + "]" * 200)
    with pytest.raises(ConfigError, match=r"line 2: b: .* nesting is too deep"):
        Document.read(tmp_path / "config.yaml")


def test_a_trie_cannot_pass_one_word_off_as_two():
    with pytest.raises(ValueError, match="line break"):
        lexica_trie.parse(
            lexica_trie.dump(strings(["cat-dog"]), qu_tile=False).replace(b"-", b"\n")
        )


def test_a_byte_order_mark_is_no_part_of_a_distribution():
    assert distribution.parse("\ufeff# tuned\na 1\n".encode()) == {"a": [1]}
    with pytest.raises(ValueError, match="line 2"):
        distribution.parse("a 1\n\ufeffb 1\n".encode())


def test_blossom_scores_are_in_ascii_digits(tmp_path):
    (make_build(tmp_path, ["cart"], outputs=["blossom"]) / blossom.FILE).write_bytes(
        "cart٣".encode()
    )
    reseal(tmp_path)
    with pytest.raises(BuildError, match="line 1 is not a word followed by scores"):
        blossom.read_words(Build.open(tmp_path))


# Nothing below is timed. The inputs are so large that quadratic work would stall the suite.


def test_numbers_between_no_break_spaces(read):
    line = "a " + "1\u00a0" * 90 + "x"
    assert read(line) == [line]


def test_a_cell_full_of_spaces(read):
    rows = f"cat;1{' ' * LONG}x\n" * 10
    assert read(f"word;note\n{rows}") == ["cat"]


def test_one_very_long_row(read):
    rows = "cat,1\n" * 20_000
    assert read(f"word,count\n{rows}dog,2{',' * LONG}\n") == ["cat", "dog"]
    with pytest.raises(SourceError, match="line 20002: 40,001 cells"):
        read(f"word,count\n{rows}dog{',x' * 40_000}\n")
    with pytest.raises(SourceError, match="line 1: 40,001 cells"):
        read(f"word{',x' * 40_000}\n{rows}", column="word")


def test_records_that_each_have_their_own_keys(read):
    thesaurus = {f"w{n}": {f"like{n}": 1} for n in range(30_000)}
    assert read(json.dumps(thesaurus)) == list(thesaurus)
    with pytest.raises(SourceError, match="share no key"):
        read(json.dumps(list(thesaurus.values())))


@pytest.mark.parametrize("junk", ['"\\', "a:"])
def test_a_program_with_long_runs(read, junk):
    assert read(f'pets = ["cat"]\n{junk * 100_000}') == ["cat"]


def test_edict_with_open_brackets(read):
    assert read(f"{'(' * 1_000_000} /x/\nねこ /cat/\n", format="edict") == ["ねこ"]


def test_hunspell_with_long_runs():
    word = "a" + " " * 1_000_000 + "b"
    affixes = parse_affixes(Member("aff", b""))
    stems = parse_stems(Member("dic", f"1\n{word}   po:noun".encode()), affixes)
    assert stems == [(word, frozenset())]
    with pytest.raises(SourceError, match=r"line 2: .* open bracket"):
        parse_affixes(Member("aff", b"SFX A Y 1\nSFX A 0 s " + b"[" * 1_000_000))


def test_a_verdict_store_reads_the_same_after_it_is_tidied(tmp_path):
    store, empty = tmp_path / "verdicts.tsv", store_format.render(store_format.Contents())
    store.write_text(f"{empty}# Wordkiln verdicts, format 2\n")
    assert store_format.render(store_format.read(store)) == empty
    row = ['a"b', store_format.SECTIONS[0], *[""] * 6, store_format.WAYS[0], "2026-01-01"]
    store.write_text(empty + "\t".join(row) + "\n")
    with pytest.raises(SourceError, match="not one word"):
        store_format.read(store)


def test_a_column_name_with_an_open_quote_does_not_break_the_stores_header(tmp_path):
    store = tmp_path / "verdicts.tsv"
    store.write_text("\t".join(store_format.COLUMNS) + '\t"mine\n')
    store.write_text(store_format.render(store_format.read(store)))
    assert store_format.read(store).added_columns == ["mine"]
