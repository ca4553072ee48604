"""A glossary: rows that say what a word means, how well it is known, and from what age.

It is one TSV file, or a folder of them. `docs/glossary.md` describes the columns.
"""

import csv
import io
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.known_facts import GLOSSARY_LABELS, LABELS, PARTS_OF_SPEECH, SENSES
from wordkiln.sources import Reading

if TYPE_CHECKING:
    import pyarrow as pa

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


def read(reading: Reading) -> Iterator["pa.Table"]:
    """An entry for each word, with the values of its first row, and all its rows in `SENSES`."""
    import pyarrow as pa  # Planning needs only the fingerprint, and must be quick.

    rows_of: dict[str, list[Row]] = {}
    for path in reading.source.files:
        for number, row in numbered_rows(Path(path)):
            if any(row.part == earlier.part for earlier in rows_of.setdefault(row.word, [])):
                raise SourceError(
                    f"{path}, line {number}: {row.word} already has a row as "
                    f"{row.part or 'a form'}; keep one, with both senses in its definition"
                )
            rows_of[row.word].append(row)

    texts = pa.list_(pa.string())
    values = {"known": pa.int32(), "age": pa.int32(), "labels": texts, "definition": pa.string()}
    sense = pa.struct({"word": pa.string(), "part": pa.string(), **values})
    senses = pa.array(list(rows_of.values()), pa.list_(sense))
    first = senses.values.take(senses.offsets[:-1])
    parts = [[row.part for row in rows if row.part] for rows in rows_of.values()]
    # A plain spelling leaves the choice to the word's other sources, which may have café.
    written = [None if word.isascii() and word.islower() else word for word in rows_of]
    yield pa.table(
        {
            "entry": first.field("word"),
            **{name: first.field(name) for name in values},
            "display": pa.array(written, pa.string()),
            "parts_of_speech": pa.array(parts, texts),
            "inflected": pa.array([False if each else None for each in parts], pa.bool_()),
            SENSES: senses,
        }
    )


def numbered_rows(path: Path) -> Iterator[tuple[int, Row]]:
    """The rows of one file, each after the number of its line."""
    lines = _cells(path)
    number, header = next(lines, (1, list(HEADER)))
    if tuple(cell.lower() for cell in header if cell) != HEADER:
        raise SourceError(
            f"{path}, line {number}: a glossary begins with the headings {', '.join(HEADER)}, "
            "separated by tabs; restore that line, and save the file as tab-separated text"
        )
    for number, cells in lines:
        try:
            yield number, _row(cells)
        except ValueError as error:
            raise SourceError(f"{path}, line {number}: {error}") from None


def _cells(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = to_text(path.read_bytes(), path)
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if line.strip() and not line.startswith("#"):
            # Each line is read alone, so that a stray quotation mark cannot swallow later rows.
            yield number, [cell.strip() for cell in next(csv.reader([line], "excel-tab"))]


def _row(cells: list[str]) -> Row:
    if len(cells) < 2 or not cells[0] or any(cells[len(HEADER) :]):
        raise ValueError(f"expected {len(HEADER)} cells, of which the first is a word; use tabs")
    word, part, known, age, labels, definition = [*cells, *[""] * len(HEADER)][: len(HEADER)]
    part, labelled = part.lower(), labels.lower().replace(",", " ").split()
    for heading, given in zip(_CHOICES, ([part], [known], [age], labelled), strict=True):
        for value in given:
            if value and value not in _CHOICES[heading]:
                choices = ", ".join(_CHOICES[heading])
                raise ValueError(f"{heading} cannot be {value!r}; choose from {choices}")
    known_as, age_as = (int(value) if value else None for value in (known, age))
    return Row(word, part or None, known_as, age_as, labelled, definition or None)
