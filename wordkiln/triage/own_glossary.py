"""Writing a definition in the user's own glossary, which outranks every other source of them."""

import csv
import io

from wordkiln.edited_table import EditedTable
from wordkiln.language import Language
from wordkiln.sources.glossary import HEADER
from wordkiln.triage.list_file import ListFile


def put(file: ListFile, word: str, definition: str, language: Language) -> None:
    """A new row has no ratings or part of speech, so the word keeps those of its other sources."""
    if not any(file.lines):
        file.append("\t".join(HEADER))
    table = EditedTable(file.path, "\n".join(file.lines), HEADER, "glossary")
    rows = (row for row in table.rows() if language.play(row[1][0].strip()) == language.play(word))
    number, cells = next(rows, (0, [word, *[""] * (len(HEADER) - 1)]))
    if any("\n" in cell for cell in cells):
        raise table.error(number, "a cell has a line break")
    cells[HEADER.index("definition")] = definition
    by_place = dict(zip(table.places + table.added, cells, strict=False))
    line = io.StringIO()
    writer = csv.writer(line, delimiter=table.separator, lineterminator="")
    writer.writerow(by_place.get(place, "") for place in range(len(table.headings)))
    if number:
        file.replace(number, line.getvalue())
    else:
        file.append(line.getvalue())
