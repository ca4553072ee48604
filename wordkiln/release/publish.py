"""Replacing `build/NAME` with a finished folder, in one step."""

import ctypes
import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordkiln.errors import BuildError
from wordkiln.formats import manifest, wordlist

_AT_CURRENT_FOLDER = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EXDEV)


@contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `folder` if the block succeeds."""
    folder = folder.resolve() if folder.is_symlink() else folder
    _refuse_foreign(folder)
    staged = folder.with_name(f".{folder.name}.staged")  # Renaming needs the same file system.
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir(parents=True)
    try:
        yield staged
        _flush(staged)
        _replace(staged, folder)
    finally:
        shutil.rmtree(staged, ignore_errors=True)


def recover(root: Path) -> None:
    """Put back any dictionary that a kill caught between the two renames of `_replace`."""
    for previous in root.glob(".*.previous"):
        folder = root / previous.name[1:].removesuffix(".previous")
        if folder.exists():
            shutil.rmtree(previous)
        else:
            previous.rename(folder)


def _refuse_foreign(folder: Path) -> None:
    is_ours = any((folder / name).exists() for name in (manifest.FILE, wordlist.WORDS))
    if folder.is_file() or (not is_ours and folder.exists() and any(folder.iterdir())):
        raise BuildError(
            f"{folder} exists and is no built dictionary; move it away, or rename the dictionary"
        )
    try:
        published = manifest.Build.open(folder)
    except BuildError:
        return  # There is none yet, or it is damaged and this build mends it.
    published.refuse_strays()


def _flush(folder: Path) -> None:
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())


def _replace(staged: Path, folder: Path) -> None:
    if not folder.exists():
        staged.rename(folder)
    elif not _exchange(staged, folder):
        previous = folder.with_name(f".{folder.name}.previous")
        folder.rename(previous)
        try:
            staged.rename(folder)
        except BaseException:
            previous.rename(folder)
            raise
        shutil.rmtree(previous)


def _exchange(one: Path, other: Path) -> bool:
    """Swap two folders atomically, if the system can. Python has no call of its own for it."""
    if sys.platform == "win32":
        return False
    system, first, second = ctypes.CDLL(None, use_errno=True), bytes(one), bytes(other)
    if hasattr(system, "renameat2"):
        failed = system.renameat2(_AT_CURRENT_FOLDER, first, _AT_CURRENT_FOLDER, second, _EXCHANGE)
    elif hasattr(system, "renamex_np"):
        failed = system.renamex_np(first, second, _EXCHANGE)
    else:
        return False
    if failed and (code := ctypes.get_errno()) not in _UNSUPPORTED:
        raise OSError(code, os.strerror(code), str(other))
    return not failed
