"""Noticing a list that is not what its recipe takes it for."""

from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Flags, to_arrow, to_numpy
from wordkiln.curate.lists import WordList
from wordkiln.errors import SourceError
from wordkiln.language import describe_character

_MIXED_SCRIPTS = r"^\pL*(\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin})\pL*$"


def inspect(
    entries: WordList, recipe: Mapping[str, Any], *, label: str, may_be_empty: bool
) -> Iterator[str]:
    """Yield warnings. A list that the words must come from is an error if it has none."""
    is_vital = entries.name in (*recipe["include"], *recipe["require"])
    is_lost = ~entries.is_playable
    if not len(entries):
        problem = f"{label} has no entries; restore it, or set `may_be_empty: true`"
        if is_vital and not may_be_empty:
            raise SourceError(problem)
        if not may_be_empty:
            yield problem
    elif _is_mostly_lost(entries, is_lost) or (is_lost.any() and entries.name in recipe["allow"]):
        problem = (
            f"{is_lost.sum():,} of the {len(entries):,} entries of {label} are not made of the "
            f"letters of {entries.language.name}, such as {_examples(entries, is_lost)}; check the "
            "list, `language`, and the source's `encoding` and `column`"
        )
        if is_vital and is_lost.all():
            raise SourceError(problem)
        yield problem
    elif (is_mixed := _mixes_scripts(entries, is_lost)).any():
        yield (
            f"{label} mixes alphabets in {_examples(entries, is_mixed)}; "
            "such entries match no word until they are retyped"
        )
    if is_vital and recipe["proper_nouns"] == "drop":
        has_capitals = np.logical_or(*entries.case_faults) & ~is_lost
        if 2 * has_capitals.sum() > (~is_lost).sum():
            yield (
                f"{has_capitals.sum():,} of the {len(entries):,} entries of {label} are dropped as "
                f"proper nouns or abbreviations, such as {_examples(entries, has_capitals)}; "
                "if they are ordinary words, set `proper_nouns: keep`"
            )


def _is_mostly_lost(entries: WordList, is_lost: Flags) -> bool:
    """Forms such as it's and ungir-ho are normal waste, unless they are nearly all."""
    if 2 * is_lost.sum() <= len(entries):
        return False
    lost = entries.played.filter(to_arrow(is_lost))
    joined = to_numpy(pc.match_substring_regex(lost, r"^\pL+(['’-]\pL+)+$")).sum()
    return bool(len(lost) - joined >= len(entries) - len(lost) or 10 * len(lost) > 9 * len(entries))


def _mixes_scripts(entries: WordList, is_lost: Flags) -> Flags:
    is_mixed = is_lost.copy()
    lost = entries.played.filter(to_arrow(is_lost))
    is_mixed[is_lost] = to_numpy(pc.match_substring_regex(lost, _MIXED_SCRIPTS))
    return is_mixed


def _examples(entries: WordList, where: Flags) -> str:
    examples = []
    for row in np.flatnonzero(where)[:3].tolist():
        stray = entries.language.first_stray(entries.played[row].as_py())
        named = "" if stray.isascii() else f" with {describe_character(stray)}"
        examples.append(f"{entries.written[row].as_py()[:40]!r}{named}")
    return ", ".join(examples)
