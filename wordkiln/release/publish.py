"""Replacing `build/NAME` with a finished folder, in one step."""

import ctypes
import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from wordkiln.errors import BuildError
from wordkiln.files import copy_permissions
from wordkiln.formats import manifest

MOVE_OUT = "move it out, as a rebuild replaces the folder"

_TELLTALE_FILES = (manifest.STATISTICS, "words.parquet", "ledger.parquet")
_AT_CURRENT_FOLDER = -100
_EXCHANGE = 2  # RENAME_EXCHANGE on Linux, and RENAME_SWAP on macOS
_UNSUPPORTED = (errno.EINVAL, errno.ENOSYS, errno.ENOTSUP, errno.EXDEV)


@contextmanager
def publishing(folder: Path) -> Iterator[Path]:
    """Yield an empty folder, which takes the place of `folder` if the block succeeds."""
    folder = folder.resolve() if folder.is_symlink() else folder
    if folder.is_file():
        raise BuildError(f"{folder} is a file; move it away, or rename the dictionary")
    staged = folder.with_name(f".{folder.name}.staged")  # Renaming needs the same file system.
    _remove(staged)
    if staged.exists():
        raise BuildError(f"{staged} is left from an earlier build; delete it as its owner")
    staged.mkdir(parents=True)
    try:
        yield staged
        _flush(staged)
        _keep_users_files(folder, staged)
        _replace(staged, folder)
    finally:
        _remove(staged)


def recover(root: Path) -> None:
    """Put back any dictionary whose build was killed between the two renames of `_replace`."""
    for previous in root.glob(".*.previous"):
        folder = root / previous.name[1:].removesuffix(".previous")
        if folder.exists():
            _remove(previous)
        else:
            previous.rename(folder)


def is_dotted(path: Path, folder: Path) -> bool:
    """Whether a file is one like .htaccess or .DS_Store, which stays through a rebuild."""
    return any(part.startswith(".") for part in path.relative_to(folder).parts)


def _keep_users_files(folder: Path, staged: Path) -> None:
    """Copy dotted files and the folders' permissions over. Raise at any other unknown file."""
    try:
        strays, problem = manifest.Build.open(folder).strays(), "is not in the manifest"
    except BuildError:
        # The manifest is unreadable. If this looks like a dictionary, its files may be replaced.
        was_built = sum((folder / name).is_file() for name in _TELLTALE_FILES) >= 2
        again = {path.relative_to(staged).as_posix() for path in staged.rglob("*")}
        strays = manifest.files_besides(folder, again if was_built else ())
        problem = "is in a folder that is no built dictionary, or has a damaged manifest"
    for path in strays:
        copy = staged / path.relative_to(folder)
        if not is_dotted(path, folder) or copy.exists():
            raise BuildError(f"{path} {problem}; {MOVE_OUT}")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(path, copy, follow_symlinks=False)
        if not path.is_symlink():
            copy_permissions(path, copy)
    # Children come before their parents, as a folder's mode may forbid writing in it.
    for inner in sorted(_folders(folder), reverse=True):
        copy = staged / inner.relative_to(folder)
        if is_dotted(inner, folder):
            copy.mkdir(parents=True, exist_ok=True)  # Git needs its empty folders.
        if copy.is_dir():
            copy_permissions(inner, copy)


def _folders(root: Path) -> list[Path]:
    return [Path(folder) for folder, _, _ in os.walk(root)]


def _remove(root: Path) -> None:
    """Delete a folder if it is there, even if it was made read-only."""
    for folder in _folders(root):
        with suppress(OSError):
            folder.chmod(stat.S_IRWXU)
    shutil.rmtree(root, ignore_errors=True)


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
        _remove(previous)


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
