"""What a game can be asked. A request's fields are its command's options and its API's parameters.

They are plain dataclasses, since importing pydantic would double the time that `hunt` takes.
"""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import MISSING, dataclass, fields
from typing import Annotated, Any, NamedTuple, get_args

from wordkiln.errors import UsageError
from wordkiln.solver.dictionary import Dictionary

Answer = Mapping[str, Any]
Words = tuple[str, ...]  # typed with commas or spaces between


class Option(NamedTuple):
    """How a field is explained and limited."""

    help: str
    metavar: str | None = None
    positional: bool = False  # on the command line
    flags: tuple[str, ...] = ()  # on the command line, in place of --field-name
    least: int | None = None
    most: int | None = None


class Parameter(NamedTuple):
    name: str
    type: Any
    option: Option
    required: bool
    default: Any


MinLength = Annotated[int, Option("Leave out shorter words.", "N")]
PuzzleLetters = Annotated[
    str, Option("All seven letters, the centre among them.", "LETTERS", positional=True)
]
PuzzleCenter = Annotated[
    str, Option("The centre letter.", "C", flags=("--center", "--centre", "-c"))
]


@dataclass(frozen=True, kw_only=True)
class GameRequest:
    dictionary: Annotated[
        str | None, Option("A folder of build/, or a path.", "NAME", flags=("--dictionary", "-d"))
    ] = None

    def solve(self, dictionary: Dictionary) -> Answer:
        """Give the whole answer, before `top` shortens it."""
        raise NotImplementedError

    def conflicts(self) -> Iterator[str]:
        """Yield a message for each pair of options that clash, with field names in {braces}."""
        yield from ()

    def check_cost(self, dictionary: Dictionary) -> None:
        """Raise `UsageError` if the work would hold up a server that others are using."""

    def chosen_dictionary(self) -> str | None:
        return self.dictionary

    def check(self, spell: Callable[[str], str]) -> None:
        """Raise `UsageError` for a wrong request. `spell` gives a field's name as it was typed."""
        parameters = self.parameters()
        for name, _, option, *_ in parameters:
            if (value := getattr(self, name)) is None:
                continue
            if option.least is not None and value < option.least:
                raise UsageError(f"{spell(name)} is {value}; give {option.least:,} or more")
            if option.most is not None and value > option.most:
                raise UsageError(f"{spell(name)} is {value}; give {option.most:,} or less")
        for conflict in self.conflicts():
            raise UsageError(conflict.format(**{p.name: spell(p.name) for p in parameters}))

    @classmethod
    def parameters(cls) -> list[Parameter]:
        """List the request's fields: the game's own first, and then the inherited ones."""
        parameters = []
        by_name = {each.name: each for each in fields(cls)}
        for each in (by_name[name] for name in {**cls.__annotations__, **by_name}):
            kind, option = get_args(each.type)
            required = each.default is MISSING
            parameters.append(Parameter(each.name, kind, option, required, each.default))
        return parameters


@dataclass(frozen=True, kw_only=True)
class WordsRequest(GameRequest):
    """A request whose answer lists words."""

    top: Annotated[int | None, Option("List only the first N words.", "N", least=1)] = None
    sort: Annotated[
        str, Option("score, or familiarity for the best-known words first.", "ORDER")
    ] = "score"
    common: Annotated[bool, Option("Keep to everyday words.")] = False
    hidden: Annotated[bool, Option("Offer hidden words too.")] = False
    define: Annotated[bool, Option("Show what each word means.")] = False

    def options(self, *names: str) -> dict[str, Any]:
        """These fields, and those that every solver takes, as keyword arguments."""
        return {name: getattr(self, name) for name in (*names, "common", "hidden")}

    def listed(self, answer: Answer) -> Answer:
        """The answer with only its `top` words."""
        return {**answer, "words": answer["words"][: self.top]} if "words" in answer else answer

    def word_lists(self, answer: Answer) -> list[list[dict[str, Any]]]:
        """The lists of words in an answer, to which definitions can be added."""
        return [answer["words"]]


def split_words(text: str) -> Words:
    return tuple(text.replace(",", " ").split())
