"""Receipts stand in for the files that must outlive a failed job: downloads and `build/`.

Snakemake deletes a job's outputs before it runs, and restores `update()` outputs one at a time.
So those files are never outputs. The output is a receipt of their hashes, which is thrown away
when it no longer holds.
"""

import json
from collections.abc import Mapping
from pathlib import Path

from wordkiln.files import sha256_of, write_json

RULES = ("fetch", "publish", "report_page")


def issue(receipt: Path, hashes: Mapping[Path, str]) -> None:
    write_json(receipt, {path.as_posix(): digest for path, digest in hashes.items()})


def discard_if_void(receipt: Path) -> None:
    try:
        hashes = json.loads(receipt.read_bytes())
        if all(sha256_of(Path(path)) == digest for path, digest in hashes.items()):
            return
    except (OSError, ValueError):
        pass
    receipt.unlink(missing_ok=True)
