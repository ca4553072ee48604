"""A loaded dictionary: one version of a build at a time, with indexes made on first use."""

import os
import threading
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterable
from functools import wraps
from itertools import filterfalse
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from wordkiln.errors import BuildError, UnsuitableError, UsageError
from wordkiln.formats import wordlist
from wordkiln.formats.manifest import Build, BuildReplacedError
from wordkiln.language import Language
from wordkiln.solver.arguments import expect_text

P = ParamSpec("P")
T = TypeVar("T")


class Edition:
    """One version of a build, and what has been read from it. Threads share it."""

    def __init__(self, build: Build) -> None:
        self.build = build
        self.language = build.language
        self._indexes: dict[Hashable, Any] = {}
        self._locks: dict[Hashable, threading.Lock] = {}

    def index(self, make: Callable[..., T], *settings: Hashable) -> T:
        """Call `make(self, *settings)` once and keep the result. Each index has its own lock."""
        key = (make, settings)
        if key not in self._indexes:
            with self._locks.setdefault(key, threading.Lock()):
                if key not in self._indexes:
                    self._indexes[key] = make(self, *settings)
        index: T = self._indexes[key]
        return index

    def row_of(self, played: str) -> int | None:
        """Find a word's row in the word table, or None if it is not valid."""
        words = self.index(_all_words)
        row = bisect_left(words, played)
        return row if words[row : row + 1] == [played] else None

    def display(self, played: str) -> str:
        return self.respellings.get(played, played)

    @property
    def respellings(self) -> dict[str, str]:
        """The spelling to show, for each word where that is not its played form."""
        return self.index(_respellings)


class Offer:
    """Which words a solver may offer: those in `only`, if it is set, and not in `never`."""

    def __init__(self, edition: Edition, common: bool, hidden: bool) -> None:
        self.only = edition.index(_word_set, wordlist.COMMON) if common else None
        self.never = frozenset() if hidden else edition.index(_word_set, wordlist.HIDDEN)
        if common and not self.only:
            raise UnsuitableError(
                f"the dictionary {edition.build.name} marks no word as common; name a list under "
                f"its `common` in {edition.build.recipe_file} and run "
                f"`{edition.build.build_command}`, or ask for all words"
            )

    def among(self, words: Iterable[str]) -> Iterable[str]:
        allowed = filterfalse(self.never.__contains__, words)
        return allowed if self.only is None else filter(self.only.__contains__, allowed)

    def flags(self, words: Any) -> Any:
        """Mark the offered words of an Arrow column, in a numpy array."""
        from wordkiln.columns import among, strings  # `hunt` must start without numpy.

        flags = ~among(words, strings(list(self.never)))
        return flags if self.only is None else flags & among(words, strings(list(self.only)))


class Dictionary:
    """A built dictionary, safe to share between threads. `word in d` says if a word is valid."""

    def __init__(self, build: Build) -> None:
        self._edition = Edition(build)

    @property
    def build(self) -> Build:
        return self._edition.build

    @property
    def name(self) -> str:
        return self.build.name

    @property
    def language(self) -> Language:
        return self.build.language

    def is_current(self) -> bool:
        """Whether the folder still holds the version in use. Only the manifest is read."""
        try:
            return self.build.is_current()
        except BuildError:
            return False

    def definition(self, word: str) -> str | None:
        """The definition that the build stores for a word, typed in any case, if it has one."""
        expect_text(word, "the word")
        return _definition(self, word)

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and _is_valid(self, word)

    def __repr__(self) -> str:
        return f"<Dictionary {self.name} at {self.build.folder}>"


def load(path: str | os.PathLike[str]) -> Dictionary:
    """Open a `build/NAME` folder. Its files are read, and checked, when a solver needs them."""
    if not isinstance(path, str | os.PathLike):
        raise UsageError(f"{path!r} is no path; give a folder such as 'build/wordhunt'")
    return Dictionary(Build.open(Path(path).absolute()))  # The working folder may change.


def from_one_edition(
    solve: Callable[Concatenate[Edition, P], T],
) -> Callable[Concatenate[Dictionary, P], T]:
    """Make a solver take a `Dictionary`, and start again if a rebuild gets between its reads."""

    @wraps(solve)
    def answer(dictionary: Dictionary, /, *arguments: P.args, **options: P.kwargs) -> T:
        if not isinstance(dictionary, Dictionary):
            raise UsageError(f"{dictionary!r} is no dictionary; open one with solver.load(path)")
        while True:
            edition = dictionary._edition
            try:
                return solve(edition, *arguments, **options)
            except BuildReplacedError:
                if dictionary._edition is edition:
                    dictionary._edition = Edition(Build.open(edition.build.folder))

    return answer


@from_one_edition
def _is_valid(edition: Edition, word: str) -> bool:
    return edition.row_of(edition.language.play(word.strip())) is not None


@from_one_edition
def _definition(edition: Edition, word: str) -> str | None:
    row = edition.row_of(edition.language.play(word.strip()))
    return None if row is None else edition.index(_definitions)[row].as_py()


def _definitions(edition: Edition) -> Any:
    from wordkiln.formats import table

    return table.read(edition.build, ["definition"])["definition"]


def _respellings(edition: Edition) -> dict[str, str]:
    def parse(data: bytes) -> dict[str, str]:
        return dict(line.split("\t", 1) for line in data.decode().split("\n")[:-1])

    has_file = wordlist.DISPLAY in edition.build.manifest["files"]  # An older build has none.
    return edition.build.parse(wordlist.DISPLAY, parse) if has_file else {}


def _all_words(edition: Edition) -> list[str]:
    return wordlist.read(edition.build)


def _word_set(edition: Edition, name: str) -> frozenset[str]:
    return frozenset(wordlist.read(edition.build, name))
