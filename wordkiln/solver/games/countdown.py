"""Countdown's letters round and its conundrum, over the anagram index."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import contiguous, to_arrow, to_numpy
from wordkiln.errors import UnsuitableError, UsageError
from wordkiln.formats import anagrams
from wordkiln.language import Language
from wordkiln.solver.dictionary import Edition, Offer, from_one_edition
from wordkiln.solver.letters import expect_many, read_tiles, write_tiles
from wordkiln.solver.results import Countdown, CountdownWord
from wordkiln.solver.selection_index import LENGTHS, SIZE, SelectionIndex

VOWELS = Counter(a=15, e=21, i=13, o=13, u=5)
CONSONANTS = Counter(
    b=2, c=3, d=6, f=2, g=3, h=2, j=1, k=1, l=5, m=4, n=8, p=4, q=1, r=9, s=9, t=9, v=1, w=1, x=1,
    y=1, z=1,
)  # fmt: skip
VOWEL_COUNTS = (3, 4, 5)


@from_one_edition
def countdown(
    edition: Edition, letters: str, *, common: bool = False, hidden: bool = False
) -> Countdown:
    """Every word in a selection of nine letters, longest first."""
    return _solve(edition, letters, LENGTHS, common, hidden)


@from_one_edition
def longest_word(
    edition: Edition, letters: str, *, common: bool = False, hidden: bool = False
) -> str:
    """One of the longest words in a selection, always the same one, or an empty string."""
    tiles = _read_selection(letters, edition.language)
    return edition.index(SelectionIndex, common, hidden).longest(tiles)


@from_one_edition
def bulk_longest_words(
    edition: Edition, selections: Sequence[str], *, common: bool = False, hidden: bool = False
) -> list[str]:
    """`longest_word` for each of many selections."""
    expect_many(selections, "`selections`")
    language, index = edition.language, edition.index(SelectionIndex, common, hidden)
    words, others = index.longest_of_many(selections)
    for number in others:
        try:
            tiles = _read_selection(selections[number], language)
        except UsageError as error:
            raise UsageError(f"selections[{number}]: {error}") from None
        words[number] = index.longest(tiles)
    return words


@from_one_edition
def deal(edition: Edition, *, vowels: int | None = None, seed: int | None = None) -> str:
    """Nine letters from the programme's two piles. Unless given, the vowels are 3, 4 or 5."""
    language, chance = edition.language, random.Random(seed)
    if vowels is not None and vowels not in VOWEL_COUNTS:
        raise UsageError(f"a selection cannot have {vowels} vowels; ask for 3, 4 or 5")
    if lacking := sorted({*VOWELS, *CONSONANTS} - language.codes.keys()):
        raise UsageError(
            f"Countdown's piles hold {' '.join(lacking)}, which {language.name} lacks; "
            "give nine letters of your own"
        )
    vowels = vowels or chance.choice(VOWEL_COUNTS)
    tiles = chance.sample([*VOWELS.elements()], vowels)
    tiles += chance.sample([*CONSONANTS.elements()], SIZE - vowels)
    chance.shuffle(tiles)
    return write_tiles(tiles, language)


@from_one_edition
def solve_conundrum(
    edition: Edition, letters: str, *, common: bool = False, hidden: bool = False
) -> Countdown:
    """The words that use all nine letters. A proper conundrum has one."""
    return _solve(edition, letters, [SIZE], common, hidden)


@from_one_edition
def set_conundrum(
    edition: Edition, *, seed: int | None = None, common: bool = False, hidden: bool = False
) -> Countdown:
    """Scrambled `letters` with one solution in the whole dictionary, which is no -s plural."""
    language, chance = edition.language, random.Random(seed)
    if not (candidates := edition.index(_conundrum_words, common, hidden)):
        raise UnsuitableError(
            f"the dictionary {edition.build.name} has no word of nine letters that makes a "
            "conundrum; choose another dictionary"
        )
    word = chance.choice(candidates)
    if language.first_stray(word) or len(tiles := language.split(word)) != SIZE:
        raise edition.build.damaged(anagrams.FILE, f"lists {word!r} as a word of nine tiles")
    solution = tiles.copy()
    while tiles == solution:
        chance.shuffle(tiles)
    return _answer(tiles, [_scored(word, SIZE)], language)


def _conundrum_words(edition: Edition, common: bool, hidden: bool) -> list[str]:
    table, offer = anagrams.read(edition.build), edition.index(Offer, common, hidden)
    groups = contiguous(table["words"])
    # A hidden or rare anagram would be a second right answer, so it counts here.
    is_alone = to_numpy(pc.list_value_length(groups)) == 1
    rows = np.flatnonzero(is_alone & (to_numpy(table["length"]) == SIZE))
    return [
        word
        for word in groups.take(to_arrow(rows)).flatten().to_pylist()
        if word in offer and not _may_be_plural(word) and _can_be_scrambled(word)
    ]


def _may_be_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


def _can_be_scrambled(word: str) -> bool:
    return word != word[: len(word) // SIZE] * SIZE


def _read_selection(letters: str, language: Language) -> list[str]:
    tiles = read_tiles(letters, language)
    if len(tiles) != SIZE:
        raise UsageError(f"a Countdown selection has {SIZE} letters, not {len(tiles)}; give {SIZE}")
    return tiles


def _solve(
    edition: Edition, letters: str, lengths: Iterable[int], common: bool, hidden: bool
) -> Countdown:
    language = edition.language
    tiles = _read_selection(letters, language)
    index = edition.index(SelectionIndex, common, hidden)
    words = [_scored(word, n) for n in lengths for word in index.words_in(tiles, n)]
    return _answer(tiles, words, language)


def _scored(word: str, length: int) -> CountdownWord:
    return {"word": word, "score": 2 * SIZE if length == SIZE else length, "length": length}


def _answer(tiles: list[str], words: list[CountdownWord], language: Language) -> Countdown:
    score = words[0]["score"] if words else 0
    return {"words": words, "score": score, "letters": write_tiles(tiles, language)}
