"""Word lists and archives. An input's first byte chooses its settings."""

import bz2
import gzip
import io
import json
import lzma
import math
import sqlite3
import tarfile
import zipfile
from collections.abc import Sequence
from importlib import import_module
from itertools import chain, product
from typing import Any

from fuzz import Target
from fuzz.scratch import saved
from wordkiln.config.source import DATABASE_FORMATS, LIST_FORMATS, Source
from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS
from wordkiln.language import normalise
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table

Settings = dict[str, Any]

for _module in ("wordkiln.sources.parsers.list_file", *(LIST_FORMATS | DATABASE_FORMATS).values()):
    import_module(_module)  # now, while atheris is instrumenting

_LIST_SETTINGS: list[Settings] = [
    {},
    {"top": 2},
    {"column": "word"},
    {"column": "1", "frequency_column": "2", "top": 2},
    {"format": "csv"},
    {"format": "csv", "top": 2},
    {"format": "json"},
    {"format": "json", "top": 2},
    *({"encoding": name} for name in ("cp1252", "utf-16", "shift_jis", "utf-7", "utf-8-sig")),
]
_ARCHIVE_SETTINGS: list[Settings] = [{}, {"top": 2}, {"member": ["*.txt"]}, {"max_size": 35}]
_JAPANESE_SETTINGS: list[Settings] = [
    {"format": name, **encoding}
    for encoding in ({}, {"encoding": "shift_jis"}, {"encoding": "utf-7"})
    for name in ("edict", "jmdict")
]
_SHAPE_SETTINGS: list[Settings] = [
    {},
    {"top": 2},
    {"column": "b"},
    *({"format": name} for name in ("code", "glossary", "words", "combined")),
]
_FACT_SETTINGS: list[Settings] = [
    {},
    *({"columns": {fact: "2"}} for fact in (*FACTS, "mine")),
    {"columns": {"frequency": "2"}, "top": 2},
]


def _entries(content: bytes, settings: Settings) -> list[str] | None:
    source = Source.model_validate({"path": str(saved("list", content)), **settings})
    reading = Reading("fuzzed", source)
    try:
        table = read_table(reading)
    except SourceError as error:
        str(error).encode()  # as it will be, into a log
        return None
    "".join(reading.notes).encode()
    table.validate(full=True)
    for fact in FACTS.keys() & table.column_names:
        assert table[fact].type == TYPES[FACTS[fact]], fact
    if "frequency" in table.column_names:
        assert all(map(math.isfinite, table["frequency"].drop_null().to_pylist()))
    entries: list[str] = table["entry"].to_pylist()
    assert all(entry and entry == entry.strip() for entry in entries)
    return entries


def _read(data: bytes, choices: Sequence[Settings]) -> bool:
    settings, content = choices[sum(data[:1]) % len(choices)], data[1:]
    entries = _entries(content, settings)
    if entries and "top" in settings:
        assert len(entries) <= settings["top"]
    is_plain = content.isascii() and not set(content) & set(b"\r\0") and "encoding" not in settings
    if entries and is_plain:
        assert _entries(content.replace(b"\n", b"\r\n"), settings) == entries
    return entries is not None


def _list_seeds() -> list[bytes]:
    texts = {
        (0, 1, 8, 10, 11, 12): ["# pets\ncat \r\n\ndog # pet\nice cream\n", "'cat',\n'dog',\n"],
        (0, 1): ["the 23,000\ncafé\t12\ndog 1e-5\n", '1. "cat"\n2) “dog”\n3: emu\n'],
        (0, 1, 2, 3, 4, 5): [
            'sep=;\nMy list\nword;count\ncat;1.234,5\n"dog";2\nTotal;1.236,5\n',
            'word\trank\tnote\nTRUE\t2\t"a\nb"\ncat\t1\tx\n',
        ],
        (0, 1, 2, 6, 7): [
            '["yak", "caf\\u00e9", 12]',
            '{"yak": 1, "null": 2.5}',
            '{"version": 2, "words": [{"word": "cat", "count": 3}]}',
            '{"word": "cat", "zipf": 1}\n{"word": "dog", "zipf": 2}\n',
            '[["word", "count"], ["cat", 3], ["dog", 4]]',
            '{"cat": {"count": 1}, "dog": {"count": 2}}',
        ],
    }
    pairs = chain.from_iterable(product(*group) for group in texts.items())
    wide = ["cat\ndog\n".encode(name) for name in ("utf-16", "utf-16-be", "utf-32")]
    return [bytes([n]) + text.encode() for n, text in pairs] + [b"\0" + data for data in wide]


def _shape_seeds() -> list[bytes]:
    programs = [
        "// pets\nconst A: string[] = ['cat', `dog`];\nexport const B = ['emu', \"h\\u0065n\"]",
        "B = {'cat': 1_000, 'dog': 2.5}  # counts",
        "let b = [{word: 'cat', n: f(x)}, {word: 'dog'}]",
        'B = """cat\ndog""".split()',
    ]
    others = {
        0: '{"columns": ["word", "count"], "index": [0], "data": [["cat", 3]]}',
        1: '{"word": {"0": "cat", "1": "dog"}, "count": {"0": 5, "1": 7}}',
        2: '{"a": ["cat"], "b": {"4": ["pear"], "5": ["apple"]}}',
        4: "CAT a pet [n -S]\nCATS <cat=n> [n]\ndog - a pet # mine\n",
        5: "cat, 'dog' hen\nemu\n",
        6: "dictionary=main:en\n word=km,f=155,flags=abbreviation\n  bigram=a,f=1\n word=b,f=0\n",
    }
    pairs = [*product((2,), programs), *product((0, 1, 3), programs[1:]), *others.items()]
    return [bytes([n]) + text.encode() for n, text in [*pairs, (0, others[4]), (1, others[6])]]


def _fact_seeds() -> list[bytes]:
    header = "word;Zipf;meaning;POS\ncat;1;a pet;n.  # mine\ndog;0;;"
    return [bytes([n]) + header.encode() for n in range(len(_FACT_SETTINGS))] + [
        b'\0word,count\ncat,"1,200"\ndog,35\nemu,NA\n',
        b"\0  12 cat # mine\n 1e-3 dog\n",
    ]


def _database_seeds() -> list[bytes]:
    database = sqlite3.connect(":memory:")
    database.executescript(
        "PRAGMA page_size = 512; CREATE TABLE t (word TEXT, count); CREATE TABLE b (a);"
        "INSERT INTO t VALUES ('cat', 1.5), ('dog', 2); INSERT INTO b VALUES ('emu'), (x'ff');"
    )
    return [bytes([n]) + database.serialize() for n in range(3)]


def _wiktextract_seeds() -> list[bytes]:
    sense = {"glosses": ["a pet"], "tags": ["slang"], "topics": ["medicine"], "raw_tags": ["a"]}
    records = [
        {"word": "cat", "senses": [sense], "forms": [{"form": "cats", "tags": ["plural"]}]},
        {"word": "cats", "senses": [{"form_of": [{"word": "cat"}], "tags": ["form-of"]}]},
        {"word": "kat", "senses": [{"alt_of": [{"word": "cat"}], "glosses": ["cat"]}], "tags": []},
    ]
    lines = (json.dumps(record | {"lang_code": "en", "pos": "noun"}) for record in records)
    return [b"\0" + "\n".join(lines).encode()]


def _archive_seeds() -> list[bytes]:
    import pyarrow as pa
    import pyarrow.parquet as pq
    from openpyxl import Workbook

    words = b"cat 2\ndog 3\n"
    tarred, table, sheet = io.BytesIO(), io.BytesIO(), io.BytesIO()
    with tarfile.open(fileobj=tarred, mode="w") as tar:
        item = tarfile.TarInfo("café/words.txt")
        item.size = len(words)
        tar.addfile(item, io.BytesIO(words))
    columns = pa.table({"word": ["cat", "dog"], "count": [2.0, 3.0]})
    pq.write_table(columns, table, compression="none", store_schema=False)
    book = Workbook()
    book.worksheets[0].append(["cat", 2])
    book.save(sheet)
    packed = [module.compress(words) for module in (gzip, bz2, lzma)]
    packed += [tarred.getvalue()[:3072], table.getvalue(), sheet.getvalue()]
    packed += [_zipped({"README": b"", "a.txt": packed[0]}, method) for method in (0, 8, 12, 14)]
    return [
        *(bytes([n]) + data for n in (0, 1) for data in packed),
        b"\2" + _zipped({"a.txt": words, "b/c.txt": words}),
        b"\3" + _zipped({"words.10": words, "words.50": words}),
    ]


def _zipped(files: dict[str, bytes], method: int = zipfile.ZIP_STORED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _japanese_seeds() -> list[bytes]:
    edict = (
        "\u3000？？？ /head/\n空売り [からうり(P);カラウリ] /(n) sale/\nヒート・アイランド /heat/\n"
    )
    jmdict = (
        '<?xml version="1.0"?><!DOCTYPE JMdict [<!ENTITY sk "search-only kana form">]><JMdict>'
        "<reb>ネコ</reb><reb>ねご</reb><re_inf>&sk;</re_inf><pos>&n;</pos></JMdict>"
    )
    return [
        *(b"\0" + edict.encode(name) for name in ("utf-8", "euc_jp", "utf-16")),
        b"\1" + jmdict.encode(),
        b"\2" + edict.encode("shift_jis"),
        b"\3" + jmdict.encode("shift_jis"),
        b"\4" + edict.encode("utf-7"),
        b"\5" + jmdict.encode("utf-7"),
    ]


def _saved_lists(data: bytes) -> bool:
    """The words in the input come back the same, and in order, however they are saved."""
    written = normalise(data.decode(errors="ignore")).split()
    words = [word for word in dict.fromkeys(written) if word.isalpha()]
    words = [word for word in words if word not in ("TRUE", "FALSE")]  # Tables put these right.
    if not words:
        return False
    counts = {word: 10 * (len(words) - place) + 1 for place, word in enumerate(words)}
    rising = list(counts.items())[::-1]
    remark = " ".join(filter(str.isprintable, written))
    top = {"top": len(words)}
    ways: list[tuple[str, Settings]] = [
        ("\n".join(words), {}),
        ("".join(f'"{word}",\r\n' for word in words), {}),
        ("".join(f"{word} {count}\n" for word, count in rising), top),
        ("".join(f"{word},{count}\n" for word, count in rising), top),
        ("count;word\n" + "".join(f"{count};{word}\n" for word, count in rising), top),
        ("word\n" + "\n".join(words), {"format": "csv"}),
        ("".join(f"{word}  # {remark}\n" for word in words), {}),
        (f"words = {words!r}", {}),
        (json.dumps(words), {"format": "json"}),
        (json.dumps(dict(rising)), {"format": "json", **top}),
    ]
    for text, settings in ways:
        found = _entries(text.encode("utf-16" if len(data) % 2 else "utf-8"), settings)
        assert found == words, (text, found)
    return True


TARGETS = {
    "lists": Target(
        lambda data: _read(data, _LIST_SETTINGS),
        _list_seeds,
        "word words count rank total TRUE sep= n/a null true NaN 1,234 1.234 1e999 % \\ud800 \\n "
        '\\u0000 "" [] {} [[ ]] “ ” ’ ² ٣ \u00a0 \u200b \ufeff \u2028 \u0301 +2AA-',
    ),
    "shapes": Target(
        lambda data: _read(data, _SHAPE_SETTINGS),
        _shape_seeds,
        '= [ ] { } ( ) ... /* */ // """ ` => : .split() \\u{1F408} \\ud800 return default null '
        "words schema data index name keys word= ,f= - [n] <a=n>",
    ),
    "facts": Target(
        lambda data: _read(data, _FACT_SETTINGS),
        _fact_seeds,
        "count zipf rank note labels million % NA yes - 1e999 1e308 1e-999 1,234 1.234 ٣ [' '] #",
    ),
    "databases": Target(
        lambda data: _read(data, [{}, {"top": 2}, {"sheet": "b"}]), _database_seeds
    ),
    "wiktextract": Target(
        lambda data: _read(data, [{"format": "wiktextract", "lang_code": "en"}]),
        _wiktextract_seeds,
        'null [] {} [[]] 1 true "" \\ud800 \\n "form_of": "glosses": "vulgar" "archaic"',
    ),
    "archives": Target(lambda data: _read(data, _ARCHIVE_SETTINGS), _archive_seeds),
    "japanese": Target(
        lambda data: _read(data, _JAPANESE_SETTINGS),
        _japanese_seeds,
        '<reb> </reb> &sk; &#10; encoding="utf-16" encoding="euc-jp" SYSTEM (P) ・ ゛ +2AA-',
    ),
    "saved-lists": Target(
        _saved_lists,
        lambda: ["cat żółw ねこ".encode(), b"dog word", b'cat = ["a", 12; <p>'],
        "word words count rank total sum nan null true inf e sep version html PK ustar",
    ),
}
