"""Why a word is in a dictionary or not, and what would change that."""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypedDict

from wordkiln.config.loading import load_project
from wordkiln.config.project import Project
from wordkiln.config.schema import Dictionary
from wordkiln.curate import filters
from wordkiln.english.wordnet import WordNet
from wordkiln.errors import BuildError, ConfigError, DefinitionError
from wordkiln.formats import ledger, parquet, table
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE, Build, built_names, consistently
from wordkiln.known_facts import FACT_SOURCES, WORD_COLUMNS
from wordkiln.release import notice
from wordkiln.release.freshness import staleness
from wordkiln.triage import typed_words
from wordkiln.triage.lists import Lists
from wordkiln.triage.near_spellings import NearSpellings
from wordkiln.triage.remedies import Advice

ABSENT = "in-no-source"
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
    return _Inquiry(words).ask(build)


def explain_words_in_all(root: Path, words: Sequence[str]) -> list[Overview]:
    """Each dictionary folds the words in its own way, and a damaged one stops no other."""
    inquiry = _Inquiry(words)
    if not (names := built_names(root)):
        raise BuildError(
            f"no built dictionary in {root}; run `wordkiln build`, or name one with -d"
        )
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


class _Inquiry:
    """Some words, and what serves every dictionary that is asked about them."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = [typed_words.one_word(word) for word in words]
        self._projects: dict[Path, Lists | None] = {}
        self._names: dict[str, str | None] = {}

    def ask(self, build: Build) -> list[Explanation]:
        return list(map(_Explainer(build, self).explain, self.words))

    def current_lists(self, build: Build) -> Lists | None:
        """The lists of the project that a dictionary lies in, if that still has its recipe."""
        root = build.folder.parent.parent
        if (file := root / build.recipe_file) not in self._projects:
            self._projects[file] = None
            with suppress(ConfigError):
                self._projects[file] = Lists(load_project([file], root=root), root)
        lists = self._projects[file]
        return lists if lists and build.name in lists.project.dictionaries else None

    def as_a_name(self, played: str) -> str | None:
        """Paris for paris, if English has it only with capitals."""
        if played not in self._names:
            self._names[played] = None
            with suppress(DefinitionError):
                self._names[played] = self._wordnet.capitalised(played)
        return self._names[played]

    @cached_property
    def _wordnet(self) -> WordNet:
        return WordNet.find()


class _Explainer:
    """What one dictionary has to say."""

    def __init__(self, build: Build, inquiry: _Inquiry) -> None:
        self._build, self._language, self._inquiry = build, build.language, inquiry
        played = {build.language.play(word) for word in inquiry.words}
        played |= {typed_words.without_punctuation(word, build.language) for word in played} - {""}
        self._ledger = _rows_by_word(build, ledger.FILE, played)
        kept = {word for word, rows in self._ledger.items() if any(row["kept"] for row in rows)}
        self._table = {w: rows[0] for w, rows in _rows_by_word(build, table.FILE, kept).items()}
        current = inquiry.current_lists(build)
        self._lists = current or Lists(_recorded_project(build), build.folder.parent.parent)
        is_default = current and build.recipe_file == DEFAULT_RECIPE_FILE
        self._stale = staleness(build, self._lists.project if is_default else None)

    def explain(self, word: str) -> Explanation:
        played = self._language.play(word)
        rows, row = self._entries(played), self._table.get(played, {})
        entry = filters.deciding(rows) if rows else None
        name = None if row else self._as_a_name(played, entry)
        notes = [entry and entry["note"], row.get("note"), *(each["note"] for each in rows)]
        return {
            "word": played,
            "dictionary": self._build.name,
            "kept": bool(row),
            "hidden": row.get("hidden", False),
            "common": row.get("common", False),
            "rule": entry["rule"] if entry else ABSENT,
            "reason": self._reason(played, entry, name),
            "sources": [
                {
                    "source": r["source"],
                    "spelling": r["entry"],
                    "kept": r["kept"],
                    "rule": r["rule"],
                }
                for r in rows
            ],
            "change": self._change(word),
            "near": [] if rows or name else self._near_spellings.of(played),
            "facts": _facts(row),
            "note": next(filter(None, notes), None),
            "stale": self._stale,
        }

    @cached_property
    def _near_spellings(self) -> NearSpellings:
        return NearSpellings(self._build)

    def _entries(self, played: str) -> list[ledger.Entry]:
        return ledger.as_entries(self._ledger.get(played, []))

    def _as_a_name(self, played: str, entry: ledger.Entry | None) -> str | None:
        """Where no filter says so, a word may be missing because it is a name."""
        drops_names = self._build.manifest["recipe"]["proper_nouns"] == "drop"
        is_explained = entry and entry["rule"] in filters.FILTERS
        if self._language.iso_code != "en" or is_explained or not drops_names:
            return None
        return self._inquiry.as_a_name(played)

    def _reason(self, played: str, entry: ledger.Entry | None, name: str | None) -> str:
        if self._language.first_stray(played):
            return typed_words.describe_stray(played, self._language)
        decided = entry and f"it is {self._describe(entry)}"
        if name:
            kind = "an abbreviation" if name.isupper() else "a name"
            return f"{name} is {kind}, and those are left out" + (f" ({decided})" if entry else "")
        if decided:
            return decided
        longest, sources = (
            self._build.manifest["recipe"]["max_length"],
            self._build.manifest["sources"],
        )
        is_pruned = any(source.get("pruned") for source in sources.values())
        if is_pruned and longest and len(self._language.split(played)) > longest:
            too_long = filters.FILTERS["too-long"].describe(longest)
            return f"it is {too_long}, and such forms were never generated"
        return "no source has it"

    def _describe(self, entry: ledger.Entry) -> str:
        """The ledger's reason, with a rule's own sentence in place of its values if it has one."""
        for rule in self._lists.project.dictionaries[self._build.name].rules:
            if rule.name == entry["rule"] and rule.reason:
                return filters.describe(
                    {**entry, "detail": " ".join(rule.reason.split()).rstrip(".")}
                )
        return filters.describe(entry)

    def _change(self, word: str) -> str:
        language = self._language
        spelling = word if language.capitalised_nouns else language.lower_case(word)
        called = "it"
        if language.first_stray(language.play(word)):
            if bare := typed_words.without_punctuation(spelling, language):
                spelling, called = bare, f"it as {bare}"
            if language.play(spelling) in self._table:
                return f"to play it, write {bare}, which is in {self._build.name}"
        entries = self._entries(language.play(spelling))
        return Advice(self._lists, self._build, spelling, entries).sentence(called)


def _rows_by_word(build: Build, file: str, words: set[str]) -> dict[str, list[Row]]:
    rows = parquet.rows_of(build, file, *words)
    found: dict[str, list[Row]] = {}
    for row in rows:
        found.setdefault(row["word"], []).append(row)
    return found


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
    """The recipes as the manifest has them, for a dictionary that is away from its project."""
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
