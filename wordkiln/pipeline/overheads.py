"""Sparing a build the work that Snakemake would do for nothing. No result depends on this."""

import atexit
import gc
from pathlib import Path
from typing import Any

from wordkiln import template


def trim(workflow: Any) -> None:
    """Call this once Snakemake knows every rule."""
    _lift_empty_rate_limit(workflow.scheduling_settings)
    if not _has_only_our_rules(workflow):
        return  # Other rules may have tables as params, or leave files for Python to close.
    # Snakemake would load pandas (0.3 s) to see whether a param is a table. Ours are all text.
    if as_plain_value := getattr(workflow.persistence, "_serialize_param_builtin", None):
        workflow.persistence._serialize_param_pandas = as_plain_value
    # Python would spend 0.5 s at its exit looking for garbage among Snakemake's many modules.
    atexit.register(gc.freeze)


def _has_only_our_rules(workflow: Any) -> bool:
    ours = {template.SNAKEFILE, *(template.ROOT / "workflow/rules").glob("*.smk")}
    return {Path(rule.snakefile) for rule in workflow.rules} <= ours


def _lift_empty_rate_limit(settings: Any) -> None:
    """Our profile's limit over 0 s means none, but Snakemake would check it in a busy loop."""
    if settings and settings.max_jobs_per_timespan and not settings.max_jobs_per_timespan.timespan:
        settings.max_jobs_per_timespan = None
