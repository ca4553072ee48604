"""A file's entries: unpack it, and give each member to the parser for its format."""

from collections.abc import Iterator
from importlib import import_module
from pathlib import Path

import pyarrow as pa

from wordkiln.columns import strings
from wordkiln.config.source import LIST_FORMATS
from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.archive import grade_of, unpack
from wordkiln.sources.parsers.recognition import guess_format
from wordkiln.sources.word_length import without_enormous_words


def read_file(path: Path, reading: Reading) -> Iterator[pa.Table]:
    members = unpack(path, reading.source)
    if len(members) > 1 and reading.source.top:
        raise SourceError(f"{reading.name}: `top` ranks one file; narrow `member` to one")
    labels = [member.label for member in members]
    for at, label in enumerate(labels):
        # Popped, so that the bytes are freed as soon as they are parsed.
        for batch in _parse(members.pop(0), reading):
            rows = pa.table({"entry": strings(batch)}) if isinstance(batch, list) else batch
            rows = without_enormous_words(rows, label, reading)
            yield rows if label == str(path) else _with_origin(rows, labels, at)


def _parse(member: Member, reading: Reading) -> Iterator[pa.Table | list[str]]:
    list_format = reading.source.format or guess_format(member)
    if reading.source.sheet and list_format not in ("xlsx", "sqlite"):
        raise SourceError(f"{member.label} is no xlsx workbook or database; remove `sheet`")
    parser = import_module(LIST_FORMATS[list_format])
    batches: Iterator[pa.Table | list[str]] = parser.parse(member, reading)
    return batches


def _with_origin(rows: pa.Table, members: list[str], at: int) -> pa.Table:
    """Add which member of an archive the entries come from, and the grade that its name gives."""
    if (grade := grade_of(members[at])) >= 0 and "grade" not in rows.column_names:
        rows = rows.append_column("grade", pa.repeat(pa.scalar(grade, pa.int32()), len(rows)))
    indices = pa.repeat(pa.scalar(at, pa.int32()), len(rows))
    return rows.append_column("_member", pa.DictionaryArray.from_arrays(indices, members))
