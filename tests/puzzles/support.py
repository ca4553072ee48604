"""A made-up language with enough words for every game."""

from datetime import date
from functools import cache
from random import Random

from tests.support import make_build
from wordkiln import puzzles, solver
from wordkiln.language import Language

TILES = ("a", "ch", "e", "i", "l", "m", "n", "ñ", "o", "r", "s", "t", "u")
LANGUAGE = Language("xx", TILES)
PAST, FUTURE = date(2001, 1, 1), date(2201, 1, 1)
OUTPUTS = ("anagrams", "blossom", "kwg")


@cache
def frequencies():
    random = Random(1)
    lengths = [3] * 400 + [4] * 700 + [5] * 500 + [7] * 300 + [8] * 300 + [9] * 300
    return {"".join(random.choices(TILES, k=n)): round(random.uniform(1, 6), 1) for n in lengths}


def every(nth):
    return sorted(frequencies())[nth // 2 :: nth]


INFLECTED, OWN_WORDS_WITH_LEMMAS = set(every(7)), set(every(11)) - set(every(7))
SENSITIVE, HIDDEN, VULGAR = set(every(13)), set(every(31)), set(every(211))


def build(folder, *, add=(), drop=(), hide=(), sensitive=(), outputs=OUTPUTS):
    words = {*frequencies(), *add} - set(drop)
    labels = {word: ["sensitive"] for word in {*SENSITIVE, *sensitive}}
    facts = {
        "frequency": dict.fromkeys(add, 4.0) | frequencies(),
        "inflected": dict.fromkeys(INFLECTED, True),
        "lemmas": {word: ["ala"] for word in INFLECTED | OWN_WORDS_WITH_LEMMAS},
        "labels": labels | {word: ["slang", "vulgar"] for word in VULGAR},
    }
    make_build(
        folder,
        words,
        LANGUAGE,
        hidden={*HIDDEN, *hide},
        facts=facts,
        outputs=outputs,
        notice="By us.",
    )
    return solver.load(folder)


def calendar(dictionary, game, days=20, start=FUTURE, **more):
    return puzzles.set_calendar(dictionary, game, start=start, days=days, **more)
