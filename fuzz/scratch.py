"""A file for the parsers that take a path."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory


def saved(name: str, data: bytes) -> Path:
    path = Path(_folder().name, name)
    path.unlink(missing_ok=True)  # Some file systems flush a file that is overwritten.
    path.write_bytes(data)
    return path


@cache
def _folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix="fuzz-scratch-")
