"""A Hunspell dictionary: the stems of a `.dic` file, expanded by the rules of an `.aff` file."""

import re
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Batches, Member, Reading
from wordkiln.sources.forms import stop_at_form_limit
from wordkiln.sources.hunspell.expansion import expand
from wordkiln.sources.hunspell.parsing import parse_affixes, parse_stems

_PACKAGES_BY_REGION = ("de", "en", "pt")


def fingerprint(reading: Reading) -> dict[str, str]:
    return {f"{path.suffix[1:]}_sha256": sha256_of(path) for path in _files(reading)}


def read(reading: Reading) -> Batches:
    aff, dic = (Member(str(path), path.read_bytes()) for path in _files(reading))
    affixes = parse_affixes(aff)
    if affixes.has_compounds:
        reading.notes.append(
            f"{Path(aff.label).name} also lets words join into compounds, which have no end and "
            "are not expanded; only the compounds that the dictionary lists are included"
        )
    stems = parse_stems(dic, affixes)
    batches = expand(affixes, stems, reading.max_letters, with_stems=reading.with_stems)
    return stop_at_form_limit(batches, reading)


def _files(reading: Reading) -> list[Path]:
    paths = list(map(Path, reading.source.files))
    for path in paths:
        try:
            path.open("rb").close()
        except OSError as error:
            raise SourceError(
                f"source {reading.name}: {path}: {error.strerror}; `hunspell` is the path that an "
                f".aff and a .dic file share{_how_to_install(path.stem)}"
            ) from None
    return paths


def _how_to_install(name: str) -> str:
    if not (code := re.fullmatch("([a-z]{2,3})(_[A-Z]{2})?", name)):
        return ""
    package = name.lower().replace("_", "-") if code[1] in _PACKAGES_BY_REGION else code[1]
    return f", and `sudo apt install hunspell-{package}` puts a pair in /usr/share/hunspell"
