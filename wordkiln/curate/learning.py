"""Collecting the facts that a recipe's lists give for its words, in order of precedence."""

from dataclasses import replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, among, contiguous, strings, to_numpy
from wordkiln.curate.candidates import Candidates
from wordkiln.curate.rules import holds
from wordkiln.english import suffixes
from wordkiln.facts import families
from wordkiln.facts.inheritance import FAMILY_FACTS, inherited
from wordkiln.facts.join import Knowledge, join
from wordkiln.facts.mentions import mentions
from wordkiln.sources.word_list import WordList

_RUDE = ("slur", "vulgar", "offensive")


class Learning:
    """`place` gives each candidate word's row in `words`, and `display` is how each is shown."""

    def __init__(
        self,
        entries: Candidates,
        place: Numbers,
        words: pa.Array,
        display: pa.Array,
        wordnet: str | None,
    ) -> None:
        self._entries, self._place, self._words = entries, place, words
        recipe = entries.recipe
        self._names = list(dict.fromkeys([*recipe.facts, *recipe.include, *recipe.allow]))
        lists = [entries.lists[name] for name in self._names if name in entries.lists]
        self._glossaries = {each.name for each in lists if each.is_glossary}
        self.by_source = {each.name: self._knowledge(each) for each in lists if each.facts}
        self._wordnet, self._last = wordnet, []
        if wordnet:
            self.by_source[wordnet] = self._without_names(self.by_source[wordnet], display)
            self._last.append(self._guessed_families(wordnet))
        hiding = (entries.lists[name] for name in recipe.hide)
        self._last += [self._knowledge(each, "note") for each in hiding if "note" in each.facts]

    def in_order(self) -> list[Knowledge]:
        """A list's facts for a word's lemma outrank a later list's facts for the word itself."""
        own = [self.by_source[name] for name in self._names if name in self.by_source]
        lists, count = self._entries.lists, len(self._words)
        lending = [k.source for k in own if k.source in lists and k.has("definition")]
        if not lending or not any(each.has("lemmas") for each in (*own, *self._last)):
            return [*own, *self._last]
        kin = join([each.only(FAMILY_FACTS) for each in (*own, *self._last)], count)
        inflected = kin.columns.get("inflected", pa.nulls(count, pa.bool_()))
        is_inflected = to_numpy(inflected.fill_null(False))

        ordered, last_resorts, is_defined = [], [], np.zeros(count, np.bool_)
        for each in own:
            ordered.append(each := self._polite(each, ~is_defined))
            if each.has("definition"):
                is_defined |= each.knows("definition", count)
            if each.source in lending:
                wanted = ~is_defined | (is_inflected & (each.source in self._glossaries))
                lent = inherited(lists[each.source], self._words, kin, wanted)
                lent = self._polite(lent, wanted)
                ordered.append(lent.where(is_inflected[lent.places]))
                is_defined |= ordered[-1].knows("definition", count)
                # A word in its own right, such as takings, gets its lemma's definition only last.
                last_resorts.append(lent.where(~is_inflected[lent.places]).only(["definition"]))
        return [*ordered, *self._last, *last_resorts]

    def _knowledge(self, listed: WordList, *only: str) -> Knowledge:
        return Knowledge.of(listed, self._place[self._entries.places[listed.name]], only)

    def _guessed_families(self, source: str) -> Knowledge:
        is_unknown = np.ones(len(self._words), np.bool_)
        for each in self.by_source.values():
            if each.source in self._glossaries:  # It may call a word a form, but names no lemma.
                is_unknown[each.places[~to_numpy(each.facts["inflected"].fill_null(True))]] = False
            elif each.has("inflected"):
                is_unknown &= ~each.knows("inflected", len(self._words))
        unknown = self._words.filter(is_unknown)
        traced = suffixes.guess_families(unknown, families.ordinary_words(self._entries.offering))
        places = np.flatnonzero(is_unknown)[among(unknown, contiguous(traced["entry"]))]
        return Knowledge(source, places, traced.drop_columns("entry"))

    def _without_names(self, wordnet: Knowledge, display: pa.Array) -> Knowledge:
        """Drop WordNet's definitions that take a lower-case word, such as amen, for a name."""
        listed = self._entries.lists[wordnet.source]
        is_ordinary = np.zeros(len(self._words) + 1, np.bool_)  # The last is for -1.
        is_ordinary[self._place[self._entries.places[listed.name][listed.is_ordinary]]] = True
        is_name = (to_numpy(pc.utf8_is_lower(display)) & ~is_ordinary[:-1])[wordnet.places]
        return _without_definitions(wordnet, is_name)

    def _polite(self, knowledge: Knowledge, is_needed: Flags) -> Knowledge:
        """Withhold WordNet's definitions that hold a rude word, from the words that need one."""
        if knowledge.source != self._wordnet:
            return knowledge
        is_rude = is_needed[knowledge.places]
        is_rude[is_rude] = mentions(knowledge.facts["definition"].filter(is_rude), self._rude_words)
        return _without_definitions(knowledge, is_rude)

    @cached_property
    def _rude_words(self) -> pa.Array:
        """The words that the recipe's own lists hide or exclude, and label as rude."""
        recipe, found = self._entries.recipe, [strings([])]
        for listed in map(self._entries.lists.__getitem__, (*recipe.hide, *recipe.exclude)):
            if "labels" in listed.facts:
                found += [listed.played.filter(holds(listed.entries["labels"], x)) for x in _RUDE]
        return pa.concat_arrays(found)


def _without_definitions(knowledge: Knowledge, rows: Flags) -> Knowledge:
    facts = knowledge.facts
    kept = pc.if_else(rows, None, facts["definition"])
    column = facts.column_names.index("definition")
    return replace(knowledge, facts=facts.set_column(column, "definition", kept))
