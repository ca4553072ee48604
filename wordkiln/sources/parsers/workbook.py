"""An xlsx workbook: one sheet of it, read like a CSV file."""

import io
import warnings
import zipfile

from wordkiln.errors import SourceError
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.archive import refuse_size
from wordkiln.sources.parsers.decoding import refuse_impostor
from wordkiln.sources.parsers.headers import under_header
from wordkiln.sources.parsers.headings import heading
from wordkiln.sources.parsers.numerals import cell_text
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Table, choose_sheet

_NOTES = ("readme", "notes", "about", "info", "instructions", "cover", "licence", "license")


def parse(member: Member, reading: Reading) -> Batches:
    refuse_impostor(member.label, member.data)
    try:
        sheets = _read_sheets(member)
    except SourceError:
        raise
    except Exception as error:  # openpyxl lets through whatever its XML and zip readers raise.
        raise SourceError(
            f"{member.label} is no readable xlsx workbook ({error}); save it again, or as CSV"
        ) from None
    if sheets or reading.source.sheet:
        likely = [name for name in sheets if heading(name) not in _NOTES]
        name = choose_sheet(sheets, likely, reading.source.sheet, f"{member.label} has the sheets")
        yield from entries_of(under_header(sheets[name], reading), reading)


def _read_sheets(member: Member) -> dict[str, Table]:
    """Read every sheet that is not empty."""
    from openpyxl import load_workbook

    packed = zipfile.ZipFile(io.BytesIO(member.data)).infolist()
    refuse_size(member.label, sum(item.file_size for item in packed))
    sheets = {}
    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = load_workbook(io.BytesIO(member.data), read_only=True, data_only=True)
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state too small a size.
            cells = (list(map(cell_text, row)) for row in sheet.iter_rows(values_only=True))
            rows = ((number, row) for number, row in enumerate(cells, start=1) if any(row))
            if table := Table.of_rows(f"{member.label}, sheet {sheet.title}", rows, "row"):
                sheets[sheet.title] = table
    return sheets
