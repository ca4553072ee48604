"""Why entries of a list are not made of the language's tiles, and what to do about each cause."""

from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Numbers, to_arrow, to_numpy
from wordkiln.sources.word_list import WordList


@dataclass(frozen=True)
class Cause:
    key: str  # in `expected_losses`
    pattern: str
    problem: str
    remedy: str


_LETTERS = r"[\pL\pM]+"
_JOINED = r"[\pL\pM'’-]+"
# What the first byte of a UTF-8 character and the next look like when they are read as cp1252.
_GARBLED = r"[Â-ßâ][\x{80}-\x{bf}€‚ƒ„…†‡ˆ‰‹‘“”•–—˜™›]|[ÃÐÑ][ŠŒŽšœžŸ’]|\p{Ll}Ã$"

ENCODED_TWICE = Cause(
    "double_encoding",
    _GARBLED,
    "double encoding (UTF-8 encoded twice, so that é shows as Ã©)",
    "retype those words, or get the list again from where it came",
)
MIXED_ALPHABETS = Cause(
    "foreign_letters",
    r"^\pL*(\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin})\pL*$",
    "a look-alike letter from another alphabet",
    "retype them",
)
WILDCARD = Cause(
    "symbols",
    r"^[\pL\pM.^$+]*([*?][\pL\pM.^$+]*)+$|^\^|\\[bw]|^\S*\[\pL+\]\S*$",
    "a wildcard, which is not expanded",
    "write out each word, or the plain word with `inflections: true` for its endings",
)
# An entry has the first cause that fits it.
_CAUSES = (
    Cause("possessives", rf"^{_LETTERS}(['’][sS]|[sS]['’])$", "possessives", "remove them"),
    ENCODED_TWICE,
    MIXED_ALPHABETS,
    WILDCARD,
    Cause(
        "foreign_letters",
        rf"^{_LETTERS}$",
        "letters that the language lacks",
        "check `language` and the source's `encoding`",
    ),
    Cause("apostrophes", r"^[\pL\pM'’]+$", "apostrophes", "remove them"),
    Cause("hyphens", rf"^{_JOINED}$", "hyphens", "write each as one word, or set `phrases: join`"),
    Cause(
        "phrases",
        rf"^{_JOINED}([ \pZ]+{_JOINED})+$",
        "several words on a line",
        "put one word on each line, or set `format: words` if each is a word, "
        "`format: glossary` if only the first is, or `phrases: join` to run them together",
    ),
    Cause(
        "symbols",
        rf"^{_JOINED}(\s*[\t,;|]\s*{_JOINED})+$",
        "several words on a line, with separators",
        "put one word on each line, or set `format: words`",
    ),
    Cause(
        "symbols",
        rf"^{_JOINED}(:?\s+[^\pL\s]|\s*[\t,;(\[]|:\s)",
        "a remark or a number after the word",
        "put a space and a # before it",
    ),
    Cause("digits", r"^[\pL\pM\pN\s'’-]+$", "digits", "remove them"),
    Cause("symbols", "", "a stray character", "delete the character"),
)


@dataclass(frozen=True)
class Loss:
    cause: Cause
    rows: Numbers


def losses_of(entries: WordList, *, is_blocking: bool) -> list[Loss]:
    """The entries that are lost, by cause, the commonest first."""
    rows, losses = np.flatnonzero(~entries.is_playable), []
    texts = entries.written.take(to_arrow(rows))
    for cause in _CAUSES:
        if not len(rows):
            break
        if cause is WILDCARD and not is_blocking:  # Elsewhere a star is only a marker.
            continue
        if (fits := to_numpy(pc.match_substring_regex(texts, cause.pattern))).any():
            losses.append(Loss(cause, rows[fits]))
            rows, texts = rows[~fits], texts.filter(to_arrow(~fits))
    return sorted(losses, key=lambda loss: -len(loss.rows))
