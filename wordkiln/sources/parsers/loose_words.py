"""Any number of words on a line, with spaces, commas, semicolons or bars between."""

import re
from dataclasses import replace

from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode, numbered_lines
from wordkiln.sources.parsers.remarks import take_remarks
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Table

_WORD = re.compile(r"""'([^\s,;|"]+)'(?![^\s,;|\]])|[^\s,;|"“”\[\]]+""")


def parse(member: Member, reading: Reading) -> Batches:
    text, remarks = take_remarks(decode(member, reading, limit_lines=False))
    rows = (
        (number, [word[1] or word[0]])
        for number, line in numbered_lines(text)
        for word in _WORD.finditer(line)
    )
    return entries_of(replace(Table.of_rows(member.label, rows), words=0, remarks=remarks), reading)
