"""Checking, without importing it, that wordfreq or simplemma is installed and has a language."""

import re
from importlib import metadata, util
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.sources import Reading


def fingerprint_library(reading: Reading, data_folder: str, data_file: str) -> dict[str, str]:
    """`data_file` is a pattern for the names of its data files, with a group for the language."""
    library = reading.source.kind
    if not (spec := util.find_spec(library)) or not spec.origin:
        raise SourceError(
            f"source {reading.name} needs {library}, which is not installed; run "
            f"`python -m pip install {library}`, or `python -m pip install '.[facts]'` in "
            "Wordkiln's checkout"
        )
    files = (Path(spec.origin).parent / data_folder).glob("*")
    languages = {match[1] for path in files if (match := re.fullmatch(data_file, path.name))}
    if (language := getattr(reading.source, library)) not in languages:
        raise SourceError(
            f"source {reading.name}: {library} has no language {language!r}; set `{library}` to "
            f"one of {', '.join(sorted(languages))}"
        )
    return {library: metadata.version(library)}
