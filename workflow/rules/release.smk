# Needs a dictionary's staged files. Makes build/NAME and build/report.html.

import re


rule gate:
    """Fail unless the words pass the recipe's gates."""
    input:
        plan.needs(layout.GATED),
        job=plan.job_file(layout.GATED),
    output:
        layout.GATED,
    log:
        layout.LOGS + "/gate/{name}.log",
    threads: 1
    resources:
        mem_mb=memory(layout.GATED, 8),
    message:
        "check the gates of {wildcards.name}"
    shell:
        RUN_JOB


rule publish:
    """Add the notice and manifest, read every format back, and swap the folder in."""
    input:
        plan.needs(layout.PUBLISHED),
        job=plan.job_file(layout.PUBLISHED),
    output:
        layout.PUBLISHED,
    log:
        layout.LOGS + "/publish/{name}.log",
    threads: 1
    resources:
        mem_mb=memory(layout.PUBLISHED, 32),
    message:
        "verify and publish {wildcards.name}"
    shell:
        RUN_JOB


rule report_page:
    """Describe everything in build/ on one page."""
    input:
        plan.needs(layout.REPORTED),
        job=plan.job_file(layout.REPORTED),
    output:
        layout.REPORTED,
    log:
        layout.LOGS + "/report.log",
    threads: 1
    resources:
        mem_mb=400,
    message:
        "write the report"
    shell:
        RUN_JOB


rule published_file:
    """Let a file of build/ be a target, or another workflow's input. `publish` has written it."""
    input:
        lambda wildcards: plan.receipt_for(wildcards.file),
    output:
        update("build/{file}"),
    wildcard_constraints:
        file="|".join(["report.html", *(f"{re.escape(name)}/.+" for name in plan.published)]),
    localrule: True
    message:
        "{output} is up to date"
    shell:
        "exit 0"
