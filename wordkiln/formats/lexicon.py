"""What every format is given: a dictionary's word table, with its language and credits."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.formats import NEED_ONLY_WORDS, table
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import PackageRecord
from wordkiln.formats.package_names import Package
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

NOTICE = "NOTICE"

T = TypeVar("T")


@dataclass(frozen=True)
class Lexicon:
    name: str
    language: Language
    table: pa.Table  # the rows of words.parquet
    notice: str = ""
    seed: int = 0
    export: list[str] | None = None  # the facts that the recipe chooses for apps
    added: pa.Array | None = None  # the words that only an `allow` list brings
    cache: Path | None = None  # a folder for slow results, which outlives the job
    package_settings: PackageRecord | None = None
    _results: dict[Hashable, Any] = field(default_factory=dict, init=False, compare=False)
    _lock: threading.Lock = field(default_factory=threading.Lock, init=False, compare=False)

    @classmethod
    def read(cls, build: Build) -> "Lexicon":
        """Read a dictionary, with those columns of its table that its formats need."""
        recipe, notice = build.manifest["recipe"], build.parse(NOTICE, bytes.decode)
        columns = table.LISTED if set(recipe["outputs"]) <= NEED_ONLY_WORDS else None
        return cls(
            build.name,
            build.language,
            table.read(build, columns),
            notice,
            seed=recipe["seed"],
            export=recipe.get("export"),
            package_settings=recipe.get("package"),
        )

    @property
    def package(self) -> Package:
        return Package.of(self.name, self.package_settings)

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """Do work that several formats need only once, even if they run in different threads."""
        with self._lock:
            if key not in self._results:
                self._results[key] = work()
        result: T = self._results[key]
        return result

    def included(self) -> pa.Table:
        """Select the rows that come from `include` lists. `wordkiln add` never changes these."""
        if self.added is None:
            return self.table
        return self.table.filter(pc.invert(pc.is_in(self.table["word"], self.added)))

    @cached_property
    def words(self) -> TiledWords:
        """The words as tile numbers, in the table's order."""
        return TiledWords.split(self.table["word"], self.language)
