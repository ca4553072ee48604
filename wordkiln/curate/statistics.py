"""`statistics.json`: what the report shows of one dictionary."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import to_arrow, whole
from wordkiln.curate.filters import Curation
from wordkiln.curate.lists import WordList
from wordkiln.curate.lookalikes import Lookalikes
from wordkiln.formats.ledger import Rule

EXAMPLES = 6
MOST_LISTED = 1000


def summarise(curation: Curation, blocklists: Mapping[str, WordList]) -> dict[str, Any]:
    words, table = curation.words, curation.table
    offered = whole(table["word"].filter(pc.invert(table["hidden"])))
    lookalikes = Lookalikes(offered, words.language.endings if blocklists else ())
    blocked = pa.concat_arrays([offered[:0], *(entries.played for entries in blocklists.values())])
    lengths, letters = np.bincount(words.lengths).tolist(), words.tile_counts().tolist()
    return {
        "funnel": list(_funnel(curation.ledger, blocked)),
        "lengths": [[length, count] for length, count in enumerate(lengths) if count],
        "letters": {tile: letters[code] for tile, code in words.language.codes.items()},
        "blocklists": list(_blocklists(curation.ledger, blocklists, lookalikes)),
    }


def _funnel(ledger: pa.Table, blocked: pa.Array) -> Iterator[dict[str, Any]]:
    for rule in Rule:
        decided = ledger.select(["word", "entry", "detail"]).filter(pc.equal(ledger["rule"], rule))
        if not len(decided):
            continue
        if rule is Rule.NON_LETTER:
            groups = {"a character": decided}
        else:
            details = decided["detail"].unique().to_pylist()
            groups = {d: decided.filter(pc.equal(decided["detail"], d)) for d in sorted(details)}
        for detail, rows in groups.items():
            yield {
                "rule": rule,
                "description": rule.describe(detail),
                "kept": rule.keeps,
                "entries": len(rows),
                "examples": _harmless_examples(rows, blocked),
            }


def _harmless_examples(rows: pa.Table, blocked: pa.Array) -> list[str]:
    """Entries from all through the alphabet, less any that starts with a blocked word."""
    spread = np.linspace(0, len(rows), 3 * EXAMPLES + 2)[1:-1].astype(np.int64)
    candidates = rows.take(to_arrow(np.unique(spread))).to_pylist()
    starts = [_starts(row["word"]) for row in candidates]
    wanted = pa.array(set().union(*starts), pa.string())
    bad = set(blocked.filter(pc.is_in(blocked, wanted)).to_pylist())
    fine = [row["entry"] for row, own in zip(candidates, starts, strict=True) if not own & bad]
    return list(dict.fromkeys(fine[:: max(len(fine) // EXAMPLES, 1)]))[:EXAMPLES]


def _starts(entry: str) -> set[str]:
    parts = re.split(r"[\s'-]", entry[:100])
    return {entry, *parts, *(part[:end] for part in parts for end in range(4, len(part)))}


def _blocklists(
    ledger: pa.Table, blocklists: Mapping[str, WordList], lookalikes: Lookalikes
) -> Iterator[dict[str, Any]]:
    is_caught = pc.is_in(ledger["rule"], pa.array([Rule.EXCLUDED.value, Rule.HIDDEN.value]))
    caught = ledger.select(["word", "detail"]).filter(is_caught)
    for name, entries in blocklists.items():
        words = caught["word"].filter(pc.equal(caught["detail"], name)).unique()
        survivors = lookalikes.of(entries.played)
        yield {
            "name": name,
            "entries": len(entries),
            "caught": len(words),
            "words": words[:MOST_LISTED].to_pylist(),
            "survivors": len(survivors),
            "lookalikes": dict(list(survivors.items())[:MOST_LISTED]),
        }
