"""Blossom: twelve words, two for each petal, with the highest total."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

import numpy as np

from wordkiln.columns import Numbers, strings
from wordkiln.errors import UsageError
from wordkiln.formats.blossom import MIN_LENGTH, PANGRAM_BONUS, PETAL_BONUS, base_points
from wordkiln.language import Language
from wordkiln.solver.arguments import expect_whole_numbers, list_of_texts
from wordkiln.solver.assignment import assign
from wordkiln.solver.dictionary import Dictionary, Edition, from_one_edition
from wordkiln.solver.games import BLOSSOM_LEVELS
from wordkiln.solver.ordering import in_order
from wordkiln.solver.puzzle_index import Answers, Puzzle, PuzzleIndex
from wordkiln.solver.request import Answer, Option, PuzzleCenter, PuzzleLetters, Words, WordsRequest
from wordkiln.solver.results import Blossom, BlossomHints, BlossomPetals, Petal, Play
from wordkiln.tiled import TiledWords

PETALS = 6
TURNS = 12


@dataclass(frozen=True, kw_only=True)
class BlossomRequest(WordsRequest):
    letters: PuzzleLetters
    center: PuzzleCenter
    level: Annotated[
        int | None, Option("Use the dictionary of level 1, 2 or 3.", "N", least=1, most=3)
    ] = None
    played: Annotated[Words, Option("Words played so far, in their order.", "WORDS")] = ()
    refused: Annotated[Words, Option("Words that the game refused.", "WORDS")] = ()
    top: Annotated[int | None, Option("List N words for each petal.", "N", least=1)] = None
    hints: Annotated[bool, Option("Give counts, and no words.")] = False

    def conflicts(self) -> Iterator[str]:
        if self.level and self.dictionary is not None:
            yield "{level} and {dictionary} each choose the words; give only one"
        if self.hints and self.top:
            yield "{top} names words, which {hints} must not; give only one"
        if self.sort != "score" and not self.top:
            yield "{sort} orders the words of each petal, and a game has its own order; add {top}"

    def chosen_dictionary(self) -> str | None:
        return list(BLOSSOM_LEVELS)[self.level - 1] if self.level else self.dictionary

    def solve(self, dictionary: Dictionary) -> Answer:
        game = self.options("letters", "center", "played", "refused")
        if self.top:
            return blossom_petals(dictionary, top=self.top, sort=self.sort, **game)
        return blossom_hints(dictionary, **game) if self.hints else blossom(dictionary, **game)

    def word_lists(self, answer: Answer) -> list[list[dict[str, Any]]]:
        if self.top:
            return [petal["words"] for petal in answer["petals"]]
        return [] if self.hints else [answer["words"]]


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
    game = _Game(edition, letters, center, played, refused, common, hidden)
    plays = game.best_plays()
    return {
        "words": plays,
        "score": sum(play["score"] for play in plays),
        "center": game.puzzle.center,
        "petals": game.puzzle.petals,
        "notes": game.notes,
    }


@from_one_edition
def blossom_petals(
    edition: Edition,
    letters: str,
    center: str,
    *,
    top: int = 5,
    sort: str = "score",
    played: Sequence[str] = (),
    refused: Sequence[str] = (),
    common: bool = False,
    hidden: bool = False,
) -> BlossomPetals:
    """The `top` words for each petal, of those neither played nor refused."""
    expect_whole_numbers(top=top)
    if top < 1:
        raise UsageError(f"cannot list the top {top} words; ask for 1 or more")
    game = _Game(edition, letters, center, played, refused, common, hidden)
    count = top if sort == "score" else len(game.answers.words)
    petals: list[Petal] = []
    for petal, scores in zip(game.puzzle.petals, game.leaders(count), strict=True):
        words = [game.answers.scored(edition, row, score) for row, score in scores.items()]
        petals.append({"petal": petal, "words": in_order(edition, words, sort)[:top]})
    return {"petals": petals, "center": game.puzzle.center, "notes": game.notes}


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
    game = _Game(edition, letters, center, played, refused, common, hidden)
    tiled = game.answers.tiled
    firsts = Counter(sorted(tiled.codes[tiled.offsets[:-1][game.is_open]].tolist()))
    return {
        "word_count": firsts.total(),
        "pangram_count": int(game.answers.is_pangram[game.is_open].sum()),
        "score": sum(play["score"] for play in game.best_plays()),
        "first_letters": {edition.language.tiles[code - 1]: n for code, n in firsts.items()},
        "notes": game.notes,
    }


class _Game:
    """A puzzle, and the turns that have been taken so far."""

    def __init__(
        self,
        edition: Edition,
        letters: str,
        center: str,
        played: Sequence[str],
        refused: Sequence[str],
        common: bool,
        hidden: bool,
    ) -> None:
        self.edition, language = edition, edition.language
        self.puzzle = Puzzle.read(letters, center, language)
        played = _read_words(played, "`played`", language)
        refused = _read_words(refused, "`refused`", language)
        if both := [word for word in played if word in refused]:
            raise UsageError(f"{both[0]} is both played and refused; leave it out of one list")
        self.so_far = self._replay(played) if played else []
        self.answers = edition.index(PuzzleIndex, common, hidden).answers(self.puzzle)
        spent = {*played, *refused}
        self.is_open = np.array([word not in spent for word in self.answers.words], np.bool_)
        self.notes = list(self._notes(played, refused))

    def leaders(self, count: int, *, with_bonus: bool = True) -> list[dict[int, int]]:
        """For each petal, map the rows of its `count` best unplayed words to their scores.

        `with_bonus` keeps to the words that hold the petal.
        """
        can_take = ((self.answers.petal_counts > 0) | (not with_bonus)) & self.is_open[:, None]
        scores = (_scores(self.answers) * can_take).T
        rows = np.argsort(-scores, axis=1, kind="stable")[:, :count]
        best = zip(rows.tolist(), np.take_along_axis(scores, rows, 1).tolist(), strict=True)
        return [{row: score for row, score in zip(*each, strict=True) if score} for each in best]

    def best_plays(self) -> list[Play]:
        """The highest-scoring game. A long word may be worth playing without its petal."""
        # A turn cannot be skipped, so with too few words the game ends early.
        turns = range(len(self.so_far), TURNS)[: np.count_nonzero(self.is_open)]
        places = [sum(turn % PETALS == petal for turn in turns) for petal in range(PETALS)]
        # The other turns take at most eleven words, so a petal never needs its thirteenth best.
        leaders = self.leaders(TURNS, with_bonus=False)
        petal_of = assign(leaders, places)
        plays = list(self.so_far)
        for turn in turns:
            scores = leaders[turn % PETALS]
            row = next(row for row in scores if petal_of.get(row) == turn % PETALS)
            del petal_of[row]
            plays.append(self._play(self.answers, row, scores[row], turn, played=False))
        return plays

    def _play(self, answers: Answers, row: int, score: int, turn: int, *, played: bool) -> Play:
        word, petal = answers.scored(self.edition, row, score), self.puzzle.petals[turn % PETALS]
        bonus = bool(answers.petal_counts[row, turn % PETALS])
        return {**word, "petal": petal, "turn": turn + 1, "played": played, "bonus": bonus}

    def _replay(self, words: list[str]) -> list[Play]:
        """Score the played words. The game accepted them, so they need not be in the dictionary."""
        if len(words) > TURNS:
            raise UsageError(f"{len(words)} words were played; a game has only {TURNS}")
        for word in words:
            if problem := "is given twice" if words.count(word) > 1 else self._misfit(word):
                raise UsageError(
                    f"the played word {word!r} {problem}; list only words that the game took"
                )
        tiled = TiledWords.split(strings(words), self.edition.language)
        answers = Answers.of(words, tiled, self.puzzle)
        return [
            self._play(answers, turn, scores[turn % PETALS], turn, played=True)
            for turn, scores in enumerate(_scores(answers).tolist())
        ]

    def _misfit(self, word: str) -> str | None:
        """Say why a word cannot be played in this puzzle, or return None if it can."""
        tiles, center = self.edition.language.split(word), self.puzzle.center
        if outside := [tile for tile in tiles if tile not in (center, *self.puzzle.petals)]:
            return f"has {outside[0]}, which is not in the puzzle"
        if len(tiles) < MIN_LENGTH:
            return f"has fewer than {MIN_LENGTH} letters"
        return None if center in tiles else f"lacks the centre, {center}"

    def _notes(self, played: list[str], refused: list[str]) -> Iterator[str]:
        name = self.edition.build.name
        if unknown := [word for word in played if self.edition.row_of(word) is None]:
            yield f"{name} lacks {', '.join(unknown)}, counted here as played"
        for word in dict.fromkeys(refused):
            if problem := self._misfit(word):
                yield f"the refused word {word!r} {problem}, so refusing it changes nothing"
            elif self.edition.row_of(word) is None:
                yield f"{name} lacks {word}, so refusing it changes nothing"


def _scores(answers: Answers) -> Numbers:
    """Score every word under every petal, in an array indexed by word and petal."""
    base = base_points(answers.tiled.lengths) + PANGRAM_BONUS * answers.is_pangram
    scores: Numbers = base[:, None] + PETAL_BONUS * answers.petal_counts
    return scores


def _read_words(words: Sequence[str], what: str, language: Language) -> list[str]:
    typed = list_of_texts(words, what)
    return ["".join(language.split(language.play(word.strip()))) for word in typed]
