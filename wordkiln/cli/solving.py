"""Options and output that the solver commands share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from wordkiln import solver
from wordkiln.cli.common import print_json
from wordkiln.cli.definitions import define_words
from wordkiln.formats.manifest import locate
from wordkiln.terminal import print_table

CommonOption = Annotated[bool, typer.Option("--common", help="Keep to everyday words.")]
HiddenOption = Annotated[bool, typer.Option("--hidden", help="Offer hidden words too.")]
TopOption = Annotated[
    int | None, typer.Option("--top", min=1, metavar="N", help="List only the best N words.")
]
MinLengthOption = Annotated[
    int, typer.Option("--min-length", metavar="N", help="Leave out shorter words.")
]
PuzzleArgument = Annotated[
    list[str], typer.Argument(metavar="LETTERS", help="All seven letters, the centre among them.")
]
CenterOption = Annotated[
    str, typer.Option("--center", "--centre", "-c", metavar="C", help="The centre letter.")
]

Row = Mapping[str, Any]


def open_dictionary(name: str) -> solver.Dictionary:
    return solver.load(locate(name))


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@dataclass(frozen=True)
class Output:
    """How a command was asked to show its answer."""

    dictionary: solver.Dictionary
    as_json: bool
    define: bool
    online: bool
    wordnet: Path | None
    top: int | None = None

    def listed(self, words: Sequence[Row]) -> list[Row]:
        """The words to show, with a `definition` each if asked. It is `None` if none is known."""
        words = words[: self.top]
        if not (words and (self.define or self.online or self.wordnet)):
            return list(words)
        asked = list(dict.fromkeys(word["word"] for word in words))
        build = self.dictionary.build
        found = define_words(build, asked, online=self.online, wordnet=self.wordnet)
        return [{**word, "definition": found.get(word["word"])} for word in words]

    def show(self, answer: Row, columns: Sequence[str], summary: str) -> None:
        """Print an answer as JSON, or as a table of its words and a last line."""
        words = self.listed(answer["words"])
        if self.as_json:
            print_json({**answer, "words": words})
            return
        self.table(words, columns)
        print(summary)

    def table(self, words: Sequence[Row], columns: Sequence[str]) -> None:
        """Print the columns that say something about these words, and then an empty line."""
        if not words:
            return
        cells = {key: [_cell(word.get(key)) for word in words] for key in [*columns, "definition"]}
        used = {key: column for key, column in cells.items() if column.count("") < len(column)}
        print_table(list(used), zip(*used.values(), strict=True))
        print()


def _cell(value: str | int | list[str] | None) -> str | int:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return " ".join(value) if isinstance(value, list) else value
