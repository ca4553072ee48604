"""The lists that one recipe names, loaded and checked, with their records for the manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import cast

from wordkiln.config.schema import ROLES, WORD_GATES, Dictionary
from wordkiln.config.source import DATABASE_FORMATS, KINDS, Source
from wordkiln.curate import health
from wordkiln.errors import BuildError
from wordkiln.facts import families
from wordkiln.formats import table
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import SourceRecord, WordsRecord
from wordkiln.pipeline import layout
from wordkiln.pipeline.params import CurateParams, SourceUse
from wordkiln.pipeline.source_tables import SourceTable
from wordkiln.sources.word_list import WordList


@dataclass
class Ingredients:
    lists: dict[str, WordList] = field(default_factory=dict)
    wordnet: str | None = None  # The name of the WordNet source, if the recipe has one.
    doubts: dict[str, list[families.Doubt]] = field(default_factory=dict)
    sources: dict[str, SourceRecord] = field(default_factory=dict)
    dictionaries: dict[str, WordsRecord] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    @classmethod
    def gather(cls, job: CurateParams) -> "Ingredients":
        self = cls()
        in_roles = [name for role in ROLES for name in getattr(job.recipe, role)]
        in_gates = [name for gate in WORD_GATES for name in getattr(job.recipe.gates, gate).lists]
        for name in dict.fromkeys([*in_roles, *in_gates]):
            if name in job.sources:
                self._add_source(job, name, is_credited=name in in_roles)
            elif name in job.dictionaries:
                self._add_dictionary(job, name, is_credited=name in in_roles)
        for name in in_gates:
            use = job.sources.get(name)
            may_be_empty = use and (use.source.may_be_empty or use.source.verdicts)
            if not self.lists[name].is_playable.any() and not may_be_empty:
                raise BuildError(
                    f"{name} has no word for the gates of {job.name} to check; restore it"
                )
        self.add_families(job.recipe, {name: use.source for name, use in job.sources.items()})
        return self

    def _add_source(self, job: CurateParams, name: str, *, is_credited: bool) -> None:
        use = job.sources[name]
        read = SourceTable.load(Path(use.entries)) if use.entries else SourceTable.read(name, use)
        listed = WordList.of(name, read.entries, job.language)
        listed = self.lists[name] = (
            listed.only_capitalised() if use.source.only_capitalised else listed
        )
        if not is_credited:
            return
        label = f"{name} ({use.source.path})" if use.source.path else name
        self.warnings += [f"source {name}: {note}" for note in read.notes]
        if _needs_inspection(job, name, listed):
            self.warnings += health.inspect(listed, job.recipe, use.source, label=label)
        self.sources[name] = _record(use, listed, read.fingerprint)

    def _add_dictionary(self, job: CurateParams, name: str, *, is_credited: bool) -> None:
        parent = Build.open(layout.curated_folder(name))
        listed = self.lists[name] = WordList.of_dictionary(name, table.read(parent), job.language)
        if not is_credited:
            return
        recipe = parent.manifest["recipe"]
        deciding = {
            key: value for key, value in recipe.items() if key in WordsRecord.__annotations__
        }
        self.dictionaries |= {name: cast(WordsRecord, deciding), **parent.manifest["dictionaries"]}
        self.sources |= parent.manifest["sources"]
        self.warnings += parent.manifest["warnings"]
        if len(listed):
            self.warnings += health.inspect(listed, job.recipe, Source(words=[]), label=name)
            return
        problem = f"{name} has no words; loosen its recipe, or take it out of that of {job.name}"
        if name in (*job.recipe.include, *job.recipe.require):
            raise BuildError(problem)
        self.warnings.append(problem)

    def add_families(self, recipe: Dictionary, sources: Mapping[str, Source]) -> None:
        """Give each list that has `inflections: true` the forms of its words."""
        givers = [n for n in (*recipe.facts, *recipe.include, *recipe.allow) if n in self.lists]
        knowing = [self.lists[n] for n in dict.fromkeys(givers) if "lemmas" in self.lists[n].facts]
        growing = [name for name, source in sources.items() if source.inflections]
        wordnets = (
            name for name in givers if name in sources and sources[name].format == "wordnet"
        )
        self.wordnet = next(wordnets, None)
        if self.wordnet and growing:
            lists = [self.lists[name] for name in (*recipe.include, *recipe.allow, *growing)]
            knowing.append(families.guessed(self.wordnet, lists, knowing))
        for name in growing:
            self.lists[name], self.doubts[name] = families.with_forms(
                self.lists[name],
                knowing,
                adds_words=name in (*recipe.include, *recipe.allow),
            )


def _needs_inspection(job: CurateParams, name: str, listed: WordList) -> bool:
    source = job.sources[name].source
    if source.verdicts:
        return len(listed) > 0  # A store starts empty.
    # A database or a library knows much that is no word, which is harmless if it gives only facts.
    is_list = source.kind in ("path", "url", "words") and source.format not in DATABASE_FORMATS
    roles = [role for role in ROLES if name in getattr(job.recipe, role)]
    return is_list or roles != ["facts"] or not len(listed)


def _record(use: SourceUse, listed: WordList, fingerprint: dict[str, str]) -> SourceRecord:
    settings = use.source.model_dump(exclude_defaults=True)
    if not settings.keys() >= {"licence", "credit"}:  # Some readers know their source's terms.
        reader = import_module(
            DATABASE_FORMATS.get(use.source.format or "", KINDS[use.source.kind])
        )
        for key in ("licence", "credit"):
            if terms := getattr(reader, key.upper(), None):
                settings.setdefault(key, terms)
    return {
        "settings": settings,
        "entries": len(listed),
        "fingerprint": fingerprint,
        "pruned": use.max_letters is not None,
        "facts": listed.facts,
    }
