"""`#` comments. One that follows a word on its line is a remark, and becomes the word's `note`."""

import re

import numpy as np
import pyarrow as pa

from wordkiln.columns import Numbers

Remarks = dict[int, str]  # by line

_COMMENT = re.compile(r"#(?<!\S#).*")


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text) if "#" in text else text


def take_remarks(text: str, comment: re.Pattern[str] = _COMMENT) -> tuple[str, Remarks]:
    """Strip the comments, and collect those that follow a word. A match is cut at its #."""
    remarks: Remarks = {}
    line, counted_to = 1, 0

    def take(match: re.Match[str]) -> str:
        nonlocal line, counted_to
        line += text.count("\n", counted_to, match.start())
        counted_to = match.start()
        before, _, remark = match[0].partition("#")
        follows_text = text[text.rfind("\n", 0, counted_to) + 1 : counted_to + len(before)].strip()
        if follows_text and (remark := remark.lstrip("#").strip()):
            remarks[line] = remark
        return before

    return comment.sub(take, text) if "#" in text else text, remarks


def notes_at(lines: Numbers, remarks: Remarks) -> pa.Array:
    remarked = np.fromiter(remarks, np.int32)
    at = np.searchsorted(remarked, lines).clip(max=len(remarked) - 1)
    return pa.array(remarks.values(), pa.string()).take(pa.array(at, mask=remarked[at] != lines))
