"""Ways to make a dictionary and run a command, for every test."""

import io
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import numpy as np

from wordkiln import cli
from wordkiln.columns import grouped, strings
from wordkiln.config.languages import shipped
from wordkiln.formats import OUTPUTS, manifest, table
from wordkiln.tiled import TiledWords

CHECKOUT = Path(__file__).parent.parent


def make_build(folder, words, language="en", *, hidden=(), common=(), outputs=tuple(OUTPUTS)):
    """Write played forms straight to a built dictionary, with no recipe, ledger or tuning."""
    language = shipped(language) if isinstance(language, str) else language
    words, hidden, common = sorted(set(words)), set(hidden), set(common)
    played, one_each = strings(words), np.arange(len(words) + 1)
    tiled = TiledWords.split(played, language)
    assert tiled.codes.all(), "a word has a character that is no tile"
    folder.mkdir(parents=True, exist_ok=True)
    rows = table.assemble(
        played,
        tiled,
        spellings=grouped(played, one_each),
        sources=grouped(strings(["list"] * len(words)), one_each),
        common=np.array([word in common for word in words], bool),
        hidden=np.array([word in hidden for word in words], bool),
    )
    table.write(rows, folder)
    for output in outputs:
        import_module(OUTPUTS[output]).write(tiled, folder)
    description = {
        "name": folder.name,
        "language": language.to_dict(),
        "recipe": {"outputs": list(outputs)},
        "counts": {"words": len(words), "hidden": len(hidden), "common": len(common)},
    }
    manifest.write(folder, description)
    return folder


def wordkiln(*arguments):
    """Run a command in this process. Returns its `status`, `out` and `err`."""
    out, err, status = io.StringIO(), io.StringIO(), 0
    with redirect_stdout(out), redirect_stderr(err):
        try:
            cli.main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code or 0
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())
