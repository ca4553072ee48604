"""Running independent tasks side by side."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from operator import call
from typing import TypeVar

T = TypeVar("T")


def run_all(tasks: Iterable[Callable[[], T]], threads: int) -> list[T]:
    """Return the tasks' results, in order."""
    if threads == 1:  # A new thread would not reuse the memory that this one has freed.
        return [task() for task in tasks]
    with ThreadPoolExecutor(threads) as pool:
        return list(pool.map(call, tasks))
