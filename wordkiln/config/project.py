"""A project: its recipes, sources and languages, as the later stages use them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from wordkiln.config import languages
from wordkiln.config.document import Document, suggestion
from wordkiln.config.schema import ROLES, WORD_GATES, Dictionary
from wordkiln.config.source import Source
from wordkiln.errors import ConfigError
from wordkiln.formats.manifest import DEFAULT_RECIPE_FILE
from wordkiln.language import Language

DEFAULT_FILE = Path(DEFAULT_RECIPE_FILE)
OVERRIDES = "--config"  # the origin of settings that come from no file


@dataclass
class Project:
    sources: dict[str, Source] = field(default_factory=dict)
    dictionaries: dict[str, Dictionary] = field(default_factory=dict)
    languages: dict[str, Language] = field(default_factory=dict)
    targets: list[str] = field(default_factory=list)
    plugins: list[str] = field(default_factory=list)
    custom_rules: list[str] = field(default_factory=list)
    written: dict[str, dict[str, Document]] = field(default_factory=dict)  # by section and name

    def source(self, name: str) -> Source:
        if name not in self.sources:
            raise ConfigError(f"no source is called {name!r}; {suggestion(name, self.sources)}")
        return self.sources[name]

    def language_of(self, dictionary: str) -> Language:
        recipe = self.dictionaries[dictionary]
        language = self.languages.get(recipe.language) or languages.shipped(recipe.language)
        return language if recipe.fold else replace(language, folds={}, strip_accents=False)

    def recipe_file(self, dictionary: str) -> str:
        origin = self.written["dictionaries"][dictionary].origin
        return DEFAULT_RECIPE_FILE if origin == OVERRIDES else Path(origin).as_posix()

    def is_dictionary(self, name: str, user: str) -> bool:
        """Whether `name` is a dictionary to `user`, which may share its own name with a source."""
        return name in self.dictionaries and not (name == user and name in self.sources)

    def plugin_facts(self, dictionary: str) -> list[str]:
        """The names under `facts` that name no list, and so must be facts of plugins."""
        names = self.dictionaries[dictionary].facts if self.plugins else []
        lists = self.sources.keys() | (self.dictionaries.keys() - {dictionary})
        return [name for name in names if name not in lists]

    def references(self, dictionary: str) -> Iterator[tuple[tuple[str, ...], str]]:
        """Yield each list that a recipe names as (keys, name), such as (("exclude",), "slurs")."""
        recipe, from_plugins = self.dictionaries[dictionary], self.plugin_facts(dictionary)
        for role in ROLES:
            names = getattr(recipe, role)
            yield from (((role,), n) for n in names if role != "facts" or n not in from_plugins)
        for gate in WORD_GATES:
            yield from ((("gates", gate), name) for name in getattr(recipe.gates, gate).lists)

    def lists_of(self, dictionary: str) -> list[str]:
        return list(dict.fromkeys(name for _, name in self.references(dictionary)))

    def parents_of(self, dictionary: str) -> list[str]:
        return [name for name in self.lists_of(dictionary) if self.is_dictionary(name, dictionary)]

    def takes_stems(self, dictionary: str, source: str) -> bool:
        """Whether a dictionary needs a spell checker's stems, which are slow to work out."""
        sources = map(self.sources.get, self.lists_of(dictionary))
        wants_forms = any(each and each.inflections for each in sources)
        return wants_forms or source in self.dictionaries[dictionary].facts

    def with_ancestors(self, dictionaries: Sequence[str]) -> list[str]:
        """These dictionaries and all that they name."""
        found = list(dict.fromkeys(dictionaries))
        for user in found:
            found += [n for n in self.parents_of(user) if n not in found]
        return found
