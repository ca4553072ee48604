"""Any source's entries, as a table: trimmed, normalised, and otherwise as written."""

import codecs
from importlib import import_module

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous, from_lines, to_lines
from wordkiln.config.source import KINDS
from wordkiln.language import normalise
from wordkiln.progress import progress
from wordkiln.sources import Batch, Reading
from wordkiln.sources.merging import merge_rows

_ASCII_SPACES = [c for c in map(chr, range(128)) if c.isspace() and c != "\n"]


def read_table(reading: Reading) -> pa.Table:
    """A row for each different `entry`, in order of first appearance, with any facts."""
    source, parts = reading.source, [pa.table({"entry": from_lines("")})]
    with progress(f"reading {reading.name}", "entries") as advance:
        for batch in import_module(KINDS[source.kind]).read(reading):
            parts.append(_tidied(batch, rot13=source.rot13))
            advance(len(parts[-1]))
    rows = pa.concat_tables(parts, promote_options="permissive")
    del parts
    if source.labels:
        labels = pa.repeat(pa.scalar(source.labels), len(rows))
        labelled = pa.table({"entry": rows["entry"], "labels": labels})
        rows = pa.concat_tables([rows, labelled], promote_options="permissive")
    return merge_rows(rows, "entry")


def read_entries(reading: Reading) -> pa.Array:
    return contiguous(read_table(reading)["entry"])


def _tidied(batch: Batch, *, rot13: bool) -> pa.Table:
    if isinstance(batch, str):
        rows, text = None, batch + "\n"
    else:
        rows = (
            pa.table({"entry": pa.array(batch, pa.string())}) if isinstance(batch, list) else batch
        )
        text = to_lines(pc.replace_substring(rows["entry"].fill_null(""), "\n", " "))
    text = normalise(codecs.decode(text, "rot13") if rot13 else text)
    if not text.isascii() or any(space in text for space in _ASCII_SPACES):
        text = "\n".join(map(str.strip, text.split("\n")))
    entries = from_lines(text)
    if rows is None:
        rows = pa.table({"entry": entries})
    else:
        rows = rows.set_column(rows.column_names.index("entry"), "entry", entries)
    return rows.filter(pc.binary_length(entries).cast(pa.bool_()))
