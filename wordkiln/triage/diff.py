"""How two builds differ in words, sources, recipe and file sizes, or a build and a plain list."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any, TypedDict

import pyarrow as pa

from wordkiln.config.source import Source
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import manifest
from wordkiln.formats.manifest import Build, built_names, consistently
from wordkiln.formats.manifest_types import Manifest
from wordkiln.language import Language
from wordkiln.release.word_changes import (
    Group,
    WordChanges,
    against_list,
    between_builds,
    between_lists,
)
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
from wordkiln.sources.word_list import WordList


class Change(TypedDict):
    name: str
    old: Any
    new: Any


class Agreement(TypedDict):
    shared: int
    f1: float  # twice the shared words over the words of both sides, in per cent


class Difference(WordChanges):
    dictionary: str
    status: str  # added, removed, changed or unchanged
    old_words: int
    new_words: int
    agreement: Agreement
    sources: list[Change]
    recipe: list[Change]
    files: list[Change]


def compare(old: Path, new: Path, warn: Callable[[str], None]) -> list[Difference]:
    """Each side is a dictionary, a `build/` folder or a list in any shape that sources take."""
    for side in (old, new):
        if not side.exists():
            raise BuildError(f"{side} does not exist; name a dictionary, a build/ folder or a list")
    if old.is_dir() and new.is_dir():
        return _compare_folders(old, new)
    if old.is_dir() or new.is_dir():
        folder, file = (old, new) if old.is_dir() else (new, old)
        names = [] if (folder / manifest.FILE).exists() else built_names(folder)
        with_list = partial(_compare_with_list, read_list(file, warn), is_list_new=file is new)
        return [consistently(each, with_list) for each in [folder / n for n in names] or [folder]]
    anything = Language("any", ())
    before, after = (
        WordList.of("", read_list(f, warn), anything).played.unique() for f in (old, new)
    )
    return [_difference(new.name, len(before), len(after), *between_lists(before, after))]


def read_list(file: Path, warn: Callable[[str], None]) -> pa.Table:
    """The entries of a list that no recipe describes."""
    reading = Reading(file.name, Source(path=str(file)))
    entries = read_table(reading)
    for note in reading.notes:
        warn(note)
    return entries


def _compare_with_list(entries: pa.Table, build: Build, *, is_list_new: bool) -> Difference:
    listed = WordList.of("", entries, build.language).played.unique()
    extra, missing, hidden = against_list(build, listed)
    words = build.manifest["counts"]["words"]
    if is_list_new:
        difference = _difference(build.name, words, len(listed), missing, extra)
    else:
        difference = _difference(build.name, len(listed), words, extra, missing)
    difference["hidden"] = hidden
    return difference


def _difference(
    name: str, old: int, new: int, added: list[Group], removed: list[Group]
) -> Difference:
    shared = min(old - sum(len(group["words"]) for group in removed), new)
    return {
        "dictionary": name,
        "status": "changed" if added or removed else "unchanged",
        "old_words": old,
        "new_words": new,
        "agreement": {"shared": shared, "f1": round(200 * shared / (old + new or 1), 2)},
        "added": added,
        "removed": removed,
        "hidden": [],
        "unhidden": [],
        "redefined": [],
        "sources": [],
        "recipe": [],
        "files": [],
    }


def _compare_folders(old: Path, new: Path) -> list[Difference]:
    is_single = [(folder / manifest.FILE).exists() for folder in (old, new)]
    if all(is_single):
        return [_compare_at(old, new)]
    if any(is_single):
        raise UsageError("give two dictionaries or two build/ folders, not one of each")
    if not (names := sorted({*built_names(old), *built_names(new)})):
        raise BuildError(f"neither {old} nor {new} holds a dictionary; run `wordkiln build`")
    return [_compare_at(old / name, new / name) for name in names]


def _compare_at(old: Path, new: Path) -> Difference:
    if old.exists() and new.exists():
        return consistently(old, lambda before: consistently(new, partial(_compare, before)))
    only = Build.open(old if old.exists() else new)
    words = only.manifest["counts"]["words"]
    sizes = (words, 0) if old.exists() else (0, words)
    difference = _difference(only.name, *sizes, [], [])
    difference["status"] = "removed" if old.exists() else "added"
    return difference


def _compare(old: Build, new: Build) -> Difference:
    before, after, words = old.manifest, new.manifest, between_builds(old, new)
    sizes = before["counts"]["words"], after["counts"]["words"]
    difference = _difference(new.name, *sizes, words["added"], words["removed"])
    difference["status"] = "unchanged" if before == after else "changed"
    difference["hidden"], difference["unhidden"] = words["hidden"], words["unhidden"]
    difference["redefined"] = words["redefined"]
    difference["sources"] = list(_changes(_sources(before), _sources(after)))
    difference["recipe"] = list(_changes(_recipe(before), _recipe(after)))
    difference["files"] = list(_changes(manifest.sizes(before), manifest.sizes(after)))
    return difference


def _sources(description: Manifest) -> dict[str, Any]:
    return {
        name: {**source["settings"], **source["fingerprint"], "entries": source["entries"]}
        for name, source in description["sources"].items()
    }


def _recipe(description: Manifest) -> dict[str, Any]:
    return {
        **description["recipe"],
        "language": description["language"],
        "dictionaries": description["dictionaries"],
        "wordkiln": description["wordkiln"],
        "libraries": description.get("libraries"),
        "plugins": description.get("plugins"),
    }


def _changes(old: Mapping[str, Any], new: Mapping[str, Any], prefix: str = "") -> Iterator[Change]:
    for key in {**old, **new}:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(before, after, f"{prefix}{key}.")
        elif before != after and (before or after):
            yield {"name": prefix + key, "old": before, "new": after}
