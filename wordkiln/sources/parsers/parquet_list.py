"""A Parquet file with a column of words."""

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.archive import refuse_size
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Table


def parse(member: Member, reading: Reading) -> Batches:
    try:
        file = pq.ParquetFile(pa.BufferReader(member.data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        refuse_size(member.label, sum(group.total_byte_size + group.num_rows for group in groups))
        names = [field.name for field in file.schema_arrow if not pa.types.is_nested(field.type)]
        lists = [field.name for field in file.schema_arrow if _is_list_of_text(field.type)]
        table = file.read(names + lists)
        table.validate(full=True)
        columns = [_texts(column) for column in table.columns]
    except (OSError, UnicodeError, pa.ArrowException) as error:
        raise SourceError(
            f"{member.label} is no readable Parquet file ({error}); fetch or write it again"
        ) from None
    at = frozenset(range(len(names), len(columns)))
    return entries_of(
        Table.of_columns(member.label, table.column_names, columns, "row", lists=at), reading
    )


def _is_list_of_text(kind: pa.DataType) -> bool:
    is_list = pa.types.is_list(kind) or pa.types.is_large_list(kind)
    return is_list and kind.value_type in (pa.string(), pa.large_string())


def _texts(column: pa.ChunkedArray) -> pa.ChunkedArray:
    if _is_list_of_text(column.type):
        column = pc.binary_join(column.cast(pa.list_(pa.string())), "; ")
    texts = column.cast(pa.string()).fill_null("")
    if pa.types.is_floating(column.type) or pa.types.is_decimal(column.type):
        return pc.replace_substring_regex(texts, r"\.\d{3}$", r"\00")  # as `unmistakable` does
    return texts
