# Reads:   a built dictionary
# Leaves:  more verdicts in raw/verdicts.tsv. It runs only when asked for: `snakemake check`.
#
# That file is not an output, because Snakemake deletes a job's outputs before running it.

CHECKED = str(config.get("check_dictionary", "blossom-level3"))


rule check:
    """Ask Merriam-Webster about a dictionary's unchecked words."""
    input:
        expand("work/compiled/{name}.json", name={CHECKED}.intersection(plan.published)),
    log:
        "work/logs/check.log",
    localrule: True
    threads: 1
    params:
        python=sys.executable,
        flags=check_flags,
    message:
        "check words against Merriam-Webster"
    shell:
        "{params.python:q} -P -m wordkiln check {params.flags:q} | tee {log:q}"
