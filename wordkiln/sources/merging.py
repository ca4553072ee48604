"""Merging the rows of a table that are about the same word."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, offsets_of, to_arrow, to_numpy
from wordkiln.known_facts import SENSES

# When rows share a word, these are worked out from them all. Of other facts, the first is kept.
COMBINED_FACTS = {"frequency", "grade", "inflected"}


def merge_rows(rows: pa.Table, key: str) -> pa.Table:
    """Merge the rows of one source that share a `key`, keeping the order of first appearance."""
    firsts = _first_rows(rows[key])
    is_first = firsts == np.arange(len(rows), dtype=np.int32)
    if is_first.all():
        return rows
    is_shared = np.zeros(len(rows), np.bool_)
    is_shared[firsts[~is_first]] = True
    leaders, is_merged = np.flatnonzero(is_shared), is_shared[firsts]
    groups = np.searchsorted(leaders, firsts[is_merged])
    chosen = np.flatnonzero(is_first).astype(np.int32)
    chosen[is_shared[is_first]] = len(rows) + np.arange(len(leaders))

    def merged(name: str) -> pa.ChunkedArray:
        if name == key:
            return rows[key].filter(is_first)
        together = _merged(name, rows[name].filter(is_merged), groups, len(leaders))
        return pa.chunked_array([*rows[name].chunks, contiguous(together)]).take(chosen)

    return pa.table({name: merged(name) for name in rows.column_names})


def _first_rows(keys: pa.ChunkedArray) -> Numbers:
    """For each row, find the index of the first row with the same key."""
    if pa.types.is_integer(keys.type):  # Row numbers can index an array, with no hashing.
        places = to_numpy(keys)
        earliest = np.full(places.max(initial=0) + 1, len(keys), np.int32)
        np.minimum.at(earliest, places, np.arange(len(keys), dtype=np.int32))
        return earliest[places]
    firsts, parts = np.empty(len(keys), np.int32), np.zeros(len(keys), np.uint8)
    if len(keys) > 100_000:
        # One hash table would take ten times the words' size, so hash them in groups by length.
        parts = to_numpy(pc.binary_length(keys)).astype(np.uint8) % 16
    for part in range(parts.max(initial=0) + 1):
        rows = np.flatnonzero(parts == part)
        codes = to_numpy(contiguous(keys.filter(parts == part)).dictionary_encode().indices)
        is_new = np.diff(np.maximum.accumulate(codes), prepend=-1) > 0
        firsts[rows] = rows[is_new][codes]
    return firsts


def _merged(name: str, column: pa.ChunkedArray, groups: Numbers, count: int) -> pa.Array:
    if pa.types.is_list(column.type) and name != SENSES:
        return merge_lists(contiguous(column), groups, count)
    known = np.flatnonzero(to_numpy(column.is_valid()))
    if name not in COMBINED_FACTS:
        first = np.full(count, len(column))
        np.minimum.at(first, groups[known], known)
        return column.take(pa.array(first, mask=first == len(column)))
    values, owners = to_numpy(column.drop_null()), groups[known]
    is_unknown = np.bincount(owners, minlength=count) == 0
    if name == "frequency":  # Zipf values are logarithms, so add up the uses behind them.
        merged = np.log10(np.bincount(owners, 10**values, count) + is_unknown).round(2)
    else:  # The smallest grade wins, and `inflected` is true only if every row says so.
        merged = np.full(count, values.max(initial=0))
        np.minimum.at(merged, owners, values)
    return pa.array(merged, column.type, mask=is_unknown)


def merge_lists(lists: pa.Array, groups: Numbers, count: int) -> pa.Array:
    """Unite the lists of each group of rows. The result is null if all its lists are."""
    items = lists.flatten()
    owners = groups[to_numpy(pc.list_parent_indices(lists))].astype(np.int64)
    pairs = owners << 32 | to_numpy(items.dictionary_encode(null_encoding="encode").indices)
    firsts = np.sort(np.unique(pairs, return_index=True)[1])
    chosen = firsts[np.argsort(owners[firsts], kind="stable")]
    offsets = offsets_of(np.bincount(owners[chosen], minlength=count)).astype(np.int32)
    is_unknown = np.bincount(groups[to_numpy(lists.is_valid())], minlength=count) == 0
    return pa.ListArray.from_arrays(
        to_arrow(offsets), items.take(to_arrow(chosen)), mask=to_arrow(is_unknown)
    )
