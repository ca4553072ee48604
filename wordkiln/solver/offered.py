"""Applying an `Offer` to a whole column of words."""

import pyarrow as pa

from wordkiln.columns import Flags, among, strings
from wordkiln.solver.dictionary import Edition, Offer


def offered(edition: Edition, words: pa.Array, common: bool, hidden: bool) -> Flags:
    offer = edition.index(Offer, common, hidden)
    flags = ~among(words, strings(list(offer.never)))
    return flags if offer.only is None else flags & among(words, strings(list(offer.only)))
