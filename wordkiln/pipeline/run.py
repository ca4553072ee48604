"""Run one planned job: `python -m wordkiln.pipeline.run JOB LOG`."""

import errno
import gc
import json
import os
import shutil
import sys
import time
from importlib import import_module
from pathlib import Path

from wordkiln.errors import WordkilnError
from wordkiln.pipeline import layout, locks

FAILED = "error: "


class _WithoutPandas:
    """pyarrow imports pandas if it can, which would double the time of most jobs."""

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name == "pandas":
            raise ModuleNotFoundError("jobs run without pandas", name=name)


def main(job_file: str, log_file: str) -> int:
    job, started = json.loads(Path(job_file).read_bytes()), time.perf_counter()
    output = Path(job["output"])
    gc.set_threshold(100_000)  # Imports make many objects and no garbage.
    sys.meta_path.insert(0, _WithoutPandas())
    try:
        with locks.one_job_at_a_time(output):
            if output.is_dir():
                shutil.rmtree(output)
            run = import_module(job["module"]).run
            for module in job["loads"]:
                import_module(module)
            working = time.perf_counter()
            run(output, **job["arguments"])
        now = time.perf_counter()
        message = f"done in {now - started:.3f} s, {now - working:.3f} s of it after start-up"
    except KeyboardInterrupt:
        return 130
    except (WordkilnError, OSError, MemoryError) as error:
        message = FAILED + _describe(error, output)
        print(message, file=sys.stderr)
    try:
        Path(log_file).write_text(message + "\n", "utf-8", "backslashreplace")
    except OSError:
        return 1
    return int(message.startswith(FAILED))


def _describe(error: Exception, output: Path) -> str:
    if isinstance(error, MemoryError):
        return (
            f"out of memory while making {output}; set a lower `max_length`, or use fewer --cores"
        )
    if not isinstance(error, OSError):
        return str(error)
    problem = os.strerror(error.errno) if error.errno else error
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
        return (
            f"cannot write {error.filename or output}: {problem}; free some space and build again"
        )
    remedy = f"mend that, or delete {layout.WORK}/ and build again"
    return f"{error.filename or output}: {problem}; {remedy}"


if __name__ == "__main__":
    status = main(*sys.argv[1:])
    sys.stdout.flush()
    sys.stderr.flush()
    os._exit(status)  # Tearing down Arrow and numba takes longer than many jobs do.
