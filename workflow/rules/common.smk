# What the rules share.

import shlex
import sys

from wordkiln.pipeline.code import SCRIPTS


wildcard_constraints:
    name="[^/]+",


def run_script(name):
    """The command for workflow/scripts/NAME.py. `script:` would add 0.2 s to every job."""
    python = shlex.join([sys.executable, "-P", str(SCRIPTS / f"{name}.py")])
    python = python.replace("{", "{{").replace("}", "}}")
    return "printf '%s\\n' {params:q} | " + python + " {output.receipt:q} {log:q} {threads}"
