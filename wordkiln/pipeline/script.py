"""What every script of `workflow/scripts/` shares: its params, lock, receipt and log.

A script is run as `SCRIPT RECEIPT LOG THREADS`, with its params as lines of JSON on its input.
"""

import errno
import json
import os
import sys
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NoReturn, TypeVar

from wordkiln.errors import SourceError, WordkilnError
from wordkiln.files import sha256_of
from wordkiln.pipeline import layout, locks, receipts
from wordkiln.pipeline.params import Params

FAILED = "error: "

P = TypeVar("P", bound=Params)
Hashes = Mapping[Path, str]


class Job:
    """A running job, which remembers the state of its inputs when it started."""

    def __init__(self, params: Params, receipt: Path, threads: int) -> None:
        self.receipt, self.threads = receipt, threads
        self._states = {path: _state(path) for path in map(Path, params.inputs)}
        self.hashes = hashed(*self._states)
        for path, planned in params.hashes.items():
            if not self.hashes[Path(path)].startswith(planned):
                raise SourceError(f"{path} changed during the build; build again")

    def check_inputs(self) -> None:
        """Raise unless `hashes` are those of the bytes that the job has read.

        Hashing again would miss a file that was changed and put back, as by `git stash` and `pop`.
        """
        for path, state in self._states.items():
            if _state(path) != state:
                raise SourceError(f"{path} changed during the build; build again")


def hashed(*paths: Path) -> Hashes:
    return {path: sha256_of(path) for path in paths}


def run(kind: type[P], work: Callable[[P, Job], Hashes]) -> NoReturn:
    """Do a job's work, which returns the hashes of the files that it wrote."""
    receipt, log, threads = sys.argv[1:]
    started = time.perf_counter()
    params = kind.model_validate({k: v for line in sys.stdin for k, v in json.loads(line).items()})
    try:
        with locks.one_job_at_a_time(Path(receipt)):
            job = Job(params, Path(receipt), int(threads))
            written = work(params, job)
            job.check_inputs()
            receipts.issue(job.receipt, params.plain, {**job.hashes, **written})
        message = f"done in {time.perf_counter() - started:.3f} s after start-up"
    except KeyboardInterrupt:
        os._exit(130)
    except (WordkilnError, OSError, MemoryError) as error:
        message = FAILED + _describe(error, params.name)
        print(message, file=sys.stderr)
    try:
        Path(log).write_text(message + "\n", "utf-8", "backslashreplace")
    except OSError:
        message = FAILED
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(message.startswith(FAILED))  # Tearing down Arrow and pandas takes a tenth of a second.


def _state(path: Path) -> tuple[int, int, int]:
    """Any write changes a file's ctime, and unlike its modification time it cannot be set back."""
    status = path.stat()
    return status.st_ino, status.st_ctime_ns, status.st_size


def _describe(error: Exception, name: str) -> str:
    if isinstance(error, MemoryError):
        return f"out of memory while making {name}; set a lower `max_length`, or use fewer --cores"
    if not isinstance(error, OSError):
        return str(error)
    problem = os.strerror(error.errno) if error.errno else error
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"cannot write {error.filename or name}: {problem}; free some space and build again"
    is_cache = str(error.filename).startswith(f"{layout.WORK}/")
    remedy = f"mend that, or delete {layout.WORK}/," if is_cache else "mend that"
    return f"{error.filename or name}: {problem}; {remedy} and build again"
