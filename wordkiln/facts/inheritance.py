"""What an inflected form takes from its lemma: a definition, and a glossary's ratings."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, contiguous, grouped, offsets_of, to_numpy
from wordkiln.english import suffixes
from wordkiln.facts.join import Facts, Knowledge
from wordkiln.known_facts import SENSES
from wordkiln.sources.word_list import WordList

FAMILY_FACTS = ("lemmas", "inflected", "parts_of_speech")


def inherited(listed: WordList, words: pa.Array, families: Facts, wanted: Flags) -> Knowledge:
    """What a list says of the lemmas of the `wanted` words, as knowledge of those words.

    An English form takes only a sense of the part of speech that it inflects, so petered never
    takes a noun's. A form of several words follows the best known of them.
    """
    lemmas = families.columns["lemmas"].filter(wanted)
    forms = np.flatnonzero(wanted)[to_numpy(pc.list_parent_indices(lemmas))]
    lemmas = lemmas.flatten()
    pairs, senses = _senses_of(lemmas, listed)
    forms, lemmas = forms[pairs], lemmas.take(pairs)

    fitting = np.arange(len(senses))
    if listed.language.iso_code == "en":
        own_parts = families.columns.get("parts_of_speech")
        fitting = fitting[_fits(words, own_parts, forms, contiguous(senses["part"]))]
    is_glossary = listed.is_glossary
    known = to_numpy(senses["known"].fill_null(0)) if is_glossary else np.zeros(len(senses))
    best_first = fitting[np.argsort(-known[fitting], kind="stable")]
    places, firsts = np.unique(forms[best_first], return_index=True)
    chosen = best_first[firsts]

    facts = senses.drop_columns("part").take(chosen)
    if is_glossary:  # A definition is shown with the first lemma and part of speech.
        facts = facts.drop_columns("word").append_column("lemmas", _as_lists(lemmas.take(chosen)))
        facts = facts.append_column("parts_of_speech", _as_lists(senses["part"].take(chosen)))
    return Knowledge(listed.name, places, facts)


def _senses_of(lemmas: pa.Array, listed: WordList) -> tuple[Numbers, pa.Table]:
    """A row for each sense that a list has for these lemmas, and the lemma that each is for."""
    entries, is_glossary = listed.entries, listed.is_glossary
    usable = np.flatnonzero(to_numpy(entries[SENSES if is_glossary else "definition"].is_valid()))
    usable = usable[np.argsort(~listed.is_ordinary[usable], kind="stable")]  # bill before Bill
    found = to_numpy(pc.index_in(lemmas, listed.played.take(usable)).fill_null(-1))
    pairs = np.flatnonzero(found >= 0)
    rows = usable[found[pairs]]
    if is_glossary:
        senses = contiguous(entries[SENSES].take(rows))
        owners = pairs[to_numpy(pc.list_parent_indices(senses))]
        return owners, pa.Table.from_struct_array(senses.flatten())
    part = pa.nulls(len(rows), pa.string())
    if "parts_of_speech" in listed.facts:
        first = pc.list_slice(entries["parts_of_speech"].take(rows), 0, 1, 1, True)
        part = pc.list_element(first, 0)
    return pairs, pa.table({"part": part, "definition": entries["definition"].take(rows)})


def _fits(words: pa.Array, own_parts: pa.Array | None, forms: Numbers, parts: pa.Array) -> Flags:
    """Whether each form can be an inflection of the part of speech beside it."""
    spelt = words.take(forms)
    fits = suffixes.endings_suit(spelt, parts) | to_numpy(parts.is_null())
    irregular = np.flatnonzero(~suffixes.has_regular_ending(spelt))
    theirs = own_parts.take(forms[irregular]).to_pylist() if own_parts else [None] * len(irregular)
    for row, known_as in zip(irregular, theirs, strict=True):
        fits[row] |= not known_as or parts[row].as_py() == known_as[0]
    return fits


def _as_lists(values: pa.Array | pa.ChunkedArray) -> pa.Array:
    """A list of each value, which is empty for a null."""
    return grouped(values.drop_null(), offsets_of(to_numpy(values.is_valid())))
