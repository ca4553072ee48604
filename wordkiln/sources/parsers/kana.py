"""Japanese readings, as a word game spells them."""

import unicodedata

_KATAKANA = [*range(ord("ァ"), ord("ヶ") + 1), ord("ヽ"), ord("ヾ")]
_HIRAGANA = {code: code - (ord("ア") - ord("あ")) for code in _KATAKANA}
_WORD_DIVIDER = "・"


def in_hiragana(readings: list[str]) -> list[str]:
    """The dot between the parts of a loan word is optional, so ヒート・アイランド loses it."""
    text = unicodedata.normalize("NFKC", "\n".join(readings)).replace(_WORD_DIVIDER, "")
    return [reading for reading in text.translate(_HIRAGANA).split("\n") if reading]
