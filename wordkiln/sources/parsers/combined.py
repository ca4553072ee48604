"""Android's keyboard lists, whose lines are like ` word=cat,f=120,flags=,originalFreq=120`."""

import re
from collections.abc import Iterator
from dataclasses import replace

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode, numbered_lines
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Row, Table

_NO_WORD = re.compile(r"#|(dictionary|bigram|ngram|prev_word\[\d\]|shortcut)=")
_LABELS = ("offensive", "abbreviation", "medical")


def parse(member: Member, reading: Reading) -> Batches:
    if "frequency" in reading.source.columns:
        raise SourceError(
            f"{member.label}: `f` orders the words, but on a scale that differs from list to list, "
            "so it gives no `frequency`; keep it as it is with `columns: {weight: f}`"
        )
    rows = Table.of_rows(member.label, _rows(member.label, decode(member, reading)))
    table = replace(rows, names=["word", "labels", "f"][: len(rows.columns)])
    columns = {"labels": "labels"} | reading.source.columns
    return entries_of(table, reading.with_settings(columns=columns, frequency_column="f"))


def _rows(label: str, text: str) -> Iterator[Row]:
    for number, line in numbered_lines(text):
        if _NO_WORD.match(line):
            continue
        fields = dict(field.partition("=")[::2] for field in re.split(r",(?=\w+=)", line))
        if "word" not in fields:
            raise SourceError(
                f"{label}, line {number}: expected ` word=cat,f=100`; correct or remove the line"
            )
        flags = re.findall(r"\w+", fields.get("flags", ""))
        flags += [key.removeprefix("possibly_") for key, value in fields.items() if value == "true"]
        if fields.get("f") == "0":  # the format's older way to mark profanity
            flags.append("offensive")
        if not {"not_a_word", "nonword"} & set(flags):  # Android lists typos, to correct them.
            labels = ",".join(flag for flag in flags if flag in _LABELS)
            yield number, [fields["word"], labels, fields.get("f") or "0"]
