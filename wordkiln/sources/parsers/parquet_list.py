"""A Parquet file with a column of words."""

from collections.abc import Iterator

import pyarrow as pa
import pyarrow.parquet as pq

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.archive import refuse_size
from wordkiln.sources.parsers.tables import Table


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    try:
        file = pq.ParquetFile(pa.BufferReader(member.data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        refuse_size(member.label, sum(group.total_byte_size + group.num_rows for group in groups))
        names = [field.name for field in file.schema_arrow if not pa.types.is_nested(field.type)]
        table = file.read(names)
        columns = [_texts(column) for column in table.columns]
    except (OSError, UnicodeError, pa.ArrowException) as error:
        raise SourceError(
            f"{member.label} is no readable Parquet file ({error}); fetch or write it again"
        ) from None
    lines = range(1, table.num_rows + 1)
    yield Table(member.label, names, columns, lines).entries(reading.settings)


def _texts(column: pa.ChunkedArray) -> list[str]:
    if pa.types.is_floating(column.type):
        return ["" if value is None else f"{value:.17e}" for value in column.to_pylist()]
    return [value or "" for value in column.cast(pa.string()).to_pylist()]
