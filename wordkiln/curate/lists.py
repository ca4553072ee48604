"""One list as a dictionary sees it: each entry with its played form and its case judged."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, among, contiguous, from_lines, to_arrow, to_lines, to_numpy
from wordkiln.language import Language
from wordkiln.tiled import BATCH, TiledWords

# A list with this share of its entries in capitals says nothing by its case.
_ALL_CAPITALS = 0.9


@dataclass(frozen=True)
class WordList:
    name: str
    language: Language
    written: pa.Array  # distinct
    played: pa.Array
    is_lower: Flags
    entries: pa.Table | None = None  # what the source says of each, row for row

    @classmethod
    def of(cls, name: str, entries: pa.Array, language: Language) -> "WordList":
        written = entries.unique()
        # Most entries are already in their played form, and need not pass through Python.
        respelt = set("".join([*language.folds, *language.lower]))
        steady = "".join(sorted({*"".join(language.tiles), "'"} - respelt))
        is_changing = to_numpy(pc.binary_length(pc.utf8_ltrim(written, steady))) > 0
        others, played = written.filter(to_arrow(is_changing)), [written[:0]]
        is_lower = [np.zeros(0, np.bool_)]
        for start in range(0, len(others), BATCH):
            lowered = language.lower_case(to_lines(others[start : start + BATCH]))
            played.append(from_lines(language.fold(lowered)))
            is_lower.append(to_numpy(pc.equal(others[start : start + BATCH], from_lines(lowered))))
        flags = np.ones(len(written), np.bool_)
        flags[is_changing] = np.concatenate(is_lower)
        merged = pc.replace_with_mask(written, to_arrow(is_changing), pa.concat_arrays(played))
        return cls(name, language, written, merged, flags)

    @classmethod
    def of_dictionary(cls, name: str, table: pa.Table, language: Language) -> "WordList":
        """Another dictionary's words under their spellings, whose case it has already judged."""
        spellings = contiguous(table["spellings"])
        words = cls.of(name, contiguous(table["word"]), language).played
        played = words.take(pc.list_parent_indices(spellings))
        return cls(name, language, spellings.flatten(), played, np.ones(len(played), np.bool_))

    def __len__(self) -> int:
        return len(self.written)

    @cached_property
    def is_playable(self) -> Flags:
        """Which entries are made of tiles alone."""
        return TiledWords.split(self.played, self.language).are_whole()

    @cached_property
    def case_faults(self) -> tuple[Flags, Flags]:
        """Which entries look like proper nouns, and which like abbreviations."""
        rows = np.flatnonzero(~self.is_lower)
        written = contiguous(self.written.take(to_arrow(rows)))
        rest = pc.utf8_slice_codeunits(written, 1)
        is_capitalised, is_upper = np.zeros((2, len(self)), np.bool_)
        is_capitalised[rows] = to_numpy(pc.equal(rest, pc.utf8_lower(rest)))
        # Programs that put text in capitals often leave ß as it is.
        is_upper[rows] = to_numpy(pc.utf8_is_upper(pc.replace_substring(written, "ß", "")))
        is_odd = ~self.is_lower
        if (is_upper & self.is_playable).sum() >= _ALL_CAPITALS * max(self.is_playable.sum(), 1):
            is_odd &= ~is_upper
        looks_proper = is_odd & is_capitalised & (not self.language.capitalised_nouns)
        return looks_proper, is_odd & ~is_capitalised

    def ordinary_words(self) -> pa.Array:
        return self.played.filter(to_arrow(~np.logical_or(*self.case_faults)))

    def only_capitalised(self) -> "WordList":
        """The entries that the list never has in lower case: its proper nouns."""
        wanted = ~among(self.played, self.played.filter(to_arrow(self.is_lower)))
        written, played = (
            column.filter(to_arrow(wanted)) for column in (self.written, self.played)
        )
        return WordList(self.name, self.language, written, played, self.is_lower[wanted])
