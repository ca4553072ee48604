"""Which words to ask about first: those that a player is likeliest to meet."""

import pyarrow.compute as pc

from wordkiln.formats import table
from wordkiln.formats.manifest import Build


def likeliest_first(build: Build) -> list[str]:
    """Put common words first, then those in more sources, then short ones of cheap letters."""
    words = table.read(build, ["word", "hidden", "common", "sources", "length", "points"])
    words = words.append_column("support", pc.list_value_length(words["sources"]))
    order = [("hidden", "ascending"), ("common", "descending"), ("support", "descending")]
    order += [("length", "ascending"), ("points", "ascending")]
    return list(words["word"].take(pc.sort_indices(words, order)).to_pylist())
