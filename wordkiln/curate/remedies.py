"""What would change a word's fate. Each filter names one of these."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from wordkiln.formats.ledger import Entry
from wordkiln.formats.manifest import Build


@dataclass(frozen=True)
class Case:
    build: Build
    played: str
    entries: list[Entry]
    detail: str

    @property
    def recipe(self) -> Mapping[str, Any]:
        return self.build.manifest["recipe"]


Remedy = Callable[[Case], str]


def respell(case: Case) -> str:
    language = case.build.language
    return (
        f"to keep it, define a language that extends {language.name} and has "
        f"{language.first_stray(case.played)!r} in its `tiles` or `folds`"
    )


def allow(case: Case) -> str:
    if case.build.language.first_stray(case.played):
        return respell(case)
    steps = [*_wider_limits(case.build, case.played)]
    steps.append(_listing(case.build, case.played, case.recipe, "allow"))
    return f"to keep it, {' and '.join(steps)}"


def widen_limits(case: Case) -> str:
    steps = " and ".join(_wider_limits(case.build, case.played))
    if case.recipe["require"] or case.recipe["exclude"]:
        steps += " (its `require` and `exclude` lists will then have their say)"
    return f"to keep it, {steps}"


def offer(case: Case) -> str:
    return f"to offer it, {_unlisting(case.build, case.played, case.detail)}"


def disallow(case: Case) -> str:
    lists = dict.fromkeys(entry["source"] for entry in case.entries if entry["rule"] == "allowed")
    steps = [_unlisting(case.build, case.played, name) for name in lists]
    if any(entry["rule"] == "included" for entry in case.entries):
        steps.append(_listing(case.build, case.played, case.recipe, "exclude"))
    return f"to drop it, {' and '.join(steps)}"


def exclude(case: Case) -> str:
    return f"to drop it, {_listing(case.build, case.played, case.recipe, 'exclude')}"


def gate_in_the_way(case: Case, entry: Entry | None) -> str:
    rule, is_kept = (entry["rule"], entry["kept"]) if entry else (None, False)
    against = "must_not_offer" if rule == "hidden" else "must_have" if is_kept else "must_not_have"
    gate = case.recipe["gates"][against]
    if case.played in map(case.build.language.play, gate["words"]):
        return f", and take it out of the gate `{against}`"
    if rule == "excluded" and case.detail in gate["lists"]:
        unlisting = _unlisting(case.build, case.played, case.detail)
        return f"; as the gate `{against}` names {case.detail}, also {unlisting}"
    return ""


def _wider_limits(build: Build, played: str) -> Iterator[str]:
    recipe, tiles = build.manifest["recipe"], build.language.split(played)
    needs = {"min_length": len(tiles), "max_length": len(tiles), "max_distinct": len(set(tiles))}
    for key, need in needs.items():
        if (limit := dict[str, Any](recipe)[key]) and (
            need < limit if key == "min_length" else need > limit
        ):
            yield f"set `{key}: {need}` in the recipe of {build.name}"


def _listing(build: Build, played: str, recipe: Mapping[str, Any], role: str) -> str:
    if path := _editable(build, recipe[role]):
        return f"add the line `{played}` to {path}"
    source = f'{role}-{played}: {{words: ["{played}"]}}'
    return f"add the source `{source}` and name it in `{role}` of {build.name}"


def _unlisting(build: Build, played: str, name: str) -> str:
    recipe = build.manifest["dictionaries"].get(name)
    if recipe and not recipe["hide"] and _editable(build, recipe["exclude"]):
        return _listing(build, played, recipe, "exclude")
    return f"remove it from {_editable(build, [name]) or name}"


def _editable(build: Build, names: list[str]) -> str | None:
    """A plain file among these lists. One that may be empty is there to be edited."""
    sources = [s["settings"] for name in names if (s := build.manifest["sources"].get(name))]
    plain = [
        source
        for source in sources
        if source.get("path", "").endswith(".txt")
        and not source.keys() & {"rot13", "sha256", "top", "column", "only_capitalised", "version"}
    ]
    return max(plain, key=lambda source: "may_be_empty" in source)["path"] if plain else None
