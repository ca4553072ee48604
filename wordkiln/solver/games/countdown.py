"""Countdown's letters round and its conundrum, over the anagram index."""

import random
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated

import numpy as np
import pyarrow.compute as pc

from wordkiln.columns import among, contiguous, strings, to_arrow, to_numpy
from wordkiln.errors import UnsuitableError, UsageError
from wordkiln.formats import anagrams, table
from wordkiln.known_facts import WITHHELD_LABELS
from wordkiln.language import Language
from wordkiln.solver.arguments import list_of_texts, read_tiles
from wordkiln.solver.dictionary import Dictionary, Edition, Offer, from_one_edition
from wordkiln.solver.ordering import in_order
from wordkiln.solver.request import Option, WordsRequest
from wordkiln.solver.results import Countdown, CountdownWord
from wordkiln.solver.selection_index import LENGTHS, SIZE, SelectionIndex

VOWELS = Counter(a=15, e=21, i=13, o=13, u=5)
CONSONANTS = Counter(
    b=2, c=3, d=6, f=2, g=3, h=2, j=1, k=1, l=5, m=4, n=8, p=4, q=1, r=9, s=9, t=9, v=1, w=1, x=1,
    y=1, z=1,
)  # fmt: skip
VOWEL_COUNTS = (3, 4, 5)


@dataclass(frozen=True, kw_only=True)
class CountdownRequest(WordsRequest):
    letters: Annotated[
        str, Option("Nine letters. Without them, nine are dealt.", "[LETTERS]", positional=True)
    ] = ""
    vowels: Annotated[int | None, Option("Deal 3, 4 or 5 vowels.", "N")] = None
    seed: Annotated[int | None, Option("Deal the same letters every time.", "N")] = None
    conundrum: Annotated[bool, Option("Solve a conundrum or, with no letters, set one.")] = False

    def conflicts(self) -> Iterator[str]:
        if self.letters and (self.vowels, self.seed) != (None, None):
            yield "{vowels} and {seed} are for dealing; leave out them or the letters"
        if self.conundrum and self.vowels is not None:
            yield "a conundrum has the vowels of its solution; leave out {vowels}"

    def solve(self, dictionary: Dictionary) -> Countdown:
        if self.conundrum and not self.letters:
            return set_conundrum(dictionary, **self.options("seed"))
        letters = self.letters or deal(dictionary, vowels=self.vowels, seed=self.seed)
        solve = solve_conundrum if self.conundrum else countdown
        return solve(dictionary, letters, **self.options("sort"))


@from_one_edition
def countdown(
    edition: Edition,
    letters: str,
    *,
    sort: str = "score",
    common: bool = False,
    hidden: bool = False,
) -> Countdown:
    """Every word in a selection of nine letters, longest first."""
    return _solve(edition, letters, LENGTHS, sort, common, hidden)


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
    selections = list_of_texts(selections, "`selections`")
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
    if lacking := undealable_tiles(language):
        raise UsageError(
            f"Countdown's piles hold {' '.join(lacking)}, which {language.name} lacks; "
            "give nine letters of your own"
        )
    vowel_pile, consonant_pile = piles(language)
    vowels = vowels or chance.choice(VOWEL_COUNTS)
    tiles = chance.sample(vowel_pile, vowels) + chance.sample(consonant_pile, SIZE - vowels)
    chance.shuffle(tiles)
    return language.separator.join(tiles)


def piles(language: Language) -> tuple[list[str], list[str]]:
    """The programme's vowels and consonants, with one of each further tile of the language."""
    vowels, consonants = [*VOWELS.elements()], [*CONSONANTS.elements()]
    for tile in language.tiles:
        if tile not in VOWELS and tile not in CONSONANTS:
            (vowels if _is_vowel(tile, language) else consonants).append(tile)
    return vowels, consonants


def undealable_tiles(language: Language) -> list[str]:
    """The tiles of the piles that the language lacks."""
    return sorted({*VOWELS, *CONSONANTS} - language.codes.keys())


def _is_vowel(tile: str, language: Language) -> bool:
    if language.vowels:
        return tile in language.vowels
    return unicodedata.normalize("NFD", tile)[0] in VOWELS  # An older build names no vowels.


@from_one_edition
def solve_conundrum(
    edition: Edition,
    letters: str,
    *,
    sort: str = "score",
    common: bool = False,
    hidden: bool = False,
) -> Countdown:
    """The words that use all nine letters. A proper conundrum has one."""
    return _solve(edition, letters, [SIZE], sort, common, hidden)


@from_one_edition
def set_conundrum(
    edition: Edition, *, seed: int | None = None, common: bool = False, hidden: bool = False
) -> Countdown:
    """Scramble a word of nine letters that has no anagram and does not look like a plural.

    The solution is never a hidden word, even with `hidden`, nor one labelled as unfit for puzzles.
    """
    language, chance = edition.language, random.Random(seed)
    if not (candidates := edition.index(_conundrum_words, common)):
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
    return _answer(tiles, [_scored(edition, word, SIZE)], language)


def _conundrum_words(edition: Edition, common: bool) -> list[str]:
    index, offer = anagrams.read(edition.build), edition.index(Offer, common, False)
    groups, withheld = contiguous(index["words"]), _withheld_words(edition)
    # A hidden or rare anagram would be a second right answer, so it counts here.
    is_alone = to_numpy(pc.list_value_length(groups)) == 1
    rows = np.flatnonzero(is_alone & (to_numpy(index["length"]) == SIZE))
    return [
        word
        for word in offer.among(groups.take(to_arrow(rows)).flatten().to_pylist())
        if word not in withheld and not _may_be_plural(word) and _can_be_scrambled(word)
    ]


def _withheld_words(edition: Edition) -> set[str]:
    words = table.read(edition.build, ["word", "labels"])
    labels = contiguous(words["labels"])
    is_withheld = among(labels.flatten(), strings(WITHHELD_LABELS))
    rows = to_numpy(pc.list_parent_indices(labels))[is_withheld]
    return set(words["word"].take(to_arrow(rows)).to_pylist())


def _may_be_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith("ss")


def _can_be_scrambled(word: str) -> bool:
    """Nine copies of one tile have no other order."""
    return word != word[: len(word) // SIZE] * SIZE


def _read_selection(letters: str, language: Language) -> list[str]:
    tiles = read_tiles(letters, language)
    if len(tiles) != SIZE:
        raise UsageError(f"a Countdown selection has {SIZE} letters, not {len(tiles)}; give {SIZE}")
    return tiles


def _solve(
    edition: Edition, letters: str, lengths: Iterable[int], sort: str, common: bool, hidden: bool
) -> Countdown:
    language = edition.language
    tiles = _read_selection(letters, language)
    index = edition.index(SelectionIndex, common, hidden)
    words = [_scored(edition, word, n) for n in lengths for word in index.words_in(tiles, n)]
    return _answer(tiles, in_order(edition, words, sort), language)


def _scored(edition: Edition, word: str, length: int) -> CountdownWord:
    score = 2 * SIZE if length == SIZE else length
    return {"word": word, "display": edition.display(word), "score": score, "length": length}


def _answer(tiles: list[str], words: list[CountdownWord], language: Language) -> Countdown:
    score = max((word["score"] for word in words), default=0)
    return {"words": words, "score": score, "letters": language.separator.join(tiles)}
