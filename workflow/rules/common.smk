# What the rules share. Each runs its namesake in wordkiln/pipeline/jobs/ on a job file.

import sys

RUN_JOB = "{sys.executable:q} -P -m wordkiln.pipeline.run {input.job:q} {log:q}"


wildcard_constraints:
    name="[^/]+",
    format="[^/]+",


def memory(output, per_input_byte):
    """Megabytes for a job: the interpreter and libraries, and a multiple of the words it reads."""

    def estimate(wildcards, attempt):
        return attempt * (400 + per_input_byte * plan.text_bytes(output, wildcards) // 10**6)

    return estimate
