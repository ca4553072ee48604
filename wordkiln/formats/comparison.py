"""Checking what a format holds against what it should."""

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import contiguous
from wordkiln.formats.manifest import Build


def expect_same(build: Build, name: str, found: pa.Array, expected: pa.Array) -> None:
    """Raise unless the two columns hold the same values, in any order."""
    found, expected = contiguous(found), contiguous(expected)
    if found.equals(expected):
        return
    if len(found) == len(expected) and _all_in(expected, found):
        return
    problems = [
        f"{verb} {', '.join(odd[:3].to_pylist())}{' and more' if len(odd) > 3 else ''}"
        for verb, these, those in (("lacks", expected, found), ("wrongly has", found, expected))
        if len(odd := these.filter(pc.invert(pc.is_in(these, those))))
    ]
    raise build.damaged(name, " and ".join(problems) or "repeats a word")


def _all_in(these: pa.Array, those: pa.Array) -> bool:
    return bool(pc.all(pc.is_in(these, those)).as_py())
