"""Which words one dictionary or list has and another lacks, each with its reason."""

from collections import defaultdict
from collections.abc import Callable
from typing import TypedDict

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import among, to_numpy
from wordkiln.curate import filters
from wordkiln.formats import ledger, table, wordlist
from wordkiln.formats.ledger import Entry
from wordkiln.formats.manifest import Build
from wordkiln.formats.table import read_list

Entries = dict[str, list[Entry]]  # by word


class Group(TypedDict):
    reason: str
    note: str | None  # the maintainer's
    words: list[str]


class Redefinition(TypedDict):
    word: str
    old: str | None
    new: str | None


class WordChanges(TypedDict):
    added: list[Group]
    removed: list[Group]
    hidden: list[Group]
    unhidden: list[Group]
    redefined: list[Redefinition]


def between_builds(old: Build, new: Build) -> WordChanges:
    before, after = _less_shared_ends(read_list(old), read_list(new))
    added, removed = _without(after, before), _without(before, after)
    was_hidden, is_hidden = read_list(old, wordlist.HIDDEN), read_list(new, wordlist.HIDDEN)
    hidden = _without(_without(is_hidden, was_hidden), added)
    unhidden = _without(_without(was_hidden, is_hidden), removed)
    changed = pa.concat_arrays([added, removed, hidden, unhidden])
    was, now = _entries(old, changed), _entries(new, changed)

    def why_added(word: str) -> tuple[str, str | None]:
        if sources := _keepers(now[word], was[word]):
            return f"new in {sources}", _note(now[word])
        return _fate("was", was[word])

    def why_removed(word: str) -> tuple[str, str | None]:
        # A word that is blocked as it leaves a list is better explained by the block.
        if (sources := _keepers(was[word], now[word])) and not _note(now[word]):
            return f"no longer in {sources}", None
        return _fate("now", now[word])

    return {
        "added": _groups(added, why_added),
        "removed": _groups(removed, why_removed),
        "hidden": _groups(hidden, lambda word: _fate("now", now[word])),
        "unhidden": _groups(unhidden, lambda word: _fate("was", was[word])),
        "redefined": _redefined(old, new),
    }


def against_list(build: Build, listed: pa.Array) -> tuple[list[Group], list[Group], list[Group]]:
    """The words that only the dictionary has, those that it lacks, and those that it hides."""
    words, hidden = read_list(build), read_list(build, wordlist.HIDDEN)
    extra, missing = _without(words, listed), _without(listed, words)
    hidden = hidden.filter(among(hidden, listed))
    entries = _entries(build, pa.concat_arrays([extra, missing, hidden]))
    return (
        _groups(extra, lambda word: (f"from {_keepers(entries[word], [])}", _note(entries[word]))),
        _groups(missing, lambda word: _fate("", entries[word])),
        _groups(hidden, lambda word: _fate("", entries[word])),
    )


def between_lists(old: pa.Array, new: pa.Array) -> tuple[list[Group], list[Group]]:
    return (
        _groups(_without(new, old), lambda _: ("only in the new list", None)),
        _groups(_without(old, new), lambda _: ("only in the old list", None)),
    )


def _redefined(old: Build, new: Build) -> list[Redefinition]:
    """The words of both builds whose definitions differ."""
    before, after = (table.read(build, ["word", "definition"]) for build in (old, new))
    if all(each["definition"].null_count == len(each) for each in (before, after)):
        return []
    places = pc.index_in(after["word"], before["word"])
    was, now = before["definition"].take(places), after["definition"]
    differs = pc.and_(places.is_valid(), pc.not_equal(was.fill_null(""), now.fill_null("")))
    pairs = pa.table({"word": after["word"], "old": was, "new": now})
    return list(pairs.filter(differs).to_pylist())


def _without(words: pa.Array, others: pa.Array) -> pa.Array:
    return words.filter(~among(words, others))


def _less_shared_ends(one: pa.Array, other: pa.Array) -> tuple[pa.Array, pa.Array]:
    """Trim the start and end that two lists share, which after a small edit is nearly all."""
    count = min(len(one), len(other))
    start = np.append(to_numpy(pc.equal(one[:count], other[:count])), False).argmin()
    one, other, count = one[start:], other[start:], count - int(start)
    are_equal = to_numpy(pc.equal(one[len(one) - count :], other[len(other) - count :]))
    shared = np.append(are_equal[::-1], False).argmin()
    return one[: len(one) - shared], other[: len(other) - shared]


def _entries(build: Build, words: pa.Array) -> Entries:
    by_word: Entries = defaultdict(list)
    for entry in ledger.look_up(build, *words.to_pylist()):
        by_word[entry["word"]].append(entry)
    return by_word


def _keepers(entries: list[Entry], others: list[Entry]) -> str:
    """Name the sources that kept a word in one build, and lack that spelling in the other."""
    offered = {(entry["source"], entry["entry"]) for entry in others}
    kept = (each for each in entries if each["kept"])
    own = (each["source"] for each in kept if (each["source"], each["entry"]) not in offered)
    return ", ".join(dict.fromkeys(own))


def _note(entries: list[Entry]) -> str | None:
    return filters.deciding(entries)["note"] if entries else None


def _fate(tense: str, entries: list[Entry]) -> tuple[str, str | None]:
    if not entries:
        return f"{tense} in no source".strip(), None
    entry = filters.deciding(entries)
    return f"{tense} {filters.summary(entry)}".strip(), entry["note"]


def _groups(words: pa.Array, why: Callable[[str], tuple[str, str | None]]) -> list[Group]:
    listed = sorted(words.to_pylist())
    causes = pd.DataFrame(map(why, listed), index=listed, columns=["reason", "note"]).fillna("")
    return [
        {"reason": str(reason), "note": str(note) or None, "words": group.index.tolist()}
        for (reason, note), group in causes.groupby(["reason", "note"])
    ]
