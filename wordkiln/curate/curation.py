"""From a recipe's lists to its word table and ledger: filters, then facts, then rules."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from wordkiln.columns import Flags, Numbers, coded, contiguous, strings
from wordkiln.config.schema import Dictionary
from wordkiln.curate import spellings
from wordkiln.curate.candidates import Candidates, Step
from wordkiln.curate.filters import FILTERS
from wordkiln.curate.survivors import RuleCounts, Survivors
from wordkiln.facts.families import FORM_OF
from wordkiln.language import Language
from wordkiln.plugin_loading import Plugin
from wordkiln.sources.word_list import WordList

BLOCKING = ("excluded", "hidden")


@dataclass(frozen=True)
class Curation:
    table: pa.Table
    ledger: pa.Table
    steps: list[Step]
    step: Numbers  # for each row of the ledger, which of them decided it
    rules: list[RuleCounts]
    added: pa.Array  # the words that only an allow list brings
    warnings: list[str]


def curate(
    name: str,
    recipe: Dictionary,
    language: Language,
    lists: Mapping[str, WordList],
    plugins: Mapping[str, Plugin] = {},
    wordnet: str | None = None,
) -> Curation:
    """`wordnet` names the WordNet source, if any. Lemmas that it lacks are guessed by suffix."""
    entries = Candidates(name, recipe, language, lists)
    for each in FILTERS.values():
        if not each.keeps:
            each.apply(entries)
    survivors = Survivors(entries)
    survivors.learn_facts(plugins, wordnet)
    counts = [survivors.apply(rule) for rule in recipe.rules]
    survivors.record_hiding_rules()
    for each in FILTERS.values():
        if each.keeps:
            each.apply(entries)

    is_kept = np.array([step.keeps for step in entries.steps])[entries.step]
    is_included = np.zeros(len(entries.words), np.bool_)
    is_included[entries.word[is_kept & ~entries.is_allowed]] = True
    added = entries.played.filter(is_kept & ~is_included[entries.word]).unique()
    warnings = [
        warning
        for number, step in enumerate(entries.steps)
        if step.rule in BLOCKING
        for warning in spellings.clashes(entries, step.detail, entries.step == number)
    ]
    ledger = _ledger(entries, is_kept)
    return Curation(survivors.table(), ledger, entries.steps, entries.step, counts, added, warnings)


def _ledger(entries: Candidates, is_kept: Flags) -> pa.Table:
    return pa.table(
        {
            "word": entries.played,
            "entry": entries.written,
            "source": coded(strings([each.name for each in entries.offering]), entries.source),
            "kept": pa.array(is_kept),
            "rule": coded(strings([step.rule for step in entries.steps]), entries.step),
            "detail": entries.details(),
            "note": _from_deciding_list(entries, "note"),
            "form_of": _from_deciding_list(entries, FORM_OF),
        }
    )


def _from_deciding_list(entries: Candidates, column: str) -> pa.Array:
    """Take a column's value for each row from the blocklist that caught it, or its own list."""
    texts = [pa.nulls(1, pa.string())]

    def numbered(listed: WordList) -> Numbers:
        """Add the list's texts, and give each entry's number among them: 0 where it has none."""
        if column not in listed.entries.column_names:
            return np.zeros(len(listed), np.int32)
        start, own = sum(map(len, texts)), contiguous(listed.entries[column])
        texts.append(own)
        return np.where(own.is_valid(), np.arange(len(own), dtype=np.int32) + start, 0)

    chosen = entries.gather([numbered(each) for each in entries.offering])
    for number, step in enumerate(entries.steps):
        if step.rule in BLOCKING:
            by_word = np.zeros(len(entries.words) + 1, np.int32)
            np.maximum.at(
                by_word, entries.places[step.detail], numbered(entries.lists[step.detail])
            )
            caught = entries.step == number
            chosen[caught] = by_word[entries.word[caught]]
    return coded(pa.concat_arrays(texts), chosen)
