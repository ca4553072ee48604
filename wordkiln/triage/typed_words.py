"""Checking the words and notes that someone types."""

import re
import unicodedata

from wordkiln.errors import UsageError
from wordkiln.language import Language, describe_character, normalise

MAX_LENGTH = 200
_LONGEST_NOTE = 1000
_PLAIN_NAMES = {
    r"\s": "a space",
    "[-\u2010-\u2015]": "a hyphen",
    "['\u2018\u2019]": "an apostrophe",
    r"\.": "a full stop",
    r"\d": "a digit",
}


def one_word(text: str) -> str:
    word = text.strip()
    is_text = not any(
        unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") for c in word[:MAX_LENGTH]
    )
    if not (is_text and normalise(word).strip() and len(word) <= MAX_LENGTH):
        raise UsageError(f"expected one word of 1 to {MAX_LENGTH} characters, not {text[:40]!r}")
    return word


def on_one_line(text: str, what: str) -> str:
    """A note or a definition, made safe to write as one line of a list."""
    if len(text) > _LONGEST_NOTE:
        raise UsageError(f"the {what} has over {_LONGEST_NOTE:,} characters; shorten it")
    return " ".join("".join(c if c.isprintable() else " " for c in normalise(text)).split())


def describe_stray(word: str, language: Language) -> str:
    """Why a word cannot be played. A letter is named in full, to tell it from its look-alikes."""
    stray = language.first_stray(language.play(word))
    for pattern, name in _PLAIN_NAMES.items():
        if re.match(pattern, stray):
            return f"it has {name}, and words are made of letters alone"
    return f"it has {describe_character(stray)}, which is no letter of {language.name}"


def without_punctuation(word: str, language: Language) -> str:
    """Turn x-ray into xray. The result is empty if that cannot be played either."""
    bare = "".join(c for c in normalise(word) if c.isalnum() or not language.first_stray(c))
    return "" if language.first_stray(language.play(bare)) else bare
