"""The inflected forms that go with a word when it is added or blocked."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import among, contiguous, strings, to_arrow, to_numpy
from wordkiln.english.attested import is_attested
from wordkiln.english.grammar import inflect
from wordkiln.english.wordnet import WordNet
from wordkiln.errors import BuildError
from wordkiln.facts.families import doubt
from wordkiln.formats import table
from wordkiln.language import Language
from wordkiln.sources.word_list import play
from wordkiln.triage.list_file import ListFile
from wordkiln.triage.lists import Lists


@dataclass
class Family:
    word: str
    forms: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)  # the forms not taken, with the reason
    only_in_builds: list[str] = field(default_factory=list)  # the forms that grammar would not give
    is_new: bool = False  # whether no build or dictionary of forms has the word

    @property
    def spellings(self) -> list[str]:
        return [self.word, *self.forms]


@dataclass(frozen=True)
class _Form:
    spelling: str
    lemmas: list[str]
    is_own_word: bool


class Families:
    """The families of some words in one language, from its built dictionaries and from WordNet.

    `undone` are the lists that the opposite command may have written a family to.
    """

    def __init__(
        self,
        lists: Lists,
        language: Language,
        words: Sequence[str],
        undone: Sequence[ListFile],
        *,
        adds_words: bool,
    ) -> None:
        self._language, self._adds_words = language, adds_words
        self._played, self._is_english = set(map(language.play, words)), language.iso_code == "en"
        self._listed = {language.lower_case(entry) for each in undone for entry in each.entries}
        self._built: dict[str, _Form] = {}
        for name in lists.project.dictionaries:
            if lists.language(name).iso_code == language.iso_code and (build := lists.build(name)):
                with suppress(BuildError):  # A damaged dictionary is skipped.
                    rows = table.read(build, ["word", "display", "lemmas", "inflected"])
                    self._built |= {language.play(f.spelling): f for f in self._forms_in(rows)}
        self._forms_of: dict[str, list[str]] = defaultdict(list)
        for form in self._built.values():
            for lemma in form.lemmas:
                self._forms_of[language.play(lemma)].append(form.spelling)
        for each in undone:
            for lemma, forms in each.remembered_forms(language).items():
                self._forms_of[lemma] += forms

    def of(self, word: str, parts_of_speech: Sequence[str], reserved: Collection[str]) -> Family:
        """The played forms in `reserved` are left out of the family."""
        language = self._language
        derived = list(self._derived(word, parts_of_speech)) if self._is_english else []
        by_played = {language.play(f): f for f in [*derived, *self._forms_of[language.play(word)]]}
        family, kin = Family(word), self._played.union(by_played)
        for key, form in by_played.items():
            if key in self._played or key in reserved or language.first_stray(key):
                continue
            if reason := self._doubt(form, kin):
                family.doubts[form] = reason
            else:
                family.forms.append(form)
        regular = {*derived, *self._regular(word)} if self._is_english else set()
        family.only_in_builds = [form for form in family.forms if form not in regular]
        family.is_new = not (by_played or (self._is_english and self._wordnet.senses(word)))
        return family

    @cached_property
    def _wordnet(self) -> WordNet:
        return WordNet.find()

    def _derived(self, word: str, parts_of_speech: Sequence[str]) -> Iterator[str]:
        known = self._wordnet.senses(word)
        # To block a form that nobody has seen does no harm, but to add it would invent a word.
        likely = self._wordnet.forms_of(word)
        yield from filter(is_attested, likely) if self._adds_words else likely
        for part in parts_of_speech:
            if not any(sense.part_of_speech == part and sense.headword == word for sense in known):
                yield from inflect(word, part)
        yield from (form for form in self._regular(word) if form in self._listed)

    def _regular(self, word: str) -> list[str]:
        """Each regular form. A known word gets no -er or -est, as painter is no comparative."""
        parts = ("noun", "verb") if self._wordnet.senses(word) else ("noun", "verb", "adjective")
        return [form for part in parts for form in inflect(word, part)]

    def _doubt(self, spelling: str, kin: set[str]) -> str | None:
        form = self._built.get(self._language.play(spelling))
        if not form and self._is_english:
            # If its likeliest sense has it as the headword, it is a word of its own.
            heads = [s.headword for s in self._wordnet.senses(spelling) if s.headword.islower()]
            form = _Form(spelling, heads, heads[:1] == [spelling])
        if not form:
            return None
        return doubt(list(map(self._language.play, form.lemmas)), kin, is_own_word=form.is_own_word)

    def _forms_in(self, rows: pa.Table) -> Iterator[_Form]:
        lemmas = contiguous(rows["lemmas"])
        wanted = strings(list(self._played))
        is_wanted = among(play(lemmas.flatten(), self._language)[0], wanted)
        owners = np.unique(to_numpy(pc.list_parent_indices(lemmas))[is_wanted])
        for row in rows.take(to_arrow(owners)).to_pylist():
            yield _Form(row["display"] or row["word"], row["lemmas"], row["inflected"] is False)
