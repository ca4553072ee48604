"""`anagrams.parquet`: the index from a word's sorted tiles to the words that have them."""

from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous, grouped, run_starts, to_arrow, to_numpy
from wordkiln.formats import parquet
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.tiled import TiledWords

FILE = "anagrams.parquet"
COLUMNS = {"key": pa.string(), "length": pa.int32(), "words": pa.list_(pa.string())}


def write(lexicon: Lexicon, folder: Path) -> None:
    words = lexicon.words
    keys = _keys(words)
    order = pc.sort_indices(keys)
    keys = keys.take(order)
    starts = np.flatnonzero(run_starts(keys))
    columns = {
        "key": keys.take(to_arrow(starts)),
        "length": to_arrow(words.lengths[to_numpy(order)[starts]].astype(np.int32)),
        "words": grouped(words.text().take(order), np.append(starts, len(words))),
    }
    parquet.write(pa.table(columns), folder / FILE, repetitive=["length"])


def read(build: Build) -> pa.Table:
    build.require("anagrams")
    table = parquet.read_typed(build, FILE, COLUMNS)
    if contiguous(table["words"]).flatten().null_count:
        raise build.damaged(FILE, "is malformed: a word is null")
    return table


def check(build: Build, lexicon: Lexicon) -> None:
    index = read(build)
    groups = contiguous(index["words"])
    found = groups.flatten()
    expect_same(build, FILE, found, lexicon.words.text())
    keys = contiguous(index["key"].take(pc.list_parent_indices(groups)))
    if not keys.equals(_keys(TiledWords.split(found, build.language))):
        raise build.damaged(FILE, "has a word under the wrong key")


def _keys(words: TiledWords) -> pa.Array:
    return words.sorted_tiles().text(words.language.separator)
