"""`statistics.json`: what the report shows of one dictionary."""

import re
from collections.abc import Iterator, Mapping
from typing import NotRequired, TypedDict

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, contiguous
from wordkiln.curate.curation import BLOCKING, Curation
from wordkiln.curate.lookalikes import lookalikes
from wordkiln.curate.survivors import RuleCounts
from wordkiln.facts.families import Doubt
from wordkiln.sources.word_list import WordList
from wordkiln.tiled import TiledWords

EXAMPLES = 6
MOST_LISTED = 1000


class FunnelStep(TypedDict):
    rule: str
    description: str
    kept: bool
    entries: int
    examples: list[str]


class Blocklist(TypedDict):
    name: str
    entries: int
    caught: int
    words: list[str]
    survivors: int
    lookalikes: dict[str, str]


class Statistics(TypedDict):
    funnel: list[FunnelStep]
    lengths: list[list[int]]
    letters: dict[str, int]
    blocklists: list[Blocklist]
    rules: NotRequired[list[RuleCounts]]
    forms_not_taken: NotRequired[dict[str, list[Doubt]]]  # by list


def summarise(
    curation: Curation,
    words: TiledWords,
    blocklists: Mapping[str, WordList],
    doubts: Mapping[str, list[Doubt]],
) -> Statistics:
    rows_by_step = pd.Series(curation.step).groupby(curation.step).indices
    rows = [np.asarray(rows_by_step.get(number, []), int) for number in range(len(curation.steps))]
    lengths, letters = pd.Series(words.lengths).value_counts().sort_index(), words.tile_counts()
    return {
        "funnel": list(_funnel(curation, rows, blocklists)),
        "lengths": lengths.reset_index().to_numpy().tolist(),
        "letters": {tile: int(letters[code]) for tile, code in words.language.codes.items()},
        "blocklists": list(_blocklists(curation, rows, blocklists)),
        "rules": curation.rules,
        "forms_not_taken": {name: found[:MOST_LISTED] for name, found in doubts.items() if found},
    }


def _funnel(
    curation: Curation, rows: list[Numbers], blocklists: Mapping[str, WordList]
) -> Iterator[FunnelStep]:
    samples = [_sample(curation.ledger, own) if len(own) else {} for own in rows]
    starts = pa.array({s for sample in samples for own in sample.values() for s in own}, "string")
    blocked = {
        word
        for listed in blocklists.values()
        for word in listed.played.filter(pc.is_in(listed.played, starts)).to_pylist()
    }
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


def _sample(ledger: pa.Table, rows: Numbers) -> dict[str, set[str]]:
    """Entries from all through the alphabet, each with the words that it may be made from."""
    spread = rows[np.linspace(0, len(rows), 3 * EXAMPLES + 2)[1:-1].astype(np.int64)]
    sample = ledger.select(["word", "entry"]).take(spread).to_pylist()
    return {row["entry"]: _starts(row["word"]) for row in sample}


def _starts(entry: str) -> set[str]:
    parts = re.split(r"[\s'-]", entry[:100])
    return {entry, *parts, *(part[:end] for part in parts for end in range(4, len(part)))}


def _blocklists(
    curation: Curation, rows: list[Numbers], blocklists: Mapping[str, WordList]
) -> Iterator[Blocklist]:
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
