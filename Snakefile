# Wordkiln compiles word lists into dictionaries for games: `snakemake --cores 8`.
#
#     fetch -> read -> curate -> compile -> report_page

import sys

from snakemake.utils import min_version

min_version("9.27")

# In a checkout, the package beside this file comes before any installed one.
if Path(str(workflow.current_basedir), "wordkiln").is_dir():
    sys.path.insert(0, str(workflow.current_basedir))

from wordkiln.pipeline import lifecycle

plan = lifecycle.begin(workflow, config)


include: "workflow/rules/common.smk"
include: "workflow/rules/fetch.smk"
include: "workflow/rules/read.smk"
include: "workflow/rules/curate.smk"
include: "workflow/rules/compile.smk"
include: "workflow/rules/report.smk"
include: "workflow/rules/published.smk"
include: "workflow/rules/check.smk"


for custom_rules in plan.project.custom_rules:

    include: Path(custom_rules).absolute()


rule all:
    """Build every dictionary, and the report."""
    default_target: True
    input:
        expand("work/curated/{name}/words.parquet", name=plan.dictionaries),
        expand("work/compiled/{name}.json", name=plan.published),
        "work/report.json",
    localrule: True
    message:
        "all is built"


onstart:
    lifecycle.started(workflow)


onsuccess:
    lifecycle.succeeded(workflow, plan)


onerror:
    lifecycle.failed(plan)
