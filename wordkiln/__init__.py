"""A compiler for word-game dictionaries.

The public Python interface is `wordkiln.solver` and `wordkiln.errors`. The rest may change.
"""

__version__ = "1.0.0"
