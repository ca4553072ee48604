# What the rules share.

import shlex
import sys

from wordkiln.pipeline import warm_start
from wordkiln.pipeline.code import SCRIPTS


wildcard_constraints:
    name="[^/]+",


def run_script(name):
    """The command for workflow/scripts/NAME.py. `script:` would add 0.2 s to every job."""
    launcher = [sys.executable, "-P", "-m", warm_start.__name__]
    python = shlex.join([*launcher, str(SCRIPTS / f"{name}.py")])
    python = python.replace("{", "{{").replace("}", "}}")
    return "printf '%s\\n' {params:q} | " + python + " {output.receipt:q} {log:q} {threads}"
