"""The limits that a user can tighten or loosen."""

from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wordkiln.errors import UsageError


class Limits(BaseModel):
    """What a puzzle must meet. Each game has some of these, and its own defaults for them."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    min_familiarity: float = Field(0, ge=0)
    min_answers: int = Field(0, ge=0)
    max_answers: int | None = Field(None, ge=1)
    min_petal_words: int = Field(0, ge=0)
    without: str = ""
    length: int = Field(3, ge=3)
    size: int = Field(4, ge=3, le=6)


def choose_limits(game: str, defaults: Mapping[str, Any], asked: Mapping[str, Any]) -> Limits:
    def option(name: object) -> str:
        return f"--{name}".replace("_", "-")

    if foreign := asked.keys() - defaults.keys():
        own = ", ".join(map(option, defaults))
        raise UsageError(f"{game} has no limit {option(min(foreign))}; it has {own}")
    try:
        limits = Limits(**{**defaults, **asked})
    except ValidationError as error:
        first = error.errors()[0]
        raise UsageError(f"{option(first['loc'][0])}: {first['msg'].lower()}") from None
    if limits.max_answers and limits.min_answers > limits.max_answers:
        raise UsageError(
            f"no puzzle has at least {limits.min_answers} answers and at most "
            f"{limits.max_answers}; lower --min-answers or raise --max-answers"
        )
    if "size" in defaults and limits.length > limits.size**2:
        raise UsageError("the long word does not fit on the board; lower --length or raise --size")
    return limits
