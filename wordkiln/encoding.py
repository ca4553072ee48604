"""Turning the bytes of a file that a person saved into text. Every reader does it here."""

import math
import re

from wordkiln.errors import SourceError, WordkilnError

_UNICODE = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")


def encoding_of(data: bytes, declared: str | None = None) -> str:
    """A byte-order mark overrules `declared`. A legacy encoding is never guessed."""
    for encoding in _UNICODE:
        if data.startswith("\ufeff".encode(encoding)):
            return encoding
    # UTF-16 has a zero byte in every line end. Without this test, cp1252 can pass for Chinese.
    if declared or b"\0" not in data:
        return declared or "utf-8"
    from charset_normalizer import from_bytes  # Few files need it, and it is slow to load.

    matches = from_bytes(data, cp_isolation=list(_UNICODE), threshold=math.inf)
    best = min(matches, key=lambda match: (match.chaos, len(match.output())), default=None)
    return best.encoding.replace("_", "-") if best else "utf-8"


def to_text(
    data: bytes,
    label: object = "",
    declared: str | None = None,
    *,
    errors: str = "strict",
    remedy: str = "save the file as UTF-8",
    failure: type[WordkilnError] = SourceError,
) -> str:
    """Decode a file and drop its byte-order mark. `label` names the file in an error."""
    encoding = encoding_of(data, declared)
    try:
        text = data.decode(encoding, errors)
        if encoding != "utf-8":
            text.encode()  # UTF-7 and its like let half a character through.
    except UnicodeError as error:
        above = data[: getattr(error, "start", 0)].decode(encoding, "replace")
        line = len(re.findall(r"\r\n?|\n", above)) + 1
        if above.startswith("\ufeff"):  # The mark decides the encoding, so no setting would help.
            remedy = "retype it in an editor"
        raise failure(f"{label}, line {line}: not {encoding.upper()}; {remedy}") from None
    return text.lstrip("\ufeff")


def is_utf8(data: bytes) -> bool:
    return data.decode(errors="ignore").encode() == data
