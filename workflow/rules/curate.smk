# Reads:   short lists, such as raw/add.txt
#          work/entries/SOURCE.arrow, for each other source
#          work/curated/OTHER/words.parquet, for each dictionary that the recipe names as a list
#          the sources' licence files, and the plugins that give facts
# Leaves:  work/curated/NAME/words.parquet, the word table
#          work/curated/NAME/ledger.parquet, every entry and why it was kept or dropped
#          work/curated/NAME/manifest.json, which describes them and lists the folder's other files
#          work/curated/NAME/receipt.json


rule curate:
    """Filter a recipe's lists, join facts to the words, apply its rules and check its gates."""
    input:
        short_lists=by_content(lambda w: curating(w).short_lists),
        entries=by_content(lambda w: curating(w).entries),
        dictionaries=by_content(lambda w: curating(w).word_tables),
        licences=by_content(lambda w: curating(w).licences),
        plugins=by_content(lambda w: curating(w).plugins),
    output:
        words="work/curated/{name}/words.parquet",
        ledger="work/curated/{name}/ledger.parquet",
        manifest="work/curated/{name}/manifest.json",
        receipt="work/curated/{name}/receipt.json",
    log:
        "work/logs/curate/{name}.log",
    threads: jobs.spare_threads
    resources:
        mem_mb=lambda w, input, attempt: attempt * (600 + int(10 * input.size_mb)),
    params:
        recipe=settings(curating, "name", "recipe", "recipe_file"),
        language=settings(curating, "language"),
        lists=settings(curating, "sources", "dictionaries", "plugins"),
        hashes=settings(curating, "hashes"),
        code=settings(curating, "code"),
    message:
        "curate {wildcards.name}"
    shell:
        run_script("curate")


rule curate_all:
    """Curate every dictionary, and publish nothing."""
    input:
        expand("work/curated/{name}/words.parquet", name=plan.dictionaries),
    localrule: True
    message:
        "all is curated"
