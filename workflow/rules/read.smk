# Reads:   a source's files, such as raw/scowl/scowl.tar.xz, or the receipt of its download
# Leaves:  work/entries/SOURCE.arrow, its entries and their facts
#          work/entries/SOURCE.json, the receipt
#
# A short list has no job here: `curate` reads it in less time than a job takes to start.


rule read:
    """Parse a long list or a database, or expand a spell checker's dictionary."""
    input:
        lists=by_content(lambda w: reading(w).source.files),
    output:
        entries="work/entries/{name}.arrow",
        receipt="work/entries/{name}.json",
    log:
        "work/logs/read/{name}.log",
    threads: 1
    resources:
        mem_mb=lambda w, attempt: 2000 * attempt,
    params:
        source=settings(reading, "name", "source"),
        hashes=settings(reading, "hashes"),
        code=settings(reading, "code"),
    message:
        "read {wildcards.name}"
    shell:
        run_script("read")


rule read_all:
    """Read every source that has a job of its own."""
    input:
        lambda w: jobs.receipts(layout.READ),
    localrule: True
    message:
        "all is read"
