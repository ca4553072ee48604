"""Writing the tuned distribution, and tuning again only when its words have changed.

Tuning takes about a second and loads numba. It leaves out the words that only an `allow` list
brings, so that a build after one added word finds its result in the cache.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.files import write_json, write_text
from wordkiln.formats.lexicon import Lexicon
from wordkiln.language import Language
from wordkiln.tiled import TiledWords

Files = dict[str, str]  # each file's text, by its name in the dictionary's folder


def write(lexicon: Lexicon, folder: Path) -> None:
    words = _words_to_tune_on(lexicon)
    entry = lexicon.cache and lexicon.cache / f"tuned-{_key(words, lexicon.seed)}.json"
    files = _recall(entry) if entry else None
    if files is None:
        from wordkiln.boards import tuning

        files = tuning.tuned_files(words, seed=lexicon.seed)
        if entry:
            with suppress(OSError):  # A cache that cannot be written costs only time.
                write_json(entry, {"files": files, "checksum": _checksum(entry, files)})
    for name, text in files.items():
        write_text(folder / name, text)


def _words_to_tune_on(lexicon: Lexicon) -> TiledWords:
    """Leave out the words from `allow` lists, unless they are the majority or bring a letter."""
    everything = _offered(lexicon.table, lexicon.language)
    included = _offered(lexicon.included(), lexicon.language)
    has_every_letter = np.array_equal(included.tile_counts() > 0, everything.tile_counts() > 0)
    return included if has_every_letter and 2 * len(included) >= len(everything) else everything


def _offered(rows: pa.Table, language: Language) -> TiledWords:
    return TiledWords.split(rows["word"].filter(pc.invert(rows["hidden"])), language)


def _key(words: TiledWords, seed: int) -> str:
    digest = hashlib.sha256(json.dumps([words.language.to_dict(), seed, len(words)]).encode())
    digest.update(words.offsets.tobytes())
    digest.update(words.codes.tobytes())
    return digest.hexdigest()


def _recall(entry: Path) -> Files | None:
    """Read a cache entry, or return `None` if it is missing or damaged."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        stored = json.loads(entry.read_bytes())
        files: Files = stored["files"]
        if stored["checksum"] == _checksum(entry, files):
            return files
    return None


def _checksum(entry: Path, files: Files) -> str:
    return hashlib.sha256(json.dumps([entry.name, files]).encode()).hexdigest()
