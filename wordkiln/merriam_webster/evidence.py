"""What Merriam-Webster said about a word, and the policy that makes a verdict of it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordkiln.language import without_accents

OK = "ok"
ABBREVIATION = "abbreviation"
PROPER_NOUN = "proper-noun"
MEDICAL = "medical"
NOT_IN_DICTIONARY = "not-in-dictionary"
UNDECIDED = "undecided"

SECOND_HAND = "second-hand"
WAYS = ("page", "saved-page", "api", SECOND_HAND)
# `names` is for a published list of proper nouns, which does not tell places from people.
SECTIONS = ("main", "idioms", "geog", "biog", "names", "medical", "absent")
SECTION_OF_LIST = {MEDICAL: "medical", PROPER_NOUN: "names", NOT_IN_DICTIONARY: "absent"}

_ALWAYS_CAPITAL = re.compile(r"(^|; )(usually )?capitalized(;|$)")
_MAY_BE_SMALL = re.compile(r"(^|; )(often|sometimes|usually) not capitalized(;|$)")


class UndecidedError(Exception):
    """An answer was not understood, so it proves nothing. The message says why."""


class Evidence(NamedTuple):
    """One entry that holds a word, or the finding that none does."""

    word: str
    section: str
    headword: str = ""
    spelling: str = ""  # the word as the entry writes it, which may be as an inflection
    part_of_speech: str = ""
    labels: str = ""
    unabridged: bool = False
    abbreviation: bool = False
    way: str = ""
    date: str = ""
    remarks: tuple[str, ...] = ()  # columns that the store's owner added


def judge(evidence: Sequence[Evidence]) -> str:
    """Give the verdict on a word. One ordinary entry makes it ok, even if it is also a name."""
    found = {_judge_entry(entry) for entry in most_trusted(evidence)}
    return min(found, key=(OK, MEDICAL, PROPER_NOUN, ABBREVIATION, NOT_IN_DICTIONARY).index)


def most_trusted(evidence: Sequence[Evidence]) -> Sequence[Evidence]:
    """The first-hand evidence if there is any, or else all of it."""
    return [entry for entry in evidence if entry.way != SECOND_HAND] or evidence


def bare_spelling(spelling: str) -> str:
    """A spelling without its capitals and accents, for comparing with a played word."""
    return without_accents(spelling.casefold())


def _judge_entry(entry: Evidence) -> str:
    if entry.section == "absent":
        return NOT_IN_DICTIONARY
    if entry.section == "medical":
        return MEDICAL
    if entry.section in ("geog", "biog", "names") or _needs_capital(entry):
        return PROPER_NOUN
    return ABBREVIATION if entry.abbreviation else OK


def _needs_capital(entry: Evidence) -> bool:
    if entry.spelling == entry.spelling.lower():
        return bool(_ALWAYS_CAPITAL.search(entry.labels))
    return not _MAY_BE_SMALL.search(entry.labels)
