"""A list derived from the verdict store: `{verdicts: raw/verdicts.tsv, verdict: medical}`."""

from collections.abc import Iterator
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.merriam_webster import store_format
from wordkiln.merriam_webster.evidence import judge
from wordkiln.sources import Reading


def fingerprint(reading: Reading) -> dict[str, str]:
    return {"sha256": sha256_of(_store_of(reading))}


def read(reading: Reading) -> Iterator[list[str]]:
    """Judge the stored evidence afresh, and give the words that have the source's verdict."""
    store, wanted = _store_of(reading), reading.source.verdict
    contents = store_format.read(store)
    if contents.torn_line:
        reading.notes.append(f"{store} ends in half a row, {contents.torn_line!r}; it is ignored")
    yield sorted(word for word, evidence in contents.evidence.items() if judge(evidence) == wanted)


def checked_words(store: Path) -> set[str]:
    """Every word that has a verdict, first-hand or second-hand."""
    return set(store_format.read(store).evidence)


def _store_of(reading: Reading) -> Path:
    assert reading.source.verdicts is not None
    store = Path(reading.source.verdicts)
    if not store.is_file():
        raise SourceError(
            f"the source {reading.name} needs the verdict store {store}, which is missing; restore "
            f"it from git, or start an empty one with `wordkiln check --limit 0 --store {store}`"
        )
    return store
