"""Helpers for sources that generate inflected forms: limits on length and number, and lemmas."""

import re
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence, Sized
from functools import cache
from itertools import compress
from typing import TypeVar

from wordkiln.errors import SourceError
from wordkiln.sources import Batch, Reading

Forms = TypeVar("Forms", bound=Sized)

MAX_FORMS = 50_000_000
NO_LIMIT = sys.maxsize

# Text with no match is plain Latin or Cyrillic, so each character counts as a letter.
_MAY_BE_A_MARK = re.compile("[^\x00-\xac\xae-\xb6\xb8-\u02ff\u0400-\u0482]")


def count_letters(text: str) -> int:
    """Measure `text` without invisible characters and what combines with a letter."""
    return sum(map(_is_letter, text)) if _MAY_BE_A_MARK.search(text) else len(text)


def short_enough(forms: list[str], max_letters: int | None) -> list[str]:
    return forms if max_letters is None else list(compress(forms, _are_short(forms, max_letters)))


def bases_of(forms: list[str], stem: str, prefixed: Sequence[str]) -> list[str]:
    """Find each form's lemma: the stem, or a `prefixed` word, as unlock is for unlocks."""
    bases = [stem] * len(forms)
    for word in sorted(prefixed, key=len):
        # Match the prefix and one more letter, or reads would be taken for a form of reread.
        start = word[: max(len(word) - len(stem), 0) + 1]
        pairs = zip(forms, bases, strict=True)
        bases = [word if form.startswith(start) else base for form, base in pairs]
    return bases


def with_lemmas(forms: list[str], bases: list[str], max_letters: int | None = None) -> Batch:
    """Make a batch with `lemmas` and `inflected` from each form's base, which may be empty."""
    import pyarrow as pa
    import pyarrow.compute as pc

    from wordkiln.columns import offsets_of, to_numpy

    entries, lemmas = pa.array(forms, pa.string()), pa.array(bases, pa.string())
    is_unknown = pc.equal(lemmas, "")
    inflected = pc.if_else(is_unknown, None, pc.not_equal(entries, lemmas))
    offsets = pa.array(offsets_of(to_numpy(inflected.fill_null(False))), pa.int32())
    lists = pa.ListArray.from_arrays(offsets, lemmas.filter(inflected), mask=is_unknown)
    batch = pa.table({"entry": entries, "lemmas": lists, "inflected": inflected})
    if max_letters is None:
        return batch
    return batch.filter(pa.array(list(_are_short(forms, max_letters)), pa.bool_()))


def stop_at_form_limit(batches: Iterable[Forms], reading: Reading) -> Iterator[Forms]:
    """Stop a language such as Hungarian, whose forms number billions, before memory runs out."""
    total = 0
    for batch in batches:
        total += len(batch)
        if total > MAX_FORMS:
            dictionary = reading.source.aspell or reading.source.hunspell
            raise SourceError(
                f"source {reading.name}: {dictionary} has more than {MAX_FORMS:,} forms; "
                "set or lower `max_length` in each dictionary that uses it"
            )
        yield batch


def _are_short(forms: list[str], max_letters: int) -> Iterator[bool]:
    text, measured = "\n".join(forms), forms
    if _MAY_BE_A_MARK.search(text) and (marks := [c for c in set(text) if not _is_letter(c)]):
        for mark in marks:
            text = text.replace(mark, "")
        measured = text.split("\n")
    return map(max_letters.__ge__, map(len, measured))


@cache
def _is_letter(character: str) -> bool:
    # Catalan's middle dot and Hangul's vowel and final jamo join the letter before them.
    if character == "·" or "\u1160" <= character <= "\u11ff":
        return False
    return unicodedata.category(character) not in ("Mn", "Me", "Cf")
