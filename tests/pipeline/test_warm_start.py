"""A script behaves the same in a fork of the server as in a process of its own."""

import sys

import pytest

from tests.projects import run

pytestmark = pytest.mark.slow

SCRIPT = """
import os, signal, sys
print(sys.stdin.read(), sys.argv[1:], os.environ["GIVEN"], "pandas" in sys.modules, flush=True)
if sys.argv[1] == "0":  # The server forked this job's parent, and must have had no other thread.
    server = open(f"/proc/{os.getppid()}/stat").read().split()[3]
    print("threads", len(os.listdir(f"/proc/{server}/task")), flush=True)
if sys.argv[1] == "killed":
    os.kill(os.getpid(), signal.SIGKILL)
os._exit(int(sys.argv[1]))
"""
BUILD = """
import os, subprocess, sys
from wordkiln.pipeline import warm_start

def job(argument):
    command = [sys.executable, "-m", warm_start.__name__, "script.py", argument]
    done = subprocess.run(command, input=b"in", env={**os.environ, "GIVEN": "é"})
    print("status", done.returncode, flush=True)

job("3")
warm_start.use_server()
for argument in ("3", "killed", "0"):
    job(argument)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the server")
def test_with_and_without_the_server(tmp_path):
    (tmp_path / "script.py").write_text(SCRIPT)
    done = run(tmp_path, [sys.executable, "-c", BUILD])
    assert done.stdout.splitlines() == [
        *("in ['3'] é False", "status 3"),
        *("in ['3'] é True", "status 3"),
        *("in ['killed'] é True", "status 137"),
        *("in ['0'] é True", "threads 1", "status 0"),
    ]
