"""The words of a dictionary that a list lacks, within the limits that the list seems to keep."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, among, contiguous, to_numpy
from wordkiln.curate.rules import holds
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.language import Language
from wordkiln.tiled import TiledWords
from wordkiln.triage.sheet import Row

COLUMNS = ("word", "display", "common", "hidden", "known", "grade", "labels", "lemmas", "inflected")
_WELL_KNOWN = 4  # `known`: nearly every adult
_HIGHEST_GRADE = 70  # Above this, SCOWL has forms that nobody uses.
# A list leaves out a kind of word on purpose if it has under a tenth of those that its size would
# lead one to expect. That takes some evidence: so many words of the kind must be expected.
_SHARE, _EVIDENCE_OF_LENGTH, _EVIDENCE = 0.1, 10, 100


class Gaps:
    """`words` has the `COLUMNS` of a dictionary's table, and `listed` the list's played words."""

    def __init__(self, words: pa.Table, listed: pa.Array, language: Language) -> None:
        is_fit = ~to_numpy(words["hidden"])
        for label in WITHHELD_LABELS:
            is_fit &= ~holds(words["labels"], label)
        self._words, self._language = words.filter(is_fit), language
        self._is_listed = among(self._words["word"], listed)
        self._is_form = to_numpy(self._words["inflected"].fill_null(False))
        self._is_common = to_numpy(self._words["common"])
        self._tiled = TiledWords.split(self._words["word"], language)

        lengths = TiledWords.split(listed, language).lengths
        shortest, longest = lengths.min(), lengths.max()
        self._fits = (self._tiled.lengths >= shortest) & (self._tiled.lengths <= longest)
        self.left_out: list[str] = []  # the kinds of word that the list does without
        usual = self._is_common if self._is_common.any() else np.ones_like(self._fits)
        for kind, is_of_kind, evidence in self._kinds(shortest, longest):
            sample = usual & self._fits
            expected = (
                (sample & is_of_kind).sum() * self._is_listed[sample].sum() / max(sample.sum(), 1)
            )
            if (
                expected >= evidence
                and self._is_listed[sample & is_of_kind].sum() < _SHARE * expected
            ):
                self._fits &= ~is_of_kind
                self.left_out += filter(None, [kind])
        fitting = self._tiled.lengths[self._fits]
        self.lengths = (fitting.min(initial=longest), fitting.max(initial=shortest))

    def rows(self) -> Iterator[Row]:
        """The missing forms and then the missing words, with the best known first."""
        words, is_missing = self._words, self._fits & ~self._is_listed
        known = to_numpy(words["known"].fill_null(_WELL_KNOWN))
        lemmas = contiguous(words["lemmas"])
        is_there = among(lemmas.flatten(), words["word"].filter(self._is_listed))
        owners = to_numpy(pc.list_parent_indices(lemmas))[is_there]
        lemma_of = dict(zip(owners, lemmas.flatten().filter(is_there).to_pylist(), strict=True))
        has_lemma = np.isin(np.arange(len(words)), owners) & self._is_form
        ungraded = 0 if words["grade"].null_count == len(words) else _HIGHEST_GRADE + 1
        is_in_use = to_numpy(words["grade"].fill_null(ungraded)) <= _HIGHEST_GRADE
        rare = has_lemma & is_in_use & self._fits & ~self._is_common
        wants_rare_forms = 2 * self._is_listed[rare].sum() >= rare.sum()  # It has most of them.
        shown = pc.coalesce(words["display"], words["word"])

        def in_order(where: Flags) -> Iterator[tuple[int, str]]:
            rows = np.flatnonzero(where & is_missing)
            rows = rows[np.argsort(-known[rows], kind="stable")]
            return zip(rows, shown.take(rows).to_pylist(), strict=True)

        for row, word in in_order(has_lemma & (self._is_common | (rare & wants_rare_forms))):
            yield Row(word, "missing-form", "add", f"a form of {lemma_of[row]}")
        for row, word in in_order(~has_lemma & self._is_common & (known >= _WELL_KNOWN)):
            who = "everyone" if known[row] > _WELL_KNOWN else "nearly everyone"
            yield Row(word, "missing-word", "add", f"{who} knows it")

    def _kinds(self, shortest: int, longest: int) -> Iterator[tuple[str, Flags, int]]:
        """Each kind of word, with its description. The longest and the shortest need none."""
        lengths, distinct, words = self._tiled.lengths, self._tiled.distinct_counts(), self._words
        for length in range(shortest, longest):
            yield "", lengths > length, _EVIDENCE_OF_LENGTH
        for length in range(longest, shortest, -1):
            yield "", lengths < length, _EVIDENCE_OF_LENGTH
        for count in range(shortest, longest):
            yield f"words of {count} letters", lengths == count, _EVIDENCE_OF_LENGTH
        for count in range(1, longest):
            yield f"words of over {count} different letters", distinct > count, _EVIDENCE_OF_LENGTH
        for tile in self._language.tiles:
            yield f"words with {tile}", to_numpy(pc.match_substring(words["word"], tile)), _EVIDENCE
        yield "inflected forms", self._is_form, _EVIDENCE
        for ending in filter(str.isalpha, self._language.endings):
            has_ending = to_numpy(pc.ends_with(words["word"], ending))
            yield f"forms that end in -{ending}", self._is_form & has_ending, _EVIDENCE
        for label in ("british", "american"):
            yield f"{label.title()} words", holds(words["labels"], label), _EVIDENCE_OF_LENGTH
