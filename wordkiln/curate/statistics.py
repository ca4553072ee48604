"""`statistics.json`: what the report shows of one dictionary."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous, strings, to_arrow
from wordkiln.curate.filters import Curation
from wordkiln.curate.lists import WordList
from wordkiln.curate.lookalikes import Lookalikes
from wordkiln.formats.ledger import Rule

EXAMPLES = 6
MOST_LISTED = 1000
_DESCRIPTIONS = {Rule.NON_LETTER: "spelt with a non-letter", Rule.INCLUDED: "included"}


def summarise(curation: Curation, blocklists: Mapping[str, WordList]) -> dict[str, Any]:
    words, table = curation.words, curation.table
    offered = contiguous(table["word"].filter(pc.invert(table["hidden"])))
    lookalikes = Lookalikes(offered, words.language.endings if blocklists else ())
    blocked = pa.concat_arrays([offered[:0], *(entries.played for entries in blocklists.values())])
    lengths, letters = np.bincount(words.lengths).tolist(), words.tile_counts().tolist()
    return {
        "funnel": list(_funnel(curation, blocked)),
        "lengths": [[length, count] for length, count in enumerate(lengths) if count],
        "letters": {tile: letters[code] for tile, code in words.language.codes.items()},
        "blocklists": list(_blocklists(curation.ledger, blocklists, lookalikes)),
    }


def _funnel(curation: Curation, blocked: pa.Array) -> Iterator[dict[str, Any]]:
    numbers: dict[tuple[Rule, str], list[int]] = {}
    for number, (rule, detail) in enumerate(curation.reasons):
        numbers.setdefault((rule, "" if rule is Rule.NON_LETTER else detail), []).append(number)
    steps = {step: np.flatnonzero(np.isin(curation.reason, own)) for step, own in numbers.items()}
    samples = {step: _sample(curation.ledger, rows) for step, rows in steps.items() if len(rows)}
    starts = {start for sample in samples.values() for own in sample.values() for start in own}
    bad = set(blocked.filter(pc.is_in(blocked, strings(list(starts)))).to_pylist())
    for (rule, detail), sample in samples.items():
        harmless = [entry for entry, own in sample.items() if not own & bad]
        yield {
            "rule": rule,
            "description": _DESCRIPTIONS.get(rule) or rule.describe(detail),
            "kept": rule.keeps,
            "entries": len(steps[rule, detail]),
            "examples": harmless[:: max(len(harmless) // EXAMPLES, 1)][:EXAMPLES],
        }


def _sample(ledger: pa.Table, rows: Numbers) -> dict[str, set[str]]:
    """Entries from all through the alphabet, each with the words that it may be made from."""
    spread = rows[np.linspace(0, len(rows), 3 * EXAMPLES + 2)[1:-1].astype(np.int64)]
    sample = ledger.select(["word", "entry"]).take(to_arrow(spread)).to_pylist()
    return {row["entry"]: _starts(row["word"]) for row in sample}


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
