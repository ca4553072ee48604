"""The `params` of each rule: the planner fills them in, and the rule's script reads them back."""

from typing import Any

from wordkiln.config.document import Strict
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import Source
from wordkiln.language import Language
from wordkiln.sources import Reading


class Params(Strict):
    name: str
    code: str  # a digest of the code and library versions that the job runs
    # The files that the job reads, each with the start of its hash unless a rule makes it.
    digests: dict[str, str | None]

    def plain(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_defaults=True)


class SourceUse(Strict):
    """A source, and how a dictionary needs it read."""

    source: Source
    max_letters: int | None = None
    language_code: str | None = None
    with_stems: bool = False
    version: dict[str, str] | None = None  # the fingerprint of a source that is no file
    entries: str | None = None  # where the rule `read` leaves them, if it is slow to read

    def reading(self, name: str) -> Reading:
        return Reading(name, self.source, self.max_letters, self.language_code, self.with_stems)


class SourceParams(Params):
    source: SourceUse


class CompileParams(Params):
    recipe: Dictionary
    recipe_file: str
    language: Language
    sources: dict[str, SourceUse]
    dictionaries: dict[str, bool]  # each that the recipe names, and whether it is published
    plugins: list[str]


class ReportParams(Params):
    stale: dict[str, str]  # what to say of each dictionary that is out of date
