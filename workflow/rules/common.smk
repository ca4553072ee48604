# What the rules share. Every job leaves a receipt, which records its params and the hashes of
# its files. The job runs again when these differ from the receipt, whatever the dates say.

import json
import re
import shlex
import sys

from wordkiln.pipeline import layout, warm_start
from wordkiln.pipeline.code import SCRIPTS
from wordkiln.pipeline.reruns import Reruns

jobs = Reruns(workflow, plan)

# Each takes a rule's wildcards, and gives that job's files and settings: see pipeline/params.py.
fetching = jobs.finder(layout.FETCHED)
reading = jobs.finder(layout.READ)
curating = jobs.finder(layout.CURATED)
compiling = jobs.finder(layout.COMPILED)
reporting = jobs.finder(layout.REPORTED)


wildcard_constraints:
    name="[^/]+",


def by_content(files):
    """An input whose date does not matter. `files` is a path, or a function of the wildcards."""
    if callable(files):
        return lambda w: jobs.ignoring_dates(files(w))
    return lambda w: jobs.ignoring_dates([files.format(**w)])


def settings(job, *keys):
    """Some of a job's settings as JSON, which Snakemake can compare and show as a reason."""
    return lambda w: json.dumps({key: job(w).plain[key] for key in keys})


def run_script(name):
    """The command for workflow/scripts/NAME.py. `script:` would add 0.2 s to every job."""
    launcher = [sys.executable, "-P", "-m", warm_start.__name__]
    python = shlex.join([*launcher, str(SCRIPTS / f"{name}.py")])
    python = python.replace("{", "{{").replace("}", "}}")
    return " ".join(["printf '%s\\n' {params:q} |", python, "{output.receipt:q} {log:q} {threads}"])


def check_flags(wildcards):
    """`--config check_limit=100` becomes `--limit=100`, and `check_api=true` becomes `--api`."""
    flags = [f"--dictionary={CHECKED}"]
    for key, value in config.items():
        if key == "check_api":
            flags += ["--api"] if str(value).lower() not in ("false", "no", "0") else []
        elif key.startswith("check_"):
            flags.append(f"--{key.removeprefix('check_')}={value}")
    return flags
