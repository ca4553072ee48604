# Wordkiln compiles word lists into dictionaries for games: `snakemake --cores 8`.

import sys

from snakemake.utils import min_version

min_version("9.27")

# In a checkout, the package beside this file comes before any installed one.
if Path(str(workflow.current_basedir), "wordkiln").is_dir():
    sys.path.insert(0, str(workflow.current_basedir))

from wordkiln.pipeline import layout, lifecycle
from wordkiln.pipeline.reruns import Reruns

plan = lifecycle.begin(workflow, config)
jobs = Reruns(workflow, plan)


include: "workflow/rules/common.smk"
include: "workflow/rules/sources.smk"
include: "workflow/rules/dictionaries.smk"
include: "workflow/rules/release.smk"
include: "workflow/rules/check.smk"


for custom_rules in plan.project.custom_rules:

    include: Path(custom_rules).absolute()


rule all:
    default_target: True
    input:
        expand(layout.COMPILED, name=plan.dictionaries),
        layout.REPORTED,
    localrule: True
    message:
        "all is built"


onsuccess:
    lifecycle.succeeded(plan)


onerror:
    lifecycle.failed()
