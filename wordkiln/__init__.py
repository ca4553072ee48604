"""A compiler for word-game dictionaries.

The public Python interface is what the pages in docs/ describe, and no more.
"""

__version__ = "1.2.0"
