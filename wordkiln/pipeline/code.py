"""Digests of the code that a job runs, so that an edit reruns just the jobs that use it."""

import hashlib
import os
import re
import sqlite3
import sys
import zlib
from collections.abc import Iterable
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from wordkiln import template

PACKAGE_PARENT = Path(__file__).parent.parent.parent
SCRIPTS = template.ROOT / "workflow/scripts"

# Imports are found by a pattern, as parsing every module would add 0.1 s to each run.
_IMPORT = re.compile(r"^\s*(?:from ([\w.]+) import (\([^)]*\)|.*)|import ([\w.]+))", re.M)
_BUILT_IN = {"sqlite3": sqlite3.sqlite_version, "zipfile": zlib.ZLIB_RUNTIME_VERSION}


def digest(script: str, modules: Iterable[str] = ()) -> str:
    """A digest of a rule's script, these modules, and all the code that they import."""
    source = (SCRIPTS / f"{script}.py").read_bytes()
    parts = [_read(name)[0] for name in sorted(imported_by(source, modules))]
    return hashlib.sha256(source + "".join(parts).encode()).hexdigest()[:16]


def python_path() -> str:
    """The PYTHONPATH with which a job runs the code that was digested."""
    return os.pathsep.join(filter(None, [str(PACKAGE_PARENT), os.environ.get("PYTHONPATH")]))


def library_versions(outputs: Iterable[str]) -> dict[str, str]:
    """The versions that a dictionary's manifest records."""
    versions = {name: _version(name) for name in ("numpy", "pandas", "pyarrow")}
    versions |= {"zlib": _version("zipfile")} if "wheel" in outputs else {}
    return versions | ({"sqlite": _version("sqlite3")} if "sqlite" in outputs else {})


def imported_by(source: bytes, modules: Iterable[str] = ()) -> set[str]:
    found = {*modules, *_imports(source)}
    pending = list(found)
    while pending:
        new = _read(pending.pop())[1] - found
        found |= new
        pending += new
    return found


@cache
def _version(library: str) -> str:
    if library in sys.stdlib_module_names:
        return _BUILT_IN.get(library, "")
    try:
        return version(library)
    except PackageNotFoundError:
        return ""


def _imports(source: bytes) -> frozenset[str]:
    imports = set()
    for parent, names, plain in _IMPORT.findall(source.decode()):
        imports |= {parent or plain, *(f"{parent}.{name}" for name in re.findall(r"\w+", names))}
    packages = {name.rpartition(".")[0] for name in imports}
    return frozenset(imports | packages) - {""}


@cache
def _read(module: str) -> tuple[str, frozenset[str]]:
    """Return a module's digest and its imports. A library's digest is its version.

    The digest covers the files named after the module too, such as its templates.
    """
    if (package := module.partition(".")[0]) != "wordkiln":
        return _version(package), frozenset()
    stem = PACKAGE_PARENT.joinpath(*module.split("."))
    path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    if not path.is_file():
        return "", frozenset()
    namesakes = [other.read_bytes() for other in sorted(path.parent.glob(f"{path.stem}.*"))]
    return hashlib.sha256(b"".join(namesakes)).hexdigest(), _imports(path.read_bytes())
