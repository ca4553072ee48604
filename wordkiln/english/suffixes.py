"""Tracing English words back to their bases by their endings, a column at a time."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import (
    Flags,
    Numbers,
    among,
    contiguous,
    grouped,
    offsets_of,
    strings,
    to_arrow,
    to_numpy,
)
from wordkiln.english.grammar import DOUBLING, ENDINGS, RULES, SMALL_WORDS, Rule

# Without parts of speech, a comparative is told from a doer (blogger) by having a superlative.
_PARTNERS = {"er": "est", "est": "er"}
_DOUBLED = "|".join(letter * 2 for letter in DOUBLING)
_ALWAYS_DOUBLES = f"^(?:[^aeiouy]*|s?qu|y)[aeiouy][{DOUBLING}]$"  # Hoped is not from hop.
_TAKEN_BY = {"noun": "s$", "verb": "(?:s|ed|ing)$", "adjective": "(?:er|est)$"}
_TAKEN_BY["adverb"] = _TAKEN_BY["adjective"]


class Stripped(NamedTuple):
    """The forms that one rule could have made."""

    rule: Rule
    rows: Numbers
    stems: pa.Array  # each form without its ending: poni, of ponies
    bases: pa.Array  # pony


def strip(forms: pa.Array) -> Iterator[Stripped]:
    """Undo each rule on the forms that it fits. The bases need not be words."""
    for rule in RULES:
        rows = np.flatnonzero(to_numpy(pc.ends_with(forms, rule.add)))
        if not len(rows):
            continue
        stems = pc.utf8_slice_codeunits(forms.take(to_arrow(rows)), 0, -len(rule.add))
        bases = pc.utf8_slice_codeunits(stems, 0, -1) if rule.doubles else stems
        bases = pc.binary_join_element_wise(bases, *strings([rule.drop, ""]))
        fits = _matches(bases, f"(?:{rule.after})$") & _matches(bases, "..")
        if rule.doubles:
            fits &= _matches(stems, f"(?:{_DOUBLED})$")
        elif rule.add in ("ed", "ing", "er", "est") and not rule.drop:
            fits &= ~_matches(bases, _ALWAYS_DOUBLES)
        yield Stripped(rule, rows[fits], stems.filter(to_arrow(fits)), bases.filter(to_arrow(fits)))


def possible_bases(form: str) -> Iterator[tuple[str, str]]:
    """Each text that one form could come from, with the part of speech that it would have."""
    for found in strip(strings([form])):
        parts = [part for part, endings in ENDINGS.items() if found.rule.ending in endings]
        yield from ((base, part) for base in found.bases.to_pylist() for part in parts)


def guess_families(unknown: pa.Array, words: pa.Array) -> pa.Table:
    """`entry`, `lemmas` and `inflected` for each of `unknown` that is a form of one of `words`."""
    unknown = contiguous(unknown)
    unknown = unknown.filter(~among(unknown, strings(list(SMALL_WORDS))))
    stripped = list(strip(unknown))
    # Only these few words matter, and finding them first spares hashing the whole list.
    words = words.filter(among(words, _evidence(stripped)))
    rows, bases, partners = [np.zeros(0, np.int64)], [strings([])], [strings([])]
    for found in stripped:
        is_likely = _matches(found.bases, ".." if found.rule.ending == "s" else "...")
        if found.rule.add == "er":  # A spicer is someone who spices. Crunchier is no doer.
            is_likely = is_likely & ~among(_doing(found), words)
        rows.append(found.rows[is_likely])
        bases.append(found.bases.filter(is_likely))
        partners.append(_partners(found).filter(is_likely))
    are_words = pc.is_in(pa.chunked_array([*bases, *partners], pa.string()), contiguous(words))
    fits = np.flatnonzero(to_numpy(are_words).reshape(2, -1).all(axis=0))
    owners = np.concatenate(rows)[fits]
    lemmas = pa.concat_arrays(bases).take(to_arrow(fits[np.argsort(owners, kind="stable")]))
    traced, counts = np.unique(owners, return_counts=True)
    return pa.table(
        {
            "entry": unknown.take(to_arrow(traced)),
            "lemmas": grouped(lemmas, offsets_of(counts)),
            "inflected": to_arrow(np.ones(len(traced), np.bool_)),
        }
    )


def evidence_for(forms: pa.Array) -> list[str]:
    """Each text whose being a word can sway `guess_families` about these forms."""
    return list(_evidence(strip(forms)).to_pylist())


def _evidence(stripped: Iterable[Stripped]) -> pa.Array:
    texts = [strings([])]
    for found in stripped:
        texts.append(found.bases)
        if found.rule.ending in _PARTNERS:
            texts += [_partners(found), _doing(found)]
    return pa.concat_arrays(texts)


def _doing(found: Stripped) -> pa.Array:
    return pc.binary_join_element_wise(found.stems, "ing", "")


def has_regular_ending(forms: pa.Array) -> Flags:
    return _matches(forms, "|".join(_TAKEN_BY.values()))


def endings_suit(forms: pa.Array, parts: pa.Array) -> Flags:
    """Whether each form ends as the part of speech beside it can: only a verb takes -ed."""
    suits = np.zeros(len(forms), np.bool_)
    for part, pattern in _TAKEN_BY.items():
        rows = np.flatnonzero(among(parts, strings([part])))
        suits[rows] = _matches(forms.take(rows), pattern)
    return suits


def _partners(found: Stripped) -> pa.Array:
    """For each base, a word that must exist too: bigger needs biggest."""
    if not (partner := _PARTNERS.get(found.rule.ending)):
        return found.bases
    added = found.rule.add.removesuffix(found.rule.ending) + partner
    return pc.binary_join_element_wise(found.stems, added, "")


def _matches(texts: pa.Array, pattern: str) -> Flags:
    return to_numpy(pc.match_substring_regex(texts, pattern))
