# What follows the dictionaries: the report, and their files as targets.

import re


rule report_page:
    """Describe everything in build/ on one page."""
    input:
        dictionaries=jobs.input(layout.REPORTED, "dictionaries"),
        other_manifests=jobs.input(layout.REPORTED, "others"),
    output:
        receipt=layout.REPORTED,
    log:
        "work/logs/report.log",
    threads: 1
    resources:
        mem_mb=400,
    params:
        contents=jobs.param(layout.REPORTED, "name", "digests", "stale"),
        code=jobs.param(layout.REPORTED, "code"),
    message:
        "write the report"
    shell:
        run_script("report_page")


rule published_file:
    """Let a file of build/ be a target, or another workflow's input. Its job has written it."""
    input:
        lambda wildcards: layout.receipt_for(wildcards.file),
    output:
        update("build/{file}"),
    wildcard_constraints:
        file="|".join(["report.html", *(f"{re.escape(name)}/.+" for name in plan.published)]),
    localrule: True
    message:
        "{output} is up to date"
    shell:
        "exit 0"
