"""The keys of a recipe file. `docs/recipes.md` describes each."""

import codecs
import re
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, NonNegativeInt, PositiveInt, model_validator

from wordkiln.config.document import Strict, suggestion
from wordkiln.formats import DEFAULT_OUTPUTS, OUTPUTS
from wordkiln.sources import KINDS, LIST_FORMATS

RECIPE_VERSION = 1
ROLES = ("include", "require", "exclude", "allow", "hide", "common")
_VERDICTS = ("medical", "proper-noun", "not-in-dictionary", "abbreviation")


def _as_list(value: Any) -> Any:
    if not isinstance(value, list):
        return [value]
    return [item for item in value if item is not None]


def _lower(value: Any) -> Any:
    return value.strip().lower() if isinstance(value, str) else value


def _whole_number(value: Any) -> Any:
    """Take `100,000` and `100 000`, but never read `100.000` as a hundred."""
    if isinstance(value, str) and re.fullmatch(r"\d{1,3}([, ]\d{3})+", value):
        return re.sub("[, ]", "", value)
    if isinstance(value, str) and re.search(r"\.\d{3}", value):
        raise ValueError(f"{value!r} may be a fraction or thousands; write it without the point")
    return value


def _one_of(choices: Any) -> AfterValidator:
    def check(value: str) -> str:
        if (name := value.strip().lower()) not in choices:
            raise ValueError(f"{value!r} is unknown; {suggestion(name, choices)}")
        return name

    return AfterValidator(check)


def _sha256(value: str) -> str:
    if not re.fullmatch("[0-9a-f]{64}", digest := value.strip().lower()):
        raise ValueError(f"expected the 64 hexadecimal digits that sha256sum prints, not {value!r}")
    return digest


def _encoding(value: str) -> str:
    try:
        "".encode(value), b"a".decode(value, "ignore")
    except LookupError:
        raise ValueError(f"no encoding is called {value!r}; try utf-8 or cp1252") from None
    return codecs.lookup(value).name


def _address(value: str) -> str:
    if not re.match(r"https?://[^/\s]+/\S", value.strip(), re.IGNORECASE):
        raise ValueError(f"{value!r} is no http or https address; for a local file use `path`")
    return value.strip()


def _path(value: str) -> str:
    if not value.strip() or not value.isprintable():
        raise ValueError(f"{value!r} is no path; write it with / and not \\")
    return value.strip().replace("\\", "/")


Text = Annotated[str, AfterValidator(str.strip)]
Texts = Annotated[list[Text], BeforeValidator(_as_list)]
Count = Annotated[PositiveInt, BeforeValidator(_whole_number)]
Least = Annotated[NonNegativeInt, BeforeValidator(_whole_number)]
FilePath = Annotated[str, AfterValidator(_path)]
Policy = Annotated[Literal["keep", "drop"], BeforeValidator(_lower)]


class Source(Strict):
    path: FilePath | None = None
    url: Annotated[str, AfterValidator(_address)] | None = None
    words: Texts | None = None
    aspell: Text | None = None
    hunspell: FilePath | None = None
    verdicts: FilePath | None = None

    sha256: Annotated[str, AfterValidator(_sha256)] | None = None
    member: Texts = []
    max_size: Count | None = None
    format: Annotated[str, _one_of(LIST_FORMATS)] | None = None
    encoding: Annotated[str, AfterValidator(_encoding)] | None = None
    sheet: Text | None = None
    column: Text | None = None
    frequency_column: Text | None = None
    top: Count | None = None
    rot13: bool = False
    only_capitalised: bool = False
    may_be_empty: bool = False
    verdict: Annotated[str, _one_of(_VERDICTS)] | None = None

    licence: Text | None = None
    licence_file: FilePath | None = None
    credit: Text | None = None
    version: Text | None = None
    restricted: bool = False

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        locations = [key for key in KINDS if getattr(self, key) is not None]
        if len(locations) != 1:
            raise ValueError(f"give exactly one of {', '.join(KINDS)}")
        if self.path is None and self.url is None:
            file_keys = "sha256 member max_size format encoding sheet column frequency_column top"
            for key in filter(self.__getattribute__, file_keys.split()):
                raise ValueError(f"`{key}` goes only with `path` or `url`; remove it")
        if self.frequency_column and not self.top:
            raise ValueError("`frequency_column` is what `top` ranks by; add `top`, or remove it")
        if (self.verdict is None) != (self.verdicts is None):
            raise ValueError("give `verdicts` (the store) and `verdict` (which list) together")
        return self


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

    outputs: Annotated[list[Annotated[str, _one_of(OUTPUTS)]], BeforeValidator(_as_list)] = list(
        DEFAULT_OUTPUTS
    )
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
