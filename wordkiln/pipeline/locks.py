"""Locks that the operating system holds, so that they end with their process, however it ends."""

import hashlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from wordkiln.errors import BuildError
from wordkiln.pipeline import layout


@cache  # This keeps the lock alive, and lets a workflow use ours as a module twice.
def claim_folder(folder: Path) -> object:
    """Keep other builds out of a project's folder until this process ends."""
    from filelock import FileLock, Timeout

    (folder / layout.LOCKS).mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / layout.LOCKS / "build", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise BuildError(
            "another build is running in this folder; wait for it to end, or stop it"
        ) from None
    return lock


@contextmanager
def one_job_at_a_time(output: Path) -> Iterator[None]:
    """Wait for any job with the same output that a killed build left running."""
    path = Path(layout.LOCKS, hashlib.sha256(bytes(output)).hexdigest()[:16])
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        if sys.platform != "win32":
            import fcntl  # filelock would add a twentieth of a second to every job.

            fcntl.flock(file, fcntl.LOCK_EX)
        yield
