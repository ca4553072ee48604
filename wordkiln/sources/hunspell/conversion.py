"""ICONV and OCONV: between the spelling inside a dictionary and the one that people write."""

import re
from collections.abc import Iterable
from itertools import groupby

from wordkiln.language import any_of
from wordkiln.sources.forms import count_letters
from wordkiln.sources.hunspell.affixes import Affixes


class Spelling:
    def __init__(self, affixes: Affixes) -> None:
        self._mirrored = affixes.mirrored
        self._inwards = _Conversion(affixes.input_conversions)
        self._outwards = _Conversion(affixes.output_conversions)
        self.may_shorten = any(
            count_letters(new) < count_letters(old)
            for old, new in affixes.output_conversions.items()
        )

    def written(self, forms: list[str]) -> list[str]:
        """Respell forms. One that Hunspell could not find from its spelling becomes empty."""
        if self._mirrored:
            forms = [form[::-1] for form in forms]
        written = self._outwards(forms)
        if (read_back := self._inwards(written)) == forms:
            return written
        attempts = zip(forms, written, read_back, self._inwards(forms), strict=True)
        return [
            respelt if back == form else form if unconverted_back == form else ""
            for form, respelt, back, unconverted_back in attempts
        ]


class _Conversion:
    """Applies an ICONV or OCONV table to many words at once. In it, `_` marks a word's edge."""

    def __init__(self, table: dict[str, str]) -> None:
        self._table = {}
        for old, new in table.items():
            if middle := old.strip("_"):
                start, end = "\n" * old.startswith("_"), "\n" * old.endswith("_")
                self._table[start + middle + end] = start + new.replace("_", " ") + end
        self._pattern = re.compile(_longest_of(self._table))

    def __call__(self, words: list[str]) -> list[str]:
        if not self._table or not words:
            return words
        text = "\n" + "\n\n".join(words) + "\n"
        return self._pattern.sub(lambda match: self._table[match[0]], text)[1:-1].split("\n\n")


def _longest_of(texts: Iterable[str]) -> str:
    """Match the longest text. Grouping by first character keeps Korean's 11,172 rows fast."""
    groups = groupby(sorted(texts), key=lambda text: text[0])
    return "|".join(
        f"{re.escape(first)}(?:{any_of(t[1:] for t in rest)})" for first, rest in groups
    )
