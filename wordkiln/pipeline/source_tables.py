"""A source's table of entries, with its fingerprint and warnings, and its file in work/."""

import json
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa

from wordkiln.errors import BuildError, SourceError
from wordkiln.files import replacing
from wordkiln.pipeline.params import SourceUse
from wordkiln.sources.entries import read_table


@dataclass(frozen=True)
class SourceTable:
    entries: pa.Table
    fingerprint: dict[str, str]
    notes: list[str]

    @classmethod
    def read(cls, name: str, use: SourceUse) -> "SourceTable":
        reading = use.reading(name)
        fingerprint, entries = reading.fingerprint(), read_table(reading)
        if use.version and not use.version == fingerprint == reading.fingerprint():
            raise SourceError(f"the source {name} changed during the build; build again")
        if use.source.url and not use.source.sha256:
            reading.notes.append(f"it is not pinned; add `sha256: {fingerprint['sha256']}`")
        return cls(entries, fingerprint, reading.notes)

    @classmethod
    def load(cls, path: Path) -> "SourceTable":
        try:
            entries = pa.ipc.open_file(pa.memory_map(str(path))).read_all()
            about = json.loads(entries.schema.metadata[b"about"])
        except (pa.ArrowException, OSError):
            raise BuildError(f"{path} is damaged; delete it and build again") from None
        return cls(entries.replace_schema_metadata(), about["fingerprint"], about["notes"])

    def save(self, path: Path) -> None:
        about = json.dumps({"fingerprint": self.fingerprint, "notes": self.notes})
        entries = self.entries.combine_chunks().replace_schema_metadata({"about": about})
        with replacing(path) as partial, pa.ipc.new_file(str(partial), entries.schema) as file:
            file.write_table(entries)
