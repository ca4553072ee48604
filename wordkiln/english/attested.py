"""Whether a spelling that the rules of grammar suggest has ever been seen as a word."""

import lzma
from functools import cache

from wordkiln import template

_WORD_LIST = template.ROOT / "raw/word-list/words.txt.xz"


def is_attested(spelling: str) -> bool:
    """Whether the large list for word games that comes with Wordkiln has it."""
    return spelling in _words()


@cache
def _words() -> frozenset[str]:
    return frozenset(lzma.decompress(_WORD_LIST.read_bytes()).decode().split())
