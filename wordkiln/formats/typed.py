"""Reading a Parquet file whose buffers a solver will index with no further checks."""

from collections.abc import Mapping

import pyarrow as pa

from wordkiln.formats import parquet
from wordkiln.formats.manifest import Build


def read_typed(build: Build, name: str, types: Mapping[str, pa.DataType]) -> pa.Table:
    """The named columns, each of its stated type, with valid text and no nulls."""
    table = parquet.read(build, name, list(types))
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
