from pathlib import Path
from typing import Any

from wordkiln.config.source import Source
from wordkiln.files import sha256_of
from wordkiln.pipeline import receipts
from wordkiln.sources import Reading, download


def run(output: Path, name: str, settings: dict[str, Any]) -> None:
    path = download.fetch(Reading(name, Source.model_validate(settings)))
    receipts.issue(output, {path: sha256_of(path)})
