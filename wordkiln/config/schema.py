"""The keys of a recipe file. `docs/recipes.md` describes each."""

from typing import Annotated, Any, Literal, Self, cast

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveInt,
    model_validator,
)

from wordkiln.config import expressions
from wordkiln.config.document import Strict
from wordkiln.config.values import Count, FilePath, Least, Policy, Text, Texts, as_list
from wordkiln.formats import DEFAULT_OUTPUTS
from wordkiln.formats.manifest_types import RecipeRecord
from wordkiln.formats.package_names import checked_name, checked_version

RECIPE_VERSION = 1
NAME = r"\w[\w.+-]*"
WORD_GATES = ("must_have", "must_not_have", "must_not_offer", "clean_definitions")
ROLES = ("include", "require", "exclude", "allow", "hide", "common", "facts")


class GateWords(Strict):
    words: Texts = []
    lists: Texts = []


def _words_or_lists(value: Any) -> Any:
    return value if isinstance(value, dict) else {"words": value}


WordGate = Annotated[GateWords, BeforeValidator(_words_or_lists)]


class Gates(Strict):
    must_have: WordGate = GateWords()
    must_not_have: WordGate = GateWords()
    must_not_offer: WordGate = GateWords()
    must_define: Literal["common", "offered"] | None = None
    clean_definitions: WordGate = GateWords()
    min_words: Least | None = None
    max_words: Count | None = None


def _expression(text: str) -> str:
    expressions.parse(text)
    return text.strip()


Expression = Annotated[str, AfterValidator(_expression)]
Output = Annotated[Text, AfterValidator(str.lower)]
Action = Literal["drop", "hide", "common"]


class Rule(Strict):
    name: Annotated[Text, Field(pattern=r"^\w[\w .+-]*$")]
    drop: Expression | None = None
    hide: Expression | None = None
    common: Expression | None = None
    reason: Text | None = None  # what `why` tells people, in place of the rule's values

    @property
    def action(self) -> Action:
        return "drop" if self.drop else "hide" if self.hide else "common"

    @property
    def expression(self) -> str:
        return self.drop or self.hide or self.common or ""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        if [self.drop, self.hide, self.common].count(None) != 2:
            raise ValueError("give exactly one of drop, hide and common")
        return self


class PackageSettings(Strict):
    name: Annotated[Text, AfterValidator(checked_name)] | None = None
    version: Annotated[Text, AfterValidator(checked_version)] | None = None


class Dictionary(Strict):
    extends: Text | None = None
    language: Text
    include: Texts
    require: Texts = []
    exclude: Texts = []
    allow: Texts = []
    hide: Texts = []
    common: Texts = []
    facts: Texts = []
    rules: Annotated[list[Rule], BeforeValidator(as_list)] = []

    min_length: Least | None = None
    max_length: Count | None = None
    max_distinct: Count | None = None
    min_sources: Count = 1
    proper_nouns: Policy = "drop"
    roman_numerals: Policy = "keep"
    fold: bool = True

    outputs: Annotated[list[Output], BeforeValidator(as_list)] = list(DEFAULT_OUTPUTS)
    export: Texts | None = None  # the facts that the outputs for apps hold; by default, all known
    package: PackageSettings | None = None
    seed: NonNegativeInt = 0
    gates: Gates = Gates()
    publish: bool = True

    def record(self) -> RecipeRecord:
        """The settings as the manifest keeps them, with those that are inherited."""
        # Leaving out these gates where they are not set keeps older builds from looking stale.
        unset = {"must_define", "clean_definitions"} - self.gates.model_fields_set
        settings = self.model_dump(exclude={"extends": True, "gates": unset})
        # A rule's reason decides no word, so rewording it makes no build stale.
        rules = [rule.model_dump(exclude_none=True, exclude={"reason"}) for rule in self.rules]
        return cast(RecipeRecord, settings | {"rules": rules})

    @model_validator(mode="after")
    def _can_have_words(self) -> Self:
        if not self.include:
            raise ValueError("`include` is empty; name at least one source")
        if self.min_length and self.max_length and self.min_length > self.max_length:
            raise ValueError("`min_length` is above `max_length`; swap them")
        if self.min_sources > len(set(self.include)):
            raise ValueError("`min_sources` is more than `include` names; lower it")
        return self


FilePaths = Annotated[list[FilePath], BeforeValidator(as_list)]


class RecipeFile(Strict):
    version: PositiveInt = RECIPE_VERSION
    build: Texts | None = None
    custom_rules: FilePaths = []
    plugins: FilePaths = []
    languages: dict[str, Any] = {}
    sources: dict[str, Any] = {}
    dictionaries: dict[str, Any] = {}
