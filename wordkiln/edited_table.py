"""A table whose columns Wordkiln defines and whose rows people edit, such as a glossary.

A spreadsheet may have changed the separator, added a title, or added or moved columns.
This module needs only the standard library, since `define` must start quickly.
"""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.language import normalise


class EditedTable:
    """The header is the first line with the first two `columns`. `kind` is for messages."""

    def __init__(self, path: Path, text: str, columns: Sequence[str], kind: str) -> None:
        self.path, self.lines = path, io.StringIO(normalise(text), newline=None).readlines()
        self.comments: list[str] = []  # the titles above the header, and any # lines read so far
        self.header_line, self.separator, self.headings = self._find_header(columns, kind)
        names = list(map(_name, self.headings))
        for column in columns:
            if names.count(_name(column)) != 1:
                problem = f"the header needs exactly one column `{column}`"
                raise SourceError(f"{path}, line {self.header_line}: {problem}; mend the header")
        self.places = [names.index(_name(column)) for column in columns]
        self.added = [at for at, name in enumerate(names) if name and at not in self.places]
        for number, line in enumerate(self.lines[: self.header_line - 1], start=1):
            title = line.strip('\t\n ,;"')
            is_comment = title.startswith("#")
            if not is_comment and sum(map(bool, _cells(line, self.separator))) > 2:
                raise SourceError(
                    f"{path}, line {number}: this row is above the header; "
                    f"move line {self.header_line} to the top"
                )
            if title and not title.startswith("sep="):
                self.comments.append(title if is_comment else f"# {title}")

    def rows(self) -> Iterator[tuple[int, list[str]]]:
        """Yield each row's last line number, and its cells: those of `columns`, then any added."""
        reader = csv.reader(self.lines[self.header_line :], delimiter=self.separator, strict=True)
        number, order = self.header_line, self.places + self.added
        try:
            for cells in reader:
                number = self.header_line + reader.line_num
                if not (text := " ".join(cells).strip()):
                    continue
                if cells[0].lstrip().startswith("#") and not text.startswith("#NAME?"):
                    self.comments.append(" ".join(text.split()))
                    continue
                if text.startswith(("<<<<<<<", "=======", ">>>>>>>")):
                    raise self.error(number, "this is the mark of a merge conflict")
                named = zip_longest(cells, self.headings, fillvalue="")
                if any(cell.strip() and not heading for cell, heading in named):
                    raise self.error(number, "a cell has no column name above it")
                cells += [""] * (len(self.headings) - len(cells))
                yield number, [cells[at] for at in order]
        except csv.Error:
            raise self.error(number + 1, "a quotation mark does not enclose a whole cell") from None

    def error(self, number: int, problem: object) -> SourceError:
        return SourceError(f"{self.path}, line {number}: {problem}; mend or delete the row")

    def _find_header(self, columns: Sequence[str], kind: str) -> tuple[int, str, list[str]]:
        for number, line in enumerate(self.lines, start=1):
            for separator in "\t,;|":
                cells = _cells(line, separator)
                if set(map(_name, columns[:2])) <= set(map(_name, cells)):
                    return number, separator, cells
        raise SourceError(
            f"{self.path} is no {kind}, as it lacks the headings {', '.join(columns)}; "
            "restore the file from git, or make them its first line, with tabs between"
        )


def _cells(line: str, separator: str) -> list[str]:
    cells = next(csv.reader([line[:4096]], delimiter=separator), [])
    return [" ".join(cell.split()) for cell in cells]


def _name(heading: str) -> str:
    return re.sub("[ -]", "_", heading.lower())
