"""Families: the inflected forms that a list with `inflections: true` brings with its words."""

from collections.abc import Collection, Iterable, Sequence
from typing import TypedDict

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import among, contiguous, to_numpy
from wordkiln.english import grammar, suffixes
from wordkiln.facts.join import look_up
from wordkiln.sources.word_list import WordList, play

FORM_OF = "_form_of"  # in a list's entries: the listed word that brought this one


class Doubt(TypedDict):
    """A form that was not taken, for a person to decide."""

    word: str
    form_of: str
    reason: str


def doubt(lemmas: Sequence[str], family: Collection[str], *, is_own_word: bool) -> str | None:
    """Why a form does not simply go with its family, when that is added or blocked."""
    if is_own_word:
        return "it is also a word of its own"
    others = [lemma for lemma in lemmas if lemma not in family]
    return f"it is also a form of {others[0]}" if others else None


def ordinary_words(lists: Iterable[WordList]) -> pa.Array:
    return pa.concat_arrays(
        [each.played.filter(each.is_ordinary & each.is_playable) for each in lists]
    )


def guessed(name: str, lists: Sequence[WordList], knowing: Sequence[WordList]) -> WordList:
    """The families of the lists' English words that no source knows, told by their suffixes."""
    words = ordinary_words(lists).unique()
    unknown = words.filter(~among(words, ordinary_words(knowing)))
    return WordList.of(name, suffixes.guess_families(unknown, words), lists[0].language)


def with_forms(
    listed: WordList, knowing: Sequence[WordList], *, adds_words: bool
) -> tuple[WordList, list[Doubt]]:
    """A list with the forms of its words. One that `adds_words` takes only attested forms."""
    found = [_forms_in(each, listed, adds_words) for each in knowing]
    forms = pd.concat([*found, _regular_forms(listed, knowing)])
    forms = forms[~among(pa.array(forms["word"], pa.string()), listed.played)]
    words = pa.array(forms["word"].unique(), pa.string())
    facts = look_up(words, knowing, ["lemmas", "inflected"]).columns
    lemmas, inflected = (
        facts[name].to_pylist() if name in facts else [None] * len(words)
        for name in ("lemmas", "inflected")
    )
    family, reasons = {*listed.played.to_pylist(), *words.to_pylist()}, {}
    for word, own_lemmas, is_inflected in zip(words.to_pylist(), lemmas, inflected, strict=True):
        if reason := doubt(own_lemmas or [], family, is_own_word=is_inflected is False):
            reasons[word] = reason

    is_doubtful = forms["word"].isin(reasons)
    doubts = forms[is_doubtful].drop_duplicates("word").sort_values("word")
    taken = forms[~is_doubtful].drop_duplicates("entry")
    bases = pc.index_in(pa.array(taken["lemma"], pa.string()), listed.played)
    passed_on = [name for name in ("labels", "note") if name in listed.facts]
    entries: dict[str, pa.Array] = {
        "entry": pa.array(taken["entry"], pa.string()),
        FORM_OF: listed.played.take(bases),
        **{name: listed.entries[name].take(bases) for name in passed_on},
    }
    return listed.extended(pa.table(entries)), [
        {"word": word, "form_of": lemma, "reason": reasons[word]}
        for word, lemma in zip(doubts["word"], doubts["lemma"], strict=True)
    ]


def _forms_in(source: WordList, listed: WordList, adds_words: bool) -> pd.DataFrame:
    lemmas = contiguous(source.entries["lemmas"])
    played = play(lemmas.flatten(), source.language)[0]
    hits = np.flatnonzero(among(played, listed.played))
    rows = to_numpy(pc.list_parent_indices(lemmas))[hits]
    if adds_words:
        is_sound = (source.is_ordinary & ~source.flags("_doubtful"))[rows]
        hits, rows = hits[is_sound], rows[is_sound]
    forms = {"entry": source.written, "word": source.played}
    columns = {name: column.take(rows) for name, column in forms.items()}
    frame: pd.DataFrame = pa.table({**columns, "lemma": played.take(hits)}).to_pandas()
    return frame


def _regular_forms(listed: WordList, knowing: Sequence[WordList]) -> pd.DataFrame:
    """English forms, for the parts of speech that a list gives its words and no other does."""
    rows = []
    if listed.language.iso_code == "en" and "parts_of_speech" in listed.facts:
        others = [each for each in knowing if each.name != listed.name]
        known = look_up(listed.played, others, ["parts_of_speech"]).columns.get("parts_of_speech")
        known_parts = [None] * len(listed) if known is None else known.to_pylist()
        words, parts = listed.played.to_pylist(), listed.entries["parts_of_speech"].to_pylist()
        for word, named, old in zip(words, parts, known_parts, strict=True):
            new = [part for part in named or [] if part not in (old or [])]
            rows += [(form, form, word) for part in new for form in grammar.inflect(word, part)]
    return pd.DataFrame(rows, columns=["entry", "word", "lemma"], dtype=str)
