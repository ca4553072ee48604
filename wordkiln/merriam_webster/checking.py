"""What all ways of checking share: their outcomes, and putting their evidence in the store."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import UTC, datetime
from typing import NamedTuple

from wordkiln.errors import SourceError
from wordkiln.language import normalise
from wordkiln.merriam_webster.evidence import SECOND_HAND, SECTION_OF_LIST, Evidence, judge
from wordkiln.merriam_webster.store import Store


class Outcome(NamedTuple):
    word: str
    verdict: str
    reason: str = ""  # why the word is undecided


class Check(NamedTuple):
    """A lazy run: iterating over `outcomes` checks each word and stores its evidence."""

    word_count: int
    outcomes: Iterator[Outcome]


def as_word(text: str) -> str:
    """Normalise a word for the store. Return an empty string if the text is not one word."""
    word = normalise(text).strip().lower()
    return word if word.replace("-", "").replace("'", "").isalpha() else ""


def import_lists(lists: Mapping[str, Iterable[str]], store: Store) -> Iterator[Outcome]:
    """Store published lists, keyed by their verdict, for words with no first-hand evidence."""
    today = _today()
    found: dict[str, list[Evidence]] = {}
    for verdict, entries in lists.items():
        if not (words := set(filter(None, map(as_word, entries)))):
            raise SourceError(f"the published list of {verdict} words holds no word")
        for word in sorted(words):
            row = Evidence(word, SECTION_OF_LIST[verdict], way=SECOND_HAND, date=today)
            found.setdefault(word, []).append(row)
    for word, rows in sorted(found.items()):
        if not store.has_first_hand(word) and _differs_from_store(store, rows):
            store.replace(rows)
            yield Outcome(word, judge(rows))


def record(store: Store, evidence: list[Evidence], way: str) -> bool:
    """Store a word's evidence. True if it replaces older rows, which needs a `store.rewrite`."""
    rows = [row._replace(way=way, date=_today()) for row in evidence]
    if not store.has_first_hand(rows[0].word):
        store.append(rows)
    elif _differs_from_store(store, rows):
        store.replace(rows)
        return True
    return False


def _differs_from_store(store: Store, rows: list[Evidence]) -> bool:
    """Dates are ignored, so that checking a word again changes the file only if it must."""

    def findings(evidence: Iterable[Evidence]) -> set[Evidence]:
        return {row._replace(date="", remarks=()) for row in evidence}

    return findings(rows) != findings(store.evidence.get(rows[0].word, ()))


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
