"""The words that pass the filters, while facts are joined to them and rules judge them."""

from collections.abc import Mapping
from functools import reduce
from typing import TypedDict

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, contiguous, grouped, offsets_of, strings
from wordkiln.config.schema import Rule
from wordkiln.curate import spellings
from wordkiln.curate.candidates import Candidates, Step
from wordkiln.curate.filters import FILTERS, hidden_by_lists, rule_phrase
from wordkiln.curate.learning import Learning
from wordkiln.curate.rules import Judgement, holds
from wordkiln.errors import ConfigError
from wordkiln.facts.from_plugins import knowledge_of
from wordkiln.facts.join import Facts, join
from wordkiln.formats import table
from wordkiln.known_facts import FACT_SOURCES, LABELS, PARTS_OF_SPEECH, RATINGS
from wordkiln.plugin_loading import Plugin


class RuleCounts(TypedDict):
    name: str
    action: str
    expression: str
    words: int  # how many it applied to
    unjudged: int
    unknown: list[str]  # the columns that the unjudged words lack


class Survivors:
    def __init__(self, entries: Candidates) -> None:
        self.entries = entries
        rows = np.flatnonzero(entries.undecided)
        self.leading = rows[np.diff(entries.word[rows], prepend=-1) != 0]  # a row for each word
        self.count = len(self.leading)
        # Each candidate word's row here, or -1. The extra last item maps -1 to itself.
        self.place = np.full(len(entries.words) + 1, -1)
        self.place[entries.word[self.leading]] = np.arange(self.count)

        self.is_dropped, self.is_allowed = np.zeros((2, self.count), np.bool_)
        self.is_allowed[self.place[entries.word[entries.undecided & entries.is_allowed]]] = True
        self.common = self._any([entries.listed_in(name) for name in entries.recipe.common])
        self.hidden = self._any([where for where, _ in hidden_by_lists(entries)])
        self.facts = Facts()
        self._hidings: list[tuple[Flags, Rule, Judgement]] = []
        self._display = spellings.to_display(entries, rows)
        names = strings([each.name for each in entries.offering]).take(entries.source)
        self._table = table.assemble(
            entries.played.take(self.leading),
            entries.tiled.take(self.leading),
            spellings=self._grouped(entries.written, spellings.first_of_each(entries, rows)),
            sources=self._grouped(names, entries.first_of_each_source(entries.undecided)),
            common=self.common,
            hidden=self.hidden,
            facts={"display": self._display},
        )

    def learn_facts(self, plugins: Mapping[str, Plugin], wordnet: str | None) -> None:
        words = contiguous(self._table["word"])
        learning = Learning(self.entries, self.place, words, self._display, wordnet)

        def join_all() -> None:
            self.facts = join(learning.in_order(), self.count)
            if (given := self.facts.columns.get("display")) is not None:
                self.facts.columns["display"] = pc.coalesce(given, self._display)
            self._table = table.with_columns(self._table, self.facts.columns)

        join_all()
        for name in self.entries.recipe.facts:
            if name not in self.entries.lists:  # Each plugin sees the facts of those before it.
                learning.by_source[name] = knowledge_of(plugins[name], self._table)
                join_all()

    def apply(self, rule: Rule) -> RuleCounts:
        if rule.name in FILTERS:
            raise ConfigError(f"the rule {rule.name} has the name of a built-in filter; rename it")
        judgement = Judgement(rule, self._column)
        is_exempt = {"drop": self.is_allowed, "hide": self.hidden, "common": self.common}
        is_open = ~self.is_dropped & ~is_exempt[rule.action]
        fits, is_unjudged = judgement.fits & is_open, judgement.is_unjudged & is_open
        if rule.action == "drop":
            self.is_dropped = self.is_dropped | fits
            self._decide(fits, rule, judgement)
        elif rule.action == "hide":
            self.hidden = self.hidden | fits
            self._hidings.append((fits, rule, judgement))
        else:
            self.common = self.common | fits
            self.facts.credit("common", rule.name, fits)
        return {
            "name": rule.name,
            "action": rule.action,
            "expression": rule.expression,
            "words": int(fits.sum()),
            "unjudged": int(is_unjudged.sum()),
            "unknown": judgement.unknown_columns(is_unjudged),
        }

    def record_hiding_rules(self) -> None:
        """Record what rules hid. Call this last, since a later rule may still drop the word."""
        for hiding in self._hidings:
            self._decide(*hiding)

    def table(self) -> pa.Table:
        unrated = (name for name in RATINGS if name not in self._table.column_names)
        columns = {
            **{name: pa.nulls(self.count, table.TYPES[RATINGS[name]]) for name in unrated},
            "common": pa.array(self.common),
            "hidden": pa.array(self.hidden),
            FACT_SOURCES: self.facts.describe_sources(self.count),
        }
        words = table.with_columns(self._table, columns)
        return words.filter(~self.is_dropped) if self.is_dropped.any() else words

    def _decide(self, fits: Flags, rule: Rule, judgement: Judgement) -> None:
        places, keeps = self.place[self.entries.word], rule.action == "hide"
        where = np.append(fits, False)[places]
        details = judgement.values(fits).take((np.cumsum(fits) - 1)[places[where]])
        step = Step(rule.name, keeps, rule_phrase(rule.name, keeps=keeps))
        self.entries.decide(where, step, details)

    def _column(self, name: str) -> pa.Array:
        """Look up a name in a rule: a column, or else a flag for a label or a list."""
        if name in ("common", "hidden"):
            return pa.array(self.common if name == "common" else self.hidden)
        if name in self._table.column_names:
            return contiguous(self._table[name])
        flags = holds(self._table["parts_of_speech" if name in PARTS_OF_SPEECH else "labels"], name)
        if name in self.entries.lists and name not in (*PARTS_OF_SPEECH, *LABELS):
            flags |= self.entries.listed_in(name)[self.leading]
        return pa.array(flags)

    def _any(self, row_flags: list[Flags]) -> Flags:
        flags = (each[self.leading] for each in row_flags)
        return reduce(np.logical_or, flags, np.zeros(self.count, np.bool_))

    def _grouped(self, column: pa.Array, rows: Numbers) -> pa.Array:
        counts = np.bincount(self.place[self.entries.word[rows]], minlength=self.count)
        return grouped(column.take(rows), offsets_of(counts))
