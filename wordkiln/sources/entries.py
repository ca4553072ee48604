"""Any source's entries: trimmed, normalised, and otherwise as written."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from wordkiln.language import normalise
from wordkiln.progress import progress
from wordkiln.sources import KINDS, Request

if TYPE_CHECKING:
    import pyarrow as pa


def fingerprint(request: Request) -> dict[str, str]:
    return dict(import_module(KINDS[request.kind]).fingerprint(request))


def stream_lines(request: Request) -> Iterator[str]:
    """Blocks of entries, each entry ended by a new line."""
    with progress(f"reading {request.name}", "entries") as advance:
        for batch in import_module(KINDS[request.kind]).read(request):
            text = "\n".join(batch)
            if text.count("\n") >= len(batch):
                text = "\n".join(entry.replace("\n", " ") for entry in batch)
            if request.settings.get("rot13"):
                text = codecs.decode(text, "rot13")
            if text := "\n".join(filter(None, map(str.strip, normalise(text).split("\n")))):
                yield text + "\n"
            advance(len(batch))


def read_entries(request: Request) -> pa.Array:
    """The distinct entries, in the order of first appearance."""
    import pyarrow as pa

    from wordkiln.columns import from_lines

    return pa.chunked_array(map(from_lines, stream_lines(request)), pa.string()).unique()
