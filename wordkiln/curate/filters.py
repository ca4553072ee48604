"""The filters, as one ordered table. The first that fits an entry decides it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, among, coded, strings, to_numpy
from wordkiln.config import edits
from wordkiln.curate.candidates import Candidates, Step
from wordkiln.formats.ledger import Entry
from wordkiln.language import describe_character

# The rows that a filter fits, with the list or limit in question, or a detail for each row.
Findings = Iterator[tuple[Flags, str | int | pa.Array]]

_PROPER_NOUN, _CAPITALS = 0, 1  # the two parts of `WordList.case_faults`
_ROMAN = "^m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})$"


@dataclass(frozen=True)
class Filter:
    key: str
    phrase: str  # follows "it is"; {} stands for the ledger's detail
    test: Callable[[Candidates], Findings]
    keeps: bool = False

    def describe(self, detail: object) -> str:
        return self.phrase.format(detail)

    def apply(self, candidates: Candidates) -> None:
        for where, detail in self.test(candidates):
            if isinstance(detail, pa.Array):
                step = Step(self.key, self.keeps, self.describe("").rstrip(", "))
                candidates.decide(where, step, detail)
            else:
                step = Step(self.key, self.keeps, self.describe(detail), str(detail))
                candidates.decide(where, step)


def _strays_matching(pattern: str, entries: Candidates) -> Findings:
    where = entries.has_stray.copy()
    where[where] = to_numpy(pc.match_substring_regex(entries.played.filter(where), pattern))
    yield where, ""


def _non_letters(entries: Candidates) -> Findings:
    where, language = entries.has_stray, entries.language
    played = entries.played.filter(where)
    if language.long_tiles:
        strays = strings([language.first_stray(word) for word in played.to_pylist()])
    else:
        strays = pc.utf8_slice_codeunits(pc.utf8_ltrim(played, "".join(language.tiles)), 0, 1)
    strays = strays.dictionary_encode()
    named = strings([describe_character(stray) for stray in strays.dictionary.to_pylist()])
    yield where, coded(named, to_numpy(strays.indices))


def _case_fault(kind: int, entries: Candidates) -> Findings:
    if entries.recipe.proper_nouns == "drop":
        is_faulty = entries.gather([each.case_faults[kind] for each in entries.offering])
        yield is_faulty & ~entries.is_allowed, ""


def _too_short(entries: Candidates) -> Findings:
    shortest = entries.recipe.min_length or 1
    yield entries.tiled.lengths < shortest, shortest


def _too_long(entries: Candidates) -> Findings:
    if longest := entries.recipe.max_length:
        yield entries.tiled.lengths > longest, longest


def _too_many_distinct(entries: Candidates) -> Findings:
    if most := entries.recipe.max_distinct:
        yield entries.tiled.distinct_counts() > most, most


def _roman_numerals(entries: Candidates) -> Findings:
    if entries.recipe.roman_numerals == "drop":
        where = to_numpy(pc.binary_length(pc.ascii_ltrim(entries.played, "mdclxvi"))) == 0
        played = entries.played.filter(where)
        is_word = among(played, strings(entries.language.not_numerals))
        where[where] = to_numpy(pc.match_substring_regex(played, _ROMAN)) & ~is_word
        yield where & ~entries.is_allowed, ""


def _too_few_sources(entries: Candidates) -> Findings:
    if (fewest := entries.recipe.min_sources) > 1:
        votes = entries.word[entries.first_of_each_source(~entries.is_allowed & entries.undecided)]
        sources = np.bincount(votes, minlength=len(entries.words))[entries.word]
        yield (sources < fewest) & ~entries.is_allowed, fewest


def _not_required(entries: Candidates) -> Findings:
    for name in entries.recipe.require:
        counted = entries.lists[name].is_ordinary if entries.recipe.proper_nouns == "drop" else None
        yield ~entries.listed_in(name, counted) & ~entries.is_allowed, name


def _excluded(entries: Candidates) -> Findings:
    for name in entries.recipe.exclude:
        # A dictionary's own blocklist must outweigh a list of additions that others share.
        is_own = name == edits.source_name(entries.name, "block")
        yield entries.listed_in(name) & (is_own | ~entries.is_allowed), name


def hidden_by_lists(entries: Candidates) -> Findings:
    for listed in entries.offering:  # The hidden words of an included dictionary stay hidden.
        if (is_hidden := listed.flags("_hidden")).any():
            yield entries.listed_in(listed.name, is_hidden), listed.name
    for name in entries.recipe.hide:
        yield entries.listed_in(name), name


def _allowed(entries: Candidates) -> Findings:
    yield entries.is_allowed, ""


def _the_rest(entries: Candidates) -> Findings:
    yield entries.undecided, ""


# A recipe's `rules` come between the filters that drop and those that keep.
FILTERS = {
    each.key: each
    for each in (
        Filter("phrase", "a phrase", partial(_strays_matching, r"[\s\pZ]")),
        Filter("hyphen", "hyphenated", partial(_strays_matching, r"\p{Pd}")),
        Filter("non-letter", "spelt with a non-letter, {}", _non_letters),
        Filter("capitals", "in capitals, like an abbreviation", partial(_case_fault, _CAPITALS)),
        Filter(
            "proper-noun", "capitalised, like a proper noun", partial(_case_fault, _PROPER_NOUN)
        ),
        Filter("too-short", "shorter than {} letters", _too_short),
        Filter("too-long", "longer than {} letters", _too_long),
        Filter(
            "too-many-distinct", "spelt with more than {} different letters", _too_many_distinct
        ),
        Filter("roman-numeral", "a Roman numeral", _roman_numerals),
        Filter("too-few-sources", "in fewer than {} sources", _too_few_sources),
        Filter("not-in-required", "missing from the required list {}", _not_required),
        Filter("excluded", "excluded by {}", _excluded),
        Filter("hidden", "valid, but hidden by {}", hidden_by_lists, keeps=True),
        Filter("allowed", "in an allow list", _allowed, keeps=True),
        Filter("included", "included, with no rule against it", _the_rest, keeps=True),
    )
}
# The filters that stand for a game's own rules, each with the recipe's key that sets it.
LIMITS = {"too-short": "min_length", "too-long": "max_length", "too-many-distinct": "max_distinct"}


def rule_phrase(name: str, *, keeps: bool) -> str:
    return f"{'valid, but hidden' if keeps else 'dropped'} by the rule {name}"


def describe(entry: Entry) -> str:
    """What follows "it is", for a row of the ledger."""
    if entry["rule"] not in FILTERS:
        return f"{rule_phrase(entry['rule'], keeps=entry['kept'])}: {entry['detail']}"
    phrase = FILTERS[entry["rule"]].describe(entry["detail"])
    return f"{phrase}, as a form of {entry['form_of']}" if entry["form_of"] else phrase


def summary(entry: Entry) -> str:
    """As `describe`, without the word's own values and lemma, so that many words can share it."""
    if entry["rule"] in FILTERS:
        return describe({**entry, "form_of": None})
    return rule_phrase(entry["rule"], keeps=entry["kept"])


def hides(entry: Entry) -> bool:
    """Whether a list or a rule hid the word of a ledger's row."""
    return entry["kept"] and entry["rule"] not in ("allowed", "included")


def deciding(entries: Sequence[Entry]) -> Entry:
    """Of one word's rows in the ledger, the one that got furthest."""
    order = {key: number for number, key in enumerate(FILTERS)}

    def progress(entry: Entry) -> tuple[bool, bool, int]:
        return entry["kept"], entry["rule"] == "allowed", order.get(entry["rule"], len(order))

    return max(entries, key=progress)
