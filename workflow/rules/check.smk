# Needs a built dictionary. Adds to raw/verdicts.tsv, when asked to: `snakemake check`.

CHECKED = str(config.get("check_dictionary", "blossom-level3"))


def check_flags(wildcards):
    """`--config check_limit=100` becomes `--limit=100`, and `check_api=true` becomes `--api`."""
    flags = [f"--dictionary={CHECKED}"]
    for key, value in config.items():
        if key == "check_api":
            flags += ["--api"] if str(value).lower() not in ("false", "no", "0") else []
        elif key.startswith("check_"):
            flags.append(f"--{key.removeprefix('check_')}={value}")
    return flags


# The store is no output, as Snakemake deletes a job's outputs before it starts.
rule check:
    """Ask Merriam-Webster about a dictionary's unchecked words."""
    input:
        [layout.COMPILED.format(name=name) for name in plan.published if name == CHECKED],
    localrule: True
    threads: 1
    params:
        flags=check_flags,
    message:
        "check words against Merriam-Webster"
    shell:
        "{sys.executable:q} -P -m wordkiln check {params.flags:q}"
