"""Progress on standard error: a bar on a terminal, a line now and then in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

QUIET_SECONDS = 1.0
SECONDS_BETWEEN_LINES = 5.0


@contextmanager
def progress(label: str, unit: str, total: int | None = None) -> Iterator[Callable[[int], None]]:
    """Yield a function that advances the count. A step that ends quickly shows nothing."""
    done = 0
    next_report = time.monotonic() + QUIET_SECONDS
    show: Callable[[int], None] | None = None

    def advance(amount: int) -> None:
        nonlocal done, next_report, show
        done += amount
        if time.monotonic() < next_report:
            return
        if sys.stderr.isatty():
            show = show or stack.enter_context(_bar(label, unit, total))
            show(done)
        else:
            out_of = f" of {total:,}" if total else ""
            print(f"{label}: {done:,}{out_of} {unit} so far", file=sys.stderr, flush=True)
            next_report = time.monotonic() + SECONDS_BETWEEN_LINES

    with ExitStack() as stack:
        yield advance


@contextmanager
def _bar(label: str, unit: str, total: int | None) -> Iterator[Callable[[int], None]]:
    from rich import progress as rich
    from rich.console import Console

    with rich.Progress(
        rich.TextColumn("{task.description}", markup=False),
        rich.BarColumn(),
        rich.TextColumn("{task.completed:,.0f} " + unit),
        rich.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
    ) as bar:
        task = bar.add_task(label, total=total)
        yield lambda count: bar.update(task, completed=count)
