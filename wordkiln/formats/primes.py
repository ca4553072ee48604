"""`primes.parquet` and `primes.json`: each word as the product of its tiles' primes.

A rack holds a word exactly when the word's product divides the rack's.
"""

import json
from collections.abc import Iterator
from itertools import count, islice
from math import isqrt
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous, strings, to_arrow
from wordkiln.files import write_json
from wordkiln.formats import parquet
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.tiled import TiledWords

FILE = "primes.parquet"
MAP_FILE = "primes.json"
COLUMNS = {
    "word": pa.string(),
    "product": pa.string(),
    "product64": pa.uint64(),
    "length": pa.int32(),
}


def assign(words: TiledWords) -> dict[str, int]:
    """Give the smallest primes to the commonest tiles. A tie goes to the tile that occurs first."""
    counts = words.tile_counts()
    stream, codes = words.codes.tobytes(), words.language.codes
    ranked = sorted(codes, key=lambda tile: (-counts[codes[tile]], stream.find(codes[tile])))
    return dict(zip(ranked, _primes(), strict=False))


def write(lexicon: Lexicon, folder: Path) -> None:
    primes = assign(lexicon.words)
    write_json(folder / MAP_FILE, primes)
    parquet.write(_table(lexicon.words, primes), folder / FILE, repetitive=["length"])


def read_map(build: Build) -> dict[str, int]:
    build.require("primes")
    return build.parse(MAP_FILE, lambda data: _parse_map(data, build.language.tiles))


def read(build: Build) -> pa.Table:
    build.require("primes")
    return parquet.read_typed(build, FILE, COLUMNS)


def check(build: Build, lexicon: Lexicon) -> None:
    words = lexicon.words
    primes, table = read_map(build), read(build)
    if primes != assign(words):
        raise build.damaged(MAP_FILE, "does not give the commonest tiles the smallest primes")
    expected = _table(words, primes)
    expect_same(build, FILE, table["word"], expected["word"])
    if not table.equals(expected):
        raise build.damaged(FILE, "has a wrong product")


def _parse_map(data: bytes, tiles: tuple[str, ...]) -> dict[str, int]:
    primes = json.loads(data)
    if not isinstance(primes, dict) or primes.keys() != set(tiles):
        raise ValueError("it does not list the language's tiles")
    numbers = sorted(value for value in primes.values() if type(value) is int)
    if numbers != list(islice(_primes(), len(tiles))):
        raise ValueError("it does not give each tile one of the smallest primes")
    return primes


def _table(words: TiledWords, primes: dict[str, int]) -> pa.Table:
    by_code = np.array([1, *(primes[tile] for tile in words.language.tiles)], np.uint64)
    parts = []
    for part in words.batches():
        # Logarithms find the products that may overflow 64 bits, and Python's integers redo those.
        is_large = part.total((np.log2(by_code) * 1024 + 1).astype(np.int32)) >= 64 * 1024
        large = part.select(is_large)
        exact = np.multiply.reduceat(by_code.astype(object)[large.codes], large.offsets[:-1])
        products = np.multiply.reduceat(by_code[part.codes], part.offsets[:-1])
        products[is_large] = np.where(exact < 1 << 64, exact, 0)
        decimal = pc.replace_with_mask(
            to_arrow(products).cast(pa.string()), to_arrow(is_large), strings(list(map(str, exact)))
        )
        columns = {
            "word": part.text(),
            "product": contiguous(decimal),
            "product64": to_arrow(products),  # 0 where the product needs more than 64 bits
            "length": to_arrow(part.lengths.astype(np.int32)),
        }
        parts.append(pa.table(columns))
    return pa.concat_tables(parts)


def _primes() -> Iterator[int]:
    return (n for n in count(2) if all(n % divisor for divisor in range(2, isqrt(n) + 1)))
