"""Comparing the words read back from a file with those that it should hold."""

import pyarrow as pa

from wordkiln.columns import among, contiguous, to_arrow
from wordkiln.formats.manifest import Build


def expect_same(build: Build, name: str, found: pa.Array, expected: pa.Array) -> None:
    """Raise unless the two columns hold the same values, in any order."""
    found, expected = contiguous(found), contiguous(expected)
    if found.equals(expected):
        return
    if len(found) == len(expected) and among(expected, found).all():
        return
    problems = [
        f"{verb} {', '.join(odd[:3].to_pylist())}{' and more' if len(odd) > 3 else ''}"
        for verb, these, those in (("lacks", expected, found), ("wrongly has", found, expected))
        if len(odd := these.filter(to_arrow(~among(these, those))))
    ]
    raise build.damaged(name, " and ".join(problems) or "repeats a word")
