"""A list's text, with Unix line ends, or an error that says what the file really is."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator

from wordkiln.encoding import is_utf8, to_text
from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading

MAX_LINE = 100_000
SQLITE_START = b"SQLite format 3\0"

_SAVE = "save the list as text, CSV or xlsx"
_FETCH = "get the list itself (its raw address), and not the page about it"
_BINARY = f"it holds binary data, or mixes UTF-8 and UTF-16; retype the added lines, or {_SAVE}"
_TAGS = "html|head|body|meta|script|style|title|div|table|ul|ol|h1|pre|p"
# How files that are no word list begin, and what to say of each.
_IMPOSTORS = (
    (rf"(\s*+#.*+)*+\s*(<\?xml[^>]*>\s*)?<(!doctype html|!--|{_TAGS})\W",
     f"a web page, not a word list; {_FETCH}"),
    (r"\s*<\?xml", "XML; if it is JMdict set `format: jmdict`, or else " + _SAVE),
    (r"version https://git-lfs", "a Git LFS pointer; run `git lfs pull`"),
    (r"\{\\rtf", f"rich text; {_SAVE}"),
    (r"%PDF-", f"a PDF; {_SAVE}"),
    ("\xd0\xcf\x11\xe0", f"an old Office file; {_SAVE}"),
    ("7z\xbc\xaf|Rar!\x1a|\\(\xb5/\xfd", "a 7z, RAR or Zstandard archive; unpack it"),
    ("\x80[\x02-\x05]", f"a Python pickle, which cannot be read without running it; {_SAVE}"),
    ("\x9b\xc1:\xfe", "a compiled Android dictionary; use the .combined list that it came from"),
    (r"(\s++|--.*+|/\*.*+|(pragma|begin|drop|set) .*;)*+(create table|insert into) .*[(;]",
     "SQL; load it into a SQLite database, and name that file"),
)  # fmt: skip
_OTHER_LINE_ENDS = ("\r\n", "\r", "\x0b", "\x0c", "\u2028", "\u2029")


def decode(member: Member, reading: Reading, *, limit_lines: bool = True) -> str:
    label, data, declared = member.label, member.data, reading.source.encoding
    if data.startswith(SQLITE_START):
        raise SourceError(f"{label} is a SQLite database; remove `format`")
    refuse_impostor(label, data)
    source = f"the source {reading.name}"
    remedy = f"save the file as UTF-8, or give {source} its encoding, such as `encoding: cp1252`"
    text = to_text(data, label, declared, remedy=_BINARY if b"\0" in data else remedy)
    is_legacy = declared and not declared.startswith("utf") and not data.startswith(BOM_UTF8)
    if is_legacy and not data.isascii() and is_utf8(data):
        raise SourceError(
            f"{label} is UTF-8, and would be garbled as {declared}; remove `encoding` from {source}"
        )
    text = _tidied(text)
    if (at := text.find("\0")) >= 0:
        raise SourceError(f"{label}, line {line_at(text, at)}: {_BINARY}")
    if (at := f"\n{text}".find("\n<<<<<<< ")) >= 0:
        raise SourceError(f"{label}, line {line_at(text, at)}: a merge conflict; resolve it")
    if limit_lines:
        _refuse_long_line(label, text)
    return text


def preview(data: bytes) -> str:
    """Decode without settings or errors, which is good enough to recognise a format."""
    return _tidied(to_text(data, errors="replace"))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield the number and the trimmed text of each line that is not blank."""
    for number, line in enumerate(re.finditer(r"(?m)^.*", text), start=1):
        if stripped := line[0].strip():
            yield number, stripped


def refuse_impostor(label: str, data: bytes) -> None:
    """Raise if the file starts as something other than a list does, such as a web page."""
    starts = data[:1000].decode("latin-1"), preview(data[:2000])
    for pattern, problem in _IMPOSTORS:
        if any(re.match(pattern, start, re.IGNORECASE) for start in starts):
            raise SourceError(f"{label}, line 1: this is {problem}")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _tidied(text: str) -> str:
    text = text.rstrip("\x1a")  # DOS marked the end of a file with this.
    for end in _OTHER_LINE_ENDS:
        text = text.replace(end, "\n")
    # A list that was pasted from a chat or a README may still be between lines of ```.
    return re.sub(r"(?m)^```\w* *$", "", text) if re.match(r"\s*```", text) else text


def _refuse_long_line(label: str, text: str) -> None:
    start = 0
    while len(text) - start > MAX_LINE:
        if (end := text.rfind("\n", start, start + MAX_LINE + 1)) < 0:
            raise SourceError(
                f"{label}, line {line_at(text, start)}: over {MAX_LINE:,} characters, "
                "the limit for a line; if it holds many words, set `format: words`"
            )
        start = end + 1
