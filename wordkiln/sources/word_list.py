"""One list as a dictionary sees it: each entry with its played form and its case judged."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, among, contiguous, from_lines, to_lines, to_numpy
from wordkiln.known_facts import FACT_SOURCES, SENSES, WORD_COLUMNS
from wordkiln.language import Language
from wordkiln.tiled import BATCH, TiledWords

# If this share of a list is in capitals, capitals do not mark its names or abbreviations.
ALL_CAPITALS = 0.9


def play(written: pa.Array, language: Language) -> tuple[pa.Array, Flags]:
    """Apply `Language.play` to a column. Also return which of its texts were in lower case."""
    # Most entries are already in their played form, and need not pass through Python.
    respelt = set("".join([*language.folds, *language.lower]))
    steady = "".join(sorted({*"".join(language.tiles), "'"} - respelt))
    trim = pc.ascii_ltrim if steady.isascii() else pc.utf8_ltrim
    is_changing = to_numpy(pc.binary_length(trim(written, steady))) > 0
    is_lower = np.ones(len(written), np.bool_)
    if not is_changing.any():
        return written, is_lower
    others, played, are_lower = written.filter(is_changing), [], []
    for start in range(0, len(others), BATCH):
        lowered = language.lower_case(to_lines(others[start : start + BATCH]))
        played.append(from_lines(language.fold(lowered)))
        are_lower.append(to_numpy(pc.equal(others[start : start + BATCH], from_lines(lowered))))
    is_lower[is_changing] = np.concatenate(are_lower)
    return pc.replace_with_mask(written, is_changing, pa.concat_arrays(played)), is_lower


@dataclass(frozen=True)
class WordList:
    name: str
    language: Language
    entries: pa.Table  # each different `entry`, with what the source says of it
    played: pa.Array
    is_lower: Flags
    whole_is_in_capitals: bool | None = None  # set if this is only a part of a list

    @classmethod
    def of(cls, name: str, entries: pa.Table, language: Language) -> "WordList":
        return cls(name, language, entries, *play(contiguous(entries["entry"]), language))

    @classmethod
    def of_dictionary(cls, name: str, words: pa.Table, language: Language) -> "WordList":
        """Make a list of a built dictionary's spellings. Their case is not judged a second time."""
        spellings = contiguous(words["spellings"])
        owners = pc.list_parent_indices(spellings)
        facts = {
            fact: words[fact].take(owners)
            for fact in words.column_names
            if fact not in (*WORD_COLUMNS, FACT_SOURCES) and words[fact].null_count < len(words)
        }
        hidden = words["hidden"].take(owners)
        entries = pa.table({"entry": spellings.flatten(), "_hidden": hidden, **facts})
        played = play(contiguous(words["word"]), language)[0].take(owners)
        return cls(name, language, entries, played, np.ones(len(played), np.bool_))

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def written(self) -> pa.Array:
        return contiguous(self.entries["entry"])

    @property
    def facts(self) -> list[str]:
        return [name for name in self.entries.column_names if name != "entry" and name[0] != "_"]

    @property
    def is_glossary(self) -> bool:
        return SENSES in self.entries.column_names

    def flags(self, column: str) -> Flags:
        """Read a column of flags, taking unknown values and a missing column as false."""
        if column not in self.entries.column_names:
            return np.zeros(len(self), np.bool_)
        return to_numpy(self.entries[column].fill_null(False))

    @cached_property
    def is_playable(self) -> Flags:
        """Which entries are made of tiles alone."""
        return TiledWords.split(self.played, self.language).are_whole()

    @cached_property
    def is_caseless(self) -> Flags:
        """Which entries are in capitals only because nearly the whole list is."""
        is_upper = np.zeros(len(self), np.bool_)
        # Programs that put text in capitals often leave ß as it is.
        others = pc.replace_substring(self.written.filter(~self.is_lower), "ß", "")
        is_upper[~self.is_lower] = to_numpy(pc.utf8_is_upper(others))
        if self.whole_is_in_capitals is not None:
            return is_upper & self.whole_is_in_capitals
        playable = max(self.is_playable.sum(), 1)
        return is_upper & bool((is_upper & self.is_playable).sum() >= ALL_CAPITALS * playable)

    @cached_property
    def case_faults(self) -> tuple[Flags, Flags]:
        """Which entries look like proper nouns, and which like abbreviations."""
        is_capitalised = np.zeros(len(self), np.bool_)
        if self.is_lower.all():
            return is_capitalised, is_capitalised
        rest = pc.utf8_slice_codeunits(self.written.filter(~self.is_lower), 1)
        is_capitalised[~self.is_lower] = to_numpy(pc.equal(rest, pc.utf8_lower(rest)))
        is_odd = ~self.is_lower & ~self.is_caseless
        looks_proper = is_odd & is_capitalised & (not self.language.capitalised_nouns)
        return looks_proper, is_odd & ~is_capitalised

    @property
    def is_ordinary(self) -> Flags:
        return ~np.logical_or(*self.case_faults)

    def places_in(self, words: pa.Array) -> Numbers:
        """For each entry, the row of its played form in `words`, or -1."""
        return to_numpy(pc.index_in(self.played, words).fill_null(-1))

    def part(self, rows: Flags) -> "WordList":
        """Keep some of the entries. Their case is still judged by the whole list."""
        is_in_capitals = not self.is_lower[rows].all() and bool(self.is_caseless.any())
        return replace(self._filtered(rows), whole_is_in_capitals=is_in_capitals)

    def only_capitalised(self) -> "WordList":
        """Keep the entries that the list never has in lower case: its proper nouns."""
        return self._filtered(~among(self.played, self.played.filter(self.is_lower)))

    def _filtered(self, rows: Flags) -> "WordList":
        entries, played = self.entries.filter(rows), self.played.filter(rows)
        return replace(self, entries=entries, played=played, is_lower=self.is_lower[rows])

    def extended(self, entries: pa.Table) -> "WordList":
        more = WordList.of(self.name, entries, self.language)
        return replace(
            self,
            entries=pa.concat_tables([self.entries, entries], promote_options="permissive"),
            played=pa.concat_arrays([self.played, more.played]),
            is_lower=np.concatenate([self.is_lower, more.is_lower]),
        )
