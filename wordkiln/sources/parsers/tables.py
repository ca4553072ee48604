"""The table of text cells into which every list with columns is read, whatever its format."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice, zip_longest
from typing import Any, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, to_numpy
from wordkiln.errors import SourceError
from wordkiln.sources.parsers.headings import heading
from wordkiln.sources.parsers.remarks import Remarks

Row = tuple[int, list[str]]  # its line or row number, and its cells

SAMPLE = 1000  # rows that a shape is guessed from
_BLOCK = 10_000  # rows that are held as Python objects at once
_MAX_PADDING = 5_000_000  # empty cells that make short rows as long as the longest


def matches(cells: pa.Array | pa.ChunkedArray, pattern: str) -> Flags:
    return to_numpy(pc.match_substring_regex(cells, pattern))


@dataclass(frozen=True)
class Table:
    label: str
    names: list[str]  # empty texts where there is no header
    columns: list[pa.ChunkedArray]  # of text, with no nulls
    lines: Numbers
    unit: str = "line"  # what `lines` counts: a line, a row or an item
    separator: str = ""
    column_prefix: str = ""  # in JSON, the keys that `column` must give before a heading
    remarks: Remarks = field(default_factory=dict)
    lists: frozenset[int] = frozenset()  # columns whose cells were lists, and so are not the words
    words: int | None = None  # the column of words, once it is known
    counts: int | None = None  # the column that the list's shape shows to be counts

    @classmethod
    def of_columns(
        cls, label: str, names: list[str], columns: Iterable[Any], unit: str, **more: Any
    ) -> Self:
        texts = [
            cells if isinstance(cells, pa.ChunkedArray) else pa.chunked_array([cells], pa.string())
            for cells in columns
        ]
        lines = np.arange(1, len(texts[0]) + 1 if texts else 1, dtype=np.int32)
        return cls(label, names, texts, lines, unit, **more)

    @classmethod
    def of_rows(cls, label: str, rows: Iterable[Row], unit: str = "line") -> Self:
        rows, blocks = iter(rows), []
        row_count, cell_count, width, widest = 0, 0, 0, 0
        while block := list(islice(rows, _BLOCK)):
            for line, cells in block:
                while cells and not cells[-1]:
                    cells.pop()
                cell_count += len(cells)
                if len(cells) > width:
                    width, widest = len(cells), line
            # One very long row must not multiply the size of all the others.
            if width * (row_count := row_count + len(block)) > 20 * cell_count + _MAX_PADDING:
                raise SourceError(
                    f"{label}, {unit} {widest}: {width:,} cells, far more than the other rows "
                    "have; remove the stray cells, or put one word on each row"
                )
            columns = zip_longest(*(cells for _, cells in block), fillvalue="")
            texts = {
                i: pa.array(cells, pa.string()) for i, cells in enumerate(columns) if any(cells)
            }
            blocks.append((np.array([line for line, _ in block], np.int32), texts))
        lines = np.concatenate([np.zeros(0, np.int32), *(lines for lines, _ in blocks if width)])
        parts = [(len(lines), texts) for lines, texts in blocks]
        return cls(label, [""] * width, [stacked(parts, i) for i in range(width)], lines, unit)

    def __len__(self) -> int:
        return len(self.lines)

    def __getitem__(self, rows: slice) -> Self:
        return replace(self, columns=[c[rows] for c in self.columns], lines=self.lines[rows])

    def where(self, is_kept: Flags) -> Self:
        if is_kept.all():
            return self
        columns = [cells.filter(is_kept) for cells in self.columns]
        return replace(self, columns=columns, lines=self.lines[is_kept])

    def is_filled(self, column: int) -> Flags:
        return to_numpy(pc.not_equal(self.columns[column], ""))

    @cached_property
    def sample(self) -> list[list[str]]:
        """The first cells of each column, from which its type is guessed."""
        return [cells[:SAMPLE].to_pylist() for cells in self.columns]

    def headed(self, headings: Sequence[str]) -> list[int]:
        """Find the columns with one of these headings, preferring the earlier headings."""
        names = ["" if i in self.lists else heading(name) for i, name in enumerate(self.names)]
        known = next((name for name in headings if name in names), None)
        return [i for i, name in enumerate(names) if name == known]

    def named(self, wanted: str, key: str) -> int:
        """Find the column that the recipe's `key` asks for, by its heading or its number."""
        found = [i for i, name in enumerate(self.names) if heading(name) == heading(wanted)]
        if len(found) == 1:
            return found[0]
        if re.fullmatch(r"\d{1,9}", wanted) and 1 <= int(wanted) <= len(self.columns):
            return int(wanted) - 1
        raise self.choose(f"{'more than one' if found else 'no'} column is {wanted!r}", key)

    def choose(self, problem: str, key: str, other_remedy: str = "") -> SourceError:
        """Make an error that lists the columns, and asks for one of them in the setting `key`."""
        shown = enumerate(zip(self.names[:12], self.sample, strict=False), start=1)
        prefix = self.column_prefix if key == "column" else ""
        choices = ", ".join(
            f"{prefix}{i} ({name or cells[0][:20]!r})" for i, (name, cells) in shown
        )
        remedy = f"set `{key}` to the heading or number of one of {choices}"
        return self.error(0, f"{problem}; {other_remedy}{remedy}")

    def describe(self, row: int, column: int) -> str:
        word, cell = (self.columns[i][row].as_py()[:40] for i in (self.words or 0, column))
        return f"{word!r} has {cell!r}"

    def error(self, row: int, problem: str) -> SourceError:
        return SourceError(f"{self.label}, {self.unit} {self.lines[row]}: {problem}")


def choose_sheet(names: Collection[str], likely: list[str], wanted: str | None, has: str) -> str:
    """Pick the sheet or table that `sheet` names, or else the only `likely` one."""
    chosen = [n for n in names if heading(n) == heading(wanted)] if wanted else likely or [*names]
    if len(chosen) != 1:
        raise SourceError(f"{has} {', '.join(map(repr, names))}; set `sheet` to one")
    return chosen[0]


def stacked(parts: Sequence[tuple[int, Mapping[Any, pa.Array]]], key: Any) -> pa.ChunkedArray:
    """Join one column across blocks of rows. A block that lacks it gives empty cells."""
    empty = pa.repeat("", max(length for length, _ in parts))
    return pa.chunked_array([columns.get(key, empty[:length]) for length, columns in parts])
