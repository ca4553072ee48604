# Needs the sources of the recipes. Makes a file of entries for each.


rule fetch:
    """Download a `url` source into raw/downloads/, unless it is there."""
    input:
        plan.needs(layout.FETCHED),
        job=plan.job_file(layout.FETCHED),
    output:
        layout.FETCHED,
    log:
        layout.LOGS + "/fetch/{name}.log",
    threads: 1
    resources:
        mem_mb=200,
    message:
        "fetch {wildcards.name}"
    shell:
        RUN_JOB


rule read:
    """Unpack, decode and parse a list, or expand a spell checker's dictionary."""
    input:
        plan.needs(layout.READ),
        job=plan.job_file(layout.READ),
    output:
        directory(layout.READ),
    log:
        layout.LOGS + "/read/{name}.log",
    threads: 1
    resources:
        mem_mb=lambda wildcards, attempt: 2000 * attempt,
    message:
        "read {wildcards.name}"
    shell:
        RUN_JOB


rule derive:
    """Derive the medical, proper-noun or not-in-dictionary list from the verdict store."""
    input:
        plan.needs(layout.DERIVED),
        job=plan.job_file(layout.DERIVED),
    output:
        directory(layout.DERIVED),
    log:
        layout.LOGS + "/derive/{name}.log",
    threads: 1
    resources:
        mem_mb=500,
    message:
        "derive {wildcards.name}"
    shell:
        RUN_JOB
