"""Imports run one way, from the fronts down to the shared vocabulary."""

import ast

from tests.support import CHECKOUT

LAYERS = [
    "formats",
    "config net",
    "merriam_webster",
    "sources english",
    "facts",
    "curate add_language solver boards definitions",
    "lexica",
    "release",
    "pipeline triage puzzles",
    "web",
    "cli",
    "__main__",
]


def height(part):
    return next((n for n, layer in enumerate(LAYERS, start=1) if part in layer.split()), 0)


def imported_parts(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            assert not getattr(node, "level", 0), f"{path}: code digests need absolute imports"
            names = (prefix + alias.name for alias in node.names)
            yield from (name.split(".")[1] for name in names if name.startswith("wordkiln."))


def test_no_module_imports_from_a_layer_above():
    package, upward = CHECKOUT / "wordkiln", []
    for path in package.rglob("*.py"):
        own = path.relative_to(package).with_suffix("").parts[0]
        assert height(own) or own == "readers" or path.parent == package, f"give {own} a layer"
        upward += [(path, part) for part in imported_parts(path) if height(part) > height(own)]
    assert upward == []
