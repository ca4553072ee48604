"""Any source's entries, as a table: trimmed, normalised, and otherwise as written."""

import codecs
import re
from collections.abc import Iterator
from importlib import import_module

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous, from_lines, to_lines
from wordkiln.config.source import KINDS, Source
from wordkiln.language import normalise
from wordkiln.progress import progress
from wordkiln.sources import Batch, Reading
from wordkiln.sources.merging import COMBINED_FACTS, merge_rows

_ASCII_SPACES = [c for c in map(chr, range(128)) if c.isspace() and c != "\n"]
_BETWEEN_WORDS = re.compile(r"(?<=[^\W_])(?:[-‐‑–'’]|[^\S\n\t])++(?=[^\W_])")


def read_table(reading: Reading) -> pa.Table:
    """Read a source into a row for each distinct `entry`, in order of first appearance."""
    source, parts = reading.source, [pa.table({"entry": from_lines("")})]
    with progress(f"reading {reading.name}", "entries") as advance:
        for batch in import_module(KINDS[source.kind]).read(reading):
            parts.append(_tidied(batch, source))
            advance(len(parts[-1]))
    rows = pa.concat_tables(parts, promote_options="permissive")
    del parts
    if source.columns:
        reading.notes += _disagreements(rows, source)
    if source.labels:
        labels = pa.repeat(pa.scalar(source.labels), len(rows))
        labelled = pa.table({"entry": rows["entry"], "labels": labels})
        rows = pa.concat_tables([rows, labelled], promote_options="permissive")
    return merge_rows(rows, "entry")


def read_entries(reading: Reading) -> pa.Array:
    return contiguous(read_table(reading)["entry"])


def _disagreements(rows: pa.Table, source: Source) -> Iterator[str]:
    """Report words that are given two numbers, such as scores, since only one can be kept."""
    for fact in sorted(source.columns.keys() & set(rows.column_names) - COMBINED_FACTS):
        if pa.types.is_floating(rows[fact].type) or pa.types.is_integer(rows[fact].type):
            pairs = pa.table({"word": pc.utf8_lower(rows["entry"]), "number": rows[fact]})
            ranges = pairs.group_by("word", use_threads=False).aggregate([("number", "min_max")])
            low, high = (pc.field("number_min_max", end) for end in ("min", "max"))
            if found := ranges.filter(low != high).to_pylist():
                word, numbers = found[0].values()
                yield (
                    f"{source.path or source.url}: {word!r} has the {fact} {numbers['min']:g} and "
                    f"also {numbers['max']:g}, and only one is kept; remove the other line "
                    f"(words like this: {len(found):,})"
                )


def _tidied(batch: Batch, source: Source) -> pa.Table:
    rows = pa.table({"entry": pa.array(batch, pa.string())}) if isinstance(batch, list) else batch
    text = to_lines(pc.replace_substring(rows["entry"].fill_null(""), "\n", " "))
    text = normalise(codecs.decode(text, "rot13") if source.rot13 else text)
    if source.phrases == "join":
        text = _BETWEEN_WORDS.sub("", text)
    if not text.isascii() or any(space in text for space in _ASCII_SPACES):
        text = "\n".join(map(str.strip, text.split("\n")))
    entries = from_lines(text)
    rows = rows.set_column(rows.column_names.index("entry"), "entry", entries)
    return rows.filter(pc.binary_length(entries).cast(pa.bool_()))
