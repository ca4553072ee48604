"""The `top` words of a frequency list."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, among
from wordkiln.sources import Reading
from wordkiln.sources.parsers import headings, numerals
from wordkiln.sources.parsers.tables import Table

_KEY = "frequency_column"


def top_rows(table: Table, words: pa.ChunkedArray, column: int | None, top: int) -> Numbers:
    """Give the rows of the `top` most frequent words, in rank. Ties keep the file's order."""
    if column is None:
        return _first_words(words, np.arange(len(words)), top)
    sign = 1 if headings.names_ranks(table.names[column]) else -1

    def best(values: Numbers) -> Numbers:
        return _first_words(words, np.argsort(sign * values, kind="stable"), top)

    def agree(one: Numbers, other: Numbers) -> bool:
        return np.array_equal(np.sort(best(one)), np.sort(best(other)))

    return best(
        numerals.read_numbers(table, column, needed_by="`top`", may_be_missing=False, agree=agree)
    )


def _first_words(words: pa.ChunkedArray, order: Numbers, top: int) -> Numbers:
    """Keep the rows in `order` that hold its first `top` distinct words."""
    enough = top
    while len(chosen := words.take(order[:enough]).unique()) < top and enough < len(order):
        enough *= 2
    rows: Numbers = order[among(words, chosen[:top])[order]]
    return rows


def ranking_column(table: Table, words: pa.ChunkedArray, reading: Reading) -> int | None:
    """Find the column that `top` ranks by. None means the order of the file."""
    source = reading.source
    if source.frequency_column:
        return table.named(source.frequency_column, _KEY)
    if "frequency" in source.columns:
        return table.named(source.columns["frequency"], "columns.frequency")
    if known := table.headed(headings.COUNT_HEADINGS + headings.RANK_HEADINGS):
        return table.named(table.names[known[0]], _KEY)
    if table.counts is not None:
        return table.counts
    numeric = [
        i
        for i, cells in enumerate(table.columns)
        if numerals.holds_numbers(table.sample[i]) and not numerals.numbers_the_rows(cells)
    ]
    candidates = [i for i in numeric if not headings.names_other_numbers(table.names[i])]
    candidates = [i for i in candidates if not are_lengths(table.columns[i], words)]
    if len(candidates) > 1:
        raise table.choose("several columns hold numbers", _KEY)
    if not candidates:
        if numeric:
            reading.notes.append(
                f"{table.label}: no column is a frequency, so `top` takes the first words of the "
                f"file; to rank by a column, set `{_KEY}` to its heading"
            )
        return None
    name = table.names[column := candidates[0]]
    if headings.names_ranks(name) or headings.names_counts(name):
        return column
    if numerals.may_be_ranks(table.columns[column]):
        raise table.error(
            0,
            "the numbers only rise, so they may be ranks or counts; "
            "say which in a header line that calls them `rank` or `count`, and the words `word`",
        )
    if name:
        reading.notes.append(
            f"{table.label}: `top` takes the words with the largest {name!r}; "
            f"to confirm, set `{_KEY}: {column + 1}`"
        )
    return column


def are_lengths(cells: pa.ChunkedArray, words: pa.ChunkedArray) -> bool:
    return len(cells) > 2 and bool(cells.equals(pc.utf8_length(words).cast(pa.string())))
