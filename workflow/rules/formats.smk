# Needs a dictionary's words. Makes the files that games load.


rule write:
    """Write one of a recipe's `outputs`."""
    input:
        plan.needs(layout.WRITTEN),
        job=plan.job_file(layout.WRITTEN),
    output:
        directory(layout.WRITTEN),
    log:
        layout.LOGS + "/write/{name}/{format}.log",
    threads: 1
    resources:
        mem_mb=memory(layout.WRITTEN, 24),
    message:
        "write {wildcards.name} as {wildcards.format}"
    shell:
        RUN_JOB


rule tune:
    """Tune a letter distribution for Lexica by playing boards."""
    input:
        plan.needs(layout.TUNED),
        job=plan.job_file(layout.TUNED),
    output:
        directory(layout.TUNED),
    log:
        layout.LOGS + "/tune/{name}.log",
    priority: 1  # the longest step, so the others run beside it
    threads: 1
    resources:
        mem_mb=memory(layout.TUNED, 24),
    message:
        "tune the boards of {wildcards.name}"
    shell:
        RUN_JOB
