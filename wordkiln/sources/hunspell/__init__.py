"""A Hunspell dictionary: the stems of a `.dic` file, expanded by the rules of an `.aff` file."""

import re
from collections.abc import Iterator
from pathlib import Path

from wordkiln.errors import SourceError
from wordkiln.files import sha256_of
from wordkiln.sources import Member, Request
from wordkiln.sources.forms import within_reason
from wordkiln.sources.hunspell.expansion import expand
from wordkiln.sources.hunspell.parsing import parse_affixes, parse_stems

_PACKAGES_BY_REGION = ("de", "en", "pt")


def fingerprint(request: Request) -> dict[str, str]:
    return {f"{path.suffix[1:]}_sha256": sha256_of(path) for path in _files(request)}


def read(request: Request) -> Iterator[list[str]]:
    aff, dic = (Member(str(path), path.read_bytes()) for path in _files(request))
    affixes = parse_affixes(aff)
    if affixes.has_compounds:
        request.notes.append(
            f"{Path(aff.label).name} also lets words join into compounds, which have no end and "
            "are not expanded; only the compounds that the dictionary lists are included"
        )
    return within_reason(expand(affixes, parse_stems(dic, affixes), request.max_letters), request)


def _files(request: Request) -> list[Path]:
    base = re.sub(r"\.(aff|dic)$", "", str(Path(request.settings["hunspell"]).expanduser()))
    paths = [Path(f"{base}.aff"), Path(f"{base}.dic")]
    for path in paths:
        try:
            path.open("rb").close()
        except OSError as error:
            raise SourceError(
                f"source {request.name}: {path}: {error.strerror}; `hunspell` is the path that an "
                f".aff and a .dic file share{_how_to_install(Path(base).name)}"
            ) from None
    return paths


def _how_to_install(name: str) -> str:
    if not (code := re.fullmatch("([a-z]{2,3})(_[A-Z]{2})?", name)):
        return ""
    package = name.lower().replace("_", "-") if code[1] in _PACKAGES_BY_REGION else code[1]
    return f", and `sudo apt install hunspell-{package}` puts a pair in /usr/share/hunspell"
