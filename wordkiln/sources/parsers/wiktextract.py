"""Wiktionary, as the JSON Lines of Wiktextract: one record for each word and part of speech."""

import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import grouped
from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.sources import Batches, Reading
from wordkiln.sources.parsers import archive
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

MAX_BYTES = archive.MAX_STREAMED_BYTES
MAX_LINE_BYTES = 32 << 20
_ROWS_IN_A_BATCH = 5_000
_LINES_TO_SURVEY = 50_000  # for the languages that a file has
_FACTS = {
    "entry": pa.string(),
    "lemmas": TYPES["list"],
    "inflected": TYPES["flag"],
    "parts_of_speech": TYPES["list"],
    "definition": TYPES["text"],
    "_doubtful": TYPES["flag"],
}
# Columns from which labels and fallback definitions are chosen, once all records are read.
_EVIDENCE = {
    "senses": pa.int32(),
    "labels": TYPES["list"],
    "fitness": pa.int8(),
    "gloss": pa.string(),
}
_SCHEMA = pa.schema(_FACTS | _EVIDENCE)
_FETCH_AGAIN = "fetch the .jsonl file from kaikki.org again, or correct `format`"


def read_file(path: Path, reading: Reading) -> Batches:
    rows = (row for record in _records(path, reading) for row in _rows(record))
    batches = [_SCHEMA.empty_table()]
    while some := list(islice(rows, _ROWS_IN_A_BATCH)):
        batches.append(pa.table(list(zip(*some, strict=True)), schema=_SCHEMA))
        yield batches[-1].select(list(_FACTS))
    everything = pa.concat_tables(batches)
    # The first definition that is yielded for a word is the one that it gets.
    for fitness in (UNUSUAL, INSULTING):
        reserves = everything.filter(pc.equal(everything["fitness"], fitness))
        yield pa.table({"entry": reserves["entry"], "definition": reserves["gloss"]})
    labels = _labels_of_words(everything)
    for found in (labels, _labels_of_forms(everything, labels)):
        one_each = grouped(pa.array(found["label"], pa.string()), np.arange(len(found) + 1))
        yield pa.table({"entry": pa.array(found["entry"], pa.string()), "labels": one_each})


def _rows(record: Record) -> Iterator[tuple[object, ...]]:
    word, part, senses, forms = record
    parts = [part] if part else []
    lemmas: list[str] = []
    labels: list[str] = []
    best = None
    for sense in senses:
        lemmas += [lemma for lemma in sense.lemmas if lemma not in lemmas]
        labels += sense.labels
        if sense.gloss and not sense.lemmas and (best is None or sense.fitness < best.fitness):
            best = sense
    inflected = bool(lemmas) and all(sense.lemmas for sense in senses)
    is_doubtful = inflected and all(sense.fitness == UNUSUAL for sense in senses)
    fitness, gloss = (best.fitness, short_definition(best.gloss)) if best else (PLAIN, None)
    definition, reserve = (gloss, None) if fitness == PLAIN else (None, gloss)
    evidence = len(senses), labels, fitness, reserve
    yield word, lemmas, inflected, parts, definition, is_doubtful, *evidence
    for form in forms:
        yield form, [word], True, parts, None, False, 0, None, PLAIN, None


def _labels_of_words(rows: pa.Table) -> pd.DataFrame:
    """Give a word an offensive label if most senses have it, and any other if they all do."""
    marks = _pairs(rows, "labels", "label").value_counts(sort=False).reset_index()
    senses = _about(rows, marks["entry"], "senses").to_pandas().groupby("entry")["senses"].sum()
    share = marks["count"] / marks["entry"].map(senses).astype(int)
    is_earned = (share == 1) | ((share > 0.5) & marks["label"].isin(WITHHELD_LABELS))
    return marks.loc[is_earned, ["entry", "label"]]


def _labels_of_forms(rows: pa.Table, labels: pd.DataFrame) -> pd.DataFrame:
    """Give a word that is only an inflection the labels that all its lemmas share."""
    labelled = pa.array(labels["entry"], pa.string())
    is_labelled = pc.is_in(pc.list_flatten(rows["lemmas"]), labelled)
    forms = rows["entry"].take(pc.list_parent_indices(rows["lemmas"]).filter(is_labelled))
    rows = _about(rows, forms, "lemmas", "inflected")
    own = rows["entry"].filter(pc.invert(rows["inflected"]))
    links = _pairs(rows.filter(pc.invert(pc.is_in(rows["entry"], own))), "lemmas", "lemma")
    links = links.drop_duplicates()
    passed_on = links.merge(labels.rename(columns={"entry": "lemma"}), on="lemma")
    votes = passed_on[["entry", "label"]].value_counts(sort=False).reset_index()
    lemma_counts = votes["entry"].map(links["entry"].value_counts()).astype(int)
    return votes[votes["count"] == lemma_counts]


def _about(rows: pa.Table, words: pd.Series | pa.ChunkedArray, *columns: str) -> pa.Table:
    is_wanted = pc.is_in(rows["entry"], pa.array(words, pa.string()))
    return rows.select(["entry", *columns]).filter(is_wanted)


def _pairs(rows: pa.Table, lists: str, item: str) -> pd.DataFrame:
    """Explode a column of lists into a row for each item, beside its entry."""
    entries = rows["entry"].take(pc.list_parent_indices(rows[lists]))
    pairs = pa.table({"entry": entries, item: pc.list_flatten(rows[lists])})
    return pd.DataFrame(pairs.to_pandas())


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
            if isinstance(language, str):
                languages[language] += 1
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
        with path.open("rb") as packed, archive.decompressed(packed) or packed as file:
            while line := file.readline(MAX_LINE_BYTES):
                number, size = number + 1, size + len(line)
                if size > MAX_BYTES:
                    raise SourceError(
                        f"{path} is over {MAX_BYTES >> 30} GiB unpacked, the limit for "
                        "Wiktextract; use the file of one language"
                    )
                if not line.isspace():
                    yield number, line
    except archive.DAMAGE as error:
        raise SourceError(
            f"{path} cannot be read after line {number} ({error}); {_FETCH_AGAIN}"
        ) from None
