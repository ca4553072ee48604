"""The three ways in, and the published lists, each feeding the one store."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path
from urllib.parse import unquote

from wordkiln.errors import SourceError, UsageError
from wordkiln.language import normalise
from wordkiln.merriam_webster import pages
from wordkiln.merriam_webster.evidence import (
    SECOND_HAND,
    SECTION_OF_LIST,
    UNDECIDED,
    Evidence,
    UndecidedError,
    judge,
)
from wordkiln.merriam_webster.memory import DAY, Memory
from wordkiln.merriam_webster.store import Store
from wordkiln.net.client import RefusedError, UnreachableError

# So many in a row mean that the service is down, or has changed its pages.
MAX_FAILURES = 3
MAX_UNDECIDED = 10
FAILED = "failed"

Outcome = tuple[str, str, str]  # the word, its verdict, and why it is undecided


def as_word(text: str) -> str:
    """A word as the store keeps it, or nothing if this is not one."""
    word = normalise(text).strip().lower()
    return word if word.replace("-", "").replace("'", "").isalpha() else ""


def unchecked(words: Iterable[str], store: Store, memory: Memory) -> list[str]:
    """The words with no verdict, then the second-hand ones, then those tried in vain."""
    put_off = memory.recall(UNDECIDED) | memory.recall(FAILED, DAY)
    waiting = (word for word in words if not store.has_first_hand(word))
    return sorted(waiting, key=lambda word: (put_off.get(word, 0), word in store.evidence))


def ask_service(
    words: Sequence[str],
    ask: Callable[[str], list[Evidence]],
    way: str,
    store: Store,
    memory: Memory,
) -> Iterator[Outcome]:
    failures = undecided = 0
    for word in words:
        try:
            evidence = ask(word)
        except (UndecidedError, UnreachableError) as problem:
            has_failed = isinstance(problem, UnreachableError)
            memory.add(FAILED if has_failed else UNDECIDED, word)
            yield word, UNDECIDED, str(problem)
            undecided += 1
            failures = failures + 1 if has_failed else 0
            if failures == min(MAX_FAILURES, len(words)):
                raise RefusedError(str(problem)) from None
            if undecided == MAX_UNDECIDED:
                raise RefusedError(f"{undecided} answers in a row were not understood") from None
        else:
            failures = undecided = 0
            if _record(store, evidence, way):
                store.tidy()
            yield word, judge(evidence), ""


def find_pages(folder: Path, notify: Callable[[str], None]) -> dict[str, Path]:
    """The saved page of each word."""
    if not folder.is_dir():
        raise UsageError(f"{folder} is no folder; --pages names a folder of files called WORD.html")
    found: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        if path.suffix.lower() not in (".html", ".htm") or path.name.startswith("."):
            continue
        if not (word := as_word(unquote(path.stem))) or not path.is_file():
            notify(f"{path} is skipped, as it is not a file called WORD.html")
        elif found.setdefault(word, path) != path:
            notify(f"{path} is skipped, as {found[word].name} is the page of the same word")
    if not found:
        notify(f"{folder} holds no file called WORD.html")
    return dict(sorted(found.items()))


def read_pages(saved: Mapping[str, Path], store: Store) -> Iterator[Outcome]:
    for word, path in saved.items():
        try:
            evidence = pages.parse(word, path.read_bytes())
        except UndecidedError as problem:
            yield word, UNDECIDED, f"{path}: {problem}"
        except OSError as error:
            yield word, UNDECIDED, f"{path}: {error.strerror}"
        else:
            _record(store, evidence, "saved-page")
            yield word, judge(evidence), ""


def import_lists(lists: Mapping[str, Iterable[str]], store: Store) -> Iterator[Outcome]:
    """Store other people's verdicts, given as a list for each, on words that have none of ours."""
    today = _today()
    found: dict[str, list[Evidence]] = {}
    for verdict, entries in lists.items():
        if not (words := set(filter(None, map(as_word, entries)))):
            raise SourceError(f"the published list of {verdict} words holds no word")
        for word in sorted(words):
            row = Evidence(word, SECTION_OF_LIST[verdict], way=SECOND_HAND, date=today)
            found.setdefault(word, []).append(row)
    for word, rows in sorted(found.items()):
        if not store.has_first_hand(word) and _is_news(store, rows):
            store.replace(rows)
            yield word, judge(rows), ""


def _record(store: Store, evidence: list[Evidence], way: str) -> bool:
    """Returns whether earlier evidence is to be replaced, which waits for `store.tidy`."""
    rows = [row._replace(way=way, date=_today()) for row in evidence]
    if not store.has_first_hand(rows[0].word):
        store.append(rows)
    elif _is_news(store, rows):
        store.replace(rows)
        return True
    return False


def _is_news(store: Store, rows: list[Evidence]) -> bool:
    """The same finding on another day is not worth a line in a diff."""

    def findings(evidence: Iterable[Evidence]) -> set[Evidence]:
        return {row._replace(date="", remarks=()) for row in evidence}

    return findings(rows) != findings(store.evidence.get(rows[0].word, ()))


def _today() -> str:
    return datetime.now(UTC).date().isoformat()
