"""The table of games, which the commands, the API and the page all read.

A game is a module of this package, with its solver and its request. The table imports none of
them until asked, since most need numpy and `hunt` must start without it.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Game:
    name: str  # of its command, its API route and its tab
    title: str
    module: str
    output: str  # what a dictionary must be built with to answer it
    dictionary: str  # the default


GAMES = {
    game.name: game
    for game in [
        Game("blossom", "Blossom", "blossom", output="blossom", dictionary="blossom-level3"),
        Game("hunt", "Word Hunt", "hunt", output="kwg", dictionary="wordhunt"),
        Game("countdown", "Countdown", "countdown", output="anagrams", dictionary="countdown"),
        Game("anagram", "Anagrams", "anagrams", output="primes", dictionary="wordhunt"),
        Game("bee", "Spelling Bee", "bee", output="blossom", dictionary="blossom-level2"),
        Game("board", "Random boards", "board", output="lexica", dictionary="lexica-en_US"),
    ]
}
