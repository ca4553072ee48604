"""Wiktionary, as the JSON Lines of Wiktextract: one record for each word and part of speech."""

import bz2
import gzip
import json
import lzma
import zlib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.sources import Batch, Reading
from wordkiln.sources.parsers.wiktextract_records import (
    INSULTING,
    MALFORMED,
    PLAIN,
    UNUSUAL,
    Record,
    short_definition,
    understand,
)

LICENCE = "CC BY-SA 4.0"
CREDIT = "Wiktionary, by its contributors, as extracted by Tatu Ylonen's Wiktextract"

MAX_BYTES = 64 << 30  # unpacked; a raw dump of every language is about a third of it
MAX_LINE_BYTES = 32 << 20
_RECORDS_IN_A_BATCH = 5_000
_LINES_TO_SURVEY = 50_000  # for the languages that a file has
_OPENERS: dict[bytes, Callable[..., Any]] = {
    b"\x1f\x8b": gzip.open,
    b"\xfd7": lzma.open,
    b"BZ": bz2.open,
}
_SCHEMA = pa.schema(
    {
        "entry": pa.string(),
        "lemmas": TYPES["list"],
        "inflected": TYPES["flag"],
        "parts_of_speech": TYPES["list"],
        "definition": TYPES["text"],
        "_doubtful": TYPES["flag"],
        "_senses": pa.int32(),
    }
)
_FETCH_AGAIN = "fetch the .jsonl file from kaikki.org again, or correct `format`"


def read_file(path: Path, reading: Reading) -> Iterator[Batch]:
    """Labels and second-best definitions come last, as they depend on all of a word's records."""
    records, batches = _records(path, reading), []
    labelled: dict[str, Counter[str]] = defaultdict(Counter)  # how many senses have each label
    reserves: dict[int, dict[str, str]] = {UNUSUAL: {}, INSULTING: {}}
    while some := list(islice(records, _RECORDS_IN_A_BATCH)):
        for word, sense in ((record.word, sense) for record in some for sense in record.senses):
            if sense.labels:
                labelled[word].update(sense.labels)
            if sense.fitness != PLAIN and sense.gloss and not sense.lemmas:
                reserves[sense.fitness].setdefault(word, short_definition(sense.gloss))
        columns = zip(*(row for record in some for row in _rows(record)), strict=True)
        batches.append(pa.table(list(columns), schema=_SCHEMA))
        yield batches[-1].drop_columns("_senses")
    for definitions in reserves.values():
        yield _table(definitions, "definition", TYPES["text"])
    rows = pa.concat_tables([_SCHEMA.empty_table(), *batches])
    yield _table(_labels(rows, labelled), "labels", TYPES["list"])


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    word, part, senses, forms = record
    parts = [part] if part else []
    lemmas = list(dict.fromkeys(lemma for sense in senses for lemma in sense.lemmas))
    inflected = all(sense.lemmas for sense in senses)
    plain = [sense for sense in senses if sense.fitness == PLAIN]
    gloss = next((sense.gloss for sense in plain if sense.gloss and not sense.lemmas), "")
    is_doubtful = inflected and all(sense.fitness == UNUSUAL for sense in senses)
    yield word, lemmas, inflected, parts, short_definition(gloss) or None, is_doubtful, len(senses)
    for form in forms:
        yield form, [word], True, parts, None, False, 0


def _labels(rows: pa.Table, labelled: dict[str, Counter[str]]) -> dict[str, list[str]]:
    """The labels of words, and those that a mere form shares with all its lemmas."""
    words = _about(rows, pa.array(list(labelled), pa.string())).group_by("entry", use_threads=False)
    labels = {
        row["entry"]: found
        for row in words.aggregate([("_senses", "sum")]).to_pylist()
        if (found := _earned(labelled[row["entry"]], row["_senses_sum"]))
    }
    has_labels = pc.is_in(pc.list_flatten(rows["lemmas"]), pa.array(list(labels), pa.string()))
    forms = rows["entry"].take(pc.list_parent_indices(rows["lemmas"]).filter(has_labels))
    inherited: dict[str, list[str]] = {}
    for batch in _about(rows, forms.unique()).select(["entry", "lemmas", "inflected"]).to_batches():
        for form, lemmas, is_inflected in zip(*batch.to_pydict().values(), strict=True):
            for theirs in [labels.get(lemma, []) for lemma in lemmas] if is_inflected else [[]]:
                inherited[form] = [x for x in inherited.get(form, theirs) if x in theirs]
    for form, theirs in inherited.items():
        labels[form] = list(dict.fromkeys([*labels.get(form, ()), *theirs]))
    return labels


def _earned(counts: Counter[str], senses: int) -> list[str]:
    """A word offends if most of its senses do, but is archaic only if they all are."""
    return [
        label
        for label, count in counts.items()
        if count == senses or (label in WITHHELD_LABELS and 2 * count > senses)
    ]


def _about(rows: pa.Table, words: pa.Array) -> pa.Table:
    return rows.filter(pc.is_in(rows["entry"], words))


def _table(by_entry: dict[str, Any], fact: str, kind: pa.DataType) -> pa.Table:
    entries = pa.array(list(by_entry), pa.string())
    return pa.table({"entry": entries, fact: pa.array(list(by_entry.values()), kind)})


def _records(path: Path, reading: Reading) -> Iterator[Record]:
    if not (code := reading.source.lang_code or reading.language_code):
        raise SourceError(f"source {reading.name}: say which language to read, as `lang_code: de`")
    quoted, languages = json.dumps(code).encode(), Counter[str]()
    for number, line in _lines(path):
        is_surveyed = number <= _LINES_TO_SURVEY and code not in languages
        # Most of a raw dump is in other languages, and need not be parsed.
        if not is_surveyed and quoted not in line and line[-3:].rstrip().endswith(b"}"):
            continue
        try:
            raw = json.loads(line)
            language = raw.get("lang_code")  # A redirect has none.
            languages.update([language] if isinstance(language, str) else [])
            record = understand(raw) if language == code else None
        except MALFORMED:
            raise SourceError(
                f"{path}, line {number}: not one whole Wiktextract record; {_FETCH_AGAIN}"
            ) from None
        if record:
            yield record
    if not languages:
        raise SourceError(f"{path} has no record with a lang_code; {_FETCH_AGAIN}")
    if code not in languages:
        commonest = ", ".join(ascii(found)[1:-1] for found, _ in languages.most_common(12))
        raise SourceError(
            f"{path} has no word in the language {code!r}, but has {commonest}; set `lang_code` "
            f"in the source {reading.name} to one of those, or use another file"
        )


def _lines(path: Path) -> Iterator[tuple[int, bytes]]:
    number = size = 0
    try:
        with _opened(path) as file:
            while line := file.readline(MAX_LINE_BYTES):
                number, size = number + 1, size + len(line)
                if size > MAX_BYTES:
                    raise SourceError(
                        f"{path} is over {MAX_BYTES >> 30} GiB unpacked, the limit for "
                        "Wiktextract; use the file of one language"
                    )
                if not line.isspace():
                    yield number, line
    except (OSError, EOFError, zlib.error, lzma.LZMAError) as error:
        raise SourceError(
            f"{path} cannot be read after line {number} ({error}); {_FETCH_AGAIN}"
        ) from None


def _opened(path: Path) -> IO[bytes]:
    with path.open("rb") as file:
        opener = _OPENERS.get(file.read(2), open)
    stream: IO[bytes] = opener(path, "rb")
    return stream
