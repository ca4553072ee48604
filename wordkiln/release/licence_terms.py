"""The text or address that each well-known licence requires a notice to hold."""

import re
from collections.abc import Iterable
from pathlib import Path

_TEXTS = Path(__file__).parent / "licences"  # named by SPDX identifier

# A family and its version, in SPDX's spelling or a common one: GPL-2.0-or-later, GPLv2, Apache 2.
_NAME = re.compile(
    r"\b(MIT|ISC|BSD|[AL]?GPL|MPL|GFDL|Apache)(?:[- v]*(\d)(\.\d)?|\b)", re.IGNORECASE
)
_CREATIVE_COMMONS = re.compile(
    r"\bCC((?:[- ](?:BY|NC|ND|SA))+)[- ](\d\.\d)|\bCC(0)\b", re.IGNORECASE
)


def texts_needed(licence: str) -> list[str]:
    """Name the licences in a source's `licence` whose full text must go with the words."""
    known = {path.stem.lower(): path.stem for path in _TEXTS.glob("*.txt")}
    names = []
    for family, major, minor in _NAME.findall(licence):
        version = f"-{major}-Clause" if family.upper() == "BSD" else f"-{major}{minor or '.0'}"
        name = family + (version if major else "")
        names.append(known.get(name.lower(), name))
    # The third LGPL is only a list of additions to the third GPL.
    return list(dict.fromkeys(names + ["GPL-3.0"] * ("LGPL-3.0" in names)))


def text_of(name: str, holders: Iterable[str] = ()) -> str | None:
    """Give a licence's text, with a copyright line for each holder if it has a place for one."""
    if not (path := _TEXTS / f"{name}.txt").is_file():
        return None
    lines = "\n".join(f"Copyright (c) {holder}" for holder in dict.fromkeys(holders))
    return path.read_text("utf-8").replace("{copyright}", lines)


def addresses(licence: str) -> list[str]:
    """Creative Commons licences and the ODbL accept a link in place of their text."""
    found = [
        "https://creativecommons.org/"
        + ("publicdomain/zero/1.0/" if zero else f"licenses/{terms[1:]}/{version}/")
        for terms, version, zero in _CREATIVE_COMMONS.findall(licence)
    ]
    found += ["https://opendatacommons.org/licenses/odbl/1-0/"] * ("odbl" in licence.lower())
    return [address.lower().replace(" ", "-") for address in found]
