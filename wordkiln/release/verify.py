"""Checking a built dictionary: its hashes, and every format read back against the word table."""

from collections.abc import Callable
from functools import partial

from wordkiln.errors import BuildError
from wordkiln.formats import REPLACEABLE, ledger, modules, table
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build, BuildReplacedError
from wordkiln.release import publish
from wordkiln.threads import run_all


def verify(build: Build, lexicon: Lexicon | None = None, *, threads: int = 2) -> None:
    """Raise a `BuildError` that names every faulty file. A plugin's file is checked by its hash.

    Give `lexicon` if the word table has been read already.
    """
    _collect([partial(build.read, name) for name in build.manifest["files"]], threads)
    for path in build.strays():
        if not publish.is_dotted(path, build.folder) and build.is_current():
            raise BuildError(f"{path} is not in the manifest; {publish.MOVE_OUT}")
    lexicon = lexicon or Lexicon.read(build)
    table.check(build, lexicon.table)
    if len(lexicon.table) != build.manifest["counts"]["words"]:
        raise build.damaged(table.FILE, "does not have as many words as the manifest counts")
    formats = [*modules(_built_in_outputs(build)), ledger]
    _collect([partial(module.check, build, lexicon) for module in formats], threads)


def _built_in_outputs(build: Build) -> list[str]:
    # A build without this key was made before any of `REPLACEABLE` was built in.
    from_plugins = build.manifest.get("plugin_outputs", REPLACEABLE)
    return [name for name in build.manifest["recipe"]["outputs"] if name not in from_plugins]


def _collect(checks: list[Callable[[], object]], threads: int) -> None:
    def fault_of(check: Callable[[], object]) -> str | None:
        try:
            check()
        except BuildReplacedError:
            raise
        except BuildError as error:
            return str(error)
        return None

    faults = run_all([partial(fault_of, check) for check in checks], threads)
    if any(faults):
        raise BuildError("\n".join(filter(None, faults)))
