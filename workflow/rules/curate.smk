# Needs entries. Makes each dictionary's word table, ledger and statistics.


rule curate:
    """Apply a recipe's filters, recording the fate of every entry."""
    input:
        plan.needs(layout.CURATED),
        job=plan.job_file(layout.CURATED),
    output:
        directory(layout.CURATED),
    log:
        layout.LOGS + "/curate/{name}.log",
    threads: 1
    resources:
        mem_mb=memory(layout.CURATED, 32),
    message:
        "curate {wildcards.name}"
    shell:
        RUN_JOB
