"""The files in raw/edits/, which recipes use without naming them.

Each dictionary may have its own lists there, and each language a glossary of the user's own.
"""

from pathlib import Path

from wordkiln.config.source import Source

FOLDER = Path("raw/edits")
ROLE_OF_EDIT = {"add": "allow", "block": "exclude", "common": "common"}
_LICENCE = "this project's own"


def source_name(dictionary: str, edit: str) -> str:
    return f"{dictionary}.{edit}"


def glossary_name(language_code: str) -> str:
    return f"definitions.{language_code}"


def own_sources(dictionary: str, language_code: str) -> dict[str, tuple[str, Source]]:
    """For each role in a recipe, the name and settings of the file that goes first in it."""
    found = {}
    for edit, role in ROLE_OF_EDIT.items():
        path = (FOLDER / f"{(name := source_name(dictionary, edit))}.txt").as_posix()
        found[role] = name, Source(path=path, may_be_empty=True, licence=_LICENCE)
    path = (FOLDER / f"{(name := glossary_name(language_code))}.tsv").as_posix()
    return found | {"facts": (name, Source(glossary=path, may_be_empty=True, licence=_LICENCE))}
