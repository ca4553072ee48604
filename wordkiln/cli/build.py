import re

import typer

from wordkiln import template

CONTEXT = {"allow_extra_args": True, "ignore_unknown_options": True}


def command(context: typer.Context) -> None:
    """Build the dictionaries of this folder's config.yaml into build/.

    Every other flag goes to Snakemake. Without --cores, all are used.

    \b
    Examples:
      wordkiln build
      wordkiln build --dry-run
      wordkiln build --config build=countdown,wordhunt
      wordkiln build --configfile config/upstream.yaml
    """
    from snakemake.cli import main as snakemake

    flags = context.args
    if not any(re.match(r"--cores|-c|--jobs|-j|--profile|--executor|-e", flag) for flag in flags):
        flags = [*flags, "--cores", "all"]
    # The Snakefile goes last, where no flag that takes several values can swallow a target.
    snakemake([*flags, "--snakefile", str(template.SNAKEFILE)])
