"""Making Snakemake rerun a job exactly when its receipt is out of date, or an earlier job runs.

Snakemake goes by dates, and by the params that it remembers in `.snakemake/`. So an input that has
not changed is marked `ancient`, and a job is forced where Snakemake would see no reason to run it.
"""

import json
import os
import sys
import time
from ast import literal_eval
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from snakemake.io import IOFile, ancient
from snakemake.settings.enums import RerunTrigger

from wordkiln.errors import UsageError
from wordkiln.pipeline import layout, lifecycle, receipts, warm_start
from wordkiln.pipeline.params import Params
from wordkiln.pipeline.plan import Plan

MOST_THREADS = 4


class Reruns:
    """Gives the rules their jobs' inputs, params and threads."""

    def __init__(self, workflow: Any, plan: Plan) -> None:
        self._workflow, self._plan = workflow, plan
        self._reasons: dict[str, str] = {}  # why each job that is out of date must run

    def finder(self, receipt: str) -> Callable[[Any], Params]:
        """A function from a rule's wildcards to its job, given the pattern of its receipt."""
        return lambda wildcards: self._job(receipt.format(**wildcards))

    def receipts(self, pattern: str) -> list[str]:
        return [path for path in self._jobs if path.startswith(pattern.partition("{")[0])]

    def publisher_of(self, built_file: str) -> str:
        """The receipt of the job that writes a file of `build/`."""
        job = self._job(receipt := layout.receipt_of(built_file))
        if built_file == f"build/{job.name}":
            advice = f"write the target as {built_file}, or an input as {built_file}/manifest.json"
            lifecycle.stop(UsageError(f"{built_file} is a folder; {advice}"))
        return receipt

    def ignoring_dates(self, files: Iterable[str]) -> list[str]:
        # Snakemake would take braces for wildcards. The params still hold such a file's hash.
        paths = (path for path in dict.fromkeys(files) if not set(path) & set("{}"))
        return [path if self._may_change(path) else ancient(path) for path in paths]

    def spare_threads(self, wildcards: Any) -> int:
        """A dictionary's jobs use several threads only if cores would otherwise be idle."""
        cores = self._workflow.resource_settings.cores or 1  # A cluster may not say.
        return int(min(max(cores // max(self._dictionaries_to_build, 1), 1), MOST_THREADS))

    @cached_property
    def _dictionaries_to_build(self) -> int:
        return sum(map(self._may_run, self.receipts(layout.COMPILED)))

    def _job(self, receipt: str) -> Params:
        if receipt not in self._jobs:
            problem = f"no job makes {receipt}, as nothing that is being built has that name"
            lifecycle.stop(UsageError(f"{problem}; correct it, or add it to the key `build`"))
        return self._jobs[receipt]

    @cached_property
    def _jobs(self) -> dict[str, Params]:
        """Plan the jobs when Snakemake first asks, since only then does it know every rule."""
        workflow, is_dry_run = self._workflow, self._workflow.output_settings.dryrun
        with lifecycle.stopping_at_mistakes():
            jobs = self._plan.jobs
            if workflow.is_main_process:
                for warning in self._plan.stale.values():
                    print(f"warning: {warning}", file=sys.stderr)
                for receipt, job in jobs.items():
                    self._examine(receipt, job)
                    _touch_future_files([] if is_dry_run else [receipt, *job.inputs])
        if (self._reasons or self._forced) and workflow.local_exec and not is_dry_run:
            warm_start.use_server()
        _work_around_snakemake(workflow)
        return jobs

    @cached_property
    def _forced(self) -> set[str]:
        """The receipts of the jobs that --force, --forcerun or --forceall name."""
        dag, jobs = self._workflow.dag, self._plan.jobs
        named = {*dag.forcefiles, *(rule.name for rule in dag.forcerules)}
        by_rule = {path for path in jobs for rule in dag.forcerules if rule.is_producer(path)}
        return by_rule | (jobs.keys() & set(map(layout.receipt_of, named)))

    def _examine(self, receipt: str, job: Params) -> None:
        # If only the word table is asked for, Snakemake would not notice a missing receipt.
        if receipt in self._forced or not Path(receipt).exists():
            self._workflow.dag.forcefiles.add(receipt)
        if reason := receipts.reason_to_run(Path(receipt), job.plain, self._plan.hash_of):
            self._reasons[receipt] = reason
            if Path(receipt).exists() and not self._snakemake_sees_new_params(receipt, job.plain):
                print(f"{job.name} is out of date: {reason}", file=sys.stderr)
                self._workflow.dag.forcefiles.add(receipt)

    def _snakemake_sees_new_params(self, receipt: str, plain: dict[str, Any]) -> bool:
        remembered: dict[str, Any] = {}
        with suppress(ValueError, SyntaxError, TypeError):
            for text in self._workflow.persistence.params(IOFile(receipt)) or []:
                remembered |= json.loads(literal_eval(text))
        is_watching = RerunTrigger.PARAMS in self._workflow.rerun_triggers
        return is_watching and bool(remembered) and remembered != plain

    def _may_run(self, receipt: str) -> bool:
        inputs = self._jobs[receipt].inputs
        is_due = receipt in self._reasons or receipt in self._forced
        return is_due or any(self._may_change(p) for p in inputs if self._plan.is_made(p))

    def _may_change(self, path: str) -> bool:
        """Whether an input has changed since it was last read, or may do so in this run."""
        if path.startswith(layout.WORK) and (maker := layout.receipt_of(path)) in self._jobs:
            return self._may_run(maker)
        return self._plan.is_made(path) or f"{path} changed" in self._reasons.values()


def _work_around_snakemake(workflow: Any) -> None:
    # Our profile's limit over 0 s means none, but Snakemake would check it in a busy loop.
    limit = getattr(workflow.scheduling_settings, "max_jobs_per_timespan", None)
    if limit and not limit.timespan:
        workflow.scheduling_settings.max_jobs_per_timespan = None
    # --until stalls if a job of its rule needs another, as for a dictionary made from another.
    for rule in [name for name in workflow.dag.untilrules if name.endswith("curate")]:
        workflow.dag.untilrules.remove(rule)
        workflow.dag.omitrules.add(rule.removesuffix("curate") + "compile")


def _touch_future_files(paths: list[str]) -> None:
    """Snakemake fails a job whose input is dated in the future, as unzipping can leave one."""
    for path in paths:
        with suppress(OSError):
            if Path(path).stat().st_mtime > time.time():
                os.utime(path)
