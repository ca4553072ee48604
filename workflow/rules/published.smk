# Reads:   the receipts of `compile` and `report_page`
# Leaves:  nothing new. These rules let what is in build/ be asked for by its name.


rule published_file:
    """Let a file of build/ be a target, or another rule's input."""
    input:
        lambda w: jobs.publisher_of(f"build/{w.file}"),
    output:
        update("build/{file}"),
    log:
        "work/logs/published/{file}.log",
    wildcard_constraints:
        file="|".join(["report.html", *(f"{re.escape(name)}([/].+)?" for name in plan.published)]),
    localrule: True
    message:
        "check that {output} is there"
    shell:
        """
        test -e {output:q} && exit
        echo error: no output is called {output:q}. See manifest.json for the files of a \
            dictionary, and its recipe for the outputs. >{log:q}
        exit 1
        """


# A folder as an output would be copied, and gain a file of Snakemake's. So each is a rule's name.
for target in expand("build/{name}{end}", name=plan.published, end=["", os.sep]):

    rule:
        name:
            target
        input:
            f"work/compiled/{Path(target).name}.json",
        localrule: True
        message:
            f"{target} is built"
