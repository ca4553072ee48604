"""Checking words against the site or the API, for as long as it answers."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from wordkiln.cache import cache_folder
from wordkiln.errors import SourceError
from wordkiln.merriam_webster import api, site
from wordkiln.merriam_webster.checking import Check, Outcome, record
from wordkiln.merriam_webster.evidence import UNDECIDED, Evidence, UndecidedError, judge
from wordkiln.merriam_webster.history import DAY, CheckHistory
from wordkiln.merriam_webster.store import Store
from wordkiln.net import RefusedError, UnreachableError
from wordkiln.net.client import PoliteClient, base_address

# This many words in a row mean that the service is down, or has changed its pages.
MAX_FAILURES = 3
MAX_UNDECIDED = 10
FAILED = "failed"


def check(
    words: Sequence[str],
    store: Store,
    *,
    are_named: bool,
    limit: int | None,
    use_api: bool,
    delay: float,
    notify: Callable[[str], None],
) -> Check:
    """Ask about the unchecked words, or about all of them if the user named them."""
    if use_api:
        address = base_address("WORDKILN_MW_API_URL", api.ADDRESS)
    else:
        address = base_address("WORDKILN_MW_URL", site.ADDRESS)
    client = PoliteClient(address, delay=delay, notify=notify)
    history = CheckHistory(cache_folder(), address)
    queue = (words if are_named else _unchecked(words, store, history))[:limit]

    def outcomes() -> Iterator[Outcome]:
        try:
            ask = api.Api(client, history).ask if use_api else site.Site(client).ask
            yield from _ask_each(queue, ask, "api" if use_api else "page", store, history)
        except api.QuotaSpentError as spent:
            notify(f"stopped at the daily quota: {spent}")
        except RefusedError as refusal:
            other = "the dictionary's site (no flag)" if use_api else "the official API (--api)"
            raise SourceError(
                f"stopped: {refusal}.\nThe other two ways are {other} and pages that you save "
                "from a browser (--pages DIR)."
            ) from None

    return Check(len(queue), outcomes())


def _unchecked(words: Iterable[str], store: Store, history: CheckHistory) -> list[str]:
    """Queue words with no verdict, then those with a second-hand one, then earlier failures."""
    put_off = history.last_times(UNDECIDED) | history.last_times(FAILED, DAY)
    waiting = (word for word in words if not store.has_first_hand(word))
    return sorted(waiting, key=lambda word: (put_off.get(word, 0), word in store.evidence))


def _ask_each(
    words: Sequence[str],
    ask: Callable[[str], list[Evidence]],
    way: str,
    store: Store,
    history: CheckHistory,
) -> Iterator[Outcome]:
    failures = undecided = 0
    for word in words:
        try:
            evidence = ask(word)
        except (UndecidedError, UnreachableError) as problem:
            has_failed = isinstance(problem, UnreachableError)
            history.add(FAILED if has_failed else UNDECIDED, word)
            yield Outcome(word, UNDECIDED, str(problem))
            undecided += 1
            failures = failures + 1 if has_failed else 0
            if failures == min(MAX_FAILURES, len(words)):
                raise RefusedError(str(problem)) from None
            if undecided == MAX_UNDECIDED:
                raise RefusedError(f"{undecided} answers in a row were not understood") from None
        else:
            failures = undecided = 0
            if record(store, evidence, way):
                store.rewrite()
            yield Outcome(word, judge(evidence))
