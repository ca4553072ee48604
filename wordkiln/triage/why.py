"""Why a word is in a dictionary or not, and what would change that."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any, TypedDict

from wordkiln.config.loading import load_project
from wordkiln.config.project import Project
from wordkiln.config.schema import Dictionary
from wordkiln.curate import filters
from wordkiln.errors import BuildError, ConfigError
from wordkiln.files import sha256_of
from wordkiln.formats import ledger, parquet, table
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE, Build, built_names, consistently
from wordkiln.known_facts import FACT_SOURCES, WORD_COLUMNS
from wordkiln.release import notice
from wordkiln.release.freshness import staleness
from wordkiln.triage import typed_words
from wordkiln.triage.causes import LEFT_OUT, Causes, Names
from wordkiln.triage.lists import Lists
from wordkiln.triage.near_spellings import NearSpellings

Row = dict[str, Any]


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
    return explain_words(build, [word])[0]


def explain_all(root: Path, word: str) -> Overview:
    return explain_words_in_all(root, [word])[0]


def explain_words(build: Build, words: Sequence[str]) -> list[Explanation]:
    return Inquiry(words).ask(build)


def explain_words_in_all(
    root: Path, words: Sequence[str], *, is_brief: bool = False
) -> list[Overview]:
    """Ask every built dictionary. A damaged one is reported as a fault, and stops no other."""
    if not (names := built_names(root)):
        raise BuildError(
            f"no built dictionary in {root}; run `wordkiln build`, or name one with -d"
        )
    inquiry = Inquiry(words, is_brief=is_brief)
    answers: list[list[Explanation]] = []
    faults: list[Fault] = []
    for name in names:
        try:
            answers.append(consistently(root / name, inquiry.ask))
        except BuildError as error:
            faults.append({"dictionary": name, "error": str(error)})
    if not answers:
        raise BuildError("\n".join(fault["error"] for fault in faults))
    by_word = zip(inquiry.words, *answers, strict=True)
    return [overview(word, own, faults) for word, *own in by_word]


def near_in_all(root: Path, brief: Overview) -> list[str]:
    """Near spellings of a word that no source has, from each language's largest dictionary."""
    for each in brief["dictionaries"]:
        if each["sources"] or each["note"] or each["reason"].endswith(LEFT_OUT):
            return []
    damaged = {fault["dictionary"] for fault in brief["faults"]}
    builds = [Build.open(root / name) for name in built_names(root) if name not in damaged]
    builds.sort(key=lambda build: build.manifest["counts"]["words"])
    found = []
    for build in {build.language.iso_code: build for build in builds}.values():
        with suppress(BuildError):  # `wordkiln verify` reports a damaged list.
            played = build.language.play(brief["word"])
            found.append(NearSpellings(build, [played]).of(played))
    in_turn = chain.from_iterable(zip_longest(*found))
    return list(dict.fromkeys(filter(None, in_turn)))


def overview(word: str, answers: list[Explanation], faults: list[Fault]) -> Overview:
    keeping = sum(answer["kept"] for answer in answers)
    reason = f"{keeping} of {len(answers)} dictionaries have it"
    return {
        "word": word,
        "kept": keeping > 0,
        "reason": answers[0]["reason"] if len(answers) == 1 else reason,
        "dictionaries": answers,
        "faults": faults,
    }


class Inquiry:
    """Some words to ask any number of dictionaries about. Each project is read only once.

    A brief inquiry leaves out remedies, near spellings and facts, which take most of the time.
    """

    def __init__(self, words: Sequence[str], *, is_brief: bool = False) -> None:
        self.words = [typed_words.one_word(word) for word in words]
        self._is_brief, self._names = is_brief, Names()
        self._hash_of = cache(sha256_of)  # Dictionaries share most of their sources.
        self._projects: dict[Path, Lists | None] = {}

    def ask(self, build: Build) -> list[Explanation]:
        current = self._current_lists(build)
        lists = current or Lists(
            _recorded_project(build), build.folder.parent.parent, build.recipe_file
        )
        is_default = current and build.recipe_file == DEFAULT_RECIPE_FILE
        stale = staleness(build, lists.project if is_default else None, self._hash_of)
        causes = Causes(lists, build, self.words, self._names)
        answers = [_in_brief(build, causes, word, stale) for word in self.words]
        if not self._is_brief:
            from wordkiln.triage.remedies import advise  # It loads pandas.

            respelt = _add_near_spellings(build, causes, answers)
            changes = advise(lists, build, causes, self.words, respelt)
            for answer, change in zip(answers, changes, strict=True):
                answer["change"] = change
            _add_facts(build, answers)
        return answers

    def _current_lists(self, build: Build) -> Lists | None:
        """The lists of a dictionary's project, unless the project no longer has its recipe."""
        root = build.folder.parent.parent
        if (file := root / build.recipe_file) not in self._projects:
            self._projects[file] = None
            with suppress(ConfigError):
                self._projects[file] = Lists(load_project([file], root=root), root)
        lists = self._projects[file]
        return lists if lists and build.name in lists.project.dictionaries else None


def _in_brief(build: Build, causes: Causes, word: str, stale: str | None) -> Explanation:
    played = build.language.play(word)
    rows, cause = causes.rows(played), causes.of(played)
    return {
        "word": played,
        "dictionary": build.name,
        "kept": any(row["kept"] for row in rows),
        "hidden": any(map(filters.hides, rows)),
        "common": False,
        "rule": cause.rule,
        "reason": cause.reason,
        "sources": [
            {"source": r["source"], "spelling": r["entry"], "kept": r["kept"], "rule": r["rule"]}
            for r in rows
        ],
        "change": "",
        "near": [],
        "facts": [],
        "note": cause.note,
        "stale": stale,
    }


def _add_near_spellings(
    build: Build, causes: Causes, answers: list[Explanation]
) -> dict[str, list[ledger.Entry]]:
    """Fill in `near`. Return the ledger's rows for words that were typed without their accents."""
    absent = {each["word"]: each for each in answers if not (each["sources"] or each["note"])}
    near = NearSpellings(build, absent)
    for played, answer in absent.items():
        answer["near"] = [] if causes.as_a_name(played) else near.of(played)
    return near.respelt


def _add_facts(build: Build, answers: list[Explanation]) -> None:
    kept = [answer["word"] for answer in answers if answer["kept"]]
    rows = {row["word"]: row for row in parquet.rows_of(build, table.FILE, *kept)}
    for answer in answers:
        if row := rows.get(answer["word"]):
            answer["common"], answer["facts"] = row["common"], _facts(row)
            answer["note"] = answer["note"] or row.get("note")


def _facts(row: Row) -> list[Fact]:
    sources = dict(part.split("=", 1) for part in (row.get(FACT_SOURCES) or "").split("; ") if part)
    return [
        {"name": name, "value": value, "source": sources.get(name)}
        for name, value in row.items()
        if value not in (None, [])
        and name not in (FACT_SOURCES, "note")
        and (name in sources or name not in WORD_COLUMNS)
        and (name, value) != ("display", row["word"])
    ]


def _recorded_project(build: Build) -> Project:
    """The recipes that a manifest records, for a dictionary that was copied out of its project."""
    manifest = build.manifest
    recipes = {**manifest["dictionaries"], build.name: manifest["recipe"]}
    return Project(
        sources={n: notice.settings_of(s) for n, s in manifest["sources"].items()},
        dictionaries={
            name: Dictionary.model_validate(recipe, extra="ignore")
            for name, recipe in recipes.items()
        },
        languages={recipe["language"]: build.language for recipe in recipes.values()},
    )
