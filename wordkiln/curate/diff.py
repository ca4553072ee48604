"""What changed between two builds: words by reason, sources, recipe and file sizes."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypedDict

import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.curate import filters
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import ledger, manifest, table
from wordkiln.formats.manifest import Build, built_names, consistently


class Group(TypedDict):
    reason: str
    words: list[str]


class Change(TypedDict):
    name: str
    old: Any
    new: Any


class Difference(TypedDict):
    dictionary: str
    status: str  # added, removed, changed or unchanged
    old_words: int
    new_words: int
    added: list[Group]
    removed: list[Group]
    hidden: list[Group]
    unhidden: list[Group]
    sources: list[Change]
    recipe: list[Change]
    files: list[Change]


def compare_folders(old: Path, new: Path) -> list[Difference]:
    """Compare two dictionaries, or two `build/` folders dictionary by dictionary."""
    for folder in (old, new):
        if not folder.is_dir():
            raise BuildError(f"{folder} is no folder; name a built dictionary or a build/ folder")
    is_single = [(folder / manifest.FILE).exists() for folder in (old, new)]
    if all(is_single):
        return [_compare_at(old, new)]
    if any(is_single):
        raise UsageError("give two dictionaries or two build/ folders, not one of each")
    if not (names := sorted({*built_names(old), *built_names(new)})):
        raise BuildError(f"neither {old} nor {new} holds a dictionary; run `wordkiln build`")
    return [_compare_at(old / name, new / name) for name in names]


def _compare_at(old: Path, new: Path) -> Difference:
    if not old.exists():
        return consistently(new, lambda after: _compare(None, after))
    if not new.exists():
        return consistently(old, lambda before: _compare(before, None))
    return consistently(
        old, lambda before: consistently(new, lambda after: _compare(before, after))
    )


def _compare(old: Build | None, new: Build | None) -> Difference:
    before, after = (dict[str, Any](build.manifest) if build else {} for build in (old, new))
    status = "unchanged" if before == after else "changed"
    difference: Difference = {
        "dictionary": (after or before)["name"],
        "status": "added" if not old else "removed" if not new else status,
        "old_words": before["counts"]["words"] if old else 0,
        "new_words": after["counts"]["words"] if new else 0,
        "added": [],
        "removed": [],
        "hidden": [],
        "unhidden": [],
        "sources": [],
        "recipe": [],
        "files": [],
    }
    if old and new and status == "changed":
        _compare_words(old, new, difference)
        difference["sources"] = list(_changes(_sources(before), _sources(after)))
        difference["recipe"] = list(_changes(_recipe(before), _recipe(after)))
        difference["files"] = list(_changes(_sizes(before), _sizes(after)))
    return difference


def _compare_words(old: Build, new: Build, difference: Difference) -> None:
    before, after = (table.read(build, ["word", "hidden"]).to_pandas() for build in (old, new))
    both = before.merge(after, on="word", how="outer", suffixes=("_old", "_new"), indicator="side")
    stays, is_hidden = both["side"] == "both", both["hidden_new"].eq(True)
    flips = stays & (both["hidden_old"] != both["hidden_new"])
    changed = both["word"][~stays | flips]
    was, now = _entries(old, changed), _entries(new, changed)

    def reason(entries: dict[str, list[Any]], word: str, tense: str) -> str:
        return f"{tense} {filters.describe(filters.deciding(entries[word]))}"

    def keepers(rows: list[Any], others: list[Any]) -> str:
        """The sources that kept a word on one side, and lack that spelling on the other."""
        offered = {(row["source"], row["entry"]) for row in others}
        own = (r["source"] for r in rows if r["kept"] and (r["source"], r["entry"]) not in offered)
        return ", ".join(dict.fromkeys(own))

    def why_added(word: str) -> str:
        sources = keepers(now[word], was.get(word, []))
        return f"new in {sources}" if sources else reason(was, word, "was")

    def why_removed(word: str) -> str:
        sources = keepers(was[word], now.get(word, []))
        return f"no longer in {sources}" if sources else reason(now, word, "now")

    def groups(words: "pd.Series[str]", why: Any) -> list[Group]:
        by_reason = words.groupby(words.map(why)).agg(list)
        return [{"reason": str(text), "words": sorted(group)} for text, group in by_reason.items()]

    words = both["word"]
    difference["added"] = groups(words[both["side"] == "right_only"], why_added)
    difference["removed"] = groups(words[both["side"] == "left_only"], why_removed)
    difference["hidden"] = groups(words[flips & is_hidden], lambda w: reason(now, w, "now"))
    difference["unhidden"] = groups(words[flips & ~is_hidden], lambda w: reason(was, w, "was"))


def _entries(build: Build, words: "pd.Series[str]") -> dict[str, list[Any]]:
    rows, by_word = ledger.read(build), dict[str, list[Any]]()
    for row in ledger.as_entries(
        rows.filter(pc.is_in(rows["word"], pa.array(words, pa.string()))).to_pylist()
    ):
        by_word.setdefault(row["word"], []).append(row)
    return by_word


def _sources(description: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: {**source["settings"], **source["fingerprint"], "entries": source["entries"]}
        for name, source in description["sources"].items()
    }


def _sizes(description: Mapping[str, Any]) -> dict[str, int]:
    return {name: file["bytes"] for name, file in description["files"].items()}


def _recipe(description: Mapping[str, Any]) -> dict[str, Any]:
    return {
        **description["recipe"],
        "language": description["language"],
        "dictionaries": description["dictionaries"],
        "wordkiln": description["wordkiln"],
    }


def _changes(old: Mapping[str, Any], new: Mapping[str, Any], prefix: str = "") -> Iterator[Change]:
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(before, after, f"{prefix}{key}.")
        elif before != after:
            yield {"name": prefix + key, "old": before, "new": after}
