"""Why a word is in a dictionary or not, and what would change that."""

from pathlib import Path
from typing import TypedDict

from wordkiln.curate import filters, remedies
from wordkiln.curate.filters import FILTERS
from wordkiln.curate.near_spellings import near_spellings
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import ledger, table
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
    entry = filters.deciding(rows) if rows else None
    kept = bool(entry and entry["kept"])
    case = remedies.Case(build, played, rows, entry["detail"] if entry else "")
    known = FILTERS.get(entry["rule"]) if entry else None
    remedy = known.remedy if known else remedies.exclude if kept else remedies.allow
    facts = (kept and table.look_up(build, played)) or {}
    return {
        "word": played,
        "dictionary": build.name,
        "kept": kept,
        "hidden": facts.get("hidden", False),
        "common": facts.get("common", False),
        "rule": entry["rule"] if entry else ABSENT,
        "reason": f"it is {filters.describe(entry)}" if entry else _absence(build, played),
        "sources": [
            {"source": r["source"], "spelling": r["entry"], "kept": r["kept"], "rule": r["rule"]}
            for r in rows
        ],
        "change": remedy(case) + remedies.gate_in_the_way(case, entry),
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
        return f"it is {FILTERS['too-long'].describe(longest)}, and such forms were never generated"
    return "no source has it"
