"""A calendar's file: JSON with one day on each line, so that a diff shows which days changed."""

import json
import re
import zlib
from collections.abc import Collection, Iterable, Mapping
from datetime import date
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError, create_model

from wordkiln.encoding import to_text
from wordkiln.errors import SourceError
from wordkiln.puzzles.limits import Limits

FORMAT_VERSION = 1
REMEDY = "mend it or restore it, or move it away to start afresh"

Puzzle = dict[str, Any]
Model = TypeVar("Model", bound=BaseModel)


class Calendar(BaseModel):
    """Keys that a user has added are kept, here and in each puzzle."""

    model_config = ConfigDict(strict=True, extra="allow")

    format_version: int = FORMAT_VERSION
    game: str
    dictionary: str
    language: str
    tiles: list[str]
    seed: int
    limits: dict[str, Any]
    notice: str
    checksums: str | None = None  # of the days as they were set; older calendars have none
    puzzles: list[Puzzle]

    def typed_by_hand(self, fields: Iterable[str]) -> set[str]:
        """Return the dates of the days that a person added or changed."""
        as_set = set((self.checksums or "").split())
        return {
            puzzle["date"]
            for puzzle in self.puzzles
            if "difficulty" not in puzzle
            or (self.checksums is not None and checksum(puzzle, fields) not in as_set)
        }


def checksum(puzzle: Puzzle, fields: Iterable[str]) -> str:
    return f"{zlib.crc32(json.dumps([puzzle.get(name) for name in fields]).encode()):08x}"


def dump(calendar: Calendar) -> str:
    def as_json(value: object) -> str:
        return json.dumps(value, ensure_ascii=False)

    header = calendar.model_dump(exclude={"puzzles"})
    lines = "".join(f"  {as_json(key)}: {as_json(value)},\n" for key, value in header.items())
    days = ",\n".join(f"    {as_json(puzzle)}" for puzzle in calendar.puzzles)
    return f'{{\n{lines}  "puzzles": [\n{days}\n  ]\n}}\n'


def read(path: Path, game: str, fields: Mapping[str, Any], optional: Collection[str]) -> Calendar:
    """Read a game's calendar. Each day has `fields`, or lacks all of the `optional` ones."""
    try:
        content = json.loads(to_text(path.read_bytes(), path))
    except (ValueError, RecursionError) as error:
        raise SourceError(f"{path} is not JSON ({error}); {REMEDY}") from None
    if not isinstance(content, dict) or not content.keys() >= {"format_version", "puzzles"}:
        raise SourceError(f"{path} is not a calendar of puzzles; name a new file")
    if content["format_version"] != FORMAT_VERSION:
        raise SourceError(
            f"{path} has format version {content['format_version']!r}, and this Wordkiln reads "
            f"{FORMAT_VERSION}; upgrade Wordkiln"
        )
    calendar = _checked(Calendar, content, f"{path}: ")
    if calendar.game != game:
        raise SourceError(f"{path} is a calendar of {calendar.game}, not {game}; name a new file")
    _checked(Limits, calendar.limits, f"{path}: limits.")
    filled: dict[str, Any] = {name: (kind, Field(min_length=1)) for name, kind in fields.items()}
    whole = create_model("Day", date=(date, ...), bonus=(list[str], []), **filled)
    required = {name: field for name, field in filled.items() if name not in optional}
    unsolved, seen = create_model("Day", date=(date, ...), **required), set()
    for number, puzzle in enumerate(calendar.puzzles):
        place = f"{path}: puzzles.{number}."
        day = whole if puzzle.keys() & optional else unsolved
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", when := str(puzzle.get("date"))):
            raise SourceError(f"{place}date is not written as YYYY-MM-DD; {REMEDY}")
        _checked(day, puzzle, place)
        if when in seen:
            raise SourceError(f"{path} has two puzzles for {when}; remove one")
        seen.add(when)
    return calendar


def _checked(model: type[Model], content: object, place: str) -> Model:
    try:
        return model.model_validate(content)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        raise SourceError(f"{place}{key}: {first['msg'].lower()}; {REMEDY}") from None
