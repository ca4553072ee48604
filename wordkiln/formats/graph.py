"""Opening `words.kwg`. The writer is in `kwg.py`, so that solving a board loads no numpy."""

from wordkiln.formats.manifest import Build
from wordkiln.readers.graph import Graph

FILE = "words.kwg"
SEPARATOR = 0  # the tile at which a GADDAG turns from going backwards to going forwards


def read(build: Build) -> Graph:
    build.require("kwg")
    return build.parse(FILE, Graph)
