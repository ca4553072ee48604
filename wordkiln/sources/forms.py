"""What the sources that generate their forms share: the length limit, and a limit on number."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress

from wordkiln.errors import SourceError
from wordkiln.sources import Reading

MAX_FORMS = 50_000_000
NO_LIMIT = sys.maxsize

# Anything but Latin and Cyrillic letters, so that the usual text is passed over in one search.
_MAY_BE_A_MARK = re.compile("[^\x00-\xac\xae-\xb6\xb8-\u02ff\u0400-\u0482]")


def count_letters(text: str) -> int:
    """The length of `text` without invisible characters and what combines with a letter."""
    return sum(map(_is_letter, text)) if _MAY_BE_A_MARK.search(text) else len(text)


def short_enough(forms: list[str], max_letters: int | None) -> list[str]:
    if max_letters is None:
        return forms
    text, measured = "\n".join(forms), forms
    if _MAY_BE_A_MARK.search(text) and (marks := [c for c in set(text) if not _is_letter(c)]):
        for mark in marks:
            text = text.replace(mark, "")
        measured = text.split("\n")
    return list(compress(forms, map(max_letters.__ge__, map(len, measured))))


def stop_at_form_limit(batches: Iterable[list[str]], reading: Reading) -> Iterator[list[str]]:
    """Stop a language such as Hungarian, whose forms number billions, before memory runs out."""
    total = 0
    for batch in batches:
        total += len(batch)
        if total > MAX_FORMS:
            raise SourceError(
                f"source {reading.name}: {getattr(reading.source, reading.source.kind)} has more than "
                f"{MAX_FORMS:,} forms; set or lower `max_length` in each dictionary that uses it"
            )
        yield batch


@cache
def _is_letter(character: str) -> bool:
    # Catalan's dot belongs to its l, and these jamo to the Hangul syllable that they end.
    if character == "·" or "\u1160" <= character <= "\u11ff":
        return False
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")
