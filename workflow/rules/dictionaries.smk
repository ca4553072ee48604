# From lists and a recipe to build/NAME.


rule compile:
    """Curate a dictionary, check its gates, write and verify its formats, and publish it."""
    input:
        short_lists=jobs.input(layout.COMPILED, "lists"),
        entries=jobs.input(layout.COMPILED, "entries"),
        dictionaries=jobs.input(layout.COMPILED, "dictionaries"),
        licences=jobs.input(layout.COMPILED, "licences"),
        plugins=jobs.input(layout.COMPILED, "plugins"),
    output:
        # build/NAME is no output, as Snakemake would delete it before a job that may fail.
        receipt=layout.COMPILED,
    log:
        "work/logs/compile/{name}.log",
    threads: jobs.compiling_threads
    resources:
        mem_mb=lambda wildcards, input, attempt: attempt * (600 + int(10 * input.size_mb)),
    params:
        recipe=jobs.param(layout.COMPILED, "recipe"),
        language=jobs.param(layout.COMPILED, "language"),
        sources=jobs.param(layout.COMPILED, "sources"),
        places=jobs.param(layout.COMPILED, "name", "recipe_file", "dictionaries", "plugins"),
        digests=jobs.param(layout.COMPILED, "digests"),
        code=jobs.param(layout.COMPILED, "code"),
    message:
        "compile {wildcards.name}"
    shell:
        run_script("compile")
