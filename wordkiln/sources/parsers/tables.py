"""What every list with columns shares: finding the column of words."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wordkiln.errors import SourceError
from wordkiln.language import normalise
from wordkiln.sources.parsers import ranking

Row = tuple[int, list[str]]  # its line or row number, and its cells

# In order of preference: a table with both `word` and `lemma` means the first.
WORD_HEADINGS = [
    "word", "words", "wordform", "headword", "entry", "term", "token", "spelling", "lemma",
    "wort", "wörter", "mot", "mots", "palabra", "parola", "woord", "palavra", "słowo", "слово",
    "kelime",
]  # fmt: skip
_SAMPLE = 1000
_MAX_PADDING = 5_000_000  # empty cells that make short rows as long as the longest
_RETYPED = {"TRUE": "true", "FALSE": "false"}  # what spreadsheets make of these two words


def heading(cell: str) -> str:
    """A column's name, as people's ways of writing it are compared."""
    return re.sub(r"[\s_:*-]+", "", normalise(cell)).casefold()


def without_comments(text: str) -> str:
    return re.sub(r"#(?<!\S#).*", "", text) if "#" in text else text


def holds_numbers(cells: Sequence[str]) -> bool:
    filled = [cell for cell in cells[:_SAMPLE] if cell]
    return bool(filled) and 2 * sum(map(ranking.is_number, filled)) >= len(filled)


def _width(label: str, names: list[str], rows: Sequence[Row]) -> int:
    """How many columns to make. One very long row must not multiply the size of all the others."""
    lengths = [len(cells) for _, cells in rows]
    allowed = 20 * sum(lengths) + _MAX_PADDING
    if (width := max(len(names), max(lengths, default=0))) * len(rows) <= allowed:
        return width
    width, line = max((_filled_length(cells), line) for line, cells in rows)
    place = f"line {line}" if width >= _filled_length(names) else "the header"
    if (width := max(width, _filled_length(names))) * len(rows) > allowed:
        raise SourceError(
            f"{label}, {place}: {width:,} cells, far more than the other rows have; "
            "remove the stray cells, or put one word on each row"
        )
    return width


def _filled_length(cells: list[str]) -> int:
    return max((length for length, cell in enumerate(cells, start=1) if cell), default=0)


@dataclass(frozen=True)
class Table:
    label: str
    names: list[str]  # empty texts where there is no header
    columns: list[list[str]]
    lines: Sequence[int]

    @classmethod
    def of_rows(cls, label: str, names: list[str], rows: Sequence[Row]) -> "Table":
        width = _width(label, names, rows)
        names = names[:width]
        columns = [[c[i] if i < len(c) else "" for _, c in rows] for i in range(width)]
        return cls(label, names + [""] * (width - len(names)), columns, [n for n, _ in rows])

    def entries(self, settings: Mapping[str, Any]) -> list[str]:
        if not self.lines:
            return []
        words = self.columns[self._word_column(settings.get("column"))]
        words = [_RETYPED.get(word) or without_comments(word) for word in words]
        if self._ends_in_total(words):
            words[-1] = ""
        if (top := settings.get("top")) is None:
            return words
        if (column := self._frequency_column(settings.get("frequency_column"))) is None:
            return list(dict.fromkeys(filter(None, words)))[:top]
        rising = heading(self.names[column]) in ranking.RANK_HEADINGS
        rows = list(zip(self.lines, words, self.columns[column], strict=True))
        return ranking.best(self.label, [row for row in rows if row[1]], top, rising=rising)

    def _ends_in_total(self, words: list[str]) -> bool:
        """Whether the last row is a spreadsheet's sum of the others, and not the word total."""
        is_labelled = heading(words[-1]) in ("total", "totals", "sum", "grandtotal")
        counts = (cells for cells in self.columns if not ranking.numbers_the_rows(cells))
        return is_labelled and any(map(ranking.ends_in_sum, counts))

    def _word_column(self, wanted: str | None) -> int:
        if wanted is not None:
            return self._named(wanted, "column")
        if (known := self._first_of(WORD_HEADINGS)) is not None:
            return known
        candidates = [
            i for i, cells in enumerate(self.columns) if any(cells) and not holds_numbers(cells)
        ]
        if len(candidates) != 1:
            raise self._choose("cannot tell which column holds the words", "column")
        return candidates[0]

    def _frequency_column(self, wanted: str | None) -> int | None:
        if wanted is not None:
            return self._named(wanted, "frequency_column")
        if (known := self._first_of(ranking.COUNT_HEADINGS + ranking.RANK_HEADINGS)) is not None:
            return known
        candidates = [
            i
            for i, cells in enumerate(self.columns)
            if holds_numbers(cells) and not ranking.numbers_the_rows(cells)
        ]
        if len(candidates) > 1:
            raise self._choose("several columns hold numbers", "frequency_column")
        if candidates and ranking.may_be_ranks(self.columns[candidates[0]]):
            raise SourceError(
                f"{self.label}, line {self.lines[0]}: the numbers only rise, so they may be ranks "
                "or counts; add a header line such as `rank word` or `word count`"
            )
        return candidates[0] if candidates else None

    def _first_of(self, headings: Sequence[str]) -> int | None:
        names = list(map(heading, self.names))
        known = next((name for name in headings if name in names), None)
        return None if known is None else self._named(known, "column")

    def _named(self, wanted: str, key: str) -> int:
        matches = [i for i, name in enumerate(self.names) if heading(name) == heading(wanted)]
        if len(matches) == 1:
            return matches[0]
        if re.fullmatch(r"\d{1,9}", wanted) and 1 <= int(wanted) <= len(self.columns):
            return int(wanted) - 1
        raise self._choose(f"{'more than one' if matches else 'no'} column is {wanted!r}", key)

    def _choose(self, problem: str, key: str) -> SourceError:
        shown = zip(self.names[:12], self.columns, strict=False)
        choices = [f"{i} ({name or cells[0][:20]!r})" for i, (name, cells) in enumerate(shown, 1)]
        return SourceError(
            f"{self.label}, line {self.lines[0]}: {problem}; put one word on each row, or set "
            f"`{key}` to the heading or number of one of {', '.join(choices)}"
        )
