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
    shutil.rmtree(staged, ignore_errors=True)
    staged.mkdir(parents=True)
    try:
        yield staged
        _flush(staged)
        _keep_users_files(folder, staged)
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


def is_dotted(path: Path, folder: Path) -> bool:
    """Whether a file is one like .htaccess or .DS_Store, which stays through a rebuild."""
    return any(part.startswith(".") for part in path.relative_to(folder).parts)


def _keep_users_files(folder: Path, staged: Path) -> None:
    """Carry dotted files over to the new folder, and stop at any other that is not ours."""
    try:
        strays, problem = manifest.Build.open(folder).strays(), "is not in the manifest"
    except BuildError:
        # With no sound manifest, ours are the files that are written again, if it ever was built.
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
