"""EDICT and EDICT2, the Japanese dictionary of one entry a line: its readings, in hiragana."""

import codecs
import re
from collections.abc import Iterator

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading
from wordkiln.sources.parsers.decoding import decode_whole
from wordkiln.sources.parsers.kana import in_hiragana

# `空売り [からうり] /…/`, or `クイックドロー /…/` where the word is its own reading.
_ENTRY = re.compile(r"([^ \[]+) (?:\[([^]]+)\] ?)?/")
_HEADER = "\u3000？？？"
_TAG = re.compile(r"\([^()]*\)")


def parse(member: Member, reading: Reading) -> Iterator[list[str]]:
    readings = []
    for number, line in enumerate(re.split(r"\r\n?|\n", _decode(member, reading)), start=1):
        if not line.strip() or line.startswith(_HEADER):
            continue
        if not (entry := _ENTRY.match(line)):
            raise SourceError(
                f"{member.label}, line {number}: expected `word [reading] /meaning/`; "
                "correct the line, or remove `format: edict`"
            )
        readings += _TAG.sub("", entry[2] or entry[1]).split(";")
    yield in_hiragana(readings)


def _decode(member: Member, reading: Reading) -> str:
    """Japanese in EUC-JP is never valid UTF-8 for long, so a converted copy needs no setting."""
    is_utf16 = member.data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    declared = reading.source.encoding or ("utf-16" if is_utf16 else None)
    furthest = 0
    for encoding in [declared] if declared else ["utf-8", "euc_jp"]:
        try:
            return decode_whole(member.data, encoding).removeprefix("\ufeff")
        except UnicodeError as error:
            furthest = max(furthest, getattr(error, "start", 0))
    line = member.data.count(b"\n", 0, furthest) + 1
    raise SourceError(
        f"{member.label}, line {line}: not {declared or 'EUC-JP or UTF-8'}; "
        "set `encoding` to the file's, such as shift_jis"
    )
