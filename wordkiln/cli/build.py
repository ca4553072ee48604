import logging
import re
import sys
from itertools import takewhile

import typer

from wordkiln import template
from wordkiln.errors import UsageError

CONTEXT = {"allow_extra_args": True, "ignore_unknown_options": True}
_CHATTER = ("Select jobs", "Execute ", "Using ", "Assuming ")


def command(context: typer.Context) -> None:
    """Build the dictionaries of this folder's config.yaml into build/.

    Every other flag goes to Snakemake. Without --cores, all are used. For Snakemake's full
    account of each job, add --printshellcmds or --verbose.

    \b
    Examples:
      wordkiln build
      wordkiln build --dry-run
      wordkiln build build/countdown
      wordkiln build --until curate
      wordkiln build --config build=countdown,wordhunt
      wordkiln build --configfile config/upstream.yaml
    """
    from wordkiln.pipeline import warm_start

    # Typer drops the `--` that ends the flags, so the arguments are taken as they were typed.
    arguments: list[str] = context.obj[context.obj.index("build") + 1 :]
    flags = list(takewhile("--".__ne__, arguments))
    _check_config(flags)
    if not _any_of(flags, "--dry|-[a-zA-Z]*n|--profile|--executor|-e"):  # A local build.
        warm_start.start_server()  # It loads the jobs' libraries while Snakemake loads.

    from snakemake.cli import main as snakemake
    from snakemake.logging import logger

    from wordkiln.pipeline.lifecycle import note_killed_job

    defaults = []
    if not _any_of(flags, "--cores|-c|--jobs|-j|--profile|--executor|-e"):
        defaults += ["--cores", "all"]
    if not _any_of(flags, "--dry|-[a-zA-Z]*[npq]|--printshellcmds|--quiet|--verbose"):
        defaults += ["--quiet", "rules", "progress", "host", "reason"]
        logger.addFilter(note_killed_job)  # It must see the records that the next one drops.
        logger.addFilter(_one_line_a_job)
    snakemake([*defaults, "--snakefile", str(template.SNAKEFILE), *arguments])


def _check_config(flags: list[str]) -> None:
    """--config takes every argument up to the next flag, even one that is meant as a target."""
    latest = ""
    for argument in flags:
        if argument.startswith("-"):
            latest = argument
        elif latest in ("--config", "-C") and "=" not in argument:
            raise UsageError(f"--config takes KEY=VALUE; put -- before a target such as {argument}")


def _any_of(flags: list[str], starts: str) -> bool:
    return any(re.match(starts, flag) for flag in flags)


def _one_line_a_job(record: logging.LogRecord) -> bool:
    if message := getattr(record, "rule_msg", None):
        print(message, file=sys.stderr)
    # Our own jobs say why they failed, and Snakemake's account would repeat all their params.
    text = f"{record.msg} {getattr(record, 'shellcmd', '')}"
    is_ours = "workflow/scripts/" in text or "work/logs/published/" in text
    return not (is_ours or text.startswith(_CHATTER))
