"""Compiling a function with numba, keeping the machine code in the user's cache folder."""

import os
import pickle
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar, cast

import numba

from wordkiln.cache import cache_folder

F = TypeVar("F", bound=Callable[..., object])


def compiled(signature: str) -> Callable[[F], F]:
    """Compile at once. The result releases the GIL, so that threads can share the work."""

    def decorate(function: F) -> F:
        folder = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "numba")
        their_folder, numba.config.CACHE_DIR = numba.config.CACHE_DIR, str(folder)
        try:
            # A cache that is unwritable, full or damaged costs only time.
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                _expect_writable(folder)
                return cast(F, numba.njit(signature, nogil=True, cache=True)(function))
        finally:
            numba.config.CACHE_DIR = their_folder
        return cast(F, numba.njit(signature, nogil=True)(function))

    return decorate


def _expect_writable(folder: Path) -> None:
    """Raise if the cache cannot be written, as numba would then write beside the source."""
    folder.mkdir(parents=True, exist_ok=True)
    for place in (folder, *folder.glob("boards_*")):  # numba adds a folder named after ours
        tempfile.TemporaryFile(dir=place).close()
