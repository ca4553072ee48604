"""From a source's settings to its entries: the words as their author wrote them, with their facts.

A source has one location key, and `config.source.KINDS` names the module that reads it:

    fingerprint(reading: Reading) -> dict[str, str]
        What the entries depend on: hashes, versions. It goes into the manifest, and a change
        triggers a rebuild. It runs while planning, so it is quick, imports nothing heavy, and
        raises `SourceError` if something is missing.
    read(reading: Reading) -> Batches

A file goes to the module that `LIST_FORMATS` or `DATABASE_FORMATS` names:

    parse(member: Member, reading: Reading) -> Batches
    read_file(path: Path, reading: Reading) -> Batches

A batch is a table with the column `entry`, and a column for each fact that the source knows. Facts
in `known_facts.FACTS` have the types of `formats.table.TYPES`. A reader that knows no facts may
give a list of entries. An entry may come several times.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias

from wordkiln.config.source import KINDS, Source

if TYPE_CHECKING:
    import pyarrow as pa

Batch: TypeAlias = "pa.Table | list[str]"
Batches: TypeAlias = Iterator[Batch]

# These kinds generate their forms, and skip those over `Reading.max_letters`.
EXPANDING = frozenset({"aspell", "hunspell"})


@dataclass(frozen=True)
class Member:
    """One unpacked file."""

    label: str  # how messages name it
    data: bytes


@dataclass
class Reading:
    """One reading of a source, with what the dictionary that uses it needs."""

    name: str
    source: Source
    max_letters: int | None = None
    language_code: str | None = None  # for a file that holds several languages
    with_stems: bool = False  # whether a spell checker's stems are wanted, as `lemmas`
    notes: list[str] = field(default_factory=list)  # what a reader wants the maintainer to know

    def with_settings(self, **settings: object) -> "Reading":
        return replace(self, source=self.source.model_copy(update=settings))

    def fingerprint(self) -> dict[str, str]:
        return dict(import_module(KINDS[self.source.kind]).fingerprint(self))
