"""What every script of `workflow/scripts/` shares: its params, lock, receipt and log.

A script is run as `SCRIPT RECEIPT LOG THREADS`, with its params as lines of JSON on its input.
"""

import errno
import json
import os
import sys
import time
from collections.abc import Callable, Iterable, Mapping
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
    """What a script is told beside its params."""

    def __init__(self, receipt: str, log: str, threads: str) -> None:
        self.receipt, self.log, self.threads = Path(receipt), Path(log), int(threads)


def hashed(*paths: Path) -> Hashes:
    return {path: sha256_of(path) for path in paths}


def run(kind: type[P], work: Callable[[P, Job], Hashes]) -> NoReturn:
    """Do a job's work, which returns the hashes of the files that it wrote."""
    job, started = Job(*sys.argv[1:]), time.perf_counter()
    params = kind.model_validate({k: v for line in sys.stdin for k, v in json.loads(line).items()})
    try:
        with locks.one_job_at_a_time(job.receipt):
            inputs = list(map(Path, params.digests))
            states, read = _states(inputs), hashed(*inputs)
            written = work(params, job)
            for path, state in _states(inputs).items():
                if state != states[path] and sha256_of(path) != read[path]:
                    raise SourceError(f"{path} changed during the build; build again")
            hashes = {path.as_posix(): digest for path, digest in {**read, **written}.items()}
            receipts.issue(job.receipt, params.plain(), hashes)
        message = f"done in {time.perf_counter() - started:.3f} s after start-up"
    except KeyboardInterrupt:
        os._exit(130)
    except (WordkilnError, OSError, MemoryError) as error:
        message = FAILED + _describe(error, params.name)
        print(message, file=sys.stderr)
    try:
        job.log.write_text(message + "\n", "utf-8", "backslashreplace")
    except OSError:
        message = FAILED
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(message.startswith(FAILED))  # Tearing down Arrow and pandas takes a tenth of a second.


def _states(paths: Iterable[Path]) -> dict[Path, tuple[int, int]]:
    """Any write changes these, and unlike the date of a file they cannot be set."""
    return {path: (path.stat().st_ino, path.stat().st_ctime_ns) for path in paths}


def _describe(error: Exception, name: str) -> str:
    if isinstance(error, MemoryError):
        return f"out of memory while making {name}; set a lower `max_length`, or use fewer --cores"
    if not isinstance(error, OSError):
        return str(error)
    problem = os.strerror(error.errno) if error.errno else error
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return f"cannot write {error.filename or name}: {problem}; free some space and build again"
    return (
        f"{error.filename or name}: {problem}; mend that, or delete {layout.WORK}/ and build again"
    )
