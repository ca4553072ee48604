"""`NOTICE`: the licence and credit of each source that fed a dictionary."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

FILE = "NOTICE"
UNSTATED = "not stated"

_RESTRICTIVE = re.compile(
    r"(?<!un)restricted|proprietary|non-?commercial|\bNC\b|not for (re)?distribution"
    r"|all rights reserved|personal use",
    re.IGNORECASE,
)


def is_restricted(settings: Mapping[str, Any]) -> bool:
    return bool(settings.get("restricted") or _RESTRICTIVE.search(settings.get("licence", "")))


def warnings(sources: Mapping[str, Mapping[str, Any]]) -> Iterator[str]:
    for name, settings in sources.items():
        if is_restricted(settings):
            terms = settings.get("licence", UNSTATED)
            yield f"the licence of {name} is restricted ({terms}); check before you ship"
        elif not settings.keys() & {"licence", "licence_file", "words"}:
            yield f"the licence of {name} is {UNSTATED}; add `licence` to the source"


def compose(dictionary: str, sources: Mapping[str, Mapping[str, Any]]) -> str:
    parts = [f"The dictionary {dictionary} was compiled by Wordkiln from these sources.\n"]
    for name, settings in sources.items():
        facts = {
            "Licence": settings.get("licence", UNSTATED),
            "Restricted": "yes" if is_restricted(settings) else None,
            "Credit": settings.get("credit"),
            "Version": settings.get("version"),
            "Address": settings.get("url"),
            "Terms": settings.get("licence_file") and f"see {_title(settings)} below",
        }
        lines = [f"  {label}: {fact}\n" for label, fact in facts.items() if fact]
        parts.append(f"{name}\n{''.join(lines)}")
    with_terms = {_title(s): s["licence_file"] for s in sources.values() if "licence_file" in s}
    for title, path in with_terms.items():
        terms = Path(path).read_text("utf-8-sig", "replace").strip()
        parts.append(f"{title}\n{'=' * len(title)}\n\n{terms}\n")
    return "\n".join(parts)


def _title(settings: Mapping[str, Any]) -> str:
    return "/".join(Path(settings["licence_file"]).parts[-2:])
