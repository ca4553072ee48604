"""Why a word is in a dictionary or not, and what would change that."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypedDict

from wordkiln.curate.spelling import near_spellings
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import ledger, table
from wordkiln.formats.ledger import Rule
from wordkiln.formats.manifest import Build, built_names, consistently
from wordkiln.language import describe_character

MAX_LENGTH = 200
ABSENT = "in-no-source"


class Entry(TypedDict):
    source: str
    spelling: str
    kept: bool
    rule: str


class Explanation(TypedDict):
    word: str
    dictionary: str
    kept: bool
    hidden: bool
    common: bool
    rule: str
    reason: str
    sources: list[Entry]
    change: str
    near: list[str]


class Overview(TypedDict):
    word: str
    kept: bool  # by any dictionary
    reason: str
    dictionaries: list[Explanation]


def explain(build: Build, word: str) -> Explanation:
    played = build.language.play(word.strip())
    if not 0 < len(played) <= MAX_LENGTH or "\n" in played:
        raise UsageError(f"ask about one word of 1 to {MAX_LENGTH} characters")
    rows = ledger.look_up(build, played)
    rule, detail = ledger.deciding(rows) if rows else (None, "")
    kept = bool(rule and rule.keeps)
    facts = (kept and table.look_up(build, played)) or {}
    return {
        "word": played,
        "dictionary": build.name,
        "kept": kept,
        "hidden": facts.get("hidden", False),
        "common": facts.get("common", False),
        "rule": rule.value if rule else ABSENT,
        "reason": f"it is {rule.describe(detail)}" if rule else _absence(build, played),
        "sources": [
            {"source": r["source"], "spelling": r["entry"], "kept": r["kept"], "rule": r["rule"]}
            for r in rows
        ],
        "change": _change(build, played, rule, detail, rows)
        + _gate_in_the_way(build, played, rule, detail),
        "near": [] if rows else near_spellings(build, played),
    }


def explain_all(root: Path, word: str) -> Overview:
    if not (names := built_names(root)):
        raise BuildError(
            f"no built dictionary in {root}; run `wordkiln build`, or name one with -d"
        )
    answers = [consistently(root / name, lambda build: explain(build, word)) for name in names]
    keeping = sum(answer["kept"] for answer in answers)
    reason = f"{keeping} of {len(answers)} dictionaries have it"
    return {
        "word": answers[0]["word"],
        "kept": keeping > 0,
        "reason": answers[0]["reason"] if len(answers) == 1 else reason,
        "dictionaries": answers,
    }


def _absence(build: Build, played: str) -> str:
    if stray := build.language.first_stray(played):
        return f"no source has it, and {describe_character(stray)} is no tile"
    longest = build.manifest["recipe"]["max_length"]
    is_pruned = any(source.get("pruned") for source in build.manifest["sources"].values())
    if is_pruned and longest and len(build.language.split(played)) > longest:
        return f"it is {Rule.TOO_LONG.describe(longest)}, and such forms were never generated"
    return "no source has it"


def _change(
    build: Build, played: str, rule: Rule | None, detail: str, rows: list[dict[str, Any]]
) -> str:
    recipe = build.manifest["recipe"]
    if rule is Rule.HIDDEN:
        return f"to offer it, {_unlisting(build, played, detail)}"
    if rule is Rule.ALLOWED:
        lists = [row["source"] for row in rows if row["rule"] == rule]
        steps = [_unlisting(build, played, name) for name in dict.fromkeys(lists)]
        if any(row["rule"] == Rule.INCLUDED for row in rows):
            steps.append(_listing(build, played, recipe, "exclude"))
        return f"to drop it, {' and '.join(steps)}"
    if rule is Rule.INCLUDED:
        return f"to drop it, {_listing(build, played, recipe, 'exclude')}"
    if stray := build.language.first_stray(played):
        return (
            f"to keep it, define a language that extends {build.language.name} and has "
            f"{stray!r} in its `tiles` or `folds`"
        )
    steps = list(_wider_limits(build, played))
    if rule not in (Rule.TOO_SHORT, Rule.TOO_LONG, Rule.TOO_MANY_DISTINCT):
        steps.append(_listing(build, played, recipe, "allow"))
    elif recipe["require"] or recipe["exclude"]:
        steps[-1] += " (its `require` and `exclude` lists will then have their say)"
    return f"to keep it, {' and '.join(steps)}"


def _gate_in_the_way(build: Build, played: str, rule: Rule | None, detail: str) -> str:
    is_kept = bool(rule and rule.keeps)
    against = (
        "must_not_offer" if rule is Rule.HIDDEN else "must_have" if is_kept else "must_not_have"
    )
    gate = build.manifest["recipe"]["gates"][against]
    if played in map(build.language.play, gate["words"]):
        return f", and take it out of the gate `{against}`"
    if rule is Rule.EXCLUDED and detail in gate["lists"]:
        return f"; as the gate `{against}` names {detail}, also {_unlisting(build, played, detail)}"
    return ""


def _wider_limits(build: Build, played: str) -> Iterator[str]:
    recipe, tiles = build.manifest["recipe"], build.language.split(played)
    needs = {"min_length": len(tiles), "max_length": len(tiles), "max_distinct": len(set(tiles))}
    for key, need in needs.items():
        if (limit := recipe[key]) and (need < limit if key == "min_length" else need > limit):
            yield f"set `{key}: {need}` in the recipe of {build.name}"


def _listing(build: Build, played: str, recipe: dict[str, Any], role: str) -> str:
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
    sources = [build.manifest["sources"].get(name, {}).get("settings", {}) for name in names]
    plain = [
        source
        for source in sources
        if source.get("path", "").endswith(".txt")
        and not source.keys() & {"rot13", "sha256", "top", "column", "only_capitalised", "version"}
    ]
    return max(plain, key=lambda source: "may_be_empty" in source)["path"] if plain else None
