"""Blossom: twelve words, two for each petal, with the highest total."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordkiln.columns import Flags, Numbers, strings
from wordkiln.errors import UsageError
from wordkiln.formats.blossom import MIN_LENGTH, PANGRAM_BONUS, PETAL_BONUS, base_points
from wordkiln.language import Language
from wordkiln.solver.assignment import assign
from wordkiln.solver.dictionary import Edition, from_one_edition
from wordkiln.solver.letters import expect_many
from wordkiln.solver.puzzle_index import Answers, Puzzle, PuzzleIndex
from wordkiln.solver.results import Blossom, BlossomHints, BlossomPetals, Petal, Play, PuzzleWord
from wordkiln.tiled import TiledWords

PETALS = 6
TURNS = 12


@from_one_edition
def blossom(
    edition: Edition,
    letters: str,
    center: str,
    *,
    played: Sequence[str] = (),
    refused: Sequence[str] = (),
    common: bool = False,
    hidden: bool = False,
) -> Blossom:
    """The best game, in playing order.

    It begins with the words already `played`, in their order, and leaves out those `refused`.
    """
    game = _Game.open(edition, letters, center, played, refused, common, hidden)
    plays = game.best_plays()
    return {
        "words": plays,
        "score": sum(play["score"] for play in plays),
        "center": game.puzzle.center,
        "petals": game.puzzle.petals,
    }


@from_one_edition
def blossom_petals(
    edition: Edition,
    letters: str,
    center: str,
    *,
    top: int = 5,
    played: Sequence[str] = (),
    refused: Sequence[str] = (),
    common: bool = False,
    hidden: bool = False,
) -> BlossomPetals:
    """The `top` words for each petal, of those neither played nor refused."""
    if top < 1:
        raise UsageError(f"cannot list the top {top} words; ask for 1 or more")
    game = _Game.open(edition, letters, center, played, refused, common, hidden)
    petals: list[Petal] = [
        {"petal": petal, "words": [_scored(game.answers, *entry) for entry in column.items()]}
        for petal, column in zip(game.puzzle.petals, game.leaders(top), strict=True)
    ]
    return {"petals": petals, "center": game.puzzle.center}


@from_one_edition
def blossom_hints(
    edition: Edition,
    letters: str,
    center: str,
    *,
    played: Sequence[str] = (),
    refused: Sequence[str] = (),
    common: bool = False,
    hidden: bool = False,
) -> BlossomHints:
    """Counts of the words still to be found, and the best total. No word is named."""
    game = _Game.open(edition, letters, center, played, refused, common, hidden)
    tiled = game.answers.tiled
    firsts = Counter(sorted(tiled.codes[tiled.offsets[:-1][game.is_open]].tolist()))
    return {
        "word_count": firsts.total(),
        "pangram_count": int(game.answers.is_pangram[game.is_open].sum()),
        "score": sum(play["score"] for play in game.best_plays()),
        "first_letters": {edition.language.tiles[code - 1]: n for code, n in firsts.items()},
    }


@dataclass(frozen=True)
class _Game:
    puzzle: Puzzle
    so_far: list[Play]
    answers: Answers
    is_open: Flags  # which answers are neither played nor refused

    @classmethod
    def open(
        cls,
        edition: Edition,
        letters: str,
        center: str,
        played: Sequence[str],
        refused: Sequence[str],
        common: bool,
        hidden: bool,
    ) -> "_Game":
        language = edition.language
        puzzle = Puzzle.read(letters, center, language)
        played = _read_words(played, "`played`", language)
        refused = _read_words(refused, "`refused`", language)
        if both := [word for word in played if word in refused]:
            raise UsageError(f"{both[0]} is both played and refused; leave it out of one list")
        so_far = _replay(played, puzzle, language) if played else []
        answers = edition.index(PuzzleIndex, common, hidden).answers(puzzle)
        spent = {*played, *refused}
        is_open = np.array([word not in spent for word in answers.words], np.bool_)
        return cls(puzzle, so_far, answers, is_open)

    def leaders(self, count: int) -> list[dict[int, int]]:
        """For each petal, the rows and scores of the best `count` open words that hold it."""
        can_take = (self.answers.petal_counts > 0) & self.is_open[:, None]
        scores = (_scores(self.answers) * can_take).T
        rows = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        return [
            {
                row: score
                for row, score in zip(best.tolist(), all_[best].tolist(), strict=True)
                if score
            }
            for best, all_ in zip(rows, scores, strict=True)
        ]

    def best_plays(self) -> list[Play]:
        turns = range(len(self.so_far), TURNS)
        places = Counter(turn % PETALS for turn in turns)
        # The other turns take at most eleven words, so a petal never needs its thirteenth best.
        leaders = self.leaders(TURNS)
        petal_of = assign(leaders, [places[petal] for petal in range(PETALS)])
        plays = list(self.so_far)
        for turn in turns:
            column = leaders[turn % PETALS]
            if rows := [row for row in column if petal_of.get(row) == turn % PETALS]:
                del petal_of[rows[0]]
                word = _scored(self.answers, rows[0], column[rows[0]])
                plays.append(_play(word, turn, self.puzzle, played=False))
        return plays


def _scores(answers: Answers) -> Numbers:
    """A row a word, a column a petal."""
    base = base_points(answers.tiled.lengths) + PANGRAM_BONUS * answers.is_pangram
    scores: Numbers = base[:, None] + PETAL_BONUS * answers.petal_counts
    return scores


def _scored(answers: Answers, row: int, score: int) -> PuzzleWord:
    return {"word": answers.words[row], "score": score, "pangram": bool(answers.is_pangram[row])}


def _play(word: PuzzleWord, turn: int, puzzle: Puzzle, *, played: bool) -> Play:
    return {**word, "petal": puzzle.petals[turn % PETALS], "turn": turn + 1, "played": played}


def _read_words(words: Sequence[str], what: str, language: Language) -> list[str]:
    expect_many(words, what)
    return ["".join(language.split(language.play(word.strip()))) for word in words]


def _replay(words: Sequence[str], puzzle: Puzzle, language: Language) -> list[Play]:
    """The game took these words, so they need fit only the puzzle, and not the dictionary."""
    if len(words) > TURNS:
        raise UsageError(f"{len(words)} words were played; a game has only {TURNS}")
    for word in words:
        tiles = language.split(word)
        if outside := [tile for tile in tiles if tile not in (puzzle.center, *puzzle.petals)]:
            problem = f"has {outside[0]}, which is not in the puzzle"
        elif len(tiles) < MIN_LENGTH:
            problem = f"has fewer than {MIN_LENGTH} letters"
        elif puzzle.center not in tiles:
            problem = f"lacks the centre, {puzzle.center}"
        elif words.count(word) > 1:
            problem = "is given twice"
        else:
            continue
        raise UsageError(f"the played word {word!r} {problem}; list only words that the game took")
    answers = Answers.of(list(words), TiledWords.split(strings(words), language), puzzle)
    return [
        _play(_scored(answers, turn, scores[turn % PETALS]), turn, puzzle, played=True)
        for turn, scores in enumerate(_scores(answers).tolist())
    ]
