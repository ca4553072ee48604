"""Why a word is in a dictionary or not, and what would change that."""

from pathlib import Path
from typing import Any, TypedDict

from wordkiln.curate import filters, remedies
from wordkiln.curate.filters import FILTERS
from wordkiln.errors import BuildError, UsageError
from wordkiln.formats import ledger, table
from wordkiln.formats.manifest import Build, built_names, consistently
from wordkiln.known_facts import FACT_SOURCES, WORD_COLUMNS
from wordkiln.language import describe_character
from wordkiln.release.freshness import staleness
from wordkiln.triage.near_spellings import near_spellings

MAX_LENGTH = 200
ABSENT = "in-no-source"


class Entry(TypedDict):
    source: str
    spelling: str
    kept: bool
    rule: str


class Fact(TypedDict):
    name: str
    value: Any
    source: str | None


class Fault(TypedDict):
    dictionary: str
    error: str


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
    facts: list[Fact]
    note: str | None
    stale: str | None


class Overview(TypedDict):
    word: str
    kept: bool  # by any dictionary
    reason: str
    dictionaries: list[Explanation]
    faults: list[Fault]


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
        "facts": _facts(facts),
        "note": (entry and entry["note"]) or facts.get("note"),
        "stale": staleness(build),
    }


def explain_all(root: Path, word: str) -> Overview:
    if not (names := built_names(root)):
        raise BuildError(
            f"no built dictionary in {root}; run `wordkiln build`, or name one with -d"
        )
    answers: list[Explanation] = []
    faults: list[Fault] = []
    for name in names:
        try:
            answers.append(consistently(root / name, lambda build: explain(build, word)))
        except BuildError as error:
            faults.append({"dictionary": name, "error": str(error)})
    if not answers:
        raise BuildError(faults[0]["error"])
    keeping = sum(answer["kept"] for answer in answers)
    reason = f"{keeping} of {len(answers)} dictionaries have it"
    return {
        "word": word.strip(),
        "kept": keeping > 0,
        "reason": answers[0]["reason"] if len(answers) == 1 else reason,
        "dictionaries": answers,
        "faults": faults,
    }


def _facts(row: dict[str, Any]) -> list[Fact]:
    sources = dict(part.split("=", 1) for part in (row.get(FACT_SOURCES) or "").split("; ") if part)
    return [
        {"name": name, "value": value, "source": sources.get(name)}
        for name, value in row.items()
        if name not in (*WORD_COLUMNS, FACT_SOURCES, "note") and value not in (None, [])
    ]


def _absence(build: Build, played: str) -> str:
    if stray := build.language.first_stray(played):
        return f"no source has it, and {describe_character(stray)} is no tile"
    longest = build.manifest["recipe"]["max_length"]
    is_pruned = any(source.get("pruned") for source in build.manifest["sources"].values())
    if is_pruned and longest and len(build.language.split(played)) > longest:
        return f"it is {FILTERS['too-long'].describe(longest)}, and such forms were never generated"
    return "no source has it"
