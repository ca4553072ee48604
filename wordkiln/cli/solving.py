"""Making a game's command from its request, and printing its answer."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from inspect import Parameter, Signature, signature
from pathlib import Path
from typing import Annotated, Any

import typer

from wordkiln import solver
from wordkiln.cli.common import JsonOption, print_json
from wordkiln.cli.definitions import OnlineOption, WordnetOption, define_words, print_notes
from wordkiln.solver import request as requests
from wordkiln.solver.default_dictionary import choose_dictionary
from wordkiln.solver.games import GAMES, Game
from wordkiln.solver.request import Answer, GameRequest, Words, WordsRequest, split_words
from wordkiln.terminal import print_table

Row = Mapping[str, Any]
Command = Callable[..., None]

_OUTPUT_OPTIONS = [
    Parameter("online", Parameter.KEYWORD_ONLY, default=False, annotation=OnlineOption),
    Parameter("wordnet", Parameter.KEYWORD_ONLY, default=None, annotation=WordnetOption),
    Parameter("as_json", Parameter.KEYWORD_ONLY, default=False, annotation=JsonOption),
]


def game_command(name: str, *, may_omit: str = "") -> Callable[[Command], Command]:
    """Give a function the options of a game's request, which it receives, checked, as `request`.

    If it takes `output`, it gets the options of `Output` too. Its other parameters are options of
    its own. `may_omit` names an argument that the request needs and the command does not.
    """
    game = GAMES[name]
    request_type = game.request_type()
    fields = request_type.parameters()

    def decorate(run: Command) -> Command:
        own = signature(run).parameters

        def command(**given: Any) -> None:
            request = request_type(**{f.name: _value(f, given.pop(f.name)) for f in fields})
            request.check(_flag)
            if "output" in own:
                assert isinstance(request, WordsRequest)
                shown = {option.name: given.pop(option.name) for option in _OUTPUT_OPTIONS}
                given["output"] = Output(request, open_dictionary(name, request), **shown)
            run(request, **given)

        options = [_option(game, field, field.name == may_omit) for field in fields]
        options += [
            parameter.replace(kind=Parameter.KEYWORD_ONLY)
            for parameter in own.values()
            if parameter.name not in ("request", "output")
        ]
        options += _OUTPUT_OPTIONS if "output" in own else []
        command.__doc__ = run.__doc__
        command.__signature__ = Signature(options)  # type: ignore[attr-defined]  # Typer reads it.
        command.__annotations__ = {option.name: option.annotation for option in options}
        return command

    return decorate


def open_dictionary(name: str, request: GameRequest) -> solver.Dictionary:
    game = GAMES[name]
    return solver.load(choose_dictionary(request.chosen_dictionary(), game.dictionary, game.output))


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _option(game: Game, field: requests.Parameter, may_omit: bool) -> Parameter:
    """A field as Typer takes it. Letters and words may come in several pieces."""
    option, kind, default = field.option, field.type, field.default
    if option.positional or kind == Words:
        kind, default = list[str] | None, None
    if field.required and not may_omit:
        default = Parameter.empty
    if option.positional:
        info = typer.Argument(metavar=option.metavar, help=option.help)
    else:
        usual = f"  [default: {game.dictionary}, or the only one built with {game.output}]"
        help = option.help + (usual if field.name == "dictionary" else "")
        info = typer.Option(*option.flags or [_flag(field.name)], metavar=option.metavar, help=help)
    annotation = Annotated[kind, info]  # type: ignore[valid-type]
    return Parameter(field.name, Parameter.KEYWORD_ONLY, default=default, annotation=annotation)


def _value(field: requests.Parameter, given: Any) -> Any:
    if field.type == Words:
        return split_words(" ".join(given or []))
    return " ".join(given or []) if field.option.positional else given


@dataclass(frozen=True)
class Output:
    """How a command was asked to show its answer."""

    request: WordsRequest
    dictionary: solver.Dictionary
    as_json: bool
    online: bool
    wordnet: Path | None

    def listed(self, answer: Answer) -> Answer:
        """The answer cut to its top words, each with a `definition` (or `None`) if asked."""
        answer = self.request.listed(answer)
        words = [word for listed in self.request.word_lists(answer) for word in listed]
        if words and (self.request.define or self.online or self.wordnet):
            asked = list(dict.fromkeys(word["word"] for word in words))
            build = self.dictionary.build
            found = define_words(build, asked, online=self.online, wordnet=self.wordnet)
            for word in words:
                word["definition"] = found.get(word["word"])
        return answer

    def show(self, answer: Answer, print_text: Callable[[Answer], None]) -> None:
        """Print what is listed of an answer, as JSON or as text, and then its notes."""
        (print_json if self.as_json else print_text)(self.listed(answer))
        print_notes(answer.get("notes", []))

    def show_table(self, answer: Answer, columns: Sequence[str], summary: str) -> None:
        """`show` an answer whose text is a table of its words and a last line."""

        def print_text(listed: Answer) -> None:
            print_words(listed["words"], columns)
            print(summary)

        self.show(answer, print_text)


def print_words(words: Sequence[Row], columns: Sequence[str]) -> None:
    """Print the columns that say something about these words, and then an empty line."""
    if not words:
        return
    words = [{**word, "word": word["display"]} for word in words]
    cells = {key: [_cell(word.get(key)) for word in words] for key in [*columns, "definition"]}
    used = {key: column for key, column in cells.items() if column.count("") < len(column)}
    print_table(list(used), zip(*used.values(), strict=True))
    print()


def _cell(value: str | int | list[str] | None) -> str | int:
    if value is None or isinstance(value, bool):
        return "yes" if value else ""
    return " ".join(value) if isinstance(value, list) else value
