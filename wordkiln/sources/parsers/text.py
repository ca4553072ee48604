"""Plain text: a word on each line, perhaps quoted, numbered or counted, with `#` comments."""

import re
from collections.abc import Iterator
from itertools import islice

from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers import delimited
from wordkiln.sources.parsers.decoding import decode
from wordkiln.sources.parsers.ranking import NUMBER
from wordkiln.sources.parsers.tables import WORD_HEADINGS, Table, heading, without_comments

_BLOCK = 1 << 21  # characters
_SAMPLE = 1000  # lines
# Atomic, because a no-break space both groups digits and parts numbers: 2^n readings of a line.
_NUMBER = f"(?>{NUMBER})"
_COUNTED = re.compile(
    rf"(?:({_NUMBER})[.):]?\s++)?([^\t;,|]*?[^\s;,|:])(?::?\s++({_NUMBER})(?:\s++{_NUMBER})*+)?"
)
_QUOTED = re.compile(r'(?m)^[ \t]*["“](.*)["”][ \t]*$')
_IN_APOSTROPHES = re.compile(r"(?m)^([ \t]*)['‘](.*)['’]")
_TAB_AND_COUNT = re.compile(rf"(?m)(?<=\S)\t++{_NUMBER}[ \t]*+$")
_SPACED_THOUSANDS = re.compile(r"\t\d{1,3}( \d{3})++$")
_TRAILING = re.compile(r"(?m)(?<![ \t,;])[ \t,;]+$")


def parse(member: Member, reading: Reading) -> Iterator[list[str] | str]:
    written = decode(member, reading)
    text = without_comments(written)
    sample = [line[0].strip() for line in islice(re.finditer(r"\S.*", text), _SAMPLE)]
    # Apostrophes are quotation marks only as a habit: on one line they are spelling, as in 'n'.
    if 2 * sum(bool(_IN_APOSTROPHES.match(line)) for line in sample) > len(sample):
        text = _IN_APOSTROPHES.sub(r"\1\2", text)
    is_counted = 2 * sum(map(_has_count, sample)) > len(sample)
    has_columns = reading.settings.keys() & {"column", "frequency_column"}
    if has_columns or (not is_counted and delimited.main_separator(sample)):
        yield from delimited.parse_text(member.label, written, reading)
    elif is_counted or "top" in reading.settings:
        yield _table(member.label, text, is_counted).entries(reading.settings)
    else:
        start = 0
        while start < len(text):
            end = text.find("\n", start + _BLOCK) + 1 or len(text)
            yield _unwrapped(text[start:end])
            start = end


def _unwrapped(text: str) -> str:
    """Remove what a spreadsheet or a program's source leaves round each word."""
    if "\t" in text:
        text = _TAB_AND_COUNT.sub("", text)
    if "," in text or ";" in text:
        text = _TRAILING.sub("", text)
    if '"' in text or "“" in text:
        text = _QUOTED.sub(r"\1", text)
    return text


def _has_count(line: str) -> bool:
    match = _match_counted(line)
    return bool(match and (match[1] or match[3]))


def _match_counted(line: str) -> re.Match[str] | None:
    if len(line) >= 200:
        return None
    if " " in line and "\t" in line:
        line = _SPACED_THOUSANDS.sub(lambda count: count[0].replace(" ", ""), line)
    return _COUNTED.fullmatch(line)


def _table(label: str, text: str, is_counted: bool) -> Table:
    rows = []
    for number, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if is_counted and (match := _match_counted(line)):
            rows.append((number, [_unwrapped(match[2]), match[1] or "", match[3] or ""]))
        elif line:
            rows.append((number, [_unwrapped(line), "", ""]))
    if is_counted:
        # A heading has no number. Like any phrase it is no word, and it must not stop the ranking.
        rows = [(n, cells) for n, cells in rows if any(cells[1:]) or len(cells[0].split()) == 1]
    return Table.of_rows(label, _headings(text) if is_counted else ["word", "", ""], rows)


def _headings(text: str) -> list[str]:
    """What the first line says of the numbers before and after each word."""
    first = text.lstrip().partition("\n")[0]
    if re.match(r"\d+[.)]\s", first):
        return ["word", "rank", ""]
    names = ["", *first.split(), ""]
    for at, name in enumerate(names):
        if heading(name) in WORD_HEADINGS and not _has_count(first.strip()):
            return ["word", names[at - 1], names[at + 1]]
    return ["word", "", ""]
