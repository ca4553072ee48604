"""Every row of the glossaries that come with Wordkiln."""

import re
from functools import cache

import pytest

from tests.support import CHECKOUT
from tests.test_default_dictionaries import listed, tier
from wordkiln.config.languages import shipped
from wordkiln.formats import table
from wordkiln.formats.manifest import Build
from wordkiln.language import without_accents
from wordkiln.sources.glossary import numbered_rows

ENGLISH = sorted((CHECKOUT / "raw/english/glossary").glob("*.tsv"), key=lambda path: path.stem)
OTHERS = ("de", "es", "fr", "it", "nl", "pt")


@cache
def rows_of(code):
    files = ENGLISH if code == "en" else [CHECKOUT / f"raw/glossaries/{code}.tsv"]
    return [row for path in files for _, row in numbered_rows(path)]


def played(word, code):
    if code in ("de", "es", "fr"):
        return shipped("es_solo_enne" if code == "es" else code).play(word)
    return without_accents(word).lower()


def test_the_english_files_are_sorted_and_named_after_their_first_words():
    words = [row.word for row in rows_of("en")]
    assert words == sorted(words)
    for path, following in zip(ENGLISH, [*(path.stem for path in ENGLISH[1:]), "~"], strict=True):
        assert all(path.stem <= row.word < following for _, row in numbered_rows(path))


@pytest.mark.parametrize("code", ["en", *OTHERS])
def test_definitions_are_there_short_and_not_circular(code):
    rows, seen, faults = rows_of(code), set(), []
    assert len({(row.word, row.part) for row in rows}) == len(rows)
    for row in rows:
        text = (row.definition or "").lower()
        if row.part and row.known >= 2 and not text:
            faults.append((row.word, "undefined"))
        if len(text.split()) > 17:
            faults.append((row.word, "too long"))
        # A later row may lean on the first, and a word such as `a` cannot be avoided.
        is_circular = len(row.word) > 2 and row.word.lower() in re.findall(r"\w+", text)
        if is_circular and row.word not in seen:
            faults.append((row.word, "circular"))
        seen.add(row.word)
    assert faults == []


def test_the_english_glossary_has_no_slur_or_vulgar_word():
    assert not {row.word for row in rows_of("en")} & (tier("slurs") | tier("vulgar"))


@pytest.mark.slow
def test_no_everyday_base_word_is_skipped(default_project):
    columns = ["word", "grade", "known", "inflected", "hidden"]
    words = table.read(Build.open(default_project / "build/wordhunt"), columns).to_pandas()
    bases = words[(words.grade <= 50) & words.inflected.ne(True) & ~words.hidden]
    assert list(bases.word[bases.known.isna()]) == []
    assert len(bases) > 30_000


@pytest.mark.parametrize("code", OTHERS)
def test_other_glossaries_have_five_letters_and_nothing_offensive(code):
    words = [played(row.word, code) for row in rows_of(code)]
    assert words == sorted(set(words))
    assert {len(word) for word in words} == {5}
    lists = (f"swears/{code}", f"swears/sensitive-{code}", f"naughty-words/{code}")
    rude = {played(word, code) for name in lists for word in listed(f"{name}.rot13.txt")}
    assert not rude & set(words)
