"""How the sources write each kept word, and which of those spellings to show a player."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, Numbers, from_lines, to_lines, to_numpy
from wordkiln.curate.candidates import Candidates

_EXAMPLES = 5


def first_of_each(entries: Candidates, rows: Numbers) -> Numbers:
    """Of these rows, the first with each spelling of each word."""
    words = entries.word[rows].astype(np.int64)
    is_first = np.bincount(words)[words] == 1
    shared = np.flatnonzero(~is_first)
    spellings = to_numpy(entries.written.take(rows[shared]).dictionary_encode().indices)
    is_first[shared[np.unique(words[shared] << 32 | spellings, return_index=True)[1]]] = True
    return np.compress(is_first, rows)


def to_display(entries: Candidates, rows: Numbers) -> pa.Array:
    """For each word of these rows, the spelling nearest to its played form.

    So resume comes before résumé, Masse before Maße, and essen before Essen.
    """
    written, played = entries.written.take(rows), entries.played.take(rows)
    differs = to_numpy(pc.not_equal(written, played))
    others = written.filter(differs)
    lowered = from_lines(entries.language.lower_case(to_lines(others)))
    is_caseless = entries.gather([each.is_caseless for each in entries.offering])[rows[differs]]
    others = pc.if_else(is_caseless, lowered, others)
    is_respelt = to_numpy(pc.not_equal(lowered, played.filter(differs)))
    distance = np.zeros(len(rows), np.int64)
    distance[differs] = 2 * is_respelt + to_numpy(pc.not_equal(lowered, others))
    words = entries.word[rows].astype(np.int64)
    order = np.argsort(words * 4 + distance, kind="stable")
    nearest = order[np.diff(words[order], prepend=-1) != 0]
    return pc.replace_with_mask(written, differs, others).take(nearest)


def clashes(entries: Candidates, blocklist: str, caught: Flags) -> Iterator[str]:
    """Warn where blocking pêche also took péché, because both are played as peche."""
    listed, lower = entries.lists[blocklist], entries.language.lower_case
    blocked: dict[str, set[str]] = {}
    if not to_numpy(pc.string_is_ascii(listed.written)).all():
        for played, written in _pairs(listed.played, listed.written):
            blocked.setdefault(played, set()).add(lower(written))
    rows = np.flatnonzero(caught) if blocked else np.zeros(0, np.int64)
    found = {
        f"{written} (with {min(blocked[played])})": None
        for played, written in _pairs(entries.played.take(rows), entries.written.take(rows))
        if not blocked[played] & {played, lower(written)}
    }
    if found:
        yield (
            f"in {entries.name}, {blocklist} also blocks {len(found):,} that only their accents "
            f"tell apart, such as {', '.join(list(found)[:_EXAMPLES])}; `allow` any that you want"
        )


def _pairs(played: pa.Array, written: pa.Array) -> Iterator[tuple[str, str]]:
    return zip(played.to_pylist(), written.to_pylist(), strict=True)
