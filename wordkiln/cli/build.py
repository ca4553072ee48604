import logging
import re
import sys

import typer

from wordkiln import template

CONTEXT = {"allow_extra_args": True, "ignore_unknown_options": True}
_CHATTER = ("Select jobs", "Execute ", "Using ", "Assuming ", "RuleException:\nCalledProcessError")


def command(context: typer.Context) -> None:
    """Build the dictionaries of this folder's config.yaml into build/.

    Every other flag goes to Snakemake. Without --cores, all are used. For Snakemake's full
    account of each job, add --printshellcmds or --verbose.

    \b
    Examples:
      wordkiln build
      wordkiln build --dry-run
      wordkiln build --config build=countdown,wordhunt
      wordkiln build --configfile config/upstream.yaml
    """
    from wordkiln.pipeline import warm_start

    flags = list(context.args)
    if not _any_of(flags, "--dry|-[a-z]*n|--profile|--executor|-e"):  # These may run no job here.
        warm_start.start_server()  # It loads the jobs' libraries while Snakemake loads.

    from snakemake.cli import main as snakemake
    from snakemake.logging import logger

    if not _any_of(flags, "--cores|-c|--jobs|-j|--profile|--executor|-e"):
        flags += ["--cores", "all"]
    if not _any_of(flags, "--dry|-[a-z]*[npq]|--printshellcmds|--quiet|--verbose"):
        flags += ["--quiet", "rules", "progress", "host", "reason"]
        logger.addFilter(_one_line_a_job)
    snakemake([*flags, "--snakefile", str(template.SNAKEFILE)])


def _any_of(flags: list[str], starts: str) -> bool:
    return any(re.match(starts, flag) for flag in flags)


def _one_line_a_job(record: logging.LogRecord) -> bool:
    if message := getattr(record, "rule_msg", None):
        print(message, file=sys.stderr)
    # Our own jobs say why they failed, and Snakemake's account would repeat all their params.
    is_ours = "workflow/scripts/" in str(getattr(record, "shellcmd", ""))
    return not (is_ours or str(record.msg).startswith(_CHATTER))
