"""English families, for the words that WordNet lacks."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous, grouped, to_arrow, to_numpy
from wordkiln.english_grammar import (
    ENDINGS,
    RULES,
    SMALL_WORDS,
    Rule,
    compares_with_endings,
    spellings,
)

# Without parts of speech, a comparative is told from a doer (blogger) by having a superlative.
_PARTNERS = {"er": "est", "est": "er"}
_DOUBLED = "|".join(letter * 2 for letter in "bdfgklmnprstvz")


def inflect(word: str, part_of_speech: str) -> list[str]:
    """The regular forms of a new word: yeet as a verb gives yeets, yeeted and yeeting."""
    if not word or (part_of_speech == "adjective" and not compares_with_endings(word)):
        return []
    forms = [spellings(word, ending) for ending in ENDINGS.get(part_of_speech, ())]
    if part_of_speech == "noun" and word.endswith(("sis", "man")):
        return [forms[0][-1]]
    return [found[0] for found in forms if found]


def guess_families(unknown: pa.Array, words: pa.Array) -> pa.Table:
    """`entry`, `lemmas` and `inflected` for each of `unknown` that is a form of one of `words`."""
    unknown = contiguous(unknown)
    unknown = unknown.filter(pc.invert(pc.is_in(unknown, pa.array(list(SMALL_WORDS)))))
    # Where two rules fit, the first is right: hoped is from hope, and not from hop.
    rules = sorted(RULES, key=lambda rule: (not rule.usual, rule.drop != "e"))
    rows, bases, partners = zip(*(_undo(rule, unknown) for rule in rules), strict=True)
    found = pc.is_in(pa.chunked_array([*bases, *partners], pa.string()), contiguous(words))
    fits = np.flatnonzero(to_numpy(found).reshape(2, -1).all(axis=0))
    traced, firsts = np.unique(np.concatenate(rows)[fits], return_index=True)
    lemmas = pa.concat_arrays(bases).take(to_arrow(fits[firsts]))
    return pa.table(
        {
            "entry": unknown.take(to_arrow(traced)),
            "lemmas": grouped(lemmas, np.arange(len(traced) + 1)),
            "inflected": to_arrow(np.ones(len(traced), np.bool_)),
        }
    )


def _undo(rule: Rule, forms: pa.Array) -> tuple[np.ndarray, pa.Array, pa.Array]:
    """The rows that a rule fits, with the base of each and another word that it would have."""
    rows = np.flatnonzero(to_numpy(pc.ends_with(forms, rule.add)))
    stems = pc.utf8_slice_codeunits(forms.take(to_arrow(rows)), 0, -len(rule.add))
    bases = pc.utf8_slice_codeunits(stems, 0, -1) if rule.doubles else stems
    bases = pc.binary_join_element_wise(bases, rule.drop, "")
    fits = pc.match_substring_regex(bases, f"(?:{rule.after})$")
    fits = pc.and_(fits, pc.greater(pc.binary_length(bases), 1))
    if rule.doubles:
        fits = pc.and_(fits, pc.match_substring_regex(stems, f"(?:{_DOUBLED})$"))
    partners = bases = bases.filter(fits)
    if partner := _PARTNERS.get(rule.ending):
        added = rule.add.removesuffix(rule.ending) + partner
        partners = pc.binary_join_element_wise(stems.filter(fits), added, "")
    return rows[to_numpy(fits)], bases, partners
