"""Giving the plan to Snakemake, so that it reruns a job exactly when its receipt does not hold.

Snakemake goes by dates, and by the params that it remembers in `.snakemake/`. Here an input that
has not changed is marked `ancient`, and a job is forced where Snakemake would see no reason.
"""

import json
import os
import sys
import time
from ast import literal_eval
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from snakemake.io import IOFile, ancient
from snakemake.settings.enums import RerunTrigger

from wordkiln.pipeline import layout, lifecycle, overheads, receipts, warm_start
from wordkiln.pipeline.plan import Job, Plan

MOST_THREADS = 4


class Reruns:
    def __init__(self, workflow: Any, plan: Plan) -> None:
        self._workflow, self._plan = workflow, plan
        self._is_dry_run: bool = workflow.output_settings.dryrun
        self._objections: dict[str, str] = {}  # why each job that is out of date must run

    def input(self, receipt: str, role: str) -> Callable[[Any], list[str]]:
        def files(wildcards: Any) -> list[str]:
            output = receipt.format(**wildcards)
            # Snakemake would take braces for wildcards. The params still cover such a file.
            paths = [p for p in self._jobs[output].inputs[role] if not set(p) & set("{}")]
            return [path if self._may_differ(path, output) else ancient(path) for path in paths]

        return files

    def param(self, receipt: str, *keys: str) -> Callable[[Any], str]:
        """Some of a job's params, as JSON. Snakemake prints the ones that changed as its reason."""

        def text(wildcards: Any) -> str:
            plain = self._jobs[receipt.format(**wildcards)].plain_params
            return json.dumps({key: plain[key] for key in keys})

        return text

    def compiling_threads(self, wildcards: Any) -> int:
        """A dictionary writes its formats side by side only if cores would otherwise be idle."""
        cores = self._workflow.resource_settings.cores or 1  # A cluster may not say.
        return int(min(max(cores // max(self._dictionaries_to_compile, 1), 1), MOST_THREADS))

    @cached_property
    def _dictionaries_to_compile(self) -> int:
        compiled = (layout.COMPILED.format(name=name) for name in self._plan.dictionaries)
        return sum(map(self._may_run, compiled))

    @cached_property
    def _jobs(self) -> dict[str, Job]:
        """Planned when Snakemake first asks, since only then does it know every rule."""
        overheads.trim(self._workflow)
        with lifecycle.stopping_at_mistakes():
            jobs = self._plan.jobs
            if self._workflow.is_main_process:
                for warning in self._plan.stale.values():
                    print(f"warning: {warning}", file=sys.stderr)
                for receipt, job in jobs.items():
                    self._examine(receipt, job)
        if self._objections and self._workflow.local_exec and not self._is_dry_run:
            warm_start.use_server()
        return jobs

    def _examine(self, receipt: str, job: Job) -> None:
        if objection := receipts.objection(Path(receipt), job.plain_params, self._plan.hash_of):
            self._objections[receipt] = objection
            if Path(receipt).exists() and not self._sees_other_params(receipt, job.plain_params):
                self._workflow.dag.forcefiles.add(receipt)
                print(f"{job.params.name} is out of date: {objection}", file=sys.stderr)
        if not self._is_dry_run:
            _bring_dates_to_now([receipt, *job.params.digests])

    def _sees_other_params(self, receipt: str, plain: dict[str, Any]) -> bool:
        remembered: dict[str, Any] = {}
        with suppress(ValueError, SyntaxError, TypeError):
            for text in self._workflow.persistence.params(IOFile(receipt)) or []:
                remembered |= json.loads(literal_eval(text))
        is_watching = RerunTrigger.PARAMS in self._workflow.rerun_triggers
        return is_watching and bool(remembered) and remembered != plain

    def _may_run(self, receipt: str) -> bool:
        made = (path for path, digest in self._jobs[receipt].params.digests.items() if not digest)
        return receipt in self._objections or any(self._may_differ(p, receipt) for p in made)

    def _may_differ(self, path: str, user: str) -> bool:
        """Whether an input may not be what it was when `user` last ran."""
        if (maker := self._maker_of(path)) in self._jobs:
            return self._may_run(maker)
        return self._plan.is_made(path) or self._objections.get(user) == f"{path} changed"

    def _maker_of(self, path: str) -> str:
        return path.removesuffix(".arrow") + ".json" if path.endswith(".arrow") else path


def _bring_dates_to_now(paths: list[str]) -> None:
    """Snakemake fails a job whose input is dated after now, as unzipping can leave one."""
    for path in paths:
        with suppress(OSError):
            if Path(path).stat().st_mtime > time.time():
                os.utime(path)
