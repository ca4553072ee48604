"""`engine/`: what the Scrabble engines MAGPIE, Macondo and wolges need to play with the words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import to_arrow, to_lines
from wordkiln.errors import BuildError
from wordkiln.formats import automaton, bag, graph_reading
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.language import BagTile, Language
from wordkiln.readers.graph import Graph
from wordkiln.tiled import TiledWords

GRAPH = "engine/lexicon.kwg"
LIST = "engine/lexicon.txt"
LEAVES = "engine/lexicon.klv2"
LEFT_OUT = "engine/left-out.tsv"
SHORTEST, LONGEST = 2, 15

_NO_LEAVE_VALUES = bytes.fromhex("01000000 00004000 00000000")  # an empty graph, and no values


@dataclass(frozen=True)
class Engine:
    name: str
    file: str  # its letter distribution
    row: str
    most_tiles: int  # beside the blank
    longest_tile: int | None = None  # in bytes

    def objection(self, language: Language, tiles: tuple[BagTile, ...]) -> str | None:
        if len(tiles) > self.most_tiles:
            return f"{self.name} takes {self.most_tiles} different tiles, not {len(tiles)}"
        for tile, _, _ in tiles:
            size = max(len(case.encode()) for case in (tile, language.upper_case(tile)))
            if '"' in tile or size > (self.longest_tile or size):
                return f"{self.name} cannot read the tile {tile}"
        return None

    def distribution(self, language: Language, tiles: tuple[BagTile, ...]) -> bytes:
        rows = (
            self.row.format(
                upper=language.upper_case(tile),
                lower=tile,
                copies=copies,
                points=points,
                vowel=int(tile in language.vowels),
            )
            for tile, copies, points in (BagTile("?", bag.BLANKS, 0), *tiles)
        )
        return "".join(f"{row}\n" for row in rows).encode()


ENGINES = (
    Engine("MAGPIE", "engine/magpie.csv", "{upper},{lower},{copies},{points},{vowel}", 49, 5),
    Engine("Macondo", "engine/macondo.csv", "{upper},{copies},{points},{vowel}", 61),
    Engine(
        "wolges", "engine/wolges.tsv", "{upper}\t{lower}\t{copies}\t{points}\t{vowel}\t0\t0", 62
    ),
)


@dataclass(frozen=True)
class Game:
    """A dictionary as the engines see it."""

    language: Language
    tiles: tuple[BagTile, ...]
    words: TiledWords  # numbered and sorted as `tiles` are
    left_out: pa.Table  # word, hidden, reason

    @classmethod
    def of(cls, lexicon: Lexicon) -> "Game":
        language = lexicon.language
        tiles = language.bag or bag.propose(lexicon.words)
        _refuse_unusable(language, tiles)
        spelt, rows = bag.spell(lexicon, tiles)
        faults = {
            "has a letter that is not in the bag": ~spelt.are_whole(),
            f"has fewer than {SHORTEST} tiles": spelt.lengths < SHORTEST,
            f"has more than {LONGEST} tiles": spelt.lengths > LONGEST,
        }
        reasons = np.select(list(faults.values()), range(1, len(faults) + 1))
        by_row = np.zeros(len(lexicon.table), np.int8)
        by_row[rows] = reasons
        by_row[rows[reasons == 0]] = 0  # One spelling that fits is enough.
        table = lexicon.table.select(["word", "hidden"]).filter(to_arrow(by_row > 0))
        left_out = table.append_column(
            "reason", pa.array(list(faults)).take(by_row[by_row > 0] - 1)
        )
        return cls(language, tiles, spelt.select(reasons == 0).in_order(), left_out)

    def plain_files(self) -> dict[str, bytes]:
        """Every file but the graph."""
        capitals = [self.language.upper_case(tile) for tile, _, _ in self.tiles]
        written = Language("", tuple(f"[{tile}]" if tile[1:] else tile for tile in capitals))
        left_out = pc.binary_join_element_wise(self.left_out["word"], self.left_out["reason"], "\t")
        return {
            LIST: to_lines(replace(self.words, language=written).text()).encode(),
            LEAVES: _NO_LEAVE_VALUES,
            LEFT_OUT: to_lines(left_out).encode(),
            **{
                engine.file: engine.distribution(self.language, self.tiles)
                for engine in ENGINES
                if not engine.objection(self.language, self.tiles)
            },
        }


def write(lexicon: Lexicon, folder: Path) -> None:
    game = Game.of(lexicon)
    if not len(game.words):
        raise BuildError(
            f"no word has {SHORTEST} to {LONGEST} tiles from the bag, so an engine could play "
            "nothing; add words, or take engine out of `outputs`"
        )
    graph = automaton.minimise(game.words, gaddag=True).astype("<u4").tobytes()
    (folder / "engine").mkdir(exist_ok=True)
    for name, data in {GRAPH: graph, **game.plain_files()}.items():
        (folder / name).write_bytes(data)


def check(build: Build, lexicon: Lexicon) -> None:
    game = Game.of(lexicon)

    def read_words(data: bytes) -> TiledWords:
        nodes = Graph(data).nodes
        graph_reading.check_gaddag(nodes, game.words)
        return graph_reading.spell_out(nodes, game.words)

    found, separator = build.parse(GRAPH, read_words), game.words.language.separator
    expect_same(build, GRAPH, found.text(separator), game.words.shortest_first().text(separator))
    for name, data in game.plain_files().items():
        if build.read(name) != data:
            raise build.damaged(name, "does not match the words and their bag")


def warnings(lexicon: Lexicon) -> Iterator[str]:
    game, language = Game.of(lexicon), lexicon.language
    if not language.bag:
        yield (
            f"the language {language.name} has no `bag`, so {lexicon.name} has one of "
            f"{bag.PROPOSED_SIZE} tiles proposed from its words; give the language its own"
        )
    for engine in ENGINES:
        if objection := engine.objection(language, game.tiles):
            yield f"{objection}, so {lexicon.name} has no {engine.file}"
    if caseless := [tile for tile, _, _ in game.tiles if language.upper_case(tile) == tile]:
        yield (
            "engines write a blank as a small letter, so they cannot tell it from a tile with no "
            f"capital: {' '.join(caseless)}"
        )
    if len(game.left_out):
        shown = game.left_out["word"].filter(pc.invert(game.left_out["hidden"]))[:3].to_pylist()
        examples = f", such as {', '.join(shown)}" if shown else ""
        yield (
            f"engines cannot play {len(game.left_out):,} of the words of {lexicon.name}{examples}; "
            f"{LEFT_OUT} says why each is left out"
        )


def _refuse_unusable(language: Language, tiles: tuple[BagTile, ...]) -> None:
    remedy = f"change the tiles or `bag` of {language.name}, or take engine out of `outputs`"
    objections = [engine.objection(language, tiles) for engine in ENGINES]
    if all(objections):
        raise BuildError(f"{'; '.join(filter(None, objections))}; {remedy}")
    by_capital: dict[str, str] = {}
    for tile, _, _ in tiles:
        if (other := by_capital.setdefault(language.upper_case(tile), tile)) != tile:
            raise BuildError(f"engines write {other} and {tile} as the same capital; {remedy}")
