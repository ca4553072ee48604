"""Writing a definition in the user's own glossary, which outranks every other source of them."""

import csv
import io
from collections.abc import Sequence

from wordkiln.language import Language
from wordkiln.sources.glossary import HEADER, numbered_rows
from wordkiln.triage.list_file import ListFile


def put(file: ListFile, word: str, definition: str, language: Language) -> None:
    """A new row has no ratings or part of speech, so the word keeps those of its other sources."""
    if file.path.exists() and not file.changes:
        list(numbered_rows(file.path))  # A faulty file is refused, as a build would refuse it.
    rows = [(line, next(csv.reader([line], "excel-tab"))) for line in file.lines if line.strip()]
    rows = [(line, cells) for line, cells in rows if not line.startswith("#")]
    if not rows:
        file.append(_line(HEADER))
    for line, cells in rows[1:]:
        if language.play(cells[0].strip()) == language.play(word):
            return file.replace(line, _line([*(*cells, *[""] * 5)[:5], definition]))
    return file.append(_line([word, "", "", "", "", definition]))


def _line(cells: Sequence[str]) -> str:
    text = io.StringIO()
    csv.writer(text, "excel-tab", lineterminator="").writerow(cells)
    return text.getvalue()
