"""A column of words as tile numbers, for work on millions of words at once."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyarrow as pa

from wordkiln.columns import (
    Flags,
    Numbers,
    ascii_bytes,
    contiguous,
    grouped,
    offsets_of,
    run_starts,
    strings,
    to_arrow,
    to_lines,
    to_numpy,
)
from wordkiln.language import Language, any_of

BATCH = 1 << 15  # Words at a time, so that the temporary arrays stay in the processor's cache.
_STAND_INS = 0x10FF00  # Private-use code points, one for each tile of several characters.


@dataclass(frozen=True)
class TiledWords:
    """Word i is `codes[offsets[i]:offsets[i + 1]]`. Tiles count from 1; 0 is a stray character."""

    language: Language
    codes: Numbers
    offsets: Numbers

    @classmethod
    def split(cls, played: pa.Array | pa.ChunkedArray, language: Language) -> "TiledWords":
        """`Language.split` for a whole column."""
        if not language.long_tiles and (plain := ascii_bytes(played)):
            table = bytes(language.codes.get(chr(byte), 0) for byte in range(256))
            return cls(language, np.frombuffer(plain[0].translate(table), np.uint8), plain[1])
        stand_ins = {tile: chr(_STAND_INS + i) for i, tile in enumerate(language.long_tiles)}
        code_of = np.zeros(0x110000, np.uint8)
        for tile, code in language.codes.items():
            code_of[ord(stand_ins.get(tile, tile))] = code
        codes, lengths = [np.zeros(0, np.uint8)], [np.zeros(0, np.int64)]
        for start in range(0, len(played), BATCH):
            text = to_lines(played[start : start + BATCH])
            if stand_ins:
                pattern = any_of([*stand_ins, *stand_ins.values()])
                text = re.sub(pattern, lambda match: stand_ins.get(match[0], "\0"), text)
            characters = np.frombuffer(text.encode("utf-32-le"), "<u4")
            is_end = characters == ord("\n")
            codes.append(code_of[characters[~is_end]])
            lengths.append(np.diff(np.flatnonzero(is_end), prepend=-1) - 1)
        return cls(language, np.concatenate(codes), offsets_of(np.concatenate(lengths)))

    def __len__(self) -> int:
        return len(self.offsets) - 1

    @cached_property
    def lengths(self) -> Numbers:
        return np.diff(self.offsets)

    def are_whole(self) -> Flags:
        """Which words are made of tiles alone."""
        strays = np.searchsorted(self.offsets, np.flatnonzero(self.codes == 0), "right") - 1
        return np.asarray(np.bincount(strays, minlength=len(self)) == 0)

    def tile_counts(self) -> Numbers:
        """How often each tile occurs, by its number."""
        counts = [np.bincount(part.codes, minlength=256) for part in self.batches()]
        return np.asarray(np.sum(counts, axis=0))

    def owners(self) -> Numbers:
        """For each tile in `codes`, the number of its word."""
        return np.repeat(np.arange(len(self), dtype=np.uint32), self.lengths)

    def batches(self) -> Iterator["TiledWords"]:
        """Yield the words in batches. An empty column gives one empty batch."""
        for start in range(0, max(len(self), 1), BATCH):
            offsets = self.offsets[start : start + BATCH + 1]
            codes = self.codes[offsets[0] : offsets[-1]]
            yield TiledWords(self.language, codes, offsets - offsets[0])

    def select(self, wanted: Flags) -> "TiledWords":
        codes = self.codes[np.repeat(wanted, self.lengths)]
        return TiledWords(self.language, codes, offsets_of(self.lengths[wanted]))

    def total(self, by_code: Numbers) -> Numbers:
        """For each word, the sum of `by_code` over its tiles."""
        return np.concatenate(
            [np.diff(offsets_of(by_code[part.codes])[part.offsets]) for part in self.batches()]
        )

    def sorted_tiles(self) -> "TiledWords":
        """Each word with its tiles in the language's order."""
        parts = [np.sort(part._numbered()).astype(np.uint8) for part in self.batches()]
        return TiledWords(self.language, np.concatenate(parts), self.offsets)

    def distinct_tiles(self) -> "TiledWords":
        """Each word's different tiles, in the language's order."""
        codes, lengths = [], []
        for part in self.batches():
            numbered = np.sort(part._numbered())
            is_new = np.ones(len(numbered), np.bool_)
            is_new[1:] = numbered[1:] != numbered[:-1]
            codes.append(numbered[is_new].astype(np.uint8))
            lengths.append(np.bincount(numbered[is_new] >> 8, minlength=len(part)))
        return TiledWords(self.language, np.concatenate(codes), offsets_of(np.concatenate(lengths)))

    def distinct_counts(self) -> Numbers:
        """How many different tiles each word has, counted in one bit mask for every 64 tiles."""
        counts = np.zeros(len(self), np.int64)
        is_filled = self.lengths > 0
        for first in range(0, len(self.language.tiles) + 1, 64):
            bits = np.zeros(256, np.uint64)
            bits[first : first + 64] = np.uint64(1) << np.arange(64, dtype=np.uint64)
            masks = [
                np.bitwise_or.reduceat(bits[part.codes], part.offsets[:-1][part.lengths > 0])
                for part in self.batches()
            ]
            counts[is_filled] += np.bitwise_count(np.concatenate(masks))
        return counts

    def text(self, separator: str = "") -> pa.Array:
        import pyarrow.compute as pc

        letters = "".join(self.language.tiles)
        if letters.isascii() and not self.language.long_tiles and not separator:
            data = self.codes.tobytes().translate(f"?{letters}".encode().ljust(256, b"?"))
            offsets = pa.py_buffer(self.offsets.astype(np.int32))
            return pa.StringArray.from_buffers(len(self), offsets, pa.py_buffer(data))
        tiles, glue = strings(["?", *self.language.tiles]), strings([separator])[0]
        parts = [
            pc.binary_join(grouped(tiles.take(to_arrow(part.codes)), part.offsets), glue)
            for part in self.batches()
        ]
        return contiguous(pa.chunked_array(parts))

    def as_binary(self) -> pa.Array:
        """View the words as bytes, one for each tile, which sort in the language's order."""
        buffers = [None, pa.py_buffer(self.offsets.astype(np.int32)), pa.py_buffer(self.codes)]
        return pa.Array.from_buffers(pa.binary(), len(self), buffers)

    def order(self) -> Numbers:
        """The rows that sort the words by their tiles' numbers."""
        import pyarrow.compute as pc

        return to_numpy(pc.sort_indices(self.as_binary()))

    def in_order(self) -> "TiledWords":
        """The different words, sorted by their tiles' numbers."""
        import pyarrow.compute as pc

        binary = self.as_binary()
        if to_numpy(pc.less(binary[:-1], binary[1:])).all():
            return self
        ordered = self.take(self.order())
        return ordered.select(run_starts(ordered.as_binary()))

    def shortest_first(self) -> "TiledWords":
        small = np.min_scalar_type(self.lengths.max(initial=0))  # numpy sorts these by counting
        return self.take(np.argsort(self.lengths.astype(small), kind="stable"))

    def take(self, rows: Numbers) -> "TiledWords":
        offsets = offsets_of(self.lengths[rows])
        data = self.as_binary().take(to_arrow(rows)).buffers()[2] or b""
        return TiledWords(self.language, np.frombuffer(data, np.uint8)[: offsets[-1]], offsets)

    def _numbered(self) -> Numbers:
        """Pack each tile with its word's number, so that one sort orders every word's tiles."""
        return np.asarray(self.owners() << 8 | self.codes)
