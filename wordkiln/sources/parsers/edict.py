"""EDICT and EDICT2, the Japanese dictionary of one entry a line: its readings, in hiragana."""

import re
from collections.abc import Iterator

from wordkiln.encoding import is_utf8, to_text
from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.kana import in_hiragana

# `空売り [からうり] /…/`, or `クイックドロー /…/` where the word is its own reading.
_ENTRY = re.compile(r"([^ \[]+) (?:\[([^]]+)\] ?)?/")
_HEADER = "\u3000？？？"
_TAG = re.compile(r"\([^()]*\)")


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    # EDICT is published in EUC-JP, but a copy that was converted to Unicode needs no setting.
    encoding = reading.source.encoding or (None if is_utf8(member.data) else "euc_jp")
    remedy = "set `encoding` to the file's, such as shift_jis"
    text, readings = to_text(member.data, member.label, encoding, remedy=remedy), []
    for number, line in enumerate(re.split(r"\r\n?|\n", text), start=1):
        if not line.strip() or line.startswith(_HEADER):
            continue
        if not (entry := _ENTRY.match(line)):
            raise SourceError(
                f"{member.label}, line {number}: expected `word [reading] /meaning/`; "
                "correct the line, or remove `format: edict`"
            )
        readings += _TAG.sub("", entry[2] or entry[1]).split(";")
    yield in_hiragana(readings)
