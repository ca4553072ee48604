"""Writing and checking `words.kwg`, the minimal word graph. `graph.py` reads it."""

from pathlib import Path

from wordkiln.formats.automaton import minimise
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.graph import FILE
from wordkiln.formats.graph_reading import spell_out
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.readers.graph import Graph


def write(lexicon: Lexicon, folder: Path) -> None:
    (folder / FILE).write_bytes(minimise(lexicon.words).astype("<u4").tobytes())


def check(build: Build, lexicon: Lexicon) -> None:
    words = lexicon.words.shortest_first()  # A graph is spelt out in this order.
    found = build.parse(FILE, lambda data: spell_out(Graph(data).nodes, words))
    expect_same(build, FILE, found.text(), words.text())
