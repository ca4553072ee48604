"""A source whose `words` stand in the recipe."""

import hashlib
from collections.abc import Iterator

from wordkiln.sources import Reading


def fingerprint(reading: Reading) -> dict[str, str]:
    return {"sha256": hashlib.sha256("\n".join(reading.source.words or []).encode()).hexdigest()}


def read(reading: Reading) -> Iterator[list[str]]:
    yield reading.source.words or []
