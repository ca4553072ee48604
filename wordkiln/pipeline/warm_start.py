"""Starting a rule's script in a process that has its libraries loaded already.

Loading pandas, Arrow and pydantic takes 0.6 s, which is more than most jobs need for their work. So
a local build loads them once, in a server, and each job is a fork of that:

    python -m wordkiln.pipeline.warm_start SCRIPT ARGUMENT…

gives the server its input, output and arguments, and ends as the script does. Where there is no
server, as on a cluster's node, it runs the script itself.
"""

import atexit
import json
import os
import runpy
import select
import signal
import socket
import sys
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import NoReturn

ADDRESS = "WORDKILN_WARM_START"  # the environment variable with the server's socket
_PRELOADED = (
    *("pipeline.script", "pipeline.curating", "pipeline.compiling"),
    *("sources.parsers.text", "release.word_changes"),
)
_STREAMS = [0, 1, 2]
# Forking is safe only without other threads, and numpy and Arrow's allocator would start some.
_NO_THREADS = {
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "JE_ARROW_MALLOC_CONF": "background_thread:false",
}


def use_server() -> None:
    """Send the jobs that this process starts to the server."""
    if address := start_server():
        os.environ[ADDRESS] = address


@cache
def start_server() -> str | None:
    """Return the server's address. The server ends with this process, even if that is killed."""
    import subprocess  # Every job starts this module, and only the build needs these.
    import tempfile

    from wordkiln.pipeline import code

    if sys.platform != "linux":  # Elsewhere, forking is not safe.
        return None
    with suppress(OSError), socket.socket(socket.AF_UNIX) as listener:
        folder = tempfile.TemporaryDirectory(prefix="wordkiln-")  # Only this user can enter it.
        atexit.register(folder.cleanup)
        listener.bind(address := f"{folder.name}/jobs")
        listener.listen()
        server = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, "--serve", str(listener.fileno())],
            stdin=subprocess.PIPE,
            pass_fds=[listener.fileno()],
            env={**os.environ, **_NO_THREADS, "PYTHONPATH": code.python_path()},
        )
        atexit.register(server.communicate)  # This closes its input, and waits.
        return address
    return None


def _serve(listener: socket.socket) -> NoReturn:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the jobs.
    for module in _PRELOADED:
        import_module(f"wordkiln.{module}")
    while sys.stdin not in select.select([listener, sys.stdin], [], [])[0]:
        with listener.accept()[0] as client:
            if os.fork() == 0:
                listener.close()
                _supervise(client)
    _remove_socket(listener)
    with suppress(ChildProcessError):
        while os.wait():
            pass
    os._exit(0)


def _remove_socket(listener: socket.socket) -> None:
    """The server does this, as a build that is killed cannot."""
    from pathlib import Path

    with suppress(OSError):
        address = Path(listener.getsockname())
        address.unlink()
        address.parent.rmdir()


def _supervise(client: socket.socket) -> NoReturn:
    """Run one job in a further fork, so that even one that is killed has its status reported."""
    try:
        if (job := os.fork()) == 0:
            _become_job(client)
        status = os.waitstatus_to_exitcode(os.waitpid(job, 0)[1])
        client.sendall(bytes([status if status >= 0 else 128 - status]))
    finally:
        os._exit(0)


def _become_job(client: socket.socket) -> NoReturn:
    try:
        for own, given in zip(_STREAMS, socket.recv_fds(client, 1, len(_STREAMS))[1], strict=True):
            os.dup2(given, own)
        folder, variables, arguments = json.loads(client.makefile("rb").readline())
        os.chdir(folder)
        os.environ.update(variables)
        signal.signal(signal.SIGINT, signal.default_int_handler)
        _run_script(arguments)
    except Exception:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)  # A script that succeeds has ended the process itself.


def _run_script(arguments: list[str]) -> None:
    sys.argv = arguments
    runpy.run_path(arguments[0], run_name="__main__")


def _ask_server(arguments: list[str]) -> int | None:
    """The script's exit status, or `None` if there is no server."""
    with socket.socket(socket.AF_UNIX) as server:
        try:
            server.connect(os.environ[ADDRESS])
        except (KeyError, OSError):
            return None
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Wait for the job to clear up and end.
        with suppress(OSError):
            socket.send_fds(server, [b"\n"], _STREAMS)
            job = [os.getcwd(), dict(os.environ), arguments]  # noqa: PTH109 (pathlib is slow to load)
            server.sendall(json.dumps(job).encode() + b"\n")
            if status := server.recv(1):
                return status[0]
        return 128 + signal.SIGKILL  # Only a kill leaves the server without an answer.


if __name__ == "__main__":
    if sys.argv[1] == "--serve":
        _serve(socket.socket(fileno=int(sys.argv[2])))
    if (exit_status := _ask_server(sys.argv[1:])) is None:
        _run_script(sys.argv[1:])
    sys.exit(exit_status)
