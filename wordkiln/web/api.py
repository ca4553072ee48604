"""What the API answers: each game in the table, `why` and `define`, as `--json` prints them."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from functools import cache, partial
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, create_model
from werkzeug.exceptions import NotFound

from wordkiln import solver
from wordkiln.definitions.glossary import Glossary
from wordkiln.errors import BuildError, UsageError
from wordkiln.release.freshness import staleness
from wordkiln.solver.dictionary import Edition, from_one_edition
from wordkiln.solver.games import GAMES, Game
from wordkiln.solver.request import Answer, GameRequest, Words, WordsRequest, split_words
from wordkiln.triage.why import Explanation, Fault, Inquiry, Overview, overview
from wordkiln.web.dictionaries import ServedDictionaries

MAX_DEFINED = 100

Query = Mapping[str, str]
Route = Callable[[ServedDictionaries, Query], Answer]
M = TypeVar("M", bound=BaseModel)

# A query holds only text: a bare `&exact` means true, and a list of words is one string.
_FROM_TEXT = {
    bool: Annotated[bool, BeforeValidator(lambda text: text or True)],
    Words: Annotated[Words, BeforeValidator(split_words)],
}


class _Parameters(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _AboutWord(_Parameters):
    word: str
    dictionary: str | None = None


def _game_route(game: Game) -> Route:
    request_type = game.request_type()
    fields: dict[str, Any] = {
        field.name: (
            _FROM_TEXT.get(field.type, field.type),
            ... if field.required else field.default,
        )
        for field in request_type.parameters()
    }
    model = create_model(game.name, __base__=_Parameters, **fields)

    def route(served: ServedDictionaries, query: Query) -> Answer:
        request = request_type(**dict(_read(model, query)))
        request.check(str)
        name = request.chosen_dictionary()
        return served.ask(served.default(game) if name is None else name, partial(_play, request))

    return route


def _play(request: GameRequest, dictionary: solver.Dictionary) -> Answer:
    request.check_cost(dictionary)
    answer = request.solve(dictionary)
    if not isinstance(request, WordsRequest):
        return answer
    answer = request.listed(answer)
    for words in request.word_lists(answer) if request.define else []:
        if len(words) > MAX_DEFINED:
            raise UsageError(
                f"the server defines up to {MAX_DEFINED} words at a time, not {len(words):,}; "
                f"add top={MAX_DEFINED}"
            )
        glossary = _glossary(dictionary)
        senses = glossary.first_senses(word["word"] for word in words)
        lines = {word: glossary.one_line(word, sense) for word, sense in senses.items()}
        for word in words:
            word["definition"] = lines.get(word["word"])
    return answer


def _why(served: ServedDictionaries, query: Query) -> Answer:
    asked = _read(_AboutWord, query)
    if asked.dictionary is None:
        return _overview(served, asked.word)
    return served.ask(asked.dictionary, partial(_explain, Inquiry([asked.word])))


def _explain(inquiry: Inquiry, dictionary: solver.Dictionary) -> Explanation:
    return {**inquiry.ask(dictionary.build)[0], "dictionary": dictionary.build.folder.name}


def _overview(served: ServedDictionaries, word: str) -> Overview:
    """Ask every served dictionary. `explain_all` would also follow links out of the folder."""
    inquiry = Inquiry([word])
    answers: list[Explanation] = []
    faults: list[Fault] = []
    for name in served.names():
        try:
            answers.append(served.ask(name, partial(_explain, inquiry)))
        except NotFound:
            continue
        except BuildError as error:
            faults.append({"dictionary": name, "error": served.without_path(str(error))})
    if not answers:
        raise BuildError(faults[0]["error"] if faults else "nothing is built; run `wordkiln build`")
    return overview(word.strip(), answers, faults)


def _define(served: ServedDictionaries, query: Query) -> Answer:
    asked = _read(_AboutWord, query)
    if not (word := asked.word.strip()):
        raise UsageError("the word is empty; give one")
    name = asked.dictionary
    glossary = _english_glossary() if name is None else served.ask(name, _glossary)
    senses = [replace(s, credit=served.without_path(s.credit)) for s in glossary.senses(word)]
    return {"word": word, "senses": list(map(asdict, senses))}


@from_one_edition
def _glossary(edition: Edition) -> Glossary:
    return edition.index(_open_glossary)


def _open_glossary(edition: Edition) -> Glossary:
    return Glossary(edition.build)


@cache
def _english_glossary() -> Glossary:
    return Glossary(None)


def _read(model: type[M], query: Query) -> M:
    try:
        return model.model_validate(query)
    except ValidationError as error:
        # A misspelt parameter is also a missing one, and the spelling is the better clue.
        problem = min(error.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
    name = str(problem["loc"][0])
    if problem["type"] == "extra_forbidden":
        known = ", ".join(sorted(model.model_fields))
        raise UsageError(f"there is no parameter {name!r}; choose from {known}")
    if problem["type"] == "missing":
        raise UsageError(f"the parameter {name!r} is missing; add it to the query")
    raise UsageError(f"{name}: {problem['msg'].lower()}")


def _dictionaries(served: ServedDictionaries, query: Query) -> Answer:
    return {"dictionaries": served.ask_all(_describe)}


def _describe(dictionary: solver.Dictionary) -> Answer:
    build = dictionary.build
    return {
        "name": build.folder.name,
        "language": build.language.name,
        "tiles": build.language.tiles,
        "words": build.manifest["counts"]["words"],
        "outputs": build.manifest["recipe"]["outputs"],
        "stale": staleness(build),
    }


ROUTES: dict[str, Route] = {
    **{name: _game_route(game) for name, game in GAMES.items()},
    "why": _why,
    "define": _define,
    "dictionaries": _dictionaries,
}
