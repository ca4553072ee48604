"""Checking a built dictionary: its hashes, and every format read back against the word table."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module

from wordkiln.errors import BuildError
from wordkiln.formats import OUTPUTS, ledger, table
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build, BuildReplacedError


def verify(build: Build, *, threads: int = 2) -> None:
    """Raise a `BuildError` that names every faulty file."""
    files = build.manifest["files"]
    _collect([partial(build.read, name) for name in files], threads)
    build.refuse_strays()
    words = Lexicon.read(build)
    table.check(build, words.table)
    if len(words.table) != build.manifest["counts"]["words"]:
        raise build.damaged(table.FILE, "does not have as many words as the manifest counts")
    modules = [import_module(OUTPUTS[output]) for output in build.manifest["recipe"]["outputs"]]
    _collect([partial(module.check, build, words) for module in (*modules, ledger)], threads)


def _collect(checks: list[Callable[[], object]], threads: int) -> None:
    def fault_of(check: Callable[[], object]) -> str | None:
        try:
            check()
        except BuildReplacedError:
            raise
        except BuildError as error:
            return str(error)
        return None

    with ThreadPoolExecutor(threads) as pool:
        if faults := list(filter(None, pool.map(fault_of, checks))):
            raise BuildError("\n".join(faults))
