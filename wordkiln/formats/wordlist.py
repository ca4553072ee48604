"""Plain lists: played forms in code point order, UTF-8, one a line.

They repeat columns of the word table for readers without Parquet. `table.py` writes them.
"""

from wordkiln.formats.manifest import Build

WORDS = "words.txt"
HIDDEN = "hidden.txt"
COMMON = "common.txt"
DISPLAY = "display.txt"  # played form, tab, spelling to show; only where the two differ


def read(build: Build, name: str = WORDS) -> list[str]:
    return build.parse(name, lambda data: data.decode().split("\n")[:-1])
