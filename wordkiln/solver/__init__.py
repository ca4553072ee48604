"""Solvers for word games, which read a built dictionary and nothing else.

    d = solver.load("build/wordhunt")
    solver.hunt(d, "catd/wofo/irdg/noas")["words"][0]

Answers are plain dicts, as `--json` prints them; `wordkiln.solver.results` has their types. Every
solver takes `common=True`, to keep to everyday words, and `hidden=True`, to offer hidden ones too.
Those that list words take `sort="familiarity"`, to put the best known first.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from wordkiln.solver.dictionary import Dictionary, load
from wordkiln.solver.games.hunt import draw_path, hunt

# These games need numpy and pyarrow, which take longer to import than a whole board command runs.
_LAZY = {
    **dict.fromkeys(["anagrams", "bulk_anagrams"], "anagrams"),
    "bee": "bee",
    **dict.fromkeys(["blossom", "blossom_hints", "blossom_petals"], "blossom"),
    **dict.fromkeys(["countdown", "deal", "longest_word", "bulk_longest_words"], "countdown"),
    **dict.fromkeys(["set_conundrum", "solve_conundrum"], "countdown"),
}

if TYPE_CHECKING:
    from wordkiln.solver.games.anagrams import anagrams, bulk_anagrams
    from wordkiln.solver.games.bee import bee
    from wordkiln.solver.games.blossom import blossom, blossom_hints, blossom_petals
    from wordkiln.solver.games.countdown import (
        bulk_longest_words,
        countdown,
        deal,
        longest_word,
        set_conundrum,
        solve_conundrum,
    )
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.games.{_LAZY[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "Dictionary",
    "anagrams",
    "bee",
    "blossom",
    "blossom_hints",
    "blossom_petals",
    "bulk_anagrams",
    "bulk_longest_words",
    "countdown",
    "deal",
    "draw_path",
    "hunt",
    "load",
    "longest_word",
    "set_conundrum",
    "solve_conundrum",
]
