"""Which format a file is in, when its source does not say."""

import re
from pathlib import PurePosixPath

from wordkiln.errors import SourceError
from wordkiln.sources import Member
from wordkiln.sources.parsers.archive import is_workbook
from wordkiln.sources.parsers.decoding import SQLITE_START, preview, refuse_impostor

_BY_START = {b"PAR1": "parquet", SQLITE_START: "sqlite"}
_BY_SUFFIX = {".csv": "csv", ".tsv": "csv", ".json": "json", ".jsonl": "json", ".ndjson": "json"}
_COMMENTS = r"(?:\s++|[#].*+|//.*+|/\*[\s\S]*?\*/)*+"
# An assignment or export of an array of texts, of an object with one, or of a text that is split.
_CODE = re.compile(
    rf"""(?mx) ^[^"'\#\t,\n=]{{0,100}}? (?:=|\bdefault\b|\breturn\b) \s*+
    (?: [\w\s.:<>&!\[\](]{{0,60}}? (?:[\[({{]{_COMMENTS}){{1,4}}
        (?:\w+\s*:\s*)?["'`]
      | .{{0,200}}? \[ "[^"\n]*+" [,\]]
      | \{{ [^\[\]]{{0,300}}? : \s*+ \[ {_COMMENTS} ["'`]
      | (?:"{{3}}|'{{3}}|["'`]) [^"'`]++ ["'`]++ \s*+ (?:\.(?:trim|strip)\(\)\s*+)? \.split )"""
)
_BARE_ARRAY = re.compile(rf"{_COMMENTS}(?:[\[{{]{_COMMENTS}){{1,3}}['\"]")
_CODE_SUFFIX = re.compile(r"\.([cm]?[jt]sx?|py|rb|php|swift|kt|java|dart|go|rs|cs|c|h|cpp|lua)$")
_START = 1 << 14  # bytes in which a list must show what it is


def guess_format(member: Member) -> str:
    for magic, list_format in _BY_START.items():
        if member.data.startswith(magic):
            return list_format
    if is_workbook(member.data):
        return "xlsx"
    name = re.sub(r"(\.(gz|xz|bz2))+$", "", member.label.lower())
    if by_suffix := _BY_SUFFIX.get(PurePosixPath(name).suffix):
        return by_suffix
    start = preview(member.data[:_START])
    if re.match(r'\s*(\[\s*["{\[]|\{\s*")', start) and not _CODE_SUFFIX.search(name):
        return "json"
    if re.match(r"(?:\s++|#.*+)*+(dictionary=.*\s+)?word=[^,\n]+,f=", start):
        return "combined"
    code = preview(member.data) if _CODE_SUFFIX.search(name) else start
    if _BARE_ARRAY.match(start) or (re.search("=|default |return ", code) and _CODE.search(code)):
        return "code"
    refuse_impostor(member.label, member.data)
    _refuse_hunspell(member.label, name, start)
    return "text"


def _refuse_hunspell(label: str, name: str, start: str) -> None:
    """Refuse a .dic or .aff file. As a plain list it would give only the stems with no flags."""
    if "/" not in start and "FX" not in start:
        return
    lines = start.count("\n") + 1
    flagged = len(re.findall(r"(?m)^[^\s/#,;]++/[^\s/]", start))
    if re.match(r"\s*\d+[ \t]*(#.*)?[\r\n]", start):
        is_stems = 20 * flagged > lines or (flagged > 0 and name.endswith(".dic"))
    else:
        is_stems = 3 * flagged > lines and name.endswith(".dic")
    if is_stems or re.search(r"(?m)^[SP]FX \S+ +[YN] +\d", start):
        stem = re.sub(r"(?i)\.(dic|aff)$", "", label)
        raise SourceError(
            f"{label}, line 1: this is part of a Hunspell dictionary, whose words are made from "
            f"stems and endings; put its .dic and .aff files side by side, unpacked, and replace "
            f"`path` with `hunspell: {stem}`"
        )
