"""English families, for the words that WordNet lacks."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, grouped, offsets_of, to_arrow, to_numpy
from wordkiln.english_grammar import (
    DOUBLING,
    ENDINGS,
    RULES,
    SMALL_WORDS,
    Rule,
    compares_with_endings,
    plural,
    spellings,
)

# Without parts of speech, a comparative is told from a doer (blogger) by having a superlative.
_PARTNERS = {"er": "est", "est": "er"}
_DOUBLED = "|".join(letter * 2 for letter in DOUBLING)
_ALWAYS_DOUBLES = f"^(?:[^aeiouy]*|s?qu|y)[aeiouy][{DOUBLING}]$"  # Hoped is not from hop.


def inflect(word: str, part_of_speech: str) -> list[str]:
    """The regular forms of a new word: yeet as a verb gives yeets, yeeted and yeeting."""
    if not word or (part_of_speech == "adjective" and not compares_with_endings(word)):
        return []
    if part_of_speech == "noun":
        return [plural(word)]
    endings = ENDINGS.get(part_of_speech, ())
    return [form for ending in endings for form in spellings(word, ending)[:1]]


def guess_families(unknown: pa.Array, words: pa.Array) -> pa.Table:
    """`entry`, `lemmas` and `inflected` for each of `unknown` that is a form of one of `words`."""
    unknown = contiguous(unknown)
    unknown = unknown.filter(pc.invert(pc.is_in(unknown, pa.array(list(SMALL_WORDS)))))
    rows, bases, partners = zip(*(_undo(rule, unknown) for rule in RULES), strict=True)
    found = pc.is_in(pa.chunked_array([*bases, *partners], pa.string()), contiguous(words))
    fits = np.flatnonzero(to_numpy(found).reshape(2, -1).all(axis=0))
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


def _undo(rule: Rule, forms: pa.Array) -> tuple[Numbers, pa.Array, pa.Array]:
    """The rows that a rule fits, with the base of each and another word that it would have."""
    rows = np.flatnonzero(to_numpy(pc.ends_with(forms, rule.add)))
    stems = pc.utf8_slice_codeunits(forms.take(to_arrow(rows)), 0, -len(rule.add))
    bases = pc.utf8_slice_codeunits(stems, 0, -1) if rule.doubles else stems
    bases = pc.binary_join_element_wise(bases, rule.drop, "")
    fits = to_numpy(pc.match_substring_regex(bases, f"(?:{rule.after})$"))
    fits = fits & (to_numpy(pc.binary_length(bases)) >= (2 if rule.ending == "s" else 3))
    if rule.doubles:
        fits &= to_numpy(pc.match_substring_regex(stems, f"(?:{_DOUBLED})$"))
    elif rule.add in ("ed", "ing", "er", "est") and not rule.drop:
        fits &= ~to_numpy(pc.match_substring_regex(bases, _ALWAYS_DOUBLES))
    partners = bases = bases.filter(to_arrow(fits))
    if partner := _PARTNERS.get(rule.ending):
        added = rule.add.removesuffix(rule.ending) + partner
        partners = pc.binary_join_element_wise(stems.filter(to_arrow(fits)), added, "")
    return rows[fits], bases, partners
