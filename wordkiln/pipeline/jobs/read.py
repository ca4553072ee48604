from pathlib import Path
from typing import Any

from wordkiln.columns import to_lines
from wordkiln.config.source import Source
from wordkiln.errors import SourceError
from wordkiln.files import write_json
from wordkiln.pipeline import layout
from wordkiln.sources import Reading, entries


def run(
    output: Path,
    name: str,
    settings: dict[str, Any],
    max_letters: int | None,
    planned: dict[str, str],
) -> None:
    reading = Reading(name, Source.model_validate(settings), max_letters)
    fingerprint = reading.fingerprint()
    output.mkdir(parents=True)
    with (output / layout.ENTRIES).open("wb") as file:
        file.write(to_lines(entries.read_entries(reading)).encode())
    if reading.fingerprint() != fingerprint or (planned and planned != fingerprint):
        raise SourceError(f"the source {name} changed during the build; build again")
    if "url" in settings and "sha256" not in settings:
        reading.notes.append(f"it is not pinned; add `sha256: {fingerprint['sha256']}`")
    about = {
        "label": f"{name} ({settings['path']})" if "path" in settings else name,
        "sources": {name: {"fingerprint": fingerprint, "pruned": max_letters is not None}},
        "warnings": [f"source {name}: {note}" for note in reading.notes],
    }
    write_json(output / layout.ABOUT, about)
