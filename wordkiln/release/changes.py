"""What the last build changed in each dictionary, for the report and the build's summary.

The records are kept in work/, since a dictionary's own bytes must not depend on its history.
"""

from __future__ import annotations

import json
import shutil
from pathlib import Path
from typing import TYPE_CHECKING, NotRequired, TypedDict

from wordkiln.errors import BuildError
from wordkiln.files import write_json
from wordkiln.formats.manifest import Build
from wordkiln.terminal import counted

if TYPE_CHECKING:
    from wordkiln.release.word_changes import Redefinition

FOLDER = Path("work/changes")
VERSION = 1
MOST_LISTED = 200


class Cause(TypedDict):
    change: str  # added, removed, hidden or unhidden
    reason: str
    note: str | None
    count: int
    words: list[str]  # the first of them


class Changes(TypedDict):
    format_version: int
    digest: str  # of the build that they led to
    old_words: int  # 0 if there was no earlier build to compare with
    totals: dict[str, int]
    causes: list[Cause]
    redefined: NotRequired[list[Redefinition]]  # the first of them


def forget() -> None:
    """Delete the records of the previous build, as a new one starts."""
    shutil.rmtree(FOLDER, ignore_errors=True)


def record(published: Path, new: Build) -> None:
    """Compare a finished dictionary with the one that it is about to replace, if any."""
    from wordkiln.release.word_changes import between_builds  # The report needs no pandas.

    try:
        old = Build.open(published)
        if old.manifest["digest"] == new.manifest["digest"]:
            return
        found = between_builds(old, new)
    except BuildError:
        first = {"format_version": VERSION, "digest": new.manifest["digest"], "old_words": 0}
        write_json(_file(new), first | {"totals": {}, "causes": []})
        return
    groups = {"added": found["added"], "removed": found["removed"]}
    groups |= {"hidden": found["hidden"], "unhidden": found["unhidden"]}
    changes: Changes = {
        "format_version": VERSION,
        "digest": new.manifest["digest"],
        "old_words": old.manifest["counts"]["words"],
        "totals": {key: sum(len(each["words"]) for each in own) for key, own in groups.items()},
        "causes": [
            {
                "change": change,
                "reason": group["reason"],
                "note": group["note"],
                "count": len(group["words"]),
                "words": group["words"][:MOST_LISTED],
            }
            for change, own in groups.items()
            for group in own
        ],
    }
    if redefined := found["redefined"]:
        changes["totals"]["redefined"], changes["redefined"] = (
            len(redefined),
            redefined[:MOST_LISTED],
        )
    write_json(_file(new), changes)


def leading_to(build: Build) -> Changes | None:
    try:
        changes: Changes = json.loads(_file(build).read_bytes())
        wanted = (VERSION, build.manifest["digest"])
        return changes if (changes["format_version"], changes["digest"]) == wanted else None
    except (OSError, ValueError, KeyError, TypeError):
        return None


def in_a_line(changes: Changes, build: Build) -> str:
    old, new = changes["old_words"], build.manifest["counts"]["words"]
    counts = [f"{count:,} {change}" for change, count in changes["totals"].items() if count]
    if not counts:
        return f"the same {counted(new, 'word')}"
    return f"{old:,} → {counted(new, 'word')}: {', '.join(counts)}"


def _file(build: Build) -> Path:
    return FOLDER / f"{build.name}.json"
