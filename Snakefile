# Wordkiln compiles word lists into dictionaries for games: `snakemake --cores 8`.

import sys

from snakemake.utils import min_version

min_version("9.27")

# In a checkout, the package beside this file comes before any installed one.
if Path(str(workflow.current_basedir), "wordkiln").is_dir():
    sys.path.insert(0, str(workflow.current_basedir))

from wordkiln.pipeline import layout, lifecycle

plan = lifecycle.begin(workflow, config)


include: "workflow/rules/common.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/curate.smk"
include: "workflow/rules/formats.smk"
include: "workflow/rules/release.smk"
include: "workflow/rules/check.smk"


rule all:
    default_target: True
    input:
        # Every step, not just the last, so that one that failed is never passed over.
        list(plan.jobs),
    localrule: True
    message:
        "all is built"


onsuccess:
    lifecycle.succeeded(plan)


onerror:
    lifecycle.failed()
