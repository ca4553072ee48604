"""Merging the rows of a table that are about the same word."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, offsets_of, to_arrow, to_numpy


def merge_rows(rows: pa.Table, key: str) -> pa.Table:
    """One row for each `key`, in order of first appearance, of what one source knows."""
    keys = contiguous(rows[key]).dictionary_encode()
    if len(keys.dictionary) == len(rows):
        return rows
    groups = to_numpy(keys.indices)
    is_shared = np.bincount(groups) > 1
    shared_rows = np.flatnonzero(is_shared[groups])
    shared, shared_groups = rows.take(shared_rows), (np.cumsum(is_shared) - 1)[groups[shared_rows]]
    count = int(is_shared.sum())
    merged = [_merged(name, shared[name], shared_groups, count) for name in rows.column_names]
    chosen = np.empty(len(is_shared), np.int64)
    chosen[groups] = np.arange(len(rows))
    chosen[is_shared] = len(rows) + np.arange(count)
    return pa.concat_tables([rows, pa.table(merged, schema=rows.schema)]).take(chosen)


def _merged(name: str, column: pa.ChunkedArray, groups: Numbers, count: int) -> pa.Array:
    if pa.types.is_list(column.type):
        return merge_lists(contiguous(column), groups, count)
    known = np.flatnonzero(to_numpy(column.is_valid()))
    if name not in ("frequency", "grade", "inflected"):
        first = np.full(count, len(column))
        np.minimum.at(first, groups[known], known)
        return column.take(pa.array(first, mask=first == len(column)))
    values, owners = to_numpy(column.drop_null()), groups[known]
    is_unknown = np.bincount(owners, minlength=count) == 0
    if name == "frequency":  # The uses of The and of the add up.
        merged = np.log10(np.bincount(owners, 10**values, count) + is_unknown).round(2)
    else:  # The smallest grade counts, and a word that is anywhere its own is not inflected.
        merged = np.full(count, values.max(initial=0))
        np.minimum.at(merged, owners, values)
    return pa.array(merged, column.type, mask=is_unknown)


def merge_lists(lists: pa.Array, groups: Numbers, count: int) -> pa.Array:
    """For each group, the different items of its rows' lists. It is null if they all are."""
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
