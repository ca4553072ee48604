"""Moving text and numbers between Python, numpy and Arrow.

These functions work on raw buffers, because `pyarrow.array` and `Array.to_numpy` import pandas,
which would double the time of a solver command.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

Numbers = NDArray[Any]
Flags = NDArray[np.bool_]


def contiguous(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    if not isinstance(column, pa.ChunkedArray):
        return column
    if column.num_chunks == 1:
        return column.chunk(0)
    return pa.concat_arrays(column.chunks) if column.num_chunks else pa.nulls(0, column.type)


def to_arrow(values: Numbers) -> pa.Array:
    if values.dtype == np.bool_:
        data = np.packbits(values, bitorder="little")
    else:
        data = np.ascontiguousarray(values)
    kind = pa.from_numpy_dtype(values.dtype)
    return pa.Array.from_buffers(kind, len(values), [None, pa.py_buffer(data)])


def to_numpy(column: pa.Array | pa.ChunkedArray) -> Numbers:
    """View a column of numbers or flags as a read-only array. Nulls give arbitrary values."""
    array = contiguous(column)
    data, end = array.buffers()[1] or b"", array.offset + len(array)
    if array.type == pa.bool_():
        bits = np.unpackbits(np.frombuffer(data, np.uint8), count=end, bitorder="little")
        return bits[array.offset :].view(np.bool_)
    return np.frombuffer(data, np.dtype(str(array.type)), count=end)[array.offset :]


def from_lines(text: str) -> pa.Array:
    """Split a text into a column of its lines. The last line too must end in a line break."""
    raw = text.encode()
    ends = np.flatnonzero(np.frombuffer(raw, np.uint8) == ord("\n"))
    offsets = np.concatenate([[0], ends - np.arange(len(ends))]).astype(np.int32)
    return pa.StringArray.from_buffers(
        len(ends), pa.py_buffer(offsets), pa.py_buffer(raw.replace(b"\n", b""))
    )


def to_lines(column: pa.Array | pa.ChunkedArray) -> str:
    """The inverse of `from_lines`."""
    raw, offsets = _contents(column)
    return np.insert(raw, offsets[1:], ord("\n")).tobytes().decode()


def ascii_bytes(column: pa.Array | pa.ChunkedArray) -> tuple[bytes, Numbers] | None:
    """Return a column's concatenated bytes and their offsets, or `None` if it is not ASCII."""
    raw, offsets = _contents(column)
    return (raw.tobytes(), offsets) if raw.max(initial=0) < 128 else None


def _contents(column: pa.Array | pa.ChunkedArray) -> tuple[Numbers, Numbers]:
    array = contiguous(column)
    if not len(array):
        return np.zeros(0, np.uint8), np.zeros(1, np.int64)
    _, offset_buffer, data = array.buffers()
    offsets = np.frombuffer(offset_buffer, np.int32)[array.offset : array.offset + len(array) + 1]
    raw = np.frombuffer(data or b"", np.uint8)[offsets[0] : offsets[-1]]
    return raw, offsets.astype(np.int64) - offsets[0]


def strings(values: Sequence[str]) -> pa.Array:
    """Make a column of texts, which must not contain line breaks."""
    return from_lines("\n".join(values) + "\n" if values else "")


def grouped(values: pa.Array, offsets: Numbers) -> pa.Array:
    """Make a column of lists, whose row i is `values[offsets[i]:offsets[i + 1]]`."""
    return pa.ListArray.from_arrays(to_arrow(offsets.astype(np.int32)), contiguous(values))


def coded(texts: pa.Array, rows: Numbers) -> pa.Array:
    """Return `texts.take(rows)`, dictionary-encoded so that each text is stored once."""
    different = texts.dictionary_encode()
    return pa.DictionaryArray.from_arrays(different.indices.take(rows), different.dictionary)


def offsets_of(lengths: Numbers) -> Numbers:
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def among(words: pa.Array, listed: pa.Array) -> Flags:
    """Which of `words` are in `listed`."""
    import pyarrow.compute as pc

    return to_numpy(pc.is_in(words, listed)) if len(listed) else np.zeros(len(words), np.bool_)


def run_starts(column: pa.Array) -> Flags:
    """Which rows differ from the row before."""
    import pyarrow.compute as pc

    starts = np.ones(len(column), np.bool_)
    if len(column) > 1:
        starts[1:] = to_numpy(pc.not_equal(column[1:], column[:-1]))
    return starts
