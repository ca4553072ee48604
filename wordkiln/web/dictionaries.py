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
from wordkiln.solver.default_dictionary import NoDefaultError, default_among
from wordkiln.solver.games import Game

PAUSES = (0, 0.01, 0.02, 0.05, 0.1, 0.3)  # seconds

T = TypeVar("T")


class ServedDictionaries:
    """A cache of loaded dictionaries. It has no lock: at worst, two threads load the same one."""

    def __init__(self, root: Path) -> None:
        self.root = root.absolute()
        self._known: dict[str, solver.Dictionary | None] = dict.fromkeys(self.on_disk())

    def ask(self, name: str, question: Callable[[solver.Dictionary], T]) -> T:
        """Answer from the newest version of a dictionary."""
        if name not in self._known:
            self._expect_on_disk(name)
        try:
            return _retry_during_rebuild(lambda: question(self._newest(name)))
        except NotFound:
            self._known.pop(name, None)
            raise

    def names(self) -> list[str]:
        """List the dictionaries, with any that has just vanished, as a rebuild may be moving it."""
        return sorted({*self._known.copy(), *self.on_disk()})

    def ask_all(self, question: Callable[[solver.Dictionary], T]) -> list[T]:
        """The answer of each dictionary that can be opened, in order of name."""
        answers = []
        for name in self.names():
            with suppress(NotFound, BuildError):
                answers.append(self.ask(name, question))
        return answers

    def default(self, game: Game) -> str:
        """The dictionary for a request that names none."""
        # Wait for the usual default, or during its rebuild another dictionary would answer.
        if game.dictionary in self._known:
            with suppress(NotFound):
                return self.ask(game.dictionary, lambda _: game.dictionary)
        try:
            return _retry_during_rebuild(
                lambda: default_among(self.root, self.on_disk(), game.dictionary, game.output)
            )
        except NoDefaultError as error:
            raise NotFound(str(error).replace("with -d", "a dictionary")) from None

    def without_path(self, message: str) -> str:
        """Remove the folder's absolute path from a message, since clients should not learn it."""
        return message.replace(str(self.root), self.root.name)

    def _newest(self, name: str) -> solver.Dictionary:
        dictionary = self._known.get(name)
        if not (dictionary and dictionary.is_current()):
            self._expect_on_disk(name)
            dictionary = self._known[name] = solver.load(self.root / name)
        return dictionary

    def _expect_on_disk(self, name: str) -> None:
        """Check a requested name against the real ones, so that it can never act as a path."""
        if name not in (names := self.on_disk()):
            remedy = f"choose one of {', '.join(names)}" if names else "run `wordkiln build`"
            raise NotFound(f"no dictionary is called {name!r}; {remedy}")

    def on_disk(self) -> list[str]:
        """The dictionaries in the folder, less any link that leads out of it."""
        root = self.root.resolve()
        return [name for name in built_names(root) if (root / name).resolve().is_relative_to(root)]


def _retry_during_rebuild(work: Callable[[], T]) -> T:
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
