"""Applying an `Offer` to a whole column of words."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Flags, strings, to_numpy
from wordkiln.solver.dictionary import Edition, Offer


def offered(edition: Edition, words: pa.Array, common: bool, hidden: bool) -> Flags:
    offer = edition.index(Offer, common, hidden)
    flags = np.ones(len(words), np.bool_) if offer.only is None else _among(words, offer.only)
    return flags & ~_among(words, offer.never) if offer.never else flags


def _among(words: pa.Array, listed: frozenset[str]) -> Flags:
    return to_numpy(pc.is_in(words, value_set=strings(list(listed))))
