"""What the Parquet files share: one way to write them, and checked reading."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from wordkiln.columns import among, strings, to_arrow
from wordkiln.formats.manifest import Build

ROW_GROUP = 1 << 16
_FEW_WORDS = 20


def write(
    table: pa.Table, path: Path, *, repetitive: Sequence[str] = (), row_group: int = ROW_GROUP
) -> None:
    """Write a table, with dictionary encoding for just the `repetitive` columns."""
    pq.write_table(
        table.combine_chunks(),  # Page boundaries, and so the bytes, follow the chunks.
        path,
        compression="zstd",
        use_dictionary=list(repetitive),
        write_statistics=table.column_names[:1],  # The table is sorted by this column.
        row_group_size=row_group,
        # Without Arrow's own schema, a coded column is read back as plain text.
        store_schema=not any(pa.types.is_dictionary(kind) for kind in table.schema.types),
    )


def read(
    build: Build,
    name: str,
    columns: Sequence[str] | None = None,
    *,
    optional: Collection[str] = (),
    near: Sequence[str] | None = None,
) -> pa.Table:
    """Read a published table or, with `near`, just the row groups that could hold those words."""

    def parse(data: bytes) -> pa.Table:
        try:
            file = pq.ParquetFile(pa.BufferReader(data))
            stored = file.schema_arrow.names
            if missing := set(columns or ()) - {*stored, *optional}:
                raise ValueError(f"it has no column {min(missing)}")
            present = columns and [column for column in columns if column in stored]
            if near is None:
                return file.read(present, use_threads=False)
            return file.read_row_groups(_groups_near(file, near), present, use_threads=False)
        except (OSError, pa.ArrowException) as error:
            raise ValueError(error) from None

    return build.parse(name, parse)


def read_typed(build: Build, name: str, types: Mapping[str, pa.DataType]) -> pa.Table:
    """Read columns and validate them in full, since solvers index their buffers directly."""
    table = read(build, name, list(types))
    if sorted(table.column_names) != sorted(types):
        raise build.damaged(name, "is malformed: two columns have one name")
    for column, kind in types.items():
        if table[column].type != kind or table[column].null_count:
            raise build.damaged(name, f"is malformed: its column {column} is not all {kind}")
    try:
        table.validate(full=True)
    except pa.ArrowException as error:
        raise build.damaged(name, f"is malformed: {error}") from None
    return table


def rows_of(build: Build, name: str, *words: str) -> list[dict[str, Any]]:
    """The rows of some words, from a table that is sorted by word."""
    if not words:
        return []
    table, rows = read(build, name, near=sorted(words)), []
    if len(words) > _FEW_WORDS:
        return list(table.filter(to_arrow(among(table["word"], strings(words)))).to_pylist())
    for word in sorted(set(words)):  # This way needs no `pyarrow.compute`, which is slow to load.
        start = bisect_left(table["word"], word, key=pa.StringScalar.as_py)
        end = bisect_right(table["word"], word, lo=start, key=pa.StringScalar.as_py)
        rows += table.slice(start, end - start).to_pylist()
    return rows


def _groups_near(file: pq.ParquetFile, words: Sequence[str]) -> list[int]:
    """Find the row groups whose range includes any of `words`, which must be sorted."""
    bounds = [file.metadata.row_group(i).column(0).statistics for i in range(file.num_row_groups)]
    return [
        i
        for i, bound in enumerate(bounds)
        if not (bound and bound.has_min_max)
        or bisect_left(words, bound.min) < bisect_right(words, bound.max)
    ]
