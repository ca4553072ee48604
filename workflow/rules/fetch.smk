# Reads:   the address of each `url` source, or the mirror that WORDKILN_MIRROR names
# Leaves:  raw/downloads/HASH/FILE
#          work/fetched/SOURCE.json, the receipt
#
# The download is not an output, because Snakemake deletes a job's outputs before running it.


rule fetch:
    """Download a `url` source into raw/downloads/, unless it is there."""
    output:
        receipt="work/fetched/{name}.json",
    log:
        "work/logs/fetch/{name}.log",
    threads: 1
    resources:
        mem_mb=200,
    params:
        source=settings(fetching, "name", "source", "hashes"),
        code=settings(fetching, "code"),
    message:
        "fetch {wildcards.name}"
    shell:
        run_script("fetch")


rule fetch_all:
    """Download every source that the build needs, so that it can go on without a network."""
    input:
        lambda w: jobs.receipts(layout.FETCHED),
    localrule: True
    message:
        "all is fetched"
