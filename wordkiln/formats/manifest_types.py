"""The shape of `manifest.json`. A key that is not required is missing from older builds."""

from typing import Any, NotRequired, TypedDict


class Counts(TypedDict):
    entries: int
    words: int
    common: int
    hidden: int
    checked: NotRequired[int]
    verdicts: NotRequired[int]


class WordsRecord(TypedDict):
    """The keys of a recipe that decide its words."""

    language: str
    include: list[str]
    require: list[str]
    exclude: list[str]
    allow: list[str]
    hide: list[str]
    common: list[str]
    facts: NotRequired[list[str]]
    rules: NotRequired[list[dict[str, str]]]
    min_length: int | None
    max_length: int | None
    max_distinct: int | None
    min_sources: int
    proper_nouns: str
    roman_numerals: str
    fold: bool


class PackageRecord(TypedDict):
    name: str | None
    version: str | None


class RecipeRecord(WordsRecord):
    outputs: list[str]
    export: NotRequired[list[str] | None]
    package: NotRequired[PackageRecord | None]
    seed: int
    gates: dict[str, Any]  # as `config.schema.Gates` dumps them
    publish: bool


class SourceRecord(TypedDict):
    settings: dict[str, Any]  # the keys that the recipe sets, as JSON
    entries: int
    fingerprint: dict[str, str]
    pruned: bool
    facts: NotRequired[list[str]]  # the fact columns that the source gives


class FileRecord(TypedDict):
    sha256: str
    bytes: int


class Description(TypedDict):
    """The manifest without its list of files."""

    name: str
    wordkiln: str
    libraries: NotRequired[dict[str, str]]
    counts: Counts
    language: dict[str, Any]
    recipe_file: NotRequired[str]
    recipe: RecipeRecord
    dictionaries: dict[str, WordsRecord]
    sources: dict[str, SourceRecord]
    licence_files: NotRequired[dict[str, str]]  # the SHA-256 of each file
    plugins: NotRequired[dict[str, str]]  # the SHA-256 of each file
    plugin_outputs: NotRequired[list[str]]  # those of the recipe's outputs that plugins wrote
    warnings: list[str]


class Manifest(Description):
    format_version: int
    files: dict[str, FileRecord]
    digest: str
