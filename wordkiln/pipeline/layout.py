"""The paths that jobs write. The rules in workflow/rules/ spell out the same ones."""

from pathlib import Path

from wordkiln.formats.manifest import BUILD_FOLDER

WORK = "work"
LOCKS = "work/locks"
LOGS = "work/logs"

# Each job's receipt.
FETCHED = "work/fetched/{name}.json"
READ = "work/entries/{name}.json"
CURATED = "work/curated/{name}/receipt.json"
COMPILED = "work/compiled/{name}.json"
REPORTED = "work/report.json"

ENTRIES = "work/entries/{name}.arrow"
WORDS = "work/curated/{name}/words.parquet"
LEDGER = "work/curated/{name}/ledger.parquet"
MANIFEST = "work/curated/{name}/manifest.json"
ADDED = "added.txt"  # in a curated folder: the words that only an `allow` list brings
CACHE = "work/cache/{name}"


def curated_folder(dictionary: str) -> Path:
    """This folder holds the dictionary without its formats, and can be opened as a `Build`."""
    return Path(CURATED.format(name=dictionary)).parent


def folder_of(dictionary: str, *, is_published: bool) -> Path:
    return BUILD_FOLDER / dictionary if is_published else curated_folder(dictionary)


def receipt_of(path: str) -> str:
    """The receipt of the job that writes a file. Any other path is returned as it is."""
    match Path(path).parts:
        case ("build", "report.html"):
            return REPORTED
        case ("build", name, *_):
            return COMPILED.format(name=name)
        case ("work", "curated", name, _):
            return CURATED.format(name=name)
        case ("work", "entries", file):
            return READ.format(name=Path(file).stem)
    return path
