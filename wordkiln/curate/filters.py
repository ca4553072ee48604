"""The filters, in order: from a recipe's lists to its word table and ledger."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import (
    Flags,
    Numbers,
    among,
    contiguous,
    grouped,
    offsets_of,
    run_starts,
    strings,
    to_arrow,
    to_numpy,
)
from wordkiln.curate.lists import WordList
from wordkiln.formats import table
from wordkiln.formats.ledger import Rule
from wordkiln.language import Language, describe_character
from wordkiln.tiled import TiledWords

_ROMAN = "^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$"


@dataclass(frozen=True)
class Curation:
    table: pa.Table
    ledger: pa.Table
    words: TiledWords
    reasons: list[tuple[Rule, str]]  # each rule that was tried, with its detail
    reason: Numbers  # for each row of the ledger, which of them decided it


def curate(
    recipe: Mapping[str, Any],
    language: Language,
    lists: Mapping[str, WordList],
    inherited_hidden: Mapping[str, pa.Array],
) -> Curation:
    """`inherited_hidden` has the hidden words of included dictionaries, which stay hidden."""
    offers = _Offers(recipe, language, lists)
    _judge_characters(offers)
    if recipe["proper_nouns"] == "drop":
        offers.decide(offers.has_capitals & ~offers.is_allowed, Rule.CAPITALS)
        offers.decide(offers.looks_proper & ~offers.is_allowed, Rule.PROPER_NOUN)
    _judge_size(offers, recipe)
    _judge_membership(offers, recipe, lists)
    hiding = {**inherited_hidden, **{name: lists[name].played for name in recipe["hide"]}}
    for name, hidden in hiding.items():
        offers.decide(among(offers.played, hidden), Rule.HIDDEN, name)
    offers.decide(offers.is_allowed, Rule.ALLOWED)
    offers.decide(offers.undecided, Rule.INCLUDED)
    return _tabulate(offers, [lists[name] for name in recipe["common"]])


class _Offers:
    """The entries of the include and allow lists, sorted by played form, and their fates."""

    def __init__(
        self, recipe: Mapping[str, Any], language: Language, lists: Mapping[str, WordList]
    ) -> None:
        self.names = list(dict.fromkeys([*recipe["include"], *recipe["allow"]]))
        offering = [lists[name] for name in self.names]
        played = pa.concat_arrays([entries.played for entries in offering])
        order = pc.sort_indices(played)
        rows = to_numpy(order)
        self.played = played.take(order)
        self.written = pa.concat_arrays([entries.written for entries in offering]).take(order)
        self.source = np.repeat(np.arange(len(offering), dtype=np.int32), [*map(len, offering)])[
            rows
        ]
        self.is_allowed = np.isin(self.names, recipe["allow"])[self.source]
        faults = np.hstack([entries.case_faults for entries in offering])
        self.looks_proper, self.has_capitals = faults[:, rows]
        self.word_number = np.cumsum(run_starts(self.played), dtype=np.int32)
        self.tiled = TiledWords.split(self.played, language)
        self.reasons: list[tuple[Rule, str]] = []
        self.reason = np.full(len(played), -1, np.int32)

    @property
    def undecided(self) -> Flags:
        return self.reason < 0

    def decide(self, where: Flags, rule: Rule, detail: object = "") -> None:
        self.reason[where & self.undecided] = len(self.reasons)
        self.reasons.append((rule, str(detail)))

    def first_of_each_source(self, where: Flags) -> Numbers:
        """Of the rows `where`, the first for each word in each source."""
        rows = np.flatnonzero(where)
        is_new_word = np.diff(self.word_number[rows], prepend=-1) != 0
        return np.compress(is_new_word | (np.diff(self.source[rows], prepend=-1) != 0), rows)


def _judge_characters(offers: _Offers) -> None:
    language, rows = offers.tiled.language, np.flatnonzero(~offers.tiled.are_whole())
    played = offers.played.take(to_arrow(rows))
    for rule, pattern in ((Rule.PHRASE, r"[\s\pZ]"), (Rule.HYPHEN, r"\p{Pd}")):
        where = np.zeros(len(offers.played), np.bool_)
        where[rows] = to_numpy(pc.match_substring_regex(played, pattern))
        offers.decide(where, rule)
    if language.long_tiles:
        strays = strings([language.first_stray(word) for word in played.to_pylist()])
    else:
        strays = pc.utf8_slice_codeunits(pc.utf8_ltrim(played, "".join(language.tiles)), 0, 1)
    strays = strays.dictionary_encode()
    reasons = len(offers.reasons) + to_numpy(strays.indices)
    offers.reason[rows] = np.where(offers.undecided[rows], reasons, offers.reason[rows])
    characters = strays.dictionary.to_pylist()
    offers.reasons += [(Rule.NON_LETTER, describe_character(c)) for c in characters]


def _judge_size(offers: _Offers, recipe: Mapping[str, Any]) -> None:
    lengths, shortest = offers.tiled.lengths, recipe["min_length"] or 1
    offers.decide(lengths < shortest, Rule.TOO_SHORT, shortest)
    if longest := recipe["max_length"]:
        offers.decide(lengths > longest, Rule.TOO_LONG, longest)
    if most := recipe["max_distinct"]:
        offers.decide(offers.tiled.distinct_counts() > most, Rule.TOO_MANY_DISTINCT, most)


def _judge_membership(
    offers: _Offers, recipe: Mapping[str, Any], lists: Mapping[str, WordList]
) -> None:
    played, is_included = offers.played, ~offers.is_allowed
    if recipe["roman_numerals"] == "drop":
        is_numeral = to_numpy(pc.match_substring_regex(played, _ROMAN))
        is_word = among(played, strings(offers.tiled.language.not_numerals))
        offers.decide(is_included & is_numeral & ~is_word, Rule.ROMAN_NUMERAL)
    if (fewest := recipe["min_sources"]) > 1:
        votes = offers.word_number[offers.first_of_each_source(is_included & offers.undecided)]
        sources = np.bincount(votes, minlength=len(played) + 1)[offers.word_number]
        offers.decide(is_included & (sources < fewest), Rule.TOO_FEW_SOURCES, fewest)
    for name in recipe["require"]:
        required = lists[name]
        words = required.ordinary_words() if recipe["proper_nouns"] == "drop" else required.played
        offers.decide(is_included & ~among(played, words), Rule.NOT_REQUIRED, name)
    for name in recipe["exclude"]:
        offers.decide(is_included & among(played, lists[name].played), Rule.EXCLUDED, name)


def _tabulate(offers: _Offers, common_lists: list[WordList]) -> Curation:
    rules, details = zip(*offers.reasons, strict=True)
    is_kept = np.array([rule.keeps for rule in rules])[offers.reason]
    reason = to_arrow(offers.reason)
    ledger = pa.table(
        {
            "word": offers.played,
            "entry": offers.written,
            "source": strings(offers.names).take(to_arrow(offers.source)),
            "kept": to_arrow(is_kept),
            "rule": strings(rules).take(reason),
            "detail": strings(details).take(reason),
        }
    )

    kept = np.flatnonzero(is_kept)
    leading = kept[np.diff(offers.word_number[kept], prepend=-1) != 0]
    played, words = offers.played.take(to_arrow(leading)), offers.tiled.take(leading)

    def for_each_word(column: pa.Array, rows: Numbers) -> pa.Array:
        counts = np.bincount(offers.word_number[rows])[offers.word_number[leading]]
        return grouped(contiguous(column).take(to_arrow(rows)), offsets_of(counts))

    is_common = np.zeros(len(played), np.bool_)
    for common in common_lists:
        is_common |= among(played, common.played)
    rows = table.assemble(
        played,
        words,
        spellings=for_each_word(offers.written, _first_of_each_spelling(offers, kept)),
        sources=for_each_word(ledger["source"], offers.first_of_each_source(is_kept)),
        common=is_common,
        hidden=np.array([rule is Rule.HIDDEN for rule in rules])[offers.reason[leading]],
        facts={},
    )
    return Curation(rows, ledger, words, offers.reasons, offers.reason)


def _first_of_each_spelling(offers: _Offers, rows: Numbers) -> Numbers:
    words = offers.word_number[rows].astype(np.int64)
    is_first = np.bincount(words)[words] == 1
    shared = np.flatnonzero(~is_first)
    spellings = to_numpy(offers.written.take(to_arrow(rows[shared])).dictionary_encode().indices)
    is_first[shared[np.unique(words[shared] << 32 | spellings, return_index=True)[1]]] = True
    return np.compress(is_first, rows)
