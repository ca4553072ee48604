"""The table of games, which the commands, the API and the page all read.

A game is a module of this package, with its solver and its request. The table imports none of
them until asked, since most need numpy and `hunt` must start without it.
"""

from dataclasses import dataclass
from importlib import import_module

from wordkiln.solver.request import GameRequest


@dataclass(frozen=True)
class Game:
    name: str  # of its command, its API route and its tab
    title: str
    request: str  # the module and class, in this package
    output: str  # what a dictionary must be built with to answer it
    dictionary: str  # the default

    def request_type(self) -> type[GameRequest]:
        module, name = self.request.split(".")
        kind: type[GameRequest] = getattr(import_module(f"{__name__}.{module}"), name)
        return kind


GAMES = {
    game.name: game
    for game in [
        Game("blossom", "Blossom", "blossom.BlossomRequest", "blossom", "blossom-level3"),
        Game("bee", "Spelling Bee", "bee.BeeRequest", "blossom", "blossom-level2"),
        Game("hunt", "Word Hunt", "hunt.HuntRequest", "kwg", "wordhunt"),
        Game("countdown", "Countdown", "countdown.CountdownRequest", "anagrams", "countdown"),
        Game("anagram", "Anagrams", "anagrams.AnagramRequest", "primes", "wordhunt"),
        Game("board", "Random boards", "board.BoardRequest", "lexica", "lexica-en_US"),
    ]
}

# The dictionaries of Blossom's levels 1 to 3, and what each holds.
BLOSSOM_LEVELS = {
    "blossom-level1": "words that everyone knows",
    "blossom-level2": "a keen reader’s words too",
    "blossom-level3": "rare words too",
}
