"""What every format is given: a dictionary's word table, with its language and credits."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.formats import table
from wordkiln.formats.manifest import Build
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

NOTICE = "NOTICE"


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

    @classmethod
    def read(cls, build: Build, columns: Sequence[str] | None = None) -> "Lexicon":
        recipe, notice = build.manifest["recipe"], build.parse(NOTICE, bytes.decode)
        rows = table.read(build, columns)
        return cls(build.name, build.language, rows, notice, recipe["seed"], recipe.get("export"))

    def included(self) -> pa.Table:
        """The rows that come from `include` lists, which adding a word leaves as they are."""
        if self.added is None:
            return self.table
        return self.table.filter(pc.invert(pc.is_in(self.table["word"], self.added)))

    @cached_property
    def words(self) -> TiledWords:
        """The words as tile numbers, in the table's order."""
        return TiledWords.split(self.table["word"], self.language)
