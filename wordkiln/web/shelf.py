"""The dictionaries of one `build/` folder, kept loaded and up to date."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from werkzeug.exceptions import NotFound

from wordkiln import solver
from wordkiln.errors import BuildError, UnsuitableError
from wordkiln.formats.manifest import built_names

PAUSES = (0, 0.01, 0.02, 0.05, 0.1, 0.3)  # seconds

T = TypeVar("T")


class Shelf:
    """Threads share it with no lock: at worst, two of them load the same dictionary."""

    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self._known: dict[str, solver.Dictionary | None] = dict.fromkeys(self._on_disk())

    def ask(self, name: str, question: Callable[[solver.Dictionary], T]) -> T:
        """Answer from the newest version of a dictionary."""
        if name not in self._known:
            self._expect_on_disk(name)
        try:
            return patiently(lambda: question(self._newest(name)))
        except NotFound:
            self._known.pop(name, None)
            raise

    def ask_all(self, question: Callable[[solver.Dictionary], T]) -> list[T]:
        """The answer of each dictionary that can be opened, in order of name."""
        answers = []
        for name in sorted({*self._known.copy(), *self._on_disk()}):
            with suppress(NotFound, BuildError):
                answers.append(self.ask(name, question))
        return answers

    def _newest(self, name: str) -> solver.Dictionary:
        dictionary = self._known.get(name)
        if not (dictionary and dictionary.is_current()):
            self._expect_on_disk(name)
            dictionary = self._known[name] = solver.load(self.root / name)
        return dictionary

    def _expect_on_disk(self, name: str) -> None:
        """A client's name is only compared with real ones, so it can never act as a path."""
        if name not in (names := self._on_disk()):
            remedy = f"choose one of {', '.join(names)}" if names else "run `wordkiln build`"
            raise NotFound(f"no dictionary is called {name!r}; {remedy}")

    def _on_disk(self) -> list[str]:
        root = self.root.resolve()
        return [name for name in built_names(root) if (root / name).resolve().is_relative_to(root)]


def patiently(work: Callable[[], T]) -> T:
    """Try again if a rebuild may have got in the way.

    Where folders cannot be swapped in one step, publishing leaves a moment with neither in place.
    """
    for pause in PAUSES:
        try:
            return work()
        except UnsuitableError:
            raise
        except (NotFound, BuildError):
            time.sleep(pause)
    return work()
