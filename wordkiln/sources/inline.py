"""A source whose `words` stand in the recipe."""

import hashlib
from collections.abc import Iterator

from wordkiln.sources import Request


def fingerprint(request: Request) -> dict[str, str]:
    return {"sha256": hashlib.sha256("\n".join(request.settings["words"]).encode()).hexdigest()}


def read(request: Request) -> Iterator[list[str]]:
    yield request.settings["words"]
