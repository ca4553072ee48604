"""Warning that a list of answers has not been screened for offensive words, or for names.

A list's purpose is told from its `labels`, its name and its file's name.
"""

import re
from collections.abc import Iterator
from pathlib import PurePath

from wordkiln.formats.manifest_types import Description, WordsRecord
from wordkiln.language import Language

_OFFENSIVE = re.compile(
    r"offens|(?<!not-)swear|slur|vulgar|rude|profan|naughty|obscen|curse|bad.?words|banned|block.?list",
    re.IGNORECASE,
)
_NAMES = re.compile(r"name|proper", re.IGNORECASE)
_ANSWERS = re.compile(r"answer|solution", re.IGNORECASE)


def holds_answers(dictionary_name: str) -> bool:
    return bool(_ANSWERS.search(dictionary_name))


def warnings(dictionary: Description, *, is_answers: bool) -> Iterator[str]:
    """`is_answers` says that every word may be a day's answer, as in Wordle."""
    if "sources" not in dictionary:  # It was not made from a recipe.
        return
    lists = _Lists(dictionary)
    applied = " ".join(lists.applied(dictionary["name"]))
    # Case is not enough for answers in other languages: Spanish's spell checker has jorge.
    language = Language.from_dict(dictionary["language"])
    case_suffices = (
        dictionary["recipe"]["proper_nouns"] == "drop"
        and not language.capitalised_nouns
        and (language.iso_code == "en" or not is_answers)
    )
    if not _OFFENSIVE.search(applied):
        yield _warning(dictionary, "offensive words", "a slur", "offensive")
    if not (case_suffices or _NAMES.search(applied) or lists.is_glossary(dictionary["name"])):
        yield _warning(dictionary, "names", "a person or a place", "name")


def _warning(dictionary: Description, kind: str, example: str, label: str) -> str:
    return (
        f"{dictionary['name']} has had no list of {kind} applied, so a puzzle's answer may be "
        f"{example}; name one under its `exclude` in {dictionary.get('recipe_file', 'config.yaml')}"
        f", and give that source `labels: [{label}]`"
    )


class _Lists:
    """The sources and dictionaries that a dictionary was made from, by name."""

    def __init__(self, dictionary: Description) -> None:
        self._sources = dictionary["sources"]
        self._recipes: dict[str, WordsRecord] = {
            **dictionary["dictionaries"],
            dictionary["name"]: dictionary["recipe"],
        }

    def applied(self, name: str) -> Iterator[str]:
        """Yield text that describes what a dictionary, or one that it draws on, keeps out."""
        if not (recipe := self._recipes.get(name)):
            return
        for blocklist in (*recipe["exclude"], *recipe["hide"]):
            yield from self._describe(blocklist, _code(recipe["language"]))
        for source in filter(None, map(self._sources.get, recipe.get("facts", ()))):
            yield from source["settings"].get("labels", ())
        for rule in recipe.get("rules", ()):
            yield rule.get("drop") or rule.get("hide") or ""
        for parent in (*recipe["include"], *recipe["require"]):
            yield from self.applied(parent)

    def is_glossary(self, name: str) -> bool:
        """Whether every word of a list is in a glossary, or is one of the user's own additions."""
        if not (recipe := self._recipes.get(name)):
            return bool(self._sources[name]["settings"].keys() & {"glossary", "may_be_empty"})
        has_glossary = any("glossary" in source["settings"] for source in self._sources.values())
        return has_glossary and (
            all(map(self.is_glossary, recipe["include"]))
            or any(map(self.is_glossary, recipe["require"]))
        )

    def _describe(self, name: str, language: str) -> Iterator[str]:
        if recipe := self._recipes.get(name):
            if _code(recipe["language"]) == language:  # English swear words screen no Swedish.
                yield name
                for part in recipe["include"]:
                    yield from self._describe(part, language)
        elif (source := self._sources[name])["entries"]:
            settings = source["settings"]
            yield "names" if settings.get("only_capitalised") else ""
            yield from (*settings.get("labels", ()), name, PurePath(settings.get("path", "")).name)


def _code(language: str) -> str:
    return Language(language, ()).iso_code
