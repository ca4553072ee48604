"""`statistics.json`: what the report shows of one dictionary. `compile` adds its `figures`."""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous
from wordkiln.curate.curation import BLOCKING, Curation
from wordkiln.curate.lookalikes import lookalikes
from wordkiln.facts.families import Doubt
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.sources.word_list import WordList
from wordkiln.tiled import TiledWords

EXAMPLES = 6
MOST_LISTED = 1000


def summarise(
    curation: Curation,
    words: TiledWords,
    lists: Mapping[str, WordList],
    blocking: Collection[str],
    doubts: Mapping[str, list[Doubt]],
) -> dict[str, Any]:
    rows_by_step = pd.Series(curation.step).groupby(curation.step).indices
    rows = [np.asarray(rows_by_step.get(number, []), int) for number in range(len(curation.steps))]
    lengths, letters = pd.Series(words.lengths).value_counts().sort_index(), words.tile_counts()
    return {
        "funnel": list(_funnel(curation, rows, lists, blocking)),
        "lengths": lengths.reset_index().to_numpy().tolist(),
        "letters": {tile: int(letters[code]) for tile, code in words.language.codes.items()},
        "blocklists": list(_blocklists(curation, rows, {name: lists[name] for name in blocking})),
        "rules": curation.rules,
        "forms_not_taken": {name: found[:MOST_LISTED] for name, found in doubts.items() if found},
    }


def _funnel(
    curation: Curation,
    rows: list[Numbers],
    lists: Mapping[str, WordList],
    blocking: Collection[str],
) -> Iterator[dict[str, object]]:
    samples = [_sample(curation.ledger, own) if len(own) else {} for own in rows]
    starts = pa.array({s for sample in samples for own in sample.values() for s in own}, "string")
    blocked = {word for name in lists for word in _unfit(lists[name], starts, name in blocking)}
    for step, own_rows, sample in zip(curation.steps, rows, samples, strict=True):
        if len(own_rows):
            harmless = [entry for entry, own in sample.items() if not own & blocked]
            yield {
                "rule": step.rule,
                "description": "included" if step.rule == "included" else step.description,
                "kept": step.keeps,
                "entries": len(own_rows),
                "examples": harmless[:: max(len(harmless) // EXAMPLES, 1)][:EXAMPLES],
            }


def _unfit(listed: WordList, words: pa.Array, is_blocklist: bool) -> list[str]:
    """Find those of `words` that a list blocks or calls offensive, to keep them out of examples."""
    if not is_blocklist and "labels" not in listed.facts:
        return []
    is_listed = pc.is_in(listed.played, words)
    found: list[str] = listed.played.filter(is_listed).to_pylist()
    if is_blocklist:
        return found
    labels = listed.entries["labels"].filter(is_listed).to_pylist()
    return [w for w, own in zip(found, labels, strict=True) if set(own or ()) & {*WITHHELD_LABELS}]


def _sample(ledger: pa.Table, rows: Numbers) -> dict[str, set[str]]:
    """Sample entries evenly, each with its parts and prefixes, any of which may be offensive."""
    spread = rows[np.linspace(0, len(rows), 3 * EXAMPLES + 2)[1:-1].astype(np.int64)]
    sample = ledger.select(["word", "entry"]).take(spread).to_pylist()
    return {row["entry"]: _starts(row["word"]) for row in sample}


def _starts(entry: str) -> set[str]:
    parts = re.split(r"[\s'-]", entry[:100])
    return {entry, *parts, *(part[:end] for part in parts for end in range(4, len(part)))}


def _blocklists(
    curation: Curation, rows: list[Numbers], blocklists: Mapping[str, WordList]
) -> Iterator[dict[str, object]]:
    offered = contiguous(curation.table["word"].filter(pc.invert(curation.table["hidden"])))
    for name, listed in blocklists.items():
        steps = zip(curation.steps, rows, strict=True)
        own = [each for step, each in steps if step.rule in BLOCKING and step.detail == name]
        caught = curation.ledger["word"].take(np.sort(np.concatenate(own))).unique()
        survivors = lookalikes(offered, listed.played, listed.language.endings)
        yield {
            "name": name,
            "entries": len(listed),
            "caught": len(caught),
            "words": caught[:MOST_LISTED].to_pylist(),
            "survivors": len(survivors),
            "lookalikes": dict(list(survivors.items())[:MOST_LISTED]),
        }
