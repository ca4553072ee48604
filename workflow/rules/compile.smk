# Reads:   work/curated/NAME/, the word table and the ledger
#          the plugins that write outputs
# Leaves:  build/NAME/
#          work/compiled/NAME.json, the receipt
#
# build/NAME is not an output, because Snakemake would delete it before a job that may fail.


rule compile:
    """Write a dictionary's formats, verify them, and swap them into build/NAME."""
    input:
        words=by_content("work/curated/{name}/words.parquet"),
        ledger=by_content("work/curated/{name}/ledger.parquet"),
        manifest=by_content("work/curated/{name}/manifest.json"),
        plugins=by_content(lambda w: compiling(w).plugins),
    output:
        receipt="work/compiled/{name}.json",
    log:
        "work/logs/compile/{name}.log",
    threads: jobs.spare_threads
    resources:
        mem_mb=lambda w, input, attempt: attempt * (600 + int(20 * input.size_mb)),
    params:
        formats=settings(compiling, "name", "formats"),
        plugins=settings(compiling, "plugins"),
        hashes=settings(compiling, "hashes"),
        code=settings(compiling, "code"),
    message:
        "compile {wildcards.name}"
    shell:
        run_script("compile")


rule compile_all:
    """Publish every dictionary, without the report."""
    input:
        expand("work/compiled/{name}.json", name=plan.published),
    localrule: True
    message:
        "all is compiled"
