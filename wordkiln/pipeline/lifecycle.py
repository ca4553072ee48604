"""What happens before the first job and after the last."""

import logging
import os
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from wordkiln.config.document import Document
from wordkiln.config.project import Project, load_project
from wordkiln.errors import ConfigError, WordkilnError
from wordkiln.formats.manifest import BUILD_FOLDER, built_names
from wordkiln.pipeline import code, layout, locks, receipts
from wordkiln.pipeline.plan import Plan
from wordkiln.pipeline.run import FAILED
from wordkiln.release import publish, summary

_STARTED = time.time()


def begin(workflow: Any, config: Mapping[str, Any]) -> Plan:
    """Check the recipes and plan the jobs. A mistake ends the run here, with no traceback."""
    paths = [str(code.PACKAGE_PARENT), *filter(None, [os.environ.get("PYTHONPATH")])]
    os.environ["PYTHONPATH"] = os.pathsep.join(paths)  # Jobs run the code that was digested.
    logging.raiseExceptions = False  # On a full disk, Snakemake's own log would add tracebacks.
    try:
        plan = Plan(_load(workflow, config))
        if workflow.is_main_process:
            if not workflow.output_settings.dryrun:
                locks.claim_folder()
                publish.recover(BUILD_FOLDER)
                plan.forget_earlier_jobs()
            for output, job in plan.jobs.items():
                if job.rule in receipts.RULES:
                    receipts.discard_if_void(Path(output))
            plan.save()
            _mention_stale(plan)
    except WordkilnError as error:
        _stop(str(error))
    except OSError as error:
        _stop(f"{error.filename}: {error.strerror}; mend that and build again")
    return plan


def succeeded(plan: Plan) -> None:
    done = [name for name in plan.published if layout.at(layout.PUBLISHED, name).exists()]
    summary.show([BUILD_FOLDER / name for name in done])


def failed() -> None:
    """Repeat the jobs' own messages, which Snakemake's have pushed out of sight."""
    logs = (log for log in Path(layout.LOGS).rglob("*.log") if log.stat().st_mtime >= _STARTED)
    messages = dict.fromkeys(log.read_text("utf-8") for log in sorted(logs))
    errors = "".join(message for message in messages if message.startswith(FAILED))
    print(f"\n{errors}The dictionaries in {BUILD_FOLDER}/ are whole.", file=sys.stderr)


def _load(workflow: Any, config: Mapping[str, Any]) -> Project:
    def recipes_in(settings: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in settings.items() if not key.startswith("check_")}

    if not workflow.modifier.is_main_snakefile():  # Another workflow uses ours as a module.
        return load_project([], recipes_in(config), alone="dictionaries" in config)
    # The files are read afresh, since Snakemake's merging loses lines and hides duplicates.
    files = list(map(Path, workflow.overwrite_configfiles))
    return load_project(files, recipes_in(workflow.config_settings.config))


def _mention_stale(plan: Plan) -> None:
    recipes = plan.project.dictionaries
    stale = {name for name in built_names() if name not in recipes or not recipes[name].publish}
    for path in Path("config").glob("*.yaml") if stale else []:
        with suppress(ConfigError, KeyError, TypeError):
            stale -= set(Document.read(path).value["dictionaries"]) - set(recipes)
    for name in sorted(stale):
        print(
            f"warning: {BUILD_FOLDER / name} is stale: no recipe in use or in config/ makes it; "
            "delete the folder if no app needs it",
            file=sys.stderr,
        )


def _stop(message: str) -> NoReturn:
    print(FAILED + message, file=sys.stderr, flush=True)
    os._exit(1)  # Snakemake would follow any exception, SystemExit too, with a traceback.
