from pathlib import Path
from typing import Any

from wordkiln.errors import SourceError
from wordkiln.files import write_json
from wordkiln.pipeline import layout
from wordkiln.sources import Request, entries


def run(
    output: Path,
    name: str,
    settings: dict[str, Any],
    max_letters: int | None,
    planned: dict[str, str],
) -> None:
    request = Request(name, settings, max_letters)
    fingerprint = entries.fingerprint(request)
    output.mkdir(parents=True)
    with (output / layout.ENTRIES).open("wb") as file:
        file.writelines(lines.encode() for lines in entries.stream_lines(request))
    if entries.fingerprint(request) != fingerprint or (planned and planned != fingerprint):
        raise SourceError(f"the source {name} changed during the build; build again")
    if "url" in settings and "sha256" not in settings:
        request.notes.append(f"it is not pinned; add `sha256: {fingerprint['sha256']}`")
    about = {
        "label": f"{name} ({settings['path']})" if "path" in settings else name,
        "sources": {name: {"fingerprint": fingerprint, "pruned": max_letters is not None}},
        "warnings": [f"source {name}: {note}" for note in request.notes],
    }
    write_json(output / layout.ABOUT, about)
