"""A word as someone typed it."""

import re
import unicodedata

from wordkiln.errors import UsageError
from wordkiln.language import Language, describe_character, normalise

MAX_LENGTH = 200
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


def describe_stray(word: str, language: Language) -> str:
    """Why a word cannot be played. A letter is named in full, to tell it from its look-alikes."""
    stray = language.first_stray(language.play(word))
    for pattern, name in _PLAIN_NAMES.items():
        if re.match(pattern, stray):
            return f"it has {name}, and words are made of letters alone"
    return f"it has {describe_character(stray)}, which is no letter of {language.name}"


def without_punctuation(word: str, language: Language) -> str:
    """Xray for x-ray, or nothing if that could not be played either."""
    bare = "".join(c for c in normalise(word) if c.isalnum() or not language.first_stray(c))
    return "" if language.first_stray(language.play(bare)) else bare
