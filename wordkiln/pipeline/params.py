"""Each job's settings and files. The plan fills them in, and the job's script reads them back."""

from functools import cached_property
from typing import Any

from pydantic import Field

from wordkiln.config.document import Strict
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import Source
from wordkiln.language import Language
from wordkiln.pipeline import layout
from wordkiln.sources import Reading

# The keys of a recipe that only `compile` is given, so that changing one curates nothing.
FORMAT_KEYS = {"outputs", "export", "package", "seed"}


class Params(Strict):
    name: str
    code: str  # a digest of the code and library versions that the job runs
    hashes: dict[str, str] = Field(default={})  # a short hash of each input that no rule makes

    @property
    def inputs(self) -> list[str]:
        return []

    @cached_property
    def plain(self) -> dict[str, Any]:
        """The settings as JSON values, as the rule passes them and the receipt records them."""
        return {"hashes": {}} | self.model_dump(mode="json", exclude_defaults=True)


class SourceUse(Strict):
    """A source, and how a dictionary needs it read."""

    source: Source
    files: list[str]  # its own, or the receipt of its download
    max_letters: int | None = None
    language_code: str | None = None
    with_stems: bool = False
    version: dict[str, str] | None = None  # the fingerprint of a source that is not a file
    entries: str | None = None  # the output of the rule `read`, if it is slow to read

    def reading(self, name: str) -> Reading:
        return Reading(name, self.source, self.max_letters, self.language_code, self.with_stems)


class FetchParams(Params):
    source: Source


class ReadParams(Params):
    source: SourceUse

    @property
    def inputs(self) -> list[str]:
        return self.source.files


class CurateParams(Params):
    recipe: Dictionary
    recipe_file: str
    language: Language
    sources: dict[str, SourceUse]
    dictionaries: list[str]  # those that the recipe names as lists
    plugins: list[str]

    @property
    def short_lists(self) -> list[str]:
        return [path for use in self.sources.values() if not use.entries for path in use.files]

    @property
    def entries(self) -> list[str]:
        return [use.entries for use in self.sources.values() if use.entries]

    @property
    def licences(self) -> list[str]:
        return list(filter(None, (use.source.licence_file for use in self.sources.values())))

    @property
    def word_tables(self) -> list[str]:
        """Each table comes with its manifest, which holds its credits."""
        files = (layout.WORDS, layout.MANIFEST)
        return [file.format(name=name) for name in self.dictionaries for file in files]

    @property
    def inputs(self) -> list[str]:
        return [*self.short_lists, *self.entries, *self.word_tables, *self.licences, *self.plugins]


class CompileParams(Params):
    formats: dict[str, Any]  # the recipe's `FORMAT_KEYS`
    plugins: list[str]

    @property
    def inputs(self) -> list[str]:
        curated = (layout.WORDS, layout.LEDGER, layout.MANIFEST)
        return [*(file.format(name=self.name) for file in curated), *self.plugins]


class ReportParams(Params):
    dictionaries: list[str]  # those that this run publishes
    other_manifests: list[str]
    stale: dict[str, str]  # a warning for each other dictionary that is out of date

    @property
    def inputs(self) -> list[str]:
        receipts = [layout.COMPILED.format(name=name) for name in self.dictionaries]
        return receipts + self.other_manifests
