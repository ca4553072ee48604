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

_UNTIDY = ["\n\n", *(c for c in map(chr, range(128)) if c.isspace() and c != "\n")]


def fingerprint(request: Request) -> dict[str, str]:
    return dict(import_module(KINDS[request.kind]).fingerprint(request))


def stream_lines(request: Request) -> Iterator[str]:
    """Blocks of entries, each entry ended by a new line."""
    with progress(f"reading {request.name}", "entries") as advance:
        for batch in import_module(KINDS[request.kind]).read(request):
            text = batch if isinstance(batch, str) else _joined(batch)
            if request.settings.get("rot13"):
                text = codecs.decode(text, "rot13")
            text = normalise(text).strip()
            if not text.isascii() or any(untidy in text for untidy in _UNTIDY):
                text = "\n".join(filter(None, map(str.strip, text.split("\n"))))
            if text:
                yield text + "\n"
                advance(text.count("\n") + 1)


def _joined(entries: list[str]) -> str:
    text = "\n".join(entries)
    if text.count("\n") < len(entries):
        return text
    return "\n".join(entry.replace("\n", " ") for entry in entries)


def read_entries(request: Request) -> pa.Array:
    """The distinct entries, in the order of first appearance."""
    import pyarrow as pa

    from wordkiln.columns import from_lines

    return pa.chunked_array(map(from_lines, stream_lines(request)), pa.string()).unique()
