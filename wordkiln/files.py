"""Hashing files, and writing them so that no reader sees half of one."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def copy_permissions(original: Path, copy: Path) -> bool:
    """Copy a file's mode, owner and group. Return whether the owner and group could be set."""
    wanted = original.stat()
    with suppress(OSError, AttributeError):  # Windows has no chown.
        os.chown(copy, -1, wanted.st_gid)
        os.chown(copy, wanted.st_uid, -1)
    with suppress(OSError):  # Some file systems have no modes.
        shutil.copymode(original, copy)
    return (copy.stat().st_uid, copy.stat().st_gid) == (wanted.st_uid, wanted.st_gid)


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a temporary path, which becomes `path` if the block succeeds.

    A file that is replaced keeps its mode and owner.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{path.name}.{os.urandom(4).hex()}.partial")
    try:
        yield partial
        if path.is_file() and not copy_permissions(path, partial) and os.access(path, os.W_OK):
            with path.open("r+b") as file:  # Only writing in place keeps its owner.
                file.write(partial.read_bytes())
                file.truncate()
        else:
            partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_text(path: Path, text: str) -> None:
    """Write UTF-8 with Unix line ends on every platform."""
    with replacing(path) as partial:
        partial.write_bytes(text.encode())


def write_json(path: Path, value: object) -> None:
    write_text(path, json.dumps(value, indent=2, ensure_ascii=False) + "\n")
