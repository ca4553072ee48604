"""Warning of a list that is empty, or loses many of its entries, with the likely cause."""

import codecs
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Numbers
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import DATABASE_FORMATS, Source
from wordkiln.curate.losses import ENCODED_TWICE, MIXED_ALPHABETS, WILDCARD, Loss, losses_of
from wordkiln.errors import SourceError
from wordkiln.language import describe_character
from wordkiln.sources.word_length import place_of
from wordkiln.sources.word_list import WordList

_TOLERATED = 0.02  # the share of a list that may be lost without a warning
_JOINED_FORMS = ("possessives", "apostrophes", "hyphens")


def inspect(entries: WordList, recipe: Dictionary, source: Source, *, label: str) -> Iterator[str]:
    """Yield warnings. Raise if a list under `include` or `require` has no usable word."""
    is_vital = entries.name in (*recipe.include, *recipe.require)
    if not len(entries):
        problem = f"{label} has no entries; restore it, or set `may_be_empty: true`"
        if is_vital and not source.may_be_empty:
            raise SourceError(problem)
        if not source.may_be_empty:
            yield problem
        return
    is_blocking = entries.name in (*recipe.exclude, *recipe.hide)
    account = _Account(entries, source, label, is_blocking)
    losses = losses_of(entries, is_blocking=is_blocking)
    if is_vital and not entries.is_playable.any():
        raise SourceError(account.describe(losses, may_be_expected=False))
    yield from account.warnings(losses, is_allowing=entries.name in recipe.allow)
    if is_vital and recipe.proper_nouns == "drop":
        rows = np.flatnonzero(np.logical_or(*entries.case_faults) & entries.is_playable)
        if 2 * len(rows) > entries.is_playable.sum():
            yield (
                f"{len(rows):,} of the {len(entries):,} entries of {label} are dropped as "
                f"proper nouns or abbreviations, such as {account.examples(rows)}; "
                "if they are ordinary words, set `proper_nouns: keep`"
            )


@dataclass(frozen=True)
class _Account:
    entries: WordList
    source: Source
    label: str
    is_blocking: bool

    def warnings(self, losses: list[Loss], *, is_allowing: bool) -> Iterator[str]:
        unexpected = [loss for loss in losses if loss.cause.key not in self.source.expected_losses]
        garbled = [loss for loss in unexpected if loss.cause is ENCODED_TWICE]
        others = [loss for loss in unexpected if loss.cause is not ENCODED_TWICE]
        if garbled:
            yield self.describe(garbled)
        if self.is_blocking and self._is_kept_by_hand:
            # Wildcards get their own warning, as their author thinks that they block words.
            yield from (self.describe([loss]) for loss in others if loss.cause is WILDCARD)
            if rest := [loss for loss in others if loss.cause is not WILDCARD]:
                yield self.describe(rest)
        elif others and (is_allowing or self._are_too_many(others)):
            yield self.describe(others)
        else:
            yield from (self.describe([loss]) for loss in others if loss.cause is MIXED_ALPHABETS)

    def describe(self, losses: list[Loss], *, may_be_expected: bool = True) -> str:
        """Write a warning with the count, the commonest cause, examples and the remedy."""
        lost, commonest = _count(losses), losses[0]
        outcome = "block nothing, since they " if self.is_blocking else ""
        lead = "The cause is"
        if len(losses) > 1:
            lead = f"The commonest cause, in {len(commonest.rows):,}, is"
        message = (
            f"{lost:,} of the {len(self.entries):,} entries of {self.label} {outcome}are not made "
            f"of the letters of {self.entries.language.name}. {lead} {commonest.cause.problem}, "
            f"as in {self.examples(commonest.rows)}; {commonest.cause.remedy}"
        )
        if not may_be_expected:
            return message
        keys = dict.fromkeys(loss.cause.key for loss in losses)
        listed = ", ".join([*self.source.expected_losses, *keys])
        return f"{message}. If this is as it should be, set `expected_losses: [{listed}]`"

    def examples(self, rows: Numbers) -> str:
        """Quote up to three entries as the file has them, the first with its line."""
        entries, shown = self.entries, []
        for row in rows[:3].tolist():
            stray = entries.language.first_stray(entries.played[row].as_py())
            named = "" if stray.isascii() else f" with {describe_character(stray)}"
            text = entries.written[row].as_py()[:40]
            shown.append(f"{codecs.encode(text, 'rot13') if self.source.rot13 else text!r}{named}")
        (first,) = entries.entries.slice(rows[0], 1).to_pylist()
        if place := place_of(first):
            member = (first.get("_member") or "").split(":")[1:]  # its name inside an archive
            shown[0] += f" ({', '.join(member[-1:] + place)})"
        return ", ".join(shown)

    @property
    def _is_kept_by_hand(self) -> bool:
        """Spell checkers and whole dictionaries hold many forms that are no words of a game."""
        is_dictionary = self.source.format in (*DATABASE_FORMATS, "jmdict", "edict")
        return bool(self.source.path or self.source.url or self.source.words) and not is_dictionary

    def _are_too_many(self, losses: list[Loss]) -> bool:
        lost, total = _count(losses), len(self.entries)
        if self._is_kept_by_hand:
            return lost > _TOLERATED * total
        # Forms such as it's and ungir-ho are normal waste, unless they are nearly all.
        joined = _count([loss for loss in losses if loss.cause.key in _JOINED_FORMS])
        return (2 * lost > total and lost - joined >= total - lost) or 10 * lost > 9 * total


def _count(losses: list[Loss]) -> int:
    return sum(len(loss.rows) for loss in losses)
