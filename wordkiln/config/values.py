"""The types of a recipe's values, which take text as people write it."""

import re
from collections.abc import Collection
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, NonNegativeInt, PositiveInt

from wordkiln.config.document import suggestion


def as_list(value: Any) -> Any:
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


def one_of(choices: Collection[str]) -> AfterValidator:
    def check(value: str) -> str:
        if (name := value.strip().lower()) not in choices:
            raise ValueError(f"{value!r} is unknown; {suggestion(name, choices)}")
        return name

    return AfterValidator(check)


def _path(value: str) -> str:
    if not value.strip() or not value.isprintable():
        raise ValueError(f"{value!r} is no path; write it with / and not \\")
    return value.strip().replace("\\", "/")


Text = Annotated[str, AfterValidator(str.strip)]
Texts = Annotated[list[Text], BeforeValidator(as_list)]
Count = Annotated[PositiveInt, BeforeValidator(_whole_number)]
Least = Annotated[NonNegativeInt, BeforeValidator(_whole_number)]
FilePath = Annotated[str, AfterValidator(_path)]
Policy = Annotated[Literal["keep", "drop"], BeforeValidator(_lower)]
