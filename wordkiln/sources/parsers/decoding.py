"""From bytes to text with Unix line ends, or to an error that says what the file really is."""

import codecs
import re
from collections.abc import Iterator

from wordkiln.errors import SourceError
from wordkiln.sources import Member, Reading

MAX_LINE = 100_000
SQLITE_START = b"SQLite format 3\0"

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE = "save the list as text, CSV or xlsx"
_FETCH = "get the list itself (its raw address), and not the page about it"
_BINARY = f"holds binary data, or lines added in UTF-16; retype those lines, or {_SAVE}"
_TAGS = "html|head|body|meta|script|style|title|div|table|ul|ol|h1|pre|p"
_IMPOSTORS = (
    (rf"(\s*+#.*+)*+\s*(<\?xml[^>]*>\s*)?<(!doctype html|!--|{_TAGS})\W",
     f"a web page, not a word list; {_FETCH}"),
    (r"\s*<\?xml", "XML; if it is JMdict set `format: jmdict`, or else " + _SAVE),
    (r"version https://git-lfs", "a Git LFS pointer; run `git lfs pull`"),
    (r"\{\\rtf", f"rich text; {_SAVE}"),
    ("<<<<<<< ", "a merge conflict; resolve it"),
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
    if member.data.startswith(SQLITE_START):
        raise SourceError(f"{member.label} is a SQLite database; remove `format`")
    refuse_impostor(member.label, member.data[:1000].decode("latin-1"))
    text = _decode(member, reading).lstrip("\ufeff").rstrip("\x1a")
    refuse_impostor(member.label, text[:1000])
    for end in _OTHER_LINE_ENDS:
        text = text.replace(end, "\n")
    text = _without_fence(text)
    for sign, problem in (
        ("\0", _BINARY),
        ("\n<<<<<<< ", "has a merge conflict below it; resolve it"),
    ):
        if (at := text.find(sign)) >= 0:
            raise SourceError(f"{member.label}, line {line_at(text, at)}: {problem}")
    if limit_lines:
        _refuse_long_line(member.label, text)
    return text


def preview(data: bytes) -> str:
    """The text as near as it can be had with no settings, to tell its format by."""
    encoding = _marked_encoding(data) or _unmarked_encoding(data)
    text = data.decode(encoding, "replace").lstrip("\ufeff")
    return _without_fence(re.sub(r"\r\n?", "\n", text))


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank, trimmed, one at a time."""
    for number, line in enumerate(re.finditer(r"(?m)^.*", text), start=1):
        if stripped := line[0].strip():
            yield number, stripped


def decode_whole(data: bytes, encoding: str) -> str:
    """`bytes.decode`, refusing too the half characters that UTF-7 and its like let through."""
    text = data.decode(encoding)
    if encoding != "utf-8":
        text.encode()
    return text


def refuse_impostor(label: str, start: str) -> None:
    for pattern, problem in _IMPOSTORS:
        if re.match(pattern, start, re.IGNORECASE):
            raise SourceError(f"{label}, line 1: this is {problem}")


def line_at(text: str, position: int) -> int:
    return text.count("\n", 0, position) + 1


def _without_fence(text: str) -> str:
    """A list that was pasted from a chat or a README may still be between lines of ```."""
    return re.sub(r"(?m)^```\w* *$", "", text) if re.match(r"\s*```", text) else text


def _decode(member: Member, reading: Reading) -> str:
    data, declared = member.data, reading.source.encoding
    encoding = _marked_encoding(data) or declared or _unmarked_encoding(data)
    if encoding.startswith("utf-16"):
        _refuse_added_lines(member, encoding)
    if declared and not encoding.startswith("utf") and not data.isascii() and _is_utf8(data):
        raise SourceError(
            f"{member.label} is UTF-8, and would be garbled as {declared}; "
            f"remove `encoding` from the source {reading.name}"
        )
    remedy = (
        f"save the file as UTF-8, or give the source {reading.name} its encoding, "
        "such as `encoding: cp1252`"
    )
    try:
        return decode_whole(data, encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").replace("\r\n", "\n")
        problem = f"the byte 0x{data[error.start]:02x} is not {encoding.upper()}; {remedy}"
        if b"\0" in data and not encoding.startswith(("utf-16", "utf-32")):
            problem = _BINARY
        elif _marked_encoding(data):  # A mark overrules `encoding`, so that would not help.
            problem = f"this is not {encoding.upper()} like the lines above; retype it"
        number = line.count("\n") + line.count("\r") + 1
        raise SourceError(f"{member.label}, line {number}: {problem}") from None
    except UnicodeError:
        raise SourceError(f"{member.label} is not {encoding.upper()}; {remedy}") from None


def _refuse_added_lines(member: Member, encoding: str) -> None:
    """`echo darn >> list` adds UTF-8 to a file in UTF-16, where it passes for Chinese."""
    data = member.data
    tail = data[data.rfind(b"\0") + 1 :]
    above = data[: len(data) - len(tail)].decode(encoding, "ignore")
    is_latin = max(above, default="") < "\u0900"
    # In Gurmukhi and Gujarati, every second byte is that of a line end.
    ends_line = tail.endswith(b"\n") and tail[-3:-2] != b"\n" and not re.search("[一-鿿]", above)
    head = data[: max(data.find(b"\0"), 0)].rpartition(b"\n")[0]
    for added, line, is_suspect in (
        (tail, above.count("\n") + tail.startswith(b"\n") + 1, above and (is_latin or ends_line)),
        (head, 1, not _marked_encoding(data) and b"\n" not in head[:3]),
    ):
        words = added.decode().split() if is_suspect and _is_utf8(added) else []
        if words and words[0].isalpha() and len(words[0]) > 1 and "".join(words).isprintable():
            raise SourceError(
                f"{member.label}, line {line}: {words[0][:40]!r} is in UTF-8 and the other lines "
                "in UTF-16, as when a shell's >> adds to a file; retype it in an editor"
            )


def _marked_encoding(data: bytes) -> str | None:
    return next((name for mark, name in _MARKS if data.startswith(mark)), None)


def _unmarked_encoding(data: bytes) -> str:
    """UTF-16 without a mark shows by its zero bytes, which fall on one side of each pair."""
    start = data[:4096]
    even, odd = start[0::2].count(0), start[1::2].count(0)
    if len(data) % 2 == 0 and max(even, odd) > max(10 * min(even, odd), len(start) // 40):
        encoding = "utf-16-be" if even > odd else "utf-16-le"
        if "\n".encode(encoding) in start or max(even, odd) * 2 == len(start):
            return encoding
    return "utf-8"


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


def _refuse_long_line(label: str, text: str) -> None:
    start = 0
    while len(text) - start > MAX_LINE:
        if (end := text.rfind("\n", start, start + MAX_LINE + 1)) < 0:
            raise SourceError(
                f"{label}, line {line_at(text, start)}: over {MAX_LINE:,} characters, "
                "the limit for a line; if it holds many words, set `format: words`"
            )
        start = end + 1
