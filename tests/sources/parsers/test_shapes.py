"""Lists as people keep them: in programs, databases, glossaries and other tools' formats."""

import json
import sqlite3

import pandas as pd
import pytest

from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources.word_length import MAX_WORD

PETS = ["cat", "dog", "hen", "emu"]


def database(script):
    connection = sqlite3.connect(":memory:")
    connection.executescript(script)
    return connection.serialize()


PROGRAMS = {
    "rows.js": 'const pets = [\n  "cat", "dog",\n  "hen", "emu",\n];\n',
    "one line.py": 'pets = ["cat","dog","hen","emu"]\n',
    "typed.ts": """
        import { pick } from "./random"; // it's ["no", "list"]
        export const PETS: readonly string[] = ['cat', /* 'yak', */ `dog`, "h\\u0065n", 'emu']
        export const any = () => PETS[pick(PETS["length"])].replace(/["']/, "-");""",
    "tuple.py": '"""My [own] pets."""\nPETS: tuple = (\n"cat", # 1st\n"dog", u"hen", "emu")',
    "set.py": "import os\nPETS = frozenset({'cat', 'dog', 'hen', 'emu'})\nprint('a', 'b')\n",
    "split.py": 'PETS = """cat dog\nhen emu\n""".split()\n',
    "split.js": "var pets = 'cat,dog,hen,emu'.split(',');",
    "default.mjs": "export default [\n'cat',\n'dog',\n'hen',\n'emu'\n]",
    "module.js": "module.exports = { version: 2, words: ['cat', 'dog', 'hen', 'emu'] }",
    "function.js": "function pets() { return ['cat', 'dog', 'hen', 'emu']; }",
    "records.js": "let a = [{word: 'cat', n: f(1)}, {word: 'dog'}, {word: 'hen'}, {word: 'emu'}]",
    "counts.py": "counts = {'cat': 1_000, 'dog': 2.5, 'hen': 3, 'emu': 1}",
    "exported.js": "const a = ['cat', 'dog', 'hen', 'emu']\nexports.a = a\nlet n = a.length + 1",
    "const.ts": "const a: Readonly<Set<string>> = new Set(['cat', 'dog', 'hen', 'emu']) as Pets",
    "Set.java": 'Set<String> a = new HashSet<>(Arrays.asList("cat", "dog", "hen", "emu"));',
    "pets.dart": "const a = <String>['cat', 'dog', 'hen', 'emu'];",
    "pets.rb": "A = ['cat', 'dog', 'hen', 'emu'].freeze\t\nputs 1 if b && A && c",
    "repr.txt": "['cat', 'dog', 'hen', 'emu']",
    "Pets.java": 'class Pets { static String[] ALL = {"cat", "dog", "hen", "emu"}; }',
    "pets.go": 'package pets\nvar all = []string{"cat", "dog", "hen", "emu"}',
    "pets.rs": 'pub const ALL: [&str; 4] = ["cat", "dog", "hen", "emu"];',
    "Pets.kt": 'val all = listOf("cat", "dog", "hen", "emu")',
    "pets.php": "<?php\n$all = array('cat', 'dog', 'hen', 'emu');",
}


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_an_array_in_source_code_is_known_by_its_content(read, name, encoding):
    assert read(PROGRAMS[name].encode(encoding), name) == PETS
    assert read(PROGRAMS[name].encode(encoding), "download") == PETS


def test_top_is_of_all_the_arrays_together(read):
    assert read('A = [\n"cat",\n"dog",\n]\nB = [\n"hen",\n"emu",\n]\n', top=3) == PETS[:3]
    counted = 'A = {\n"cat": 9,\n"dog": 70,\n}\nB = {\n"hen": 8,\n"emu": 60,\n}\n'
    with pytest.raises(SourceError, match="has the arrays A, B; set `column`"):
        read(counted, "counts.py", top=1)
    assert read(counted, "counts.py", top=1, column="B") == ["emu"]


@pytest.mark.parametrize(
    "program",
    [
        'BAD = "ice cream,hot dog".split(",")',
        "BAD = 'ice cream | hot dog'.split('|')",
        'BAD = """\nice cream\nhot dog\n""".splitlines()',
        'const BAD = "ice cream\\nhot dog".split("\\n");',
        "const BAD = `ice cream,  hot dog`.trim().split(/,\\s*/);",
    ],
)
def test_a_string_is_split_where_the_program_splits_it(read, program):
    assert read(program) == ["ice cream", "hot dog"]


@pytest.mark.parametrize(
    "program",
    [
        'BAD = ["cat"] + ["fish"]',
        'BAD = (["cat"]\n + ["fish"])',
        'BAD = {"cat"} | load()',
        'BAD = ["cat"]\nBAD += "fish", "eel"',
        'BAD = ["cat"]\nBAD.append("fish")',
        'BAD = ["cat"]\nfor w in more: BAD.extend(w)',
        'BAD = ["cat"]\nBAD = ["fish"]',
        'BAD = ["cat"]\nSAME = BAD\nSAME.append("fish")',
        'BAD = {"a": ["cat"]}\nBAD["a"].append("fish")',
        'const BAD = {words: ["cat"]};\nBAD.words.push("fish");',
        'BAD = ["cat", "dog"]\ndel BAD[0]',
        'BAD = ["cat"] if strict else ["fish"]',
        'BAD = [w + "s" for w in ["cat", "fish"]]',
        'BAD = "cat fish eel".split(" ", 1)',
        'BAD = "cat".split() + "fish".split()',
        'const BAD = ["cat"];\nBAD.push("fish");',
        'const BAD = ["cat"];\nBAD[1] = "fish";',
        'const BAD = ["cat", "fish"]\n  .filter((w) => w.length > 3);',
        'const BAD = {words: ["cat"].concat(more)};',
        'const BAD = [{word: "cat"}, {word: fish}];',
        'const A = ["cat"];\nA.push("eel");\nconst BAD = [...A, "fish"];',
        'A = ["cat"]\nA = ["eel"]\nBAD = [*A, "fish"]',
        "$BAD = ['cat'];\n$BAD[] = 'fish';",
    ],
)
@pytest.mark.parametrize("settings", [{}, {"column": "BAD"}])
def test_a_program_that_computes_its_list_is_refused(read, program, settings):
    with pytest.raises(SourceError, match=r"line \d: .* save the list as data"):
        read(program, **settings)


@pytest.mark.parametrize("spread", ["...", "*"])
def test_an_array_may_spread_another(read, spread):
    assert read(f"A = ['cat', 'dog'];\nB = [{spread}A, 'hen', 'emu'];", column="b") == PETS


def test_a_literal_can_be_chosen_from_a_program_that_computes_others(read):
    program = "const a0=['cat','dog'];\n"
    program += "".join(f"const a{n + 1}=[...a{n},...a{n}];\n" for n in range(3000))
    with pytest.raises(SourceError, match=r"line \d+: .* The limit is .* set `column`"):
        read(program)
    with pytest.raises(SourceError, match="The limit is"):
        read(program, column="a3000")
    assert read(program, column="a0") == PETS[:2]


def test_arrays_of_one_word_a_line_are_all_read(read, notes):
    assert read('A = [\n"cat",\n"dog",\n]\nB = [\n"hen",\n"emu",\n]\n') == PETS
    assert "the arrays A, B are all read" in notes[0]
    assert read('let all = {\na: [\n"cat",\n"dog"\n],\nb: [\n"hen",\n"emu"\n]}') == PETS


@pytest.mark.parametrize(
    ("program", "message"),
    [
        ('pets = ["cat",\n open("made", "w").name]', "line 2: .* never run"),
        ('pets = ["cat",\n"dog" "hen"]', "line 2: .* commas between"),
        ('pets = ["cat",\n"dog,\n"hen"]', "line 2: .* in quotes"),
        ('const pets = ["cat", ...more]', "line 1: .* never run"),
        ('\nconst pets = ["cat", "dog",\n"he', "line 3: the list is cut short"),
    ],
)
def test_only_whole_literal_arrays_are_read(read, program, message):
    with pytest.raises(SourceError, match=message):
        read(program)


@pytest.mark.parametrize(
    "text",
    [
        "CAT a small pet [n -S]\nDOG a loyal, noisy pet [n -S]\n",
        "cat - a small pet\ndog - a loyal, noisy pet\n",
        "cat - a small pet\ndog - a loyal, noisy pet\n".replace(" ", "\u00a0"),
        "word: meaning\ncat: a small pet\ndog: a loyal, noisy pet\n",
        "cat    a small pet\ndog    a loyal, noisy pet\n",
        "Pets, with definitions.\n\ncat\ta small pet\ndog\ta loyal, noisy pet\n",
        "word,definition\ncat,a small pet\ndog,a loyal, noisy pet\n",
        "- cat = a small pet\n- dog = a loyal, noisy pet\n",
    ],
)
def test_a_definition_after_the_word(facts, text):
    found = {word.lower(): known["definition"] for word, known in facts(text).items()}
    assert found == {"cat": "a small pet", "dog": "a loyal, noisy pet"}


def test_a_tournament_list_gives_parts_of_speech(facts):
    assert facts("DOG a pet [n -S] / to follow [v DOGGED]\nDOGS <dog=n> [n]\nEMU\n") == {
        "DOG": {"definition": "a pet / to follow", "parts_of_speech": ["noun", "verb"]},
        "DOGS": {"definition": "dog", "parts_of_speech": ["noun"]},
        "EMU": {},
    }


@pytest.mark.parametrize("phrase", ["big deal", "son of a gun", "BIG DEAL", "I told you so"])
def test_a_phrase_is_no_definition(read, phrase):
    assert read(f"{phrase}\n") == [phrase]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word,definition\napple,a fruit; a tree\npear,a fruit; a tree\n", ["apple", "pear"]),
        ("apple,a fruit; a tree\npear,a fruit; a tree\n", ["apple", "pear"]),
        ("word;definition\napple;a fruit, a tree\npear;a fruit, a tree\n", ["apple", "pear"]),
        ("word,tags\napple,red|green\npear,soft|green\n", ["apple", "pear"]),
        ('word,note\napple,"a fruit;\nred, or green"\npear,x\n', ["apple", "pear"]),
        ('```json\n["apple", "pear"]\n```\n', ["apple", "pear"]),
        ('{"word":{"0":"apple","1":"pear"},"count":{"1":7}}', ["apple", "pear"]),
        ("- apple\n- pear\n", ["apple", "pear"]),
        ('{"word":{"0":"apple","1":"pear"},"count":{"0":5,"1":7}}', ["apple", "pear"]),
        ('{"apple":"a fruit","bank":["shore","lender"],"cat":"a pet"}', ["apple", "bank", "cat"]),
        ('{"description": "Fruit", "fruits": ["apple", "pear"]}', ["apple", "pear"]),
        ('{"4": ["pear"], "5": ["apple"]}', ["pear", "apple"]),
        ('{"a": ["apple"], "p": ["pear"]}', ["apple", "pear"]),
    ],
)
def test_shapes_that_could_pass_for_others(read, text, expected):
    assert read(text) == expected


@pytest.mark.parametrize("orient", ["columns", "index", "split", "table", "records"])
@pytest.mark.parametrize("by_word", [False, True])
def test_the_json_that_pandas_writes(facts, orient, by_word):
    frame = pd.DataFrame({"word": ["apple", "pear"], "count": [90, 10]})
    frame = frame.set_index("word", drop=orient != "records") if by_word else frame
    expected = {"apple": {"frequency": 8.95}, "pear": {"frequency": 8.0}}
    assert facts(frame.to_json(orient=orient)) == expected


@pytest.mark.parametrize("orient", ["index", "split", "records"])
def test_a_series_that_pandas_writes(read, orient):
    assert read(pd.Series(PETS).to_json(orient=orient)) == PETS


@pytest.mark.parametrize(
    ("content", "expected", "note"),
    [
        ('{"answers":["apple"],"words":["cigar"]}', ["cigar"], "and not answers; set `column`"),
        ('{"pets": ["cat"], "by": "me"}', ["cat"], "the list under pets is read; to confirm"),
        ('[{"word":"apple"},{"wrod":"plum"}]', ["apple"], "item 2: nothing is under 'word'"),
        ("word,meaning\ncat,a pet\n,a bird\n", ["cat"], "line 3: nothing is under 'word'"),
        ("cat,word,dog,hen\n", [], "line 1: this is taken for a header"),
        (f"cat\n{'a' * 7000}\n{'b' * MAX_WORD}\n", ["cat", "b" * MAX_WORD], "line 2: 'aaaaa"),
        (json.dumps(["cat", "é" * (MAX_WORD + 1)]), ["cat"], f"{MAX_WORD} characters at most"),
    ],
    ids=range(7),
)
def test_what_is_left_out_is_noted(read, notes, content, expected, note):
    assert read(content) == expected
    assert note in notes[0]


@pytest.mark.parametrize(
    "text",
    [
        *(
            f"Word,{name}\ncat,3\nof,2\nthe,1\nzebra,4\n"
            for name in ("Frequency Rank", "freq_rank", "Rank No.", "FreqRank", "Order")
        ),
        "word frequency rank\ncat 3\nof 2\nthe 1\nzebra 4\n",
        "id,word\n7,the\n30,of\n12,zebra\n",
        "word,length\nthe,3\nof,2\nzebra,5\n",
        "word,Year added\nthe,1999\nof,1950\nzebra,2020\n",
        "the 3\nof 2\nzebra 5\n",
        'word,count\nof,"1,200"\nand,35\nthe,"90,000"\n',
        'of,"1,200"\nand,35\nthe,"90,000"\n',
    ],
)
def test_top_ranks_only_by_ranks_and_counts(read, text):
    assert read(text, top=2) == ["the", "of"]


def test_a_database(facts):
    content = database("""
        CREATE TABLE scores (player, points);
        CREATE TABLE "my words" (id INTEGER PRIMARY KEY, word TEXT UNIQUE, count, picture, note);
        CREATE VIEW endless AS WITH n(word) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT * FROM n;
        INSERT INTO "my words" (word, count, picture) VALUES ('dog', 9, x'ff'), ('cat', 1.0, NULL);
    """)
    assert [*facts(content).items()] == [("dog", {"frequency": 8.95}), ("cat", {"frequency": 8.0})]


def test_a_word_stored_as_a_blob_is_read_or_left_to_be_counted_as_lost(read):
    content = database("CREATE TABLE t (word); INSERT INTO t VALUES ('cat'), (x'646f67'), (x'ff')")
    assert read(content) == ["cat", "dog", "\ufffd"]


def test_a_json_string_of_words(read):
    content = '{"English": "OTTER, MAPLE", "German": "FUCHS AHORN"}'
    assert read(content, column="English") == ["OTTER", "MAPLE"]
    assert read(content, column="German") == ["FUCHS", "AHORN"]
    assert read('{"version": "2", "words": "ice cream,cat"}') == ["ice cream", "cat"]
    assert read('{"words": "what is said", "cat": "a pet"}') == ["words", "cat"]


def test_a_scored_crossword_list(facts, notes):
    content = "ice cream;50\nOTTER;20\nOTTER;60\nx-ray;40\nrock 'n' roll;45\nicecream;50\n"
    assert facts(content, phrases="join") == {
        "icecream": {},
        "OTTER": {},
        "xray": {},
        "rocknroll": {},
    }
    assert "`columns: {score: 2}`" in notes.pop()
    assert facts(content, phrases="join", columns={"score": "2"})["icecream"] == {"score": 50}
    (note,) = notes
    assert "'otter' has the score 20 and also 60" in note and "like this: 1)" in note


@pytest.mark.parametrize(
    "content", ["ice cream;\ncat;20\ndog;30\n", "word count\nice cream\ncat 20\ndog 30\ncat 9\n"]
)
def test_a_phrase_to_be_joined_is_not_taken_for_a_title(read, content):
    assert read(content, phrases="join") == ["icecream", "cat", "dog"]


def test_a_form_beside_its_lemma_is_inflected(facts):
    content = "goose\tgeese\nsee\tsaw\nsaw\tsaws\n\temu\n"
    found = facts(content, column="2", columns={"lemmas": "1"})
    inflected = {word: known.get("inflected") for word, known in found.items()}
    assert inflected == {"geese": True, "saw": False, "saws": True, "emu": None}


def test_a_database_in_use_is_not_read_without_its_latest_words(tmp_path, read):
    path = tmp_path / "open.db"
    connection = sqlite3.connect(path)
    connection.executescript(
        "PRAGMA journal_mode = WAL; CREATE TABLE t (word); INSERT INTO t VALUES ('cat');"
    )
    reading = reading_of("mine", {"path": str(path)})
    with pytest.raises(SourceError, match=r"still in open\.db-wal; close the program"):
        reading.fingerprint()
    connection.close()
    assert reading.fingerprint()
    assert read(path.read_bytes()) == ["cat"]


COMBINED = """\
# A keyboard's list
dictionary=main:en,locale=en,description=English, more or less,version=54
 word=km,f=155,flags=abbreviation,originalFreq=155
 word=the,f=222,flags=,originalFreq=222
  bigram=other,f=1
 word=im,f=90,not_a_word=true
  shortcut=I'm,f=whitelist
 word=darn,f=100,flags=,possibly_offensive=true
 word=heck,f=0
"""


def test_an_android_list(facts, read, notes):
    rude = {"labels": ["offensive"]}
    expected = {"km": {"labels": ["abbreviation"]}, "the": {}, "darn": rude, "heck": rude}
    assert facts(COMBINED) == expected
    assert read(COMBINED, top=2) == ["the", "km"]
    assert notes == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("3\ncat/S\ndog/S\nmice\n", "Hunspell .* `hunspell: .*list`"),
        ("3\ncafé/S\ndog/S\nmice\n".encode("latin-1"), "Hunspell"),
        ("SET UTF-8\nSFX S Y 1\nSFX S 0 s .\n", "Hunspell"),
        (b"\x80\x04\x95\x0a", "a Python pickle"),
        (b"\x28\xb5\x2f\xfd\x04", "Zstandard"),
        (b"\xff\x01\0\0\0\x02\x03", "binary data"),
        ("-- dump\nCREATE TABLE words (word);\n", "this is SQL"),
        (b"SQLite format 3\0" + b"\xff" * 200, "no readable SQLite database"),
        ("pear\r\n".encode("utf-16") + b"darn\n", "line 2: not UTF-16-LE; retype it"),
        ("\ufeffгруша\n".encode("utf-16-be") + "блин\n".encode(), "line 2: not UTF-16-BE"),
        (b"darn\r\n" * 99 + "pear\r\n".encode("utf-16-le"), "line 100: .* mixes UTF-8 and UTF-16"),
    ],
    ids=range(11),
)
def test_a_shape_that_is_known_and_not_read_is_named(read, content, message):
    with pytest.raises(SourceError, match=message):
        read(content, "list.dic")


@pytest.mark.parametrize("words", [["猫", "天上"], ["ਪਾਣੀ", "ਘਰ"], ["cat", "кот"], ["cat", "ねこ"]])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf16_with_no_last_line_end_is_not_taken_for_a_mixture(read, words, encoding):
    assert read(("\ufeff" + "\n".join(words)).encode(encoding)) == words
