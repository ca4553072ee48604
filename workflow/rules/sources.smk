# From sources to tables of entries.


rule fetch:
    """Download a `url` source into raw/downloads/, unless it is there."""
    output:
        receipt=layout.FETCHED,
    log:
        "work/logs/fetch/{name}.log",
    threads: 1
    resources:
        mem_mb=200,
    params:
        source=jobs.param(layout.FETCHED, "name", "source", "digests"),
        code=jobs.param(layout.FETCHED, "code"),
    message:
        "fetch {wildcards.name}"
    shell:
        run_script("fetch")


rule read:
    """Parse a long list or a database, or expand a spell checker's dictionary."""
    input:
        lists=jobs.input(layout.READ, "lists"),
    output:
        entries=layout.ENTRIES,
        receipt=layout.READ,
    log:
        "work/logs/read/{name}.log",
    threads: 1
    resources:
        mem_mb=lambda wildcards, attempt: 2000 * attempt,
    params:
        source=jobs.param(layout.READ, "name", "source"),
        digests=jobs.param(layout.READ, "digests"),
        code=jobs.param(layout.READ, "code"),
    message:
        "read {wildcards.name}"
    shell:
        run_script("read")
