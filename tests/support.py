"""Ways to make a dictionary and run a command, for every test."""

import io
import json
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pyarrow as pa

from wordkiln import cli
from wordkiln.columns import grouped, strings
from wordkiln.config.languages import shipped
from wordkiln.config.source import Source
from wordkiln.formats import OUTPUTS, manifest, table
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.known_facts import FACTS
from wordkiln.sources import Reading
from wordkiln.tiled import TiledWords

CHECKOUT = Path(__file__).parent.parent
SOLVER_OUTPUTS = ("anagrams", "primes", "blossom", "kwg", "lexica")
WRITERS = OUTPUTS | {"lexica": "wordkiln.formats.lexica"}  # without tuning, which takes a second


def reading_of(name, settings, max_letters=None, **more):
    """A source's settings, taken as they are."""
    return Reading(name, Source.model_construct(**settings), max_letters, **more)


def make_lexicon(words, language="en", *, name="game", hidden=(), common=(), facts=None, **more):
    """A word table of played forms. `facts` is like {"grade": {"cat": 10}}."""
    language = shipped(language) if isinstance(language, str) else language
    words, hidden, common = sorted(set(words)), set(hidden), set(common)
    played, one_each = strings(words), np.arange(len(words) + 1)
    tiled = TiledWords.split(played, language)
    assert tiled.codes.all(), "a word has a character that is no tile"
    rows = table.assemble(
        played,
        tiled,
        spellings=grouped(played, one_each),
        sources=grouped(strings(["list"] * len(words)), one_each),
        common=np.array([word in common for word in words], bool),
        hidden=np.array([word in hidden for word in words], bool),
        facts={
            fact: pa.array([known.get(word) for word in words], table.TYPES.get(FACTS.get(fact)))
            for fact, known in (facts or {}).items()
        },
    )
    return Lexicon(name, language, rows, **more)


def make_build(folder, words, language="en", *, outputs=SOLVER_OUTPUTS, **more):
    """Write played forms straight to a built dictionary, with no recipe or ledger."""
    lexicon = make_lexicon(words, language, name=folder.name, **more)
    folder.mkdir(parents=True, exist_ok=True)
    table.write(lexicon.table, folder)
    (folder / NOTICE).write_text(lexicon.notice, "utf-8")
    for output in outputs:
        import_module(WRITERS[output]).write(lexicon, folder)
    counts = {flag: sum(lexicon.table[flag].to_pylist()) for flag in ("hidden", "common")}
    description = {
        "name": folder.name,
        "language": lexicon.language.to_dict(),
        "recipe": {
            "outputs": list(outputs),
            "seed": lexicon.seed,
            "export": lexicon.export,
            "package": lexicon.package_settings,
        },
        "plugin_outputs": [],
        "counts": {"words": len(lexicon.table), **counts},
    }
    manifest.write(folder, description)
    return folder


def reseal(folder):
    """Make the manifest agree with the files, as a faulty writer would have."""
    description = json.loads((folder / manifest.FILE).read_bytes())
    manifest.write(folder, {k: v for k, v in description.items() if k not in ("files", "digest")})


def wordkiln(*arguments):
    """Run a command in this process. Returns its `status`, `out` and `err`."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())
