"""Seeded dictionaries in awkward languages, for testing solvers against brute force."""

import random
from types import SimpleNamespace

from tests.support import make_build
from wordkiln import solver
from wordkiln.language import Language

DIGRAPHS = Language(
    "digraphs",
    ("a", "c", "ch", "e", "h", "l", "ll", "n", "ñ", "o"),
    {"a": 1, "c": 3, "ch": 5, "e": 1, "h": 4, "l": 1, "ll": 8, "n": 1, "ñ": 8, "o": 1},
)
# Its tiles are in falling code point order, and nine of its primes overflow 64 bits.
WIDE = Language("wide", tuple(chr(0x4E00 + 200 - i) for i in range(200)))
SMALL = Language("small", tuple("aeinqrstu"), dict(zip("aeinqrstu", range(1, 10), strict=True)))
LANGUAGES = [SMALL, DIGRAPHS, WIDE]


def load(folder, words, *arguments, **options):
    words = words.split() if isinstance(words, str) else words
    return solver.load(make_build(folder, words, *arguments, **options))


def random_dictionary(folder, language, outputs, lengths=range(1, 10), size=1500):
    """Words of nine favoured tiles, and one word of each other tile to make the favoured rare."""
    chance = random.Random(language.name)
    pool = list(language.tiles[-10:])
    words = {"".join(chance.choices(pool, k=chance.choice(lengths))) for _ in range(size)}
    if outputs != ["blossom"]:
        words |= {t * n for t in language.tiles[:-10] for n in (9, 200, 201, 202, 203)}
    words = sorted(words)
    hidden, common = set(chance.sample(words, 150)), set(chance.sample(words, len(words) // 2))
    return SimpleNamespace(
        d=load(folder, words, language, hidden=hidden, common=common, outputs=outputs),
        language=language,
        chance=chance,
        pool=pool,
        tiles={word: language.split(word) for word in words},
        hidden=hidden,
        common=common,
    )


def offers(made, rounds):
    """Yield solver options, going round all four kinds, with the words that they allow."""
    for number in range(rounds):
        common, hidden = bool(number & 1), bool(number & 2)
        allowed = {
            word: tiles
            for word, tiles in made.tiles.items()
            if (hidden or word not in made.hidden) and (not common or word in made.common)
        }
        yield {"common": common, "hidden": hidden}, allowed


def words_of(answer):
    return [word["word"] for word in answer["words"]]


def published(shared, name):
    return (shared / "upstream" / name).read_text().lower().split()
