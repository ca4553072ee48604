from pathlib import Path
from typing import Any

from wordkiln.files import sha256_of
from wordkiln.pipeline import receipts
from wordkiln.sources import Request, download


def run(output: Path, name: str, settings: dict[str, Any]) -> None:
    path = download.fetch(Request(name, settings))
    receipts.issue(output, {path: sha256_of(path)})
