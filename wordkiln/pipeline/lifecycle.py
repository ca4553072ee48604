"""What happens before the first job and after the last."""

import atexit
import gc
import logging
import os
import re
import signal
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

from snakemake.logging import logger

from wordkiln.config.loading import load_project
from wordkiln.config.project import Project
from wordkiln.errors import UsageError, WordkilnError
from wordkiln.files import write_text
from wordkiln.formats.manifest import BUILD_FOLDER, Build, built_names
from wordkiln.pipeline import code, layout, locks
from wordkiln.pipeline.plan import Plan
from wordkiln.pipeline.script import FAILED
from wordkiln.release import changes, freshness, publish, report, summary

_STARTED = time.time()
_to_compile: set[str] = set()  # the dictionaries that this run sets out to compile
_killed: list[str] = []  # a message for each job that a signal ended
_FAILED_COMMAND = re.compile(r"work/logs/([^ ']+)\.log.*(?:exit status |<Signals\.\w+: )(\d+)")
_REFUSED_FLAGS = {
    "--tou(ch?)?|-t": "--touch cannot mark a dictionary as built, as its receipt holds hashes and "
    "not dates; build without it, and only what has changed will run",
    "--delete-a.*": "--delete-all-output would leave build/, which Snakemake does not own; "
    "delete work/ and the dictionaries in build/ yourself, or rebuild them with --forceall",
}


def begin(workflow: Any, config: Mapping[str, Any]) -> Plan:
    """Check the recipes, and take the folder's lock. A dry run changes nothing."""
    os.environ["PYTHONPATH"] = code.python_path()
    logging.raiseExceptions = False  # On a full disk, Snakemake's own log would add tracebacks.
    logger.addFilter(note_killed_job)

    def is_made(path: str) -> bool:
        return any(rule.is_producer(path) for rule in workflow.rules)

    with stopping_at_mistakes():
        _refuse_flags(workflow)
        plan = Plan(_load(workflow, config), is_made)
        _refuse_targets(plan)
        if workflow.is_main_process and not workflow.output_settings.dryrun:
            locks.claim_folder(Path.cwd())
            publish.recover(BUILD_FOLDER)
    if workflow.modifier.is_main_snakefile() and not plan.project.custom_rules:
        # This spares 0.5 s of garbage collection at exit. Other people's rules may rely on it.
        atexit.register(gc.freeze)
    return plan


def stop(error: WordkilnError) -> NoReturn:
    """End the run with the message alone. Snakemake would add a traceback, even to SystemExit."""
    print(f"{FAILED}{error}", file=sys.stderr, flush=True)
    os._exit(1)


@contextmanager
def stopping_at_mistakes() -> Iterator[None]:
    try:
        yield
    except WordkilnError as error:
        stop(error)
    except OSError as error:
        stop(WordkilnError(f"{error.filename}: {error.strerror}; mend that and build again"))


def started(workflow: Any) -> None:
    """A run that compiles nothing leaves the last build's changes for the report to show."""
    jobs = workflow.dag.needrun_jobs()
    _to_compile.update(job.wildcards.name for job in jobs if job.rule.name == "compile")
    if _to_compile:
        changes.forget()


def succeeded(workflow: Any, plan: Plan) -> None:
    made = {path for job in workflow.dag.jobs for path in job.output}
    done = [name for name in plan.published if layout.COMPILED.format(name=name) in made]
    with stopping_at_mistakes():
        summary.show([Build.open(BUILD_FOLDER / name) for name in done], _to_compile)
    if layout.REPORTED in made:
        print(f"The report is {report.PAGE}.", file=sys.stderr)


def note_killed_job(record: logging.LogRecord) -> bool:
    """A filter for Snakemake's log that drops nothing. A killed job cannot say why it ended."""
    text = str(record.msg)
    if "workflow/scripts/" in text and (found := _FAILED_COMMAND.search(text)):
        number = int(found[2]) - (0 if "<Signals." in found[0] else 128)
        if number in signal.valid_signals() - {signal.SIGINT}:
            _killed.append(
                f"{FAILED}the job `{found[1].replace('/', ' ')}` was stopped by signal {number} "
                f"({signal.strsignal(number)}); if memory ran out, build again with fewer --cores\n"
            )
    return True


def failed(plan: Plan) -> None:
    """Repeat the jobs' own messages as the run's last lines, and put them in the report."""
    logs = sorted(Path(layout.LOGS).rglob("*.log"))
    fresh = (log for log in logs if _STARTED <= log.stat().st_mtime <= time.time())
    messages = dict.fromkeys([*(log.read_text("utf-8", "replace") for log in fresh), *_killed])
    errors = "".join(message for message in messages if message.startswith(FAILED))
    ending = errors or "The build was interrupted, or a rule failed for the reason given above.\n"
    atexit.register(sys.stderr.write, f"\nThe dictionaries in {BUILD_FOLDER}/ are whole.\n{ending}")
    if _to_compile and report.PAGE.is_file():
        stale = freshness.warnings(built_names(), plan.project)
        failure = errors or "It was interrupted, or a custom rule failed."
        with suppress(OSError):  # The disk may be full.
            write_text(report.PAGE, report.render(BUILD_FOLDER, stale, failure))


def _refuse_flags(workflow: Any) -> None:
    """Stop at a flag that would only seem to work. In a module, it may be meant for other rules."""
    for flag, problem in _REFUSED_FLAGS.items():
        if any(re.fullmatch(flag, argument) for argument in sys.argv):
            if workflow.modifier.is_main_snakefile():
                raise UsageError(problem)
            print(f"warning: {problem}", file=sys.stderr)


def _refuse_targets(plan: Plan) -> None:
    """Snakemake would call the old files of a dictionary that is not being built up to date."""
    targets = (Path(argument).parts[:2] for argument in sys.argv)
    left_out = {("build", name) for name in plan.project.dictionaries.keys() - {*plan.published}}
    for _, name in left_out.intersection(targets):
        raise UsageError(f"{name} is not being published; add it to the key `build`")


def _load(workflow: Any, config: Mapping[str, Any]) -> Project:
    def recipes_in(settings: Mapping[str, Any]) -> dict[str, Any]:
        return {key: value for key, value in settings.items() if not key.startswith("check_")}

    if not workflow.modifier.is_main_snakefile():  # Another workflow uses ours as a module.
        return load_project([], recipes_in(config), alone="dictionaries" in config)
    # The files are read afresh, since Snakemake's merging loses lines and hides duplicates.
    files = list(map(Path, workflow.overwrite_configfiles))
    return load_project(files, recipes_in(workflow.config_settings.config))
