"""Noticing a list that is not what its recipe takes it for."""

from collections.abc import Iterator

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import Flags, to_arrow, to_numpy
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import Source
from wordkiln.errors import SourceError
from wordkiln.language import describe_character
from wordkiln.sources.word_list import WordList

_RUN_ON = r"^\pL+(\s+\d+$|\s*[\t,;])"
_MIXED_SCRIPTS = r"^\pL*(\p{Latin}[\p{Cyrillic}\p{Greek}]|[\p{Cyrillic}\p{Greek}]\p{Latin})\pL*$"


def inspect(entries: WordList, recipe: Dictionary, source: Source, *, label: str) -> Iterator[str]:
    """Yield warnings. A list that the words must come from is an error if it has none."""
    is_vital = entries.name in (*recipe.include, *recipe.require)
    is_blocking = entries.name in (*recipe.exclude, *recipe.hide)
    is_lost, may_be_empty = ~entries.is_playable, source.may_be_empty or source.verdicts
    if not len(entries):
        problem = f"{label} has no entries; restore it, or set `may_be_empty: true`"
        if is_vital and not may_be_empty:
            raise SourceError(problem)
        if not may_be_empty:
            yield problem
    elif _is_mostly_lost(entries, is_lost) or (is_lost.any() and entries.name in recipe.allow):
        problem = (
            f"{is_lost.sum():,} of the {len(entries):,} entries of {label} are not made of the "
            f"letters of {entries.language.name}, such as {_examples(entries, is_lost)}; check the "
            "list, `language`, and the source's `encoding` and `column`"
        )
        if is_vital and is_lost.all():
            raise SourceError(problem)
        yield problem
    elif is_blocking and (is_run_on := _matching(entries, is_lost, _RUN_ON)).any():
        yield (
            f"{label} has lines such as {_examples(entries, is_run_on)}, which block nothing; "
            "put one word on each line"
        )
    elif (is_mixed := _matching(entries, is_lost, _MIXED_SCRIPTS)).any():
        yield (
            f"{label} mixes alphabets in {_examples(entries, is_mixed)}; "
            "such entries match no word until they are retyped"
        )
    if is_vital and recipe.proper_nouns == "drop":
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
    lost, joined = is_lost.sum(), _matching(entries, is_lost, r"^\pL+(['’-]\pL+)+$").sum()
    return bool(lost - joined >= len(entries) - lost or 10 * lost > 9 * len(entries))


def _matching(entries: WordList, among: Flags, pattern: str) -> Flags:
    matches = among.copy()
    played = entries.played.filter(to_arrow(among))
    matches[among] = to_numpy(pc.match_substring_regex(played, pattern))
    return matches


def _examples(entries: WordList, where: Flags) -> str:
    examples = []
    for row in np.flatnonzero(where)[:3].tolist():
        stray = entries.language.first_stray(entries.played[row].as_py())
        named = "" if stray.isascii() else f" with {describe_character(stray)}"
        examples.append(f"{entries.written[row].as_py()[:40]!r}{named}")
    return ", ".join(examples)
