"""Digests of the code that a job runs, so that an edit reruns just the jobs that use it."""

import hashlib
import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

PACKAGE_PARENT = Path(__file__).parent.parent.parent

# A pattern, since parsing every module would cost each run a tenth of a second.
_IMPORT = re.compile(
    r"^\s*(?:from (wordkiln[\w.]*) import (\([^)]*\)|.*)|import (wordkiln[\w.]*))", re.M
)


def digest(modules: Iterable[str]) -> str:
    """Of these modules, all of ours that they import, and the templates named after them."""
    found = set(modules)
    pending = list(found)
    while pending:
        new = _read(pending.pop())[1] - found
        found |= new
        pending += new
    return hashlib.sha256("".join(_read(name)[0] for name in sorted(found)).encode()).hexdigest()


@cache
def _read(module: str) -> tuple[str, frozenset[str]]:
    """A module's own digest and imports. Both are empty for a name that is no module."""
    stem = PACKAGE_PARENT.joinpath(*module.split("."))
    path = stem / "__init__.py" if stem.is_dir() else stem.with_suffix(".py")
    if not path.is_file():
        return "", frozenset()
    source, imports = path.read_bytes(), set()
    for parent, names, plain in _IMPORT.findall(source.decode()):
        imports |= {parent or plain, *(f"{parent}.{name}" for name in re.findall(r"\w+", names))}
    templates = [other.read_bytes() for other in sorted(path.parent.glob(f"{path.stem}.*.jinja"))]
    return hashlib.sha256(b"".join([source, *templates])).hexdigest(), frozenset(imports)
