"""The API's questions: one class a command, whose fields are the command's options.

Each `answer` is what the command prints with `--json`.
"""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, PositiveInt

from wordkiln import solver
from wordkiln.boards import drawing
from wordkiln.curate.why import explain, explain_all
from wordkiln.definitions.glossary import Glossary
from wordkiln.errors import UsageError
from wordkiln.solver.dictionary import Edition, from_one_edition
from wordkiln.solver.games.hunt import MIN_LENGTH
from wordkiln.solver.letters import BLANK, read_tiles
from wordkiln.web.shelf import Shelf, patiently

MAX_RACK = 100
MAX_RACK_WORDS = 60_000
MAX_DEFINED = 100
MAX_BOARDS = 100

Answer = Mapping[str, Any]
Flag = Annotated[bool, BeforeValidator(lambda text: text or True)]  # `&exact` is `&exact=true`
Words = Annotated[list[str], BeforeValidator(lambda text: text.replace(",", " ").split())]


class Question(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    def answer(self, shelf: Shelf) -> Answer:
        raise NotImplementedError


class Puzzle(Question):
    dictionary: str
    common: Flag = False
    hidden: Flag = False
    define: Flag = False
    top: PositiveInt | None = None

    def answer(self, shelf: Shelf) -> Answer:
        return shelf.ask(self.dictionary, self.solve)

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        raise NotImplementedError

    @property
    def offer(self) -> dict[str, Any]:
        return {"common": self.common, "hidden": self.hidden}

    def listed(self, dictionary: solver.Dictionary, answer: Answer) -> Answer:
        """An answer cut to the `top` words, with their definitions if they were asked for."""
        words = answer["words"][: self.top]
        return {**answer, "words": _defined(dictionary, words) if self.define else words}


class Anagram(Puzzle):
    rack: str
    exact: Flag = False
    min_length: int = 1
    max_length: int | None = None
    pattern: str | None = None
    dictionary: str = "wordhunt"

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        tiles = read_tiles(self.rack, dictionary.language, BLANK)
        if len(tiles) > MAX_RACK:
            raise UsageError(f"the server takes racks of up to {MAX_RACK} tiles; give fewer")
        options = self.model_dump(include={"exact", "min_length", "max_length"}) | self.offer
        # Counting a large rack's words is quick; scoring and listing them is not.
        if len(tiles) > 9 or tiles.count(BLANK) > 2:
            [held] = solver.bulk_anagrams(dictionary, [self.rack], **options).counts
            if held > MAX_RACK_WORDS:
                raise UsageError(
                    f"the rack holds {held:,} words, and the server goes through at most "
                    f"{MAX_RACK_WORDS:,}; use fewer tiles or blanks, or `wordkiln anagram`"
                )
        found = solver.anagrams(dictionary, self.rack, pattern=self.pattern, **options)
        return self.listed(dictionary, found)


class Countdown(Puzzle):
    letters: str = ""
    vowels: int | None = None
    seed: int | None = None
    conundrum: Flag = False
    dictionary: str = "countdown"

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        if self.letters and (self.vowels, self.seed) != (None, None):
            raise UsageError("vowels and seed are for dealing; leave out them or the letters")
        if self.conundrum and self.vowels is not None:
            raise UsageError("a conundrum has the vowels of its solution; leave out vowels")
        if self.conundrum and not self.letters:
            found = solver.set_conundrum(dictionary, seed=self.seed, **self.offer)
        else:
            letters = self.letters or solver.deal(dictionary, vowels=self.vowels, seed=self.seed)
            solve = solver.solve_conundrum if self.conundrum else solver.countdown
            found = solve(dictionary, letters, **self.offer)
        return self.listed(dictionary, found)


class Hunt(Puzzle):
    board: str
    scoring: str = "wordhunt"
    min_length: int = MIN_LENGTH
    dictionary: str = "wordhunt"

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        found = solver.hunt(
            dictionary, self.board, scoring=self.scoring, min_length=self.min_length, **self.offer
        )
        return self.listed(dictionary, found)


class Bee(Puzzle):
    letters: str
    center: str
    dictionary: str = "blossom-level2"

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        found = solver.bee(dictionary, self.letters, self.center, **self.offer)
        return self.listed(dictionary, found)


class Blossom(Puzzle):
    letters: str
    center: str
    level: Annotated[int, Field(ge=1, le=3)] | None = None
    played: Words = []
    refused: Words = []
    hints: Flag = False
    dictionary: str = "blossom-level3"

    def answer(self, shelf: Shelf) -> Answer:
        if self.level and "dictionary" in self.model_fields_set:
            raise UsageError("level and dictionary each choose the words; give only one")
        if self.hints and self.top:
            raise UsageError("top names words, which hints must not; give only one")
        name = f"blossom-level{self.level}" if self.level else self.dictionary
        return shelf.ask(name, self.solve)

    def solve(self, dictionary: solver.Dictionary) -> Answer:
        game = self.model_dump(include={"letters", "center", "played", "refused"}) | self.offer
        if self.hints:
            return solver.blossom_hints(dictionary, **game)
        if not self.top:
            return self.listed(dictionary, solver.blossom(dictionary, **game))
        found = solver.blossom_petals(dictionary, top=self.top, **game)
        return {**found, "petals": [self.listed(dictionary, petal) for petal in found["petals"]]}


class Board(Question):
    size: Annotated[int, Field(ge=4, le=6)] = 4
    count: Annotated[int, Field(ge=1, le=MAX_BOARDS)] = 1
    seed: Annotated[int, Field(ge=0)] | None = None
    counted: Flag = False
    dictionary: str = "lexica-en_US"

    def answer(self, shelf: Shelf) -> Answer:
        return shelf.ask(self.dictionary, self._draw)

    def _draw(self, dictionary: solver.Dictionary) -> Answer:
        build = dictionary.build
        weights = drawing.read_weights(build, counted=self.counted)
        options = self.model_dump(include={"size", "count", "seed"})
        return drawing.draw_boards(weights, **options, qu_tile=build.language.qu_tile)


class Why(Question):
    word: str
    dictionary: str | None = None

    def answer(self, shelf: Shelf) -> Answer:
        if self.dictionary is None:
            return patiently(lambda: explain_all(shelf.root, self.word))
        return shelf.ask(self.dictionary, lambda dictionary: explain(dictionary.build, self.word))


QUESTIONS: dict[str, type[Question]] = {
    "anagram": Anagram,
    "bee": Bee,
    "blossom": Blossom,
    "board": Board,
    "countdown": Countdown,
    "hunt": Hunt,
    "why": Why,
}


@from_one_edition
def _defined(edition: Edition, words: Sequence[Answer]) -> list[Answer]:
    if len(words) > MAX_DEFINED:
        raise UsageError(
            f"the server defines up to {MAX_DEFINED} words at a time, not {len(words):,}; "
            f"add top={MAX_DEFINED}"
        )
    senses = edition.index(_glossary).first_senses(word["word"] for word in words)
    lines = {word: sense.one_line(word) for word, sense in senses.items()}
    return [{**word, "definition": lines.get(word["word"])} for word in words]


def _glossary(edition: Edition) -> Glossary:
    return Glossary(edition.build)
