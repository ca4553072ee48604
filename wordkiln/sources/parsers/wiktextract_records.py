"""What one of Wiktextract's records says, in Wordkiln's terms. Editions differ in their tags."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

_PARTS = {
    **{part: part for part in ("noun", "verb", "name", "particle")},
    **{"adj": "adjective", "adv": "adverb", "pron": "pronoun", "conj": "conjunction"},
    **{"prep": "preposition", "postp": "preposition", "det": "determiner"},
    **{"article": "determiner", "intj": "interjection", "num": "numeral"},
}
_NOT_WORDS = {
    *("affix", "prefix", "suffix", "infix", "interfix", "circumfix", "root", "combining_form"),
    *("character", "symbol", "punct", "romanization", "hard-redirect", "soft-redirect"),
}
_TAGS_BY_LABEL = {
    "slur": {"slur"},
    "vulgar": {"vulgar"},
    "offensive": {"offensive", "slur", "vulgar"},
    "slang": {"slang"},
    "informal": {"informal", "colloquial", "familiar"},
    "archaic": {"archaic", "obsolete", "outdated"},
    "dialect": {"dialectal", "regional"},
    "rare": {"rare", "uncommon"},
    "abbreviation": {"abbreviation", "abbrev", "acronym", "initialism"},
    "medical": {"medicine", "pathology"},
    "trademark": {"trademark"},
}
_INSULTING = _TAGS_BY_LABEL["offensive"] | {"derogatory", "pejorative"}
_UNUSUAL = {"nonstandard", "proscribed", "dated"}.union(
    *(_TAGS_BY_LABEL[label] for label in ("archaic", "dialect", "rare"))
)
# `form_of` and `forms` also link words that are derived or respelt, rather than inflected.
_ANOTHER_WORD = _TAGS_BY_LABEL["abbreviation"] | {
    *("agent", "diminutive", "augmentative", "affective", "endearing", "noun-from-verb"),
    *("relational", "alternative", "variant", "also", "clipping", "contraction"),
}
_NOT_FORMS = {
    *("table-tags", "inflection-template", "class", "auxiliary", "romanization", "classifier"),
    *("transliteration", "transcription", "canonical", "error-unrecognized-form", "misspelling"),
    *("stem", "root", "counterpart"),
}
_GENDERS = {"masculine", "feminine", "neuter"}
_NUMBERS_AND_CASES = {"singular", "plural", "nominative", "genitive", "dative", "accusative"}
_ASPECTS = {"perfective", "imperfective"}
_CONJUGATED = _NUMBERS_AND_CASES | {"past", "present", "future", "participle", "imperative"}
# Cyrillic tables mark the stressed vowel, as ordinary writing does not.
_STRESS = re.compile("(?<=[аеёиоуыэюяіїєъ])[\u0300\u0301]", re.IGNORECASE)
_REQUEST_FOR_GLOSS = re.compile("(?i)definizione mancante|définition manquante|needs a definition")
# Tables give some forms with a pronoun or an article (j’arrive), and a dash for a missing one.
_NOT_ONE_WORD = re.compile(r"[\s\d'’()/,.*?]|^[-–—]|-$")
_LONGEST_DEFINITION = 160

MALFORMED = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
PLAIN, UNUSUAL, INSULTING = range(3)  # how fit a sense is to be a word's definition


class Sense(NamedTuple):
    gloss: str
    lemmas: list[str]  # empty unless the sense is only an inflection
    labels: tuple[str, ...]
    fitness: int


class Record(NamedTuple):
    word: str
    part_of_speech: str | None
    senses: list[Sense]
    forms: list[str]


def understand(raw: dict[str, Any]) -> Record | None:
    """Return None for a phrase, affix or misspelling. A bad record raises one of `MALFORMED`."""
    word, part = _text(raw["word"]), _text(raw.get("pos", ""))
    if part in _NOT_WORDS or len(word.split()) != 1:
        return None
    senses = [found for sense in raw.get("senses") or [{}] if (found := _sense(sense, raw, part))]
    if not senses:
        return None
    has_own_forms = not all(sense.lemmas for sense in senses)
    forms = dict.fromkeys(_forms(raw, part) if has_own_forms else ())
    return Record(word, _PARTS.get(part), senses, [form for form in forms if form != word])


def short_definition(gloss: str) -> str:
    if len(gloss) > _LONGEST_DEFINITION:
        return textwrap.shorten(gloss, _LONGEST_DEFINITION, placeholder="…")
    return " ".join(gloss.split())


def _sense(sense: dict[str, Any], raw: dict[str, Any], part: str) -> Sense | None:
    tags = frozenset((part, *raw.get("tags", ()), *sense.get("tags", ()), *sense.get("topics", ())))
    if "also" in tags:  # Tags such as `rare` then describe an alternative declension.
        tags -= _UNUSUAL
    if "misspelling" in tags:
        return None
    links = (sense.get("form_of") or raw.get("form_of") or ()) if _inflects(tags) else ()
    lemmas = [_unstressed(link if isinstance(link, str) else link["word"]) for link in links]
    if lemmas and "dated" in tags:  # This is an old spelling of a form.
        tags |= {"archaic"}
    glosses = sense.get("glosses") or [""]  # The last is the sense, and any others its headings.
    gloss = "" if _REQUEST_FOR_GLOSS.search(glosses[-1]) else _text(glosses[-1])
    return Sense(gloss, [x for x in lemmas if x != raw["word"]], *_judged(tags))


def _forms(raw: dict[str, Any], part: str) -> Iterator[str]:
    for form in raw.get("forms", ()):
        text = form.get("form", "").removesuffix("!")  # as German imperatives have
        if text and not _NOT_ONE_WORD.search(text) and _is_usual_form(part, *form.get("tags", ())):
            yield _unstressed(text)


@lru_cache(maxsize=10_000)
def _is_usual_form(part: str, *tags: str) -> bool:
    marks = frozenset((part, *tags))
    return bool(tags) and _inflects(marks) and marks.isdisjoint(_NOT_FORMS | _UNUSUAL)


@lru_cache(maxsize=10_000)
def _inflects(tags: frozenset[str]) -> bool:
    """Tell an inflection from a related word.

    The feminine of a noun (Fahrerin) and a verb's partner of the other aspect are other words.
    """
    is_counterpart = tags & {"noun", "name"} and tags & _GENDERS and not tags & _NUMBERS_AND_CASES
    is_partner = tags & _ASPECTS and not tags & _CONJUGATED
    return not (is_counterpart or is_partner) and tags.isdisjoint(_ANOTHER_WORD)


@lru_cache(maxsize=10_000)
def _judged(tags: frozenset[str]) -> tuple[tuple[str, ...], int]:
    labels = tuple(label for label, its_tags in _TAGS_BY_LABEL.items() if tags & its_tags)
    return labels, INSULTING if tags & _INSULTING else UNUSUAL if tags & _UNUSUAL else PLAIN


def _unstressed(form: str) -> str:
    return _STRESS.sub("", _text(form))


def _text(value: str) -> str:
    """Raise unless the value is a string without lone surrogates, which JSON allows."""
    value.encode()
    return value
