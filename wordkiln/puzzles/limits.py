"""The limits that a user can tighten or loosen."""

from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from wordkiln.errors import UsageError


class Limits(BaseModel):
    """What a calendar must meet. Each game has `repeat`, and some of the others."""

    model_config = ConfigDict(strict=True, extra="forbid", allow_inf_nan=False)

    min_familiarity: float = Field(0, ge=0)
    min_answers: int = Field(0, ge=0)
    max_answers: int | None = Field(None, ge=1)
    min_petal_words: int = Field(0, ge=0)
    without: str = ""
    length: int = Field(3, ge=3)
    size: int = Field(4, ge=3, le=6)
    bonus: bool = False
    repeat: bool = False

    def record(self, names: Iterable[str]) -> dict[str, Any]:
        """Return a game's limits as its calendar stores them, without the flags that are off."""
        values = self.model_dump(include={*names, "repeat"})
        return {name: value for name, value in values.items() if value is not False}


def choose_limits(game: str, defaults: Mapping[str, Any], asked: Mapping[str, Any]) -> Limits:
    def option(name: object) -> str:
        return f"--{name}".replace("_", "-")

    if foreign := asked.keys() - {*defaults, "repeat"}:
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
