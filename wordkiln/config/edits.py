"""The lists that `add -d` and `block -d` keep for one dictionary. Its recipe need not name them."""

from pathlib import Path

FOLDER = Path("raw/edits")
ROLE_OF_EDIT = {"add": "allow", "block": "exclude", "common": "common"}


def source_name(dictionary: str, edit: str) -> str:
    return f"{dictionary}.{edit}"


def path_of(dictionary: str, edit: str) -> Path:
    return FOLDER / f"{source_name(dictionary, edit)}.txt"
