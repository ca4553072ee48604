"""A project: `config.yaml` with any other recipe files laid over it, checked as a whole."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any

from wordkiln.config import languages
from wordkiln.config.document import Document, suggestion
from wordkiln.config.schema import RECIPE_VERSION, ROLES, Dictionary, RecipeFile
from wordkiln.config.source import KINDS, Source
from wordkiln.errors import ConfigError
from wordkiln.language import Language

DEFAULT_FILE = Path("config.yaml")
NAME = r"\w[\w.+-]*"
WORD_GATES = ("must_have", "must_not_have", "must_not_offer")
_SECTIONS = ("languages", "sources", "dictionaries")
_RESERVED = ("report.html", "readme.md")


@dataclass
class Project:
    sources: dict[str, Source] = field(default_factory=dict)
    dictionaries: dict[str, Dictionary] = field(default_factory=dict)
    languages: dict[str, Language] = field(default_factory=dict)
    targets: list[str] = field(default_factory=list)
    written: dict[str, dict[str, Document]] = field(default_factory=dict)  # by section and name

    def source(self, source: str) -> Source:
        if source not in self.sources:
            raise ConfigError(f"no source is called {source!r}; {suggestion(source, self.sources)}")
        return self.sources[source]

    def language_of(self, dictionary: str) -> Language:
        recipe = self.dictionaries[dictionary]
        language = self.languages.get(recipe.language) or languages.shipped(recipe.language)
        return language if recipe.fold else replace(language, folds={}, strip_accents=False)

    def is_dictionary(self, name: str, user: str) -> bool:
        """What `name` means in the recipe of `user`, which may share its name with its source."""
        return name in self.dictionaries and not (name == user and name in self.sources)

    def references(self, dictionary: str) -> Iterator[tuple[tuple[str, ...], str]]:
        """Each list that a recipe names, after the keys under which it does."""
        recipe = self.dictionaries[dictionary]
        for role in ROLES:
            yield from (((role,), name) for name in getattr(recipe, role))
        for gate in WORD_GATES:
            yield from ((("gates", gate), name) for name in getattr(recipe.gates, gate).lists)

    def with_ancestors(self, dictionaries: Sequence[str]) -> list[str]:
        """These dictionaries and all that they name."""
        found = list(dict.fromkeys(dictionaries))
        for user in found:
            named = dict.fromkeys(name for _, name in self.references(user))
            found += [n for n in named if self.is_dictionary(n, user) and n not in found]
        return found


def load_project(
    files: Sequence[Path] = (), overrides: Mapping[str, Any] | None = None, *, alone: bool = False
) -> Project:
    """Read the recipes. The last file that has dictionaries says which of them to build.

    With `alone`, the folder's config.yaml is somebody else's, and is not read.
    """
    paths = [DEFAULT_FILE] if DEFAULT_FILE.exists() and not alone else []
    paths += [_shortened(path) for path in files if path.resolve() != DEFAULT_FILE.resolve()]
    documents = [Document.read(path) for path in paths]
    if overrides:
        documents.append(Document("--config", dict(overrides)))
    if not documents:
        raise ConfigError(f"there is no {DEFAULT_FILE} in this folder; run `wordkiln init` first")

    project = Project(written={section: {} for section in _SECTIONS})
    selection = documents[0]
    for document in documents:
        if (chosen := _lay_over(project, document)) is not None:
            project.targets, selection = chosen, document
    _report_all(lambda: _type_entries(project))
    _report_all(lambda: _check_references(project, selection))
    if not any(project.dictionaries[name].publish for name in project.targets):
        raise selection.error("there is nothing to build; add a dictionary", "dictionaries")
    return project


def _shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _lay_over(project: Project, document: Document) -> list[str] | None:
    """Add a file's entries, and return what it asks to build."""
    if isinstance(document.value, dict):
        version = str(document.value.get("version"))
        if version.isdecimal() and float(version) > RECIPE_VERSION:
            problem = f"this Wordkiln reads recipes up to version {RECIPE_VERSION}; upgrade it"
            raise document.error(problem, "version")
    file, written = document.validate(RecipeFile), project.written
    for name in {*file.sources} ^ {*file.dictionaries}:
        written["dictionaries" if name in file.sources else "sources"].pop(name, None)
    defined = []
    for section in _SECTIONS:
        for name, value in getattr(file, section).items():
            entry, earlier = document[section][name], written[section].get(name)
            if not re.fullmatch(NAME, name) or name.endswith(".") or name.lower() in _RESERVED:
                raise entry.error("choose another name, of letters, digits, - and _")
            if earlier and _amends(value) and isinstance(earlier.value, dict):
                entry = replace(entry, value=earlier.value | value)
            elif section == "dictionaries":
                defined.append(name)
            written[section][name] = entry
    if file.build is not None:
        return [name.strip() for names in file.build for name in names.split(",")]
    return defined or None


def _amends(value: object) -> bool:
    """An entry that does not say where its words come from changes the earlier one's settings."""
    return isinstance(value, dict) and not value.keys() & {*KINDS, "include", "tiles", "extends"}


def _report_all(check: Callable[[], Iterator[ConfigError]]) -> None:
    if errors := list(check()):
        raise ConfigError("\n".join(map(str, errors)))


def _type_entries(project: Project) -> Iterator[ConfigError]:
    for section in _SECTIONS:
        seen: dict[str, str] = {}
        for name, entry in project.written[section].items():
            if (twin := seen.setdefault(name.lower(), name)) != name:
                yield entry.error(
                    f"differs from {twin!r} only in case, as files may not; rename it"
                )
            try:
                if section == "languages":
                    project.languages[name] = languages.define(name, entry, project.languages)
                elif section == "sources":
                    project.sources[name] = entry.validate(Source)
                else:
                    project.dictionaries[name] = _dictionary(project, entry)
            except ConfigError as error:
                yield error


def _dictionary(project: Project, entry: Document) -> Dictionary:
    """Language codes are written in many ways: en_US, en-us, EN_US."""
    recipe = entry.validate(Dictionary)
    known = [*languages.shipped_names(), *project.written["languages"]]
    by_code = {name.lower().replace("-", "_"): name for name in known}
    language = by_code.get(recipe.language.lower().replace("-", "_"), recipe.language)
    return recipe.model_copy(update={"language": language})


def _check_references(project: Project, selection: Document) -> Iterator[ConfigError]:
    known_languages = [*project.languages, *languages.shipped_names()]
    known_lists = [*project.sources, *project.dictionaries]
    parents: dict[str, list[str]] = {}
    for user, recipe in project.dictionaries.items():
        entry, parents[user] = project.written["dictionaries"][user], []
        if recipe.language not in known_languages:
            hint = suggestion(recipe.language, known_languages)
            yield entry.error(f"no language is called {recipe.language!r}; {hint}", "language")
        else:
            yield from _check_gate_words(project, user, known_lists)
        for keys, name in project.references(user):
            if project.is_dictionary(name, user):
                parents[user].append(name)
                if name in project.sources:
                    yield entry.error(f"{name!r} is a source and a dictionary; rename one", *keys)
            elif name not in project.sources:
                hint = suggestion(name, known_lists)
                yield entry.error(f"no source or dictionary is called {name!r}; {hint}", *keys)
    for name in project.targets:
        if name not in project.dictionaries:
            hint = suggestion(name, project.dictionaries)
            yield selection.error(f"no dictionary is called {name!r}; {hint}", "build")
    try:
        TopologicalSorter(parents).prepare()
    except CycleError as error:
        cycle = error.args[1][::-1]
        problem = f"a cycle, {' -> '.join(cycle)}; remove one of these references"
        yield project.written["dictionaries"][cycle[0]].error(problem)


def _check_gate_words(project: Project, user: str, lists: list[str]) -> Iterator[ConfigError]:
    """A gate against something that could never be in the dictionary would always pass."""
    entry, language = project.written["dictionaries"][user], project.language_of(user)
    for gate in WORD_GATES:
        for word in getattr(project.dictionaries[user].gates, gate).words:
            is_explicit = gate == "must_have" or isinstance(entry.value["gates"][gate], dict)
            if word in lists and not is_explicit:
                problem = f"{word!r} names a list; write {{lists: {word}}} or {{words: {word}}}"
                yield entry.error(problem, "gates", gate)
            elif language.first_stray(language.play(word)):
                problem = f"{word!r} is not one word in {language.name}; write [one, two]"
                yield entry.error(problem, "gates", gate)
