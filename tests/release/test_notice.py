"""A notice holds what each source's licence demands."""

import re
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import CHECKOUT
from wordkiln.config.loading import load_project
from wordkiln.config.source import DATABASE_FORMATS, KINDS
from wordkiln.release import notice

RECIPES = [CHECKOUT / "config.yaml", *sorted((CHECKOUT / "config").glob("*.yaml"))]
# A licence's name, and words that only its text or address has.
DEMANDS = {
    r"\bMIT\b": "The above copyright notice and this permission notice shall be included",
    r"\bISC\b": "for any purpose with or without fee",
    r"\bBSD": "Redistributions in binary form must reproduce",
    r"\bGPL-2": "GNU GENERAL PUBLIC LICENSE Version 2, June 1991",
    r"\bL?GPL-3": "GNU GENERAL PUBLIC LICENSE Version 3, 29 June 2007",
    r"\bLGPL-2\.0": "GNU LIBRARY GENERAL PUBLIC LICENSE Version 2,",
    r"\bLGPL-2\.1": "GNU LESSER GENERAL PUBLIC LICENSE Version 2.1",
    r"\bLGPL-3": "GNU LESSER GENERAL PUBLIC LICENSE Version 3",
    r"\bMPL-1\.1": "MOZILLA PUBLIC LICENSE Version 1.1",
    r"\bMPL-2": "Mozilla Public License Version 2.0",
    r"CC.BY.3\.0": "https://creativecommons.org/licenses/by/3.0/",
    r"CC.BY.4\.0": "https://creativecommons.org/licenses/by/4.0/",
    r"CC.BY.SA.3\.0": "https://creativecommons.org/licenses/by-sa/3.0/",
    r"CC.BY.SA.4\.0": "https://creativecommons.org/licenses/by-sa/4.0/",
    r"CC.SA.1\.0": "https://creativecommons.org/licenses/sa/1.0/",
    "CC0": "https://creativecommons.org/publicdomain/zero/1.0/",
    "ODbL": "https://opendatacommons.org/licenses/odbl/1-0/",
    "SCOWL": "Permission to use, copy, modify, distribute and sell these word lists",
    "WordNet": "Permission to use, copy, modify and distribute this software and database",
}
DEMANDS_NOTHING = "public domain|Unlicense|this project's own|not for redistribution"


def notice_of(**settings):
    """The notice of a dictionary with this one source, on one line, and the build's warnings."""
    sources = {"mine": {"settings": settings}}
    text = notice.compose("game", {"include": ["mine"], "allow": []}, {}, sources)
    return " ".join(text.split()), list(notice.warnings(sources))


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda path: path.name)
def test_every_shipped_source_has_its_terms_and_credit(recipe, monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    project = load_project([Path("config.yaml"), recipe])
    for name in project.sources:
        source = project.source(name)
        reader = import_module(DATABASE_FORMATS.get(source.format, KINDS[source.kind]))
        licence = source.licence or getattr(reader, "LICENCE", "")
        credit = source.credit or getattr(reader, "CREDIT", "")
        text, warnings = notice_of(**source.model_dump() | {"licence": licence, "credit": credit})
        demands = [words for pattern, words in DEMANDS.items() if re.search(pattern, licence)]
        assert [words for words in demands if words not in text] == [], name
        assert source.restricted or not warnings, name
        if not re.match(DEMANDS_NOTHING, licence):
            assert demands and " ".join(credit.split()) in text and credit, name


def test_finnish_credits_its_authors():
    finnish = load_project([RECIPES[0], CHECKOUT / "config/languages.yaml"]).source("finnish")
    assert (finnish.licence, "Kotus" in finnish.credit) == ("CC-BY-4.0", True)


@pytest.mark.parametrize(
    ("licence", "expected"),
    [
        ("GPLv2+", "Version 2, June 1991"),
        ("apache 2", "Apache License Version 2.0"),
        ("mit", "Copyright (c) Ann Lee Permission is hereby granted"),
        ("BSD 3-clause", "Neither the name"),
        ("cc by-nd 4.0", "Terms: https://creativecommons.org/licenses/by-nd/4.0/"),
    ],
)
def test_a_licence_is_known_by_its_usual_spellings(licence, expected):
    text, warnings = notice_of(licence=licence, credit="Ann Lee")
    assert expected in text and not warnings


@pytest.mark.parametrize("licence", ["GPL", "BSD", "AGPL-3.0-only"])
def test_a_text_that_is_lacking_is_asked_for(licence, tmp_path):
    assert "add a `licence_file`" in notice_of(licence=licence)[1][0]
    (tmp_path / "TERMS").write_text("Share it, señor.", "utf-16")
    text, warnings = notice_of(licence=licence, licence_file=str(tmp_path / "TERMS"))
    assert text.endswith("Share it, señor.") and not warnings
