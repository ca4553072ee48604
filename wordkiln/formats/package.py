"""What the npm package and the wheel share: their data files, README and licence."""

import struct
import zlib
from collections.abc import Callable
from importlib.resources import files
from itertools import pairwise

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import Numbers, to_arrow, to_numpy
from wordkiln.formats.automaton import minimise_with_flags
from wordkiln.formats.comparison import expect_same
from wordkiln.formats.export import compact_json
from wordkiln.formats.graph_reading import spell_out_with_flags
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.readers import storage
from wordkiln.readers.alphabet import Alphabet
from wordkiln.readers.graph import COMMON, HIDDEN
from wordkiln.readers.storage import Data, DataError

LICENCE = "LICENSE"
PIECE_BYTES = 60_000  # of definitions in one file, which is under 30 kB when gzipped


def data_files(lexicon: Lexicon) -> dict[str, bytes]:
    """Map the path of each data file to its bytes. `words.bin` comes first."""
    return lexicon.once(_data_files, lambda: _data_files(lexicon))


def terms(lexicon: Lexicon) -> dict[str, bytes]:
    licence = files(__package__).joinpath("package.licence.txt").read_bytes()
    return {LICENCE: licence, NOTICE: lexicon.notice.encode()}


def reader_source(name: str) -> str:
    return files("wordkiln.readers").joinpath(name).read_text("utf-8")


def summary(lexicon: Lexicon) -> str:
    return f"A word-game dictionary of {len(lexicon.table):,} words ({lexicon.language.name})"


def readme(lexicon: Lexicon, title: str, usage: str) -> str:
    """`usage` is example code, in which $word and $pattern are filled in from the dictionary."""
    table, tiles = lexicon.table, lexicon.language.tiles
    samples = table.select(["word", "length", "common"]).filter(pc.invert(table["hidden"]))
    if len(common := samples.filter(samples["common"])):
        samples = common
    distance = np.abs(to_numpy(samples["length"]) - 5)
    word = samples["word"][int(distance.argmin())].as_py() if len(samples) else tiles[0]
    first, *rest = lexicon.language.split(word)
    code = usage.replace("$word", compact_json(word)).replace(
        "$pattern", compact_json(first + "." * len(rest))
    )
    return (
        f"# {title}\n\n{summary(lexicon)}, compiled by Wordkiln. It has no dependencies.\n\n"
        f"{code}\n"
        "Text may be typed in any case, and is folded as the language folds it. Lists are longest\n"
        "first. A hidden word, such as an offensive one, is valid but never listed.\n\n"
        f"The words come from the sources in {NOTICE}, which should go with any app that ships\n"
        f"them. The code is under the MIT licence, in {LICENCE}.\n"
    )


def check_data(
    build: Build, lexicon: Lexicon, place: str, read: Callable[[str], bytes]
) -> list[str]:
    """Read a package's data as its reader does, and return the paths of the files read.

    `place` is the package's path in the build.
    """
    try:
        data = Data(read)
        names = [storage.WORDS_FILE, *map(storage.DEFINITIONS_FILE.format, range(len(data.starts)))]
        # The two packages hold the same data, which needs checking only once.
        lexicon.once(tuple(map(read, names)), lambda: _compare(lexicon, build, place, data))
    except DataError as error:
        raise build.damaged(place, f"is malformed: {error.name} {error.problem}") from None
    except (ValueError, KeyError, TypeError) as error:
        raise build.damaged(place, f"is malformed: {error}") from None
    return names


def _data_files(lexicon: Lexicon) -> dict[str, bytes]:
    order = lexicon.words.order()
    nodes, flags = minimise_with_flags(lexicon.words.take(order), _flags(lexicon)[order])
    pieces, index = {}, []
    for number, rows in enumerate(_cut(_definitions(lexicon, order))):
        words = rows["word"].to_pylist()
        content = compact_json(
            dict(zip(words, rows["definition"].to_pylist(), strict=True))
        ).encode()
        pieces[storage.DEFINITIONS_FILE.format(number)] = content
        index.append({"start": _codes(lexicon, words[0]), "checksum": zlib.adler32(content)})
    about = {
        "format_version": storage.FORMAT_VERSION,
        "name": lexicon.name,
        "size": len(lexicon.table),
        "language": _alphabet(lexicon.language),
        "definitions": index,
    }
    planes = nodes.astype("<u4").view(np.uint8).reshape(-1, 4).T
    content = b"".join([compact_json(about).encode(), b"\n", planes.tobytes(), flags.tobytes()])
    return {storage.WORDS_FILE: struct.pack("<I", zlib.adler32(content)) + content, **pieces}


def _compare(lexicon: Lexicon, build: Build, place: str, data: Data) -> None:
    order = lexicon.words.order()
    by_length = order[np.argsort(lexicon.words.lengths[order], kind="stable")]
    words, flags = spell_out_with_flags(data.graph, lexicon.words)
    expect_same(build, place, words.text(), lexicon.table["word"].take(to_arrow(by_length)))
    if not np.array_equal(flags, _flags(lexicon)[by_length]):
        raise ValueError("it marks the wrong words as common or hidden")
    heading = (data.name, data.size, _alphabet(data.alphabet))
    if heading != (lexicon.name, len(lexicon.table), _alphabet(lexicon.language)):
        raise ValueError("it has a wrong name, size or language")
    pieces = [data.definitions(number) for number in range(len(data.starts))]
    found = {
        "word": [word for piece in pieces for word in piece],
        "definition": [text for piece in pieces for text in piece.values()],
    }
    expected = _definitions(lexicon, order)
    if not pa.table(found, expected.schema).equals(expected):
        raise ValueError("its definitions are not those of the word table")
    if data.starts != [_codes(lexicon, next(iter(piece), "")) for piece in pieces]:
        raise ValueError("its index of definitions is wrong")


def _alphabet(language: Alphabet) -> dict[str, object]:
    return {
        key: getattr(language, key) for key in ("name", "tiles", "lower", "folds", "strip_accents")
    }


def _codes(lexicon: Lexicon, word: str) -> list[int]:
    return [lexicon.language.codes[tile] for tile in lexicon.language.split(word)]


def _flags(lexicon: Lexicon) -> Numbers:
    common, hidden = (to_numpy(lexicon.table[flag]) for flag in ("common", "hidden"))
    return np.asarray(common * COMMON + hidden * HIDDEN)


def _definitions(lexicon: Lexicon, order: Numbers) -> pa.Table:
    """Select the words that have a definition to export, with their rows in `order`."""
    is_exported = lexicon.export is None or "definition" in lexicon.export
    rows = order[to_numpy(pc.is_valid(lexicon.table["definition"]))[order] & is_exported]
    return lexicon.table.select(["word", "definition"]).take(to_arrow(rows))


def _cut(definitions: pa.Table) -> list[pa.Table]:
    """Cut the table into pieces, each of about `PIECE_BYTES` as JSON."""
    sizes = sum(to_numpy(pc.binary_length(column)) for column in definitions.columns)
    pieces = np.cumsum(sizes + len('"":"",')) // PIECE_BYTES
    starts = np.flatnonzero(np.diff(pieces, prepend=-1)).tolist()
    return [definitions[start:stop] for start, stop in pairwise([*starts, len(definitions)])]
