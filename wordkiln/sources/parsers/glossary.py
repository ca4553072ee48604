"""A word and then its definition on each line, as in `cat - a pet` or `CAT a pet [n -S]`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.parsers.decoding import decode, numbered_lines
from wordkiln.sources.parsers.headings import FACT_HEADINGS, heading
from wordkiln.sources.parsers.remarks import Remarks, take_remarks
from wordkiln.sources.parsers.table_entries import entries_of
from wordkiln.sources.parsers.tables import Row, Table

_LINE = re.compile(r"([^\s,;|]+?)(\s++[-–—:=]++\s|:\s|\s)\s*+(\S.*)")
# Tournament lists give a part of speech with endings, [n -S], and point to words, <cat=n>.
_PART_OF_SPEECH = re.compile(r"\[(n|v|adj|adv|interj|prep|pron|conj|article)\b[^\[\]]*+\]")
_POINTER = re.compile(r"[<{](\w++)=\w++[>}]")
_OPENING = re.compile(r"[(\[]\w+\.?[)\]] |(n|v|adj|adv)\. ")


def parse(member: Member, reading: Reading) -> Batches:
    text, remarks = take_remarks(decode(member, reading))
    return entries_of(table_of(member.label, text, remarks, may_have_phrases=False), reading)


def is_glossary(sample: Sequence[str]) -> bool:
    return 2 * sum("\t" not in line and _defines(line) for line in sample) > len(sample)


def _defines(line: str) -> bool:
    """Whether punctuation, capitals or a gap set the first word apart, as a phrase's are not."""
    line = line.replace("\u00a0", " ")
    if " " not in line or not (match := _LINE.fullmatch(line)):
        return False
    word, separator, rest = match.groups()
    if not any(map(str.isalpha, word)) or not re.search(r"[^\W\d_]{2}", rest):
        return False
    is_set_apart = line[len(word) :].startswith("  ") or (word.isupper() and not rest.isupper())
    is_prose = len(word) > 1 and " " in rest and not re.match(r"[\d,;|]", rest)
    return bool(separator.strip() or _OPENING.match(rest) or (is_set_apart and is_prose))


def table_of(label: str, text: str, remarks: Remarks, *, may_have_phrases: bool) -> Table:
    table = Table.of_rows(label, _rows(text, may_have_phrases))
    names = ["word", "definition", "parts of speech"][: len(table.columns)]
    table = replace(table, names=names, words=0, remarks=remarks)
    is_headed = len(names) > 1 and heading(table.sample[1][0]) in FACT_HEADINGS["definition"]
    return table[1:] if is_headed else table


def _rows(text: str, may_have_phrases: bool) -> Iterator[Row]:
    for number, line in numbered_lines(text):
        match = _LINE.fullmatch(line)
        if not match or (may_have_phrases and not _defines(line) and not _is_shouted(match)):
            yield number, [line]
            continue
        definition = _POINTER.sub(r"\1", _PART_OF_SPEECH.sub("", match[3]))
        parts = ",".join(_PART_OF_SPEECH.findall(match[3]))
        yield number, [match[1], " ".join(definition.split()), parts]


def _is_shouted(match: re.Match[str]) -> bool:
    """Whether only the first word is in capitals, as in `CAT pet`."""
    return match[1].isupper() and not match[3].isupper()
