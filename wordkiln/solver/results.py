"""The types of the solvers' answers. Each is a plain dict that `json.dumps` takes as it is."""

from typing import TypedDict


class Word(TypedDict):
    word: str  # as it is played
    display: str  # as it is shown: café for cafe
    score: int


class RackWord(Word):
    length: int  # in tiles
    blanks: list[str]  # the tiles that blanks stand for
    left: str  # what remains of the rack, written as a rack


class Anagrams(TypedDict):
    words: list[RackWord]
    score: int  # of the best word
    rack: str
    lacking: list[str]  # the pattern's tiles that the rack lacks, if blanks cannot make them up


class CountdownWord(Word):
    length: int


class Countdown(TypedDict):
    words: list[CountdownWord]
    score: int  # of the best word
    letters: str


class BoardWord(Word):
    path: list[list[int]]  # [row, column] pairs, from 0


class Hunt(TypedDict):
    words: list[BoardWord]
    score: int  # of all the words
    board: list[list[str]]  # rows of faces; a hole is "."
    scoring: str


class PuzzleWord(Word):
    pangram: bool


class Play(PuzzleWord):
    petal: str
    turn: int  # from 1
    played: bool
    bonus: bool  # whether it holds its petal


class Blossom(TypedDict):
    words: list[Play]
    score: int  # of the whole game, with the words already played
    center: str
    petals: list[str]
    notes: list[str]  # on played and refused words that may be slips


class Petal(TypedDict):
    petal: str
    words: list[PuzzleWord]


class BlossomPetals(TypedDict):
    petals: list[Petal]
    center: str
    notes: list[str]


class BlossomHints(TypedDict):
    word_count: int
    pangram_count: int
    score: int  # of the best game
    first_letters: dict[str, int]  # how many words begin with each tile
    notes: list[str]


class Bee(TypedDict):
    words: list[PuzzleWord]
    score: int  # of all the words
    genius: int
    center: str
    petals: list[str]
