"""A compiler for word-game dictionaries.

The public Python interface is what docs/solvers.md and docs/boards.md describe, and no more.
"""

__version__ = "1.0.0"
