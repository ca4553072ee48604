"""A list gives the same entries however its author saved it, or an error that names the cause."""

import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources.entries import read_entries
from wordkiln.sources.parsers import archive, decoding


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in files.items():
            packed.writestr(name, content)
    return buffer.getvalue()


def tarred(files):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w") as packed:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def parquet(**columns):
    buffer = io.BytesIO()
    pq.write_table(pa.table(columns), buffer)
    return buffer.getvalue()


PLAIN = b"cat\ndog\n"
CAT_AND_DOG = {
    "stray spaces and line ends.txt": "cat \r\n\r\n\tdog",
    "old Mac line ends.txt": "cat\rdog\r",
    "Unicode line ends.txt": "cat\u2028dog\x1a",
    "mark.txt": "\ufeffcat\ndog\n",
    "two files with marks joined.txt": "\ufeffcat\n\ufeffdog\n",
    "Notepad.txt": "cat\r\ndog\r\n".encode("utf-16"),
    "no mark.txt": "cat\r\ndog\r\n".encode("utf-16-be"),
    "no mark, little-endian.txt": "c\u00adat\ndog".encode("utf-16-le"),
    "utf-32.txt": "cat\ndog\n".encode("utf-32"),
    "comments.txt": "#!comment: top\ncat\n#\ndog # pet, friend\n",
    "quoted.txt": '"cat"\n"dog"\n"dog"\n',
    "source code.txt": "'cat',\n'dog',\n",
    "soft hyphen.txt": "c\u00adat\ndog\u200b\n",
    "counts.txt": "cat 23000000000\ndog\t1e-5\n",
    "counts with commas.txt": "cat 1,234\ndog 5,678\n",
    "uniq.txt": "     12 cat\n      3 dog\n",
    "numbered.txt": "1. cat\n2. dog\n",
    "headed counts.txt": "word count\ncat 12\ndog 3\n",
    "semicolons.txt": "word;count\ncat;3\ndog;1,5\n",
    "commas.csv": 'Count,Word\n"1,234",cat\n5, dog\n',
    "bars.csv": "word|gloss\ncat|a pet, small\ndog|another\n",
    "declared.csv": "sep=;\nword;n\ncat;1\ndog;2\n",
    "one column.csv": "Word\ncat\ndog\n",
    "title.csv": "My pets,\n\nword,count\ncat,3\n,\ndog,1\n",
    "title over one column.csv": "My pets\nword\ncat\ndog\n",
    "title and no header.csv": "My pets\ncat,3\ndog,1\n",
    "foreign header.csv": "Tier;Anzahl\ncat;3\ndog;1\n",
    "first count missing.csv": "cat,\ndog,1\n",
    "first count failed.csv": "cat,#DIV/0!\ndog,1\n",
    "total.csv": "word,count\ncat,3\ndog,1\nTotal,4\n",
    "joined.csv": "word,count\ncat,3\nword,count\ndog,1\n",
    "cell of two lines.csv": 'word,gloss\ncat,"a\npet"\ndog,friend\n',
    "lone quote.tsv": 'word\tnote\ncat\t"small\ndog\tbig\n',
    "title of one word.csv": "Pets\n\nword\ncat\ndog\n",
    "title like a row.csv": "Version,3\nword,count\ncat,1\ndog,2\n",
    "few counts.txt": "cat\t3\ndog\ndog\n",
    "nested.json": '{"status": "ok", "data": {"words": ["cat", "dog"]}}',
    "by column.json": '{"word": ["cat", "dog"], "count": [1, 2]}',
    "array.json": '["cat", "dog"]',
    "object.json": '{"cat": 1, "dog": 1}',
    "glossary.json": '{"cat": {"gloss": "pet"}, "dog": {"gloss": "pet"}}',
    "wrapped.json": '{"version": 2, "words": ["cat", "dog"]}',
    "records.json": '[{"id": 1, "word": "cat"}, {"id": 2, "word": "dog"}]',
    "pairs.json": '[["cat", 3], ["dog", 1]]',
    "lines.jsonl": '{"word": "cat"}\n\n{"word": "dog"}\n',
    "json by another name.txt": '["cat", "dog"]',
    "book.xlsx": workbook(
        Notes=[["By me"]], Pets=[["My pets"], [], ["Word", "n"], ["cat", 1], ["dog", 2]]
    ),
    "table.parquet": parquet(n=[1, 2, 3], word=["cat", None, "dog"]),
    "list.gz": gzip.compress(PLAIN),
    "list.xz": lzma.compress(PLAIN),
    "list.bz2": bz2.compress(PLAIN),
    "list.csv.gz": gzip.compress(b"word\ncat\ndog\n"),
    "list.zip": zipped({"README.md": "hello", "__MACOSX/._a": "x", "lists/a.txt": PLAIN}),
    "list.tar.gz": gzip.compress(tarred({"a.txt.xz": lzma.compress(PLAIN)})),
    "book.zip": zipped({"a.xlsx": workbook(Pets=[["cat"], ["dog"]])}),
}  # fmt: skip


@pytest.mark.parametrize("name", CAT_AND_DOG)
def test_every_shape_gives_the_same_entries(read, name):
    assert read(CAT_AND_DOG[name], name) == ["cat", "dog"]


@pytest.mark.parametrize(
    ("content", "name", "expected"),
    [
        ("cafe\u0301\ncaf\u00e9\n", "a.txt", ["café"]),
        ("ice cream\ncat\n", "a.txt", ["ice cream", "cat"]),
        ("catch 22\ncat\ndog\n", "a.txt", ["catch 22", "cat", "dog"]),
        ("word\ncat\n", "a.txt", ["word", "cat"]),
        ("cat\nword\n", "a.csv", ["cat", "word"]),
        ('word\n"dog\nemu\n', "a.csv", ['"dog', "emu"]),
        ("word,9\ntotal,2\n", "a.csv", ["word", "total"]),
        ("cat,\ndog,many\nemu,4\nfox,5\n", "a.csv", ["cat", "dog", "emu", "fox"]),
        ("big deal\nice cream\ncat\n", "a.csv", ["big deal", "ice cream", "cat"]),
        ("id,word\n1,cat\n2,dog\n3,total\n", "a.csv", ["cat", "dog", "total"]),
        ("'n'\ncat\ndog\n", "a.txt", ["'n'", "cat", "dog"]),
        ("word,n\nnull,1\nnan,2\nnone,3\nTRUE,4\n", "a.csv", ["null", "nan", "none", "true"]),
        ('{"yak":1,"null":1}', "a.json", ["yak", "null"]),
        ('{"words":1,"null":1}', "a.json", ["words", "null"]),
        (workbook(A=[[True], [False], ["null"]]), "a.xlsx", ["true", "false", "null"]),
    ],
)
def test_words_that_look_like_something_else(read, content, name, expected):
    assert read(content, name) == expected


@pytest.mark.parametrize(
    ("content", "name"),
    [
        ("dog 1e-5\nthe 23000000000\ncat\t12\n", "a.txt"),
        ("the\ncat\ndog\n", "in order.txt"),
        ("1. the\n2. cat\n4. dog\n", "a gap.txt"),
        ("rank\tword\n1\tthe\n2\tcat\n4\tdog\n", "headed ranks.txt"),
        ("the\t2 000\ndog\t900\ncat\t1 000\n", "spaced thousands.txt"),
        ("1 the\n2 cat\n3 dog\n", "ranks.txt"),
        ("word,rank\ndog,30\nthe,1\ncat,7\n", "a.csv"),
        ("1,dog,5\n2,the,900\n3,cat,70\n", "numbered rows.csv"),
        ("word;count\ndog;999,5\nthe;1.234.567\ncat;1.500\n", "German.csv"),
        ('word,count\ndog,999\nthe,"1,234,567"\ncat,"1,500"\n', "English.csv"),
        ("word;count\ndog;999\nthe;1 234 567\ncat;1 500\n", "French.csv"),
        ("word,zipf\ndog,0.125\nthe,7.125\ncat,3.250\n", "fractions.csv"),
        ('{"dog": "1", "the": "30", "cat": "20"}', "a.json"),
        (parquet(word=["dog", "the", "cat"], share=[1.125, 30.0, 2.0]), "a.parquet"),
    ],
)
def test_top_takes_the_most_frequent(read, content, name):
    assert read(content, name, top=2) == ["the", "cat"]


def test_settings_choose_what_is_read(read):
    assert read(b"caf\xe9\ntea\n", encoding="cp1252") == ["café", "tea"]
    assert read("png\n", rot13=True) == ["cat"]
    assert read("en,de\ncat,Katze\n", "a.csv", column="DE") == ["Katze"]
    assert read("cat,Katze\ndog,Hund\n", "a.csv", column="2") == ["Katze", "Hund"]
    assert read("word,a,b\ncat,1,9\ndog,5,2\n", "a.csv", top=1, frequency_column="b") == ["cat"]
    assert read(workbook(A=[["cat"]], B=[["dog"]]), "a.xlsx", sheet="b") == ["dog"]
    assert read('{"nouns": ["cat"], "verbs": ["dig"]}', "a.json", column="verbs") == ["dig"]


def test_a_word_that_is_also_a_heading_costs_no_rows(read):
    assert read("le,det\nde,prep\nmot,nom\nchat,nom\n", "a.csv", column="1")[0] == "le"
    words = {f"w{number}": None for number in range(60)} | {"dog": ["hound"]}
    assert read(json.dumps(words), "a.json") == list(words)


def test_a_guessed_header_is_noted(tmp_path):
    (tmp_path / "a.csv").write_text("dog,many\nemu,4\n")
    request = reading_of("mine", {"path": str(tmp_path / "a.csv")})
    assert read_entries(request).to_pylist() == ["emu"]
    assert "line 1: 'dog, many' is taken for the header" in request.notes[0]


def test_members_are_chosen_by_pattern_and_size(read):
    files = {
        "x/us-words.10": b"a",
        "x/us-words.100": b"b",
        "x/us-names.10": b"c",
        "x/gb-words.35": b"d",
    }
    assert read(tarred(files), member=["*-words.*"], max_size=35) == ["d", "a"]
    assert read(tarred(files), member=["us-names.10", "gb-*"]) == ["d", "c"]


@pytest.mark.parametrize(
    ("content", "name", "settings", "message"),
    [
        (b"tea\r\ncaf\xe9\r\n", "a.txt", {}, r"a\.txt, line 2: .*`encoding: cp1252`"),
        (b"caf\xe9\nteas\n", "also valid UTF-16.txt", {}, "line 1: not UTF-8"),
        ("<html>\nbuy\n".encode("utf-16"), "a.txt", {}, "a web page"),
        ("café\n", "a.txt", {"encoding": "cp1252"}, "is UTF-8.*remove `encoding`"),
        ("<html>\nbuy\nthis\n</html>\n", "a.txt", {}, "a web page"),
        ("\n<!DOCTYPE html>\n", "a.xlsx", {}, "a web page"),
        ("version https://git-lfs.example/spec/v1\n", "a.txt", {}, "git lfs pull"),
        ("{\\rtf1\\ansi\ncat\n}", "a.txt", {}, "rich text"),
        ("cat\n<<<<<<< HEAD\ndog\n", "a.txt", {}, "merge conflict"),
        (b"cat\n\0\0\0\0\0", "a.txt", {}, "line 2: it holds binary data"),
        ("en,de\ncat,Katze\n", "a.csv", {}, r"`column`.*1 \('en'\), 2 \('de'\)"),
        ("word,n\ncat,1\n", "a.csv", {"column": "name"}, "no column is 'name'"),
        ('word,n\n"cat,1\ndog,2\n', "a.csv", {}, "line 2: a quotation mark is never closed"),
        ("cat 1.234\ndog 20\n", "a.txt", {"top": 1}, "line 1: '1.234' may be a fraction"),
        ("word,n\ncat,1\ndog,many\n", "a.csv", {"top": 1}, "line 3: 'dog' has 'many'"),
        ("1 the\n2 cat\n4 dog\n", "a.txt", {"top": 1}, "may be ranks or counts"),
        ('{"pets": ["cat"], "trees": ["oak", "ash"]}', "a.json", {}, "any of pets, trees"),
        ('{"message": "Not Found", "status": "404"}', "a.json", {}, "error message"),
        ("# saved\n<table>\ncat\n", "a.txt", {}, "a web page"),
        ("cat,4,9\ndog,5,2\n", "a.csv", {"top": 1}, "`frequency_column`"),
        ('["cat",\n null]', "a.json", {}, "item 2: null .* put it in quotes"),
        ('["cat",\n dog]', "a.json", {}, "line 2, column 2: not JSON"),
        ('["\\ud800"]', "a.json", {}, "half a character"),
        ("[" * 100_000, "a.json", {}, "nested too deeply"),
        (workbook(A=[["cat"]], B=[["dog"]]), "a.xlsx", {}, "set `sheet`"),
        (b"PAR1 and no more", "a.parquet", {}, "no readable Parquet"),
        (gzip.compress(PLAIN)[:-5], "a.gz", {}, "cannot be unpacked"),
        (zipped({"a": "x", "b": "y"}), "a.zip", {}, "holds a, b; choose the list with `member`"),
        (zipped({"a": "x"}), "a.zip", {"member": ["b"]}, "no member 'b'"),
        (PLAIN, "a.txt", {"member": ["b"]}, "remove `member`"),
        ("cat\n" + "a" * (decoding.MAX_LINE + 1), "a.txt", {}, "line 2: over 100,000 characters"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 40 else "",
)
def test_what_cannot_be_read_is_named(read, content, name, settings, message):
    with pytest.raises(SourceError, match=message):
        read(content, name, **settings)


@pytest.mark.parametrize("pack", [gzip.compress, lambda data: zipped({"a.txt": data})])
def test_the_unpacked_size_is_limited(read, monkeypatch, pack):
    monkeypatch.setattr(archive, "MAX_BYTES", 1 << 20)
    assert read(pack(b"a\n" * 400_000)) == ["a"]
    with pytest.raises(SourceError, match="over 1 MiB unpacked"):
        read(pack(b"a\n" * 600_000))


def test_a_json_line_may_be_long(read):
    words = [f"w{number}" for number in range(decoding.MAX_LINE // 4)]
    assert read(json.dumps(words), "a.json") == words
