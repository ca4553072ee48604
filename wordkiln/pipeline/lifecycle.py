"""What happens before the first job and after the last."""

import atexit
import logging
import os
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from wordkiln.config.loading import load_project
from wordkiln.config.project import Project
from wordkiln.errors import BuildError, WordkilnError
from wordkiln.formats.manifest import BUILD_FOLDER, Build
from wordkiln.pipeline import code, layout, locks
from wordkiln.pipeline.plan import Plan
from wordkiln.pipeline.script import FAILED
from wordkiln.release import publish, summary

_STARTED = time.time()
# Of the dictionaries in build/, to tell which of them this run changes.
_digests_before: dict[str, str] = {}


def begin(workflow: Any, config: Mapping[str, Any]) -> Plan:
    """Check the recipes, and take the folder's lock. A dry run changes nothing."""
    os.environ["PYTHONPATH"] = code.python_path()
    logging.raiseExceptions = False  # On a full disk, Snakemake's own log would add tracebacks.

    def is_made(path: str) -> bool:
        return any(rule.is_producer(path) for rule in workflow.rules)

    with stopping_at_mistakes():
        plan = Plan(_load(workflow, config), is_made)
        if workflow.is_main_process and not workflow.output_settings.dryrun:
            locks.claim_folder()
            publish.recover(BUILD_FOLDER)
    for name in plan.published:
        with suppress(BuildError):
            _digests_before[name] = Build.open(BUILD_FOLDER / name).manifest["digest"]
    return plan


@contextmanager
def stopping_at_mistakes() -> Iterator[None]:
    """End the run with the message alone. Snakemake would add a traceback, even to SystemExit."""
    try:
        yield
    except (WordkilnError, OSError) as error:
        if isinstance(error, OSError):
            error = WordkilnError(f"{error.filename}: {error.strerror}; mend that and build again")
        print(f"{FAILED}{error}", file=sys.stderr, flush=True)
        os._exit(1)


def succeeded(plan: Plan) -> None:
    done = [name for name in plan.published if layout.at(layout.COMPILED, name).exists()]
    with stopping_at_mistakes():
        summary.show([Build.open(BUILD_FOLDER / name) for name in done], _digests_before)


def failed() -> None:
    """Repeat the jobs' own messages as the run's last lines, after all of Snakemake's."""
    logs = sorted(Path(layout.LOGS).rglob("*.log"))
    fresh = (log for log in logs if _STARTED <= log.stat().st_mtime <= time.time())
    messages = dict.fromkeys(log.read_text("utf-8") for log in fresh)
    errors = "".join(message for message in messages if message.startswith(FAILED))
    ending = errors or "A rule was stopped or failed; Snakemake's account of it is above.\n"
    atexit.register(sys.stderr.write, f"\nThe dictionaries in {BUILD_FOLDER}/ are whole.\n{ending}")


def _load(workflow: Any, config: Mapping[str, Any]) -> Project:
    def recipes_in(settings: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in settings.items() if not key.startswith("check_")}

    if not workflow.modifier.is_main_snakefile():  # Another workflow uses ours as a module.
        return load_project([], recipes_in(config), alone="dictionaries" in config)
    # The files are read afresh, since Snakemake's merging loses lines and hides duplicates.
    files = list(map(Path, workflow.overwrite_configfiles))
    return load_project(files, recipes_in(workflow.config_settings.config))
