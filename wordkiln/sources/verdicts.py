"""A list derived from the verdict store: `{verdicts: raw/verdicts.tsv, verdict: medical}`."""

from collections.abc import Iterator
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Request
from wordkiln.sources.merriam_webster import store_format
from wordkiln.sources.merriam_webster.evidence import judge


def fingerprint(request: Request) -> dict[str, str]:
    return {"sha256": sha256_of(_store_of(request))}


def read(request: Request) -> Iterator[list[str]]:
    """The words that have the source's verdict under today's policy."""
    store, wanted = _store_of(request), request.settings["verdict"]
    contents = store_format.read(store)
    if contents.torn_line:
        request.notes.append(f"{store} ends in half a row, {contents.torn_line!r}; it is ignored")
    yield sorted(word for word, evidence in contents.evidence.items() if judge(evidence) == wanted)


def checked_words(store: Path) -> set[str]:
    """Every word that has a verdict, first-hand or second-hand."""
    return set(store_format.read(store).evidence)


def _store_of(request: Request) -> Path:
    store = Path(request.settings["verdicts"])
    if not store.is_file():
        raise SourceError(
            f"the source {request.name} needs the verdict store {store}, which is missing; restore "
            f"it from git, or start an empty one with `wordkiln check --limit 0 --store {store}`"
        )
    return store
