"""The keys of a recipe file. `docs/recipes.md` describes each."""

from typing import Annotated, Any, Self

from pydantic import BeforeValidator, NonNegativeInt, PositiveInt, model_validator

from wordkiln.config.document import Strict
from wordkiln.config.values import Count, Least, Policy, Text, Texts, as_list, one_of
from wordkiln.formats import DEFAULT_OUTPUTS, OUTPUTS

RECIPE_VERSION = 1
ROLES = ("include", "require", "exclude", "allow", "hide", "common")


class GateWords(Strict):
    words: Texts = []
    lists: Texts = []


def _words_or_lists(value: Any) -> Any:
    return value if isinstance(value, dict) else {"words": value}


class Gates(Strict):
    must_have: Annotated[GateWords, BeforeValidator(_words_or_lists)] = GateWords()
    must_not_have: Annotated[GateWords, BeforeValidator(_words_or_lists)] = GateWords()
    must_not_offer: Annotated[GateWords, BeforeValidator(_words_or_lists)] = GateWords()
    min_words: Least | None = None
    max_words: Count | None = None


class Dictionary(Strict):
    language: Text
    include: Texts
    require: Texts = []
    exclude: Texts = []
    allow: Texts = []
    hide: Texts = []
    common: Texts = []

    min_length: Least | None = None
    max_length: Count | None = None
    max_distinct: Count | None = None
    min_sources: Count = 1
    proper_nouns: Policy = "drop"
    roman_numerals: Policy = "keep"
    fold: bool = True

    outputs: Annotated[list[Annotated[str, one_of(OUTPUTS)]], BeforeValidator(as_list)] = list(
        DEFAULT_OUTPUTS
    )
    export: Texts | None = None  # the facts that `json` and `sqlite` hold; by default, all known
    seed: NonNegativeInt = 0
    gates: Gates = Gates()
    publish: bool = True

    @model_validator(mode="after")
    def _can_have_words(self) -> Self:
        if not self.include:
            raise ValueError("`include` is empty; name at least one source")
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise ValueError("`min_length` is above `max_length`; swap them")
        if self.min_sources > len(set(self.include)):
            raise ValueError("`min_sources` is more than `include` names; lower it")
        return self


class RecipeFile(Strict):
    version: PositiveInt = RECIPE_VERSION
    build: Texts | None = None
    languages: dict[str, Any] = {}
    sources: dict[str, Any] = {}
    dictionaries: dict[str, Any] = {}
