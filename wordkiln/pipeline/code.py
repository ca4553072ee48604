"""Digests of the code that a job runs, so that an edit reruns just the jobs that use it."""

import hashlib
import os
import re
import sqlite3
import zlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import version
from pathlib import Path

from wordkiln import template

PACKAGE_PARENT = Path(__file__).parent.parent.parent
SCRIPTS = template.ROOT / "workflow/scripts"

# A pattern, since parsing every module would cost each run a tenth of a second.
_IMPORT = re.compile(
    r"^\s*(?:from (wordkiln[\w.]*) import (\([^)]*\)|.*)|import (wordkiln[\w.]*))", re.M
)


def digest(script: str, modules: Iterable[str] = ()) -> str:
    """Of a rule's script, these modules, all of ours that they import, and the libraries."""
    source = (SCRIPTS / f"{script}.py").read_bytes()
    parts = [_read(name)[0] for name in sorted(imported_by(source, modules))]
    libraries = repr(library_versions(["sqlite", "wheel"]))
    return hashlib.sha256(source + "".join([*parts, libraries]).encode()).hexdigest()[:16]


def python_path() -> str:
    """The PYTHONPATH with which a job runs the code that was digested."""
    return os.pathsep.join(filter(None, [str(PACKAGE_PARENT), os.environ.get("PYTHONPATH")]))


def library_versions(outputs: Iterable[str]) -> dict[str, str]:
    """Of the libraries that a dictionary's bytes depend on."""
    versions = {name: _version(name) for name in ("numpy", "pandas", "pyarrow")}
    versions |= {"zlib": zlib.ZLIB_RUNTIME_VERSION} if "wheel" in outputs else {}
    return versions | ({"sqlite": sqlite3.sqlite_version} if "sqlite" in outputs else {})


def imported_by(source: bytes, modules: Iterable[str] = ()) -> set[str]:
    found = {*modules, *_imports(source)}
    pending = list(found)
    while pending:
        new = _read(pending.pop())[1] - found
        found |= new
        pending += new
    return found


_version = cache(version)


def _imports(source: bytes) -> frozenset[str]:
    imports = set()
    for parent, names, plain in _IMPORT.findall(source.decode()):
        imports |= {parent or plain, *(f"{parent}.{name}" for name in re.findall(r"\w+", names))}
    packages = {name.rpartition(".")[0] for name in imports}
    return frozenset(imports | packages) - {""}


@cache
def _read(module: str) -> tuple[str, frozenset[str]]:
    """A module's digest, with the templates and other files named after it, and its imports.

    Both are empty for a name that is no module.
    """
    stem = PACKAGE_PARENT.joinpath(*module.split("."))
    path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    if not path.is_file():
        return "", frozenset()
    source = path.read_bytes()
    namesakes = [other.read_bytes() for other in sorted(path.parent.glob(f"{path.stem}.*"))]
    return hashlib.sha256(b"".join(namesakes)).hexdigest(), _imports(source)
