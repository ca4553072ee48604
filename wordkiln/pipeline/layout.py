"""Where jobs leave their results. The rules use these as patterns, and the jobs fill them in."""

from pathlib import Path

from wordkiln.formats.manifest import BUILD_FOLDER

WORK = "work"
LOCKS = "work/locks"
LOGS = "work/logs"

# Each job's receipt.
FETCHED = "work/fetched/{name}.json"
READ = "work/entries/{name}.json"
COMPILED = "work/compiled/{name}.json"
REPORTED = "work/report.json"

ENTRIES = "work/entries/{name}.arrow"
UNPUBLISHED = "work/unpublished/{name}"
CACHE = "work/cache/{name}"


def at(pattern: str, name: str) -> Path:
    return Path(pattern.format(name=name))


def folder_of(dictionary: str, *, is_published: bool) -> Path:
    return BUILD_FOLDER / dictionary if is_published else at(UNPUBLISHED, dictionary)


def receipt_for(built_file: str) -> str:
    """The output that stands for a file, given by its path inside `build/`."""
    name, is_inside, _ = built_file.partition("/")
    return COMPILED.format(name=name) if is_inside else REPORTED
