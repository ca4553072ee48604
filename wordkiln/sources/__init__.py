"""From a source's settings to its entries: the words as their author wrote them.

A source has one location key, and `KINDS` names the module that reads it:

    fingerprint(request: Request) -> dict[str, str]
        What the entries depend on: hashes, versions. It goes into the manifest, and a change
        triggers a rebuild. It runs while planning, so it is quick, imports nothing heavy, and
        raises `SourceError` if something is missing.
    read(request: Request) -> Iterator[list[str]]
        The entries, in batches; a batch may also be one text of lines. Repeats are harmless.

A kind in `EXPANDING` generates its forms, and skips those over `request.max_letters`.

A file's bytes go to the module that `LIST_FORMATS` names:

    parse(member: Member, request: Request) -> Iterator[list[str]]
"""

from dataclasses import dataclass, field
from typing import Any

KINDS = {
    "path": "wordkiln.sources.file",
    "url": "wordkiln.sources.file",
    "words": "wordkiln.sources.inline",
    "aspell": "wordkiln.sources.aspell",
    "hunspell": "wordkiln.sources.hunspell",
    "verdicts": "wordkiln.sources.verdicts",
}
EXPANDING = frozenset({"aspell", "hunspell"})
LIST_FORMATS = {
    "text": "wordkiln.sources.text",
    "csv": "wordkiln.sources.delimited",
    "json": "wordkiln.sources.json_list",
    "xlsx": "wordkiln.sources.workbook",
    "parquet": "wordkiln.sources.parquet_list",
    "jmdict": "wordkiln.sources.jmdict",
    "edict": "wordkiln.sources.edict",
}


@dataclass(frozen=True)
class Member:
    """One unpacked file."""

    label: str  # how messages name it
    data: bytes


@dataclass
class Request:
    name: str
    settings: dict[str, Any]  # the source's keys in the recipe, less those at their defaults
    max_letters: int | None = None
    notes: list[str] = field(default_factory=list)  # what a reader wants the maintainer to know

    @property
    def kind(self) -> str:
        return next(key for key in KINDS if key in self.settings)
