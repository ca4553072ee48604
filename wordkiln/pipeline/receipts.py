"""A receipt records what made a job's results: its params, and the hashes of all its files.

A job is up to date exactly when its receipt still matches, whatever the files' dates say. A receipt
also stands in for files that must outlive a failed job, downloads and `build/`, since Snakemake
deletes a job's outputs before it runs.
"""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from wordkiln.files import write_json

VERSION = 2


def issue(receipt: Path, params: Mapping[str, Any], hashes: Mapping[Path, str]) -> None:
    files = {path.as_posix(): digest for path, digest in hashes.items()}
    write_json(receipt, {"format_version": VERSION, "params": params, "files": files})


def reason_to_run(
    receipt: Path, params: Mapping[str, Any], hash_of: Callable[[str], str | None]
) -> str | None:
    """Say why a job must run, or return `None` if its receipt still matches."""
    try:
        record = json.loads(receipt.read_bytes())
        if record["format_version"] != VERSION:
            return "another release made it"
        changed = [path for path, digest in record["files"].items() if hash_of(path) != digest]
        changed += [key for key in params if record["params"].get(key) != params[key]]
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return "there is no record of what made it"
    return f"{changed[0]} changed" if changed else None
