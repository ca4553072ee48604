"""Finding listed words inside definitions."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, contiguous, to_numpy

_BATCH = 5_000  # Arrow refuses a pattern with very many alternatives.


def mentions(texts: pa.Array | pa.ChunkedArray, words: pa.Array) -> Flags:
    """Which texts hold one of the words, whole and in any case."""
    if not len(words) or not len(texts):
        return np.zeros(len(texts), np.bool_)
    different = contiguous(texts).fill_null("").dictionary_encode()
    lowered, found = pc.utf8_lower(different.dictionary), np.zeros(len(different.dictionary), bool)
    listed = pc.utf8_lower(words.filter(pc.not_equal(words, ""))).unique().sort()
    escaped = pc.replace_substring_regex(listed, r"([[:punct:]])", r"\\\1").to_pylist()
    for start in range(0, len(escaped), _BATCH):
        pattern = rf"(?:^|\PL)(?:{'|'.join(escaped[start : start + _BATCH])})(?:\PL|$)"
        found |= to_numpy(pc.match_substring_regex(lowered, pattern))
    return found[to_numpy(different.indices)]
