"""A glossary: rows that say what a word means, how well it is known, and from what age.

It is one TSV file, or a folder of them. `docs/glossary.md` describes the columns.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from wordkiln.edited_table import EditedTable
from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.known_facts import GLOSSARY_LABELS, LABELS, PARTS_OF_SPEECH, SENSES
from wordkiln.sources import Batches, Reading

HEADER = ("word", "part of speech", "known", "age", "labels", "definition")
_CHOICES = {
    "part of speech": PARTS_OF_SPEECH,
    "known": ("0", "1", "2", "3", "4", "5"),
    "age": ("6", "9", "12", "18"),
    "labels": (*GLOSSARY_LABELS, *LABELS),
}


class Row(NamedTuple):
    """A word in one part of speech. A row without one only rates a form or an odd spelling."""

    word: str
    part: str | None
    known: int | None
    age: int | None
    labels: list[str]
    definition: str | None


def fingerprint(reading: Reading) -> dict[str, str]:
    if not (files := reading.source.files):
        raise SourceError(f"{reading.source.glossary} holds no .tsv file; correct `glossary`")
    try:
        return {path: sha256_of(Path(path)) for path in files}
    except OSError as error:
        raise SourceError(
            f"{error.filename} cannot be read ({error.strerror}); correct `glossary`, or run "
            "`wordkiln init` to restore a glossary that comes with Wordkiln"
        ) from None


def read(reading: Reading) -> Batches:
    """Give each word the values of its first row, and keep all its rows in the column `SENSES`."""
    import pyarrow as pa  # Planning needs only the fingerprint, and must be quick.

    rows_of = rows_by_word(reading.source.files, reading.notes)
    texts = pa.list_(pa.string())
    values = {"known": pa.int32(), "age": pa.int32(), "labels": texts, "definition": pa.string()}
    sense = pa.struct({"word": pa.string(), "part": pa.string(), **values})
    senses = pa.array(list(rows_of.values()), pa.list_(sense))
    first = senses.values.take(senses.offsets[:-1])
    parts = [[row.part for row in rows if row.part] for rows in rows_of.values()]
    # A plain spelling such as cafe sets no `display`, so that another source's café can.
    written = [None if word.isascii() and word.islower() else word for word in rows_of]
    yield pa.table(
        {
            "entry": first.field("word"),
            **{name: first.field(name) for name in values},
            "display": pa.array(written, pa.string()),
            "parts_of_speech": pa.array(parts, texts),
            "inflected": pa.array(map(_is_inflected, rows_of.values()), pa.bool_()),
            SENSES: senses,
        }
    )


def rows_by_word(files: Sequence[str | Path], notes: list[str]) -> dict[str, list[Row]]:
    rows_of: dict[str, list[Row]] = {}
    for path in files:
        if not (rows := list(numbered_rows(Path(path)))) and len(files) > 1:
            notes.append(f"{path} has no rows; restore it, or delete it")
        for number, row in rows:
            if any(row.part == earlier.part for earlier in rows_of.setdefault(row.word, [])):
                raise SourceError(
                    f"{path}, line {number}: {row.word} already has a row as "
                    f"{row.part or 'a form'}; keep one, with both senses in its definition"
                )
            rows_of[row.word].append(row)
    return rows_of


def _is_inflected(rows: list[Row]) -> bool | None:
    """A bare row is a form. One with only ratings may be a form or an odd spelling."""
    if any(row.part for row in rows):
        return False
    return None if rows[0].known is not None or any(rows[0][1:]) else True


def numbered_rows(path: Path) -> Iterator[tuple[int, Row]]:
    """Yield the line number and the row, for each row of one file."""
    if not (text := to_text(path.read_bytes(), path)).strip():
        return
    table = EditedTable(path, text, HEADER, "glossary")
    for number, cells in table.rows():
        try:
            yield number, _row(*(" ".join(cell.split()) for cell in cells[: len(HEADER)]))
        except ValueError as error:
            raise SourceError(f"{path}, line {number}: {error}") from None


def _row(word: str, part: str, known: str, age: str, labels: str, definition: str) -> Row:
    is_alone = not (part or known or age or labels or definition)
    if not word or (is_alone and re.search("[ ,;`]", word)):
        raise ValueError(f"expected {len(HEADER)} cells, of which the first is a word; use tabs")
    # A spreadsheet puts true and false in capitals, and pandas writes 5 as 5.0.
    word = word.lower() if word in ("TRUE", "FALSE") else word
    known, age = known.removesuffix(".0"), age.removesuffix(".0")
    part, labelled = part.lower(), labels.lower().replace(",", " ").split()
    for heading, given in zip(_CHOICES, ([part], [known], [age], labelled), strict=True):
        for value in given:
            if value and value not in _CHOICES[heading]:
                choices = ", ".join(_CHOICES[heading])
                raise ValueError(f"{heading} cannot be {value!r}; choose from {choices}")
    known_as, age_as = (int(value) if value else None for value in (known, age))
    return Row(word, part or None, known_as, age_as, labelled, definition or None)
