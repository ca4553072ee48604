"""Choosing among WordNet's senses of a word. The word table and `define` both choose here."""

import codecs
import re
from collections.abc import Iterator
from typing import NamedTuple

from wordkiln.english.wordnet_files import Entry

_CLAUSE = re.compile(r"(?:\([^)]*\)|[^;])+")
# A clause that says how a word is used, and not what it means: "of hair color".
_QUALIFIER = re.compile(
    r"\([^)]*\)$|quantifier$|(?:\([^)]*\) )?"
    r"(?:(?:especially|usually|often|chiefly) )?(?:of (?!or )|used |informal\b(?: terms?)?$)"
)
# A clause that continues the gloss of a broader noun: "cultivated in temperate regions".
_AFTERTHOUGHT = re.compile(
    r"(?:\w+ly )?(?:cultivated|grown|found|native|distributed|used) (?:in|to|for|as|on)\b"
)
# Slurs that WordNet uses as if they were neutral, and a crude sense that it does not mark.
_SLURS = "Rfxvzb|Arteb|[Tt]lcf[lv]|Ubggragbg|zhynggb|dhnqebba|ergneqrq"
_UNFIT = re.compile(codecs.decode(f"{_SLURS}|^unir frkhny vagrepbhefr jvgu$", "rot13"))


class Gloss(NamedTuple):
    headword: str
    part_of_speech: str
    text: str
    is_offensive: bool


def glosses(entries: list[Entry]) -> Iterator[Gloss]:
    """The senses of these entries in order, leaving out those that are only fragments."""
    for entry in entries:
        for meaning in entry.meanings:
            if entry.part != "noun" or not _is_fragment(meaning.gloss):
                is_offensive = meaning.is_offensive or bool(_UNFIT.search(meaning.gloss))
                headword = entry.spelling.replace("_", " ")
                yield Gloss(headword, entry.part, meaning.gloss, is_offensive)


def short_definition(entries: list[Entry]) -> str | None:
    """The first harmless sense, up to the end of the first clause that says what it means."""
    text = next((gloss.text for gloss in glosses(entries) if not gloss.is_offensive), None)
    for clause in _CLAUSE.finditer(text) if text and ";" in text else ():
        words = clause[0].strip()
        if not (_QUALIFIER.match(words) or _AFTERTHOUGHT.match(words)):
            return clause.string[: clause.end()].strip()
    return text


def _is_fragment(gloss: str) -> bool:
    return bool(_AFTERTHOUGHT.match(gloss)) and all(
        _AFTERTHOUGHT.match(clause.strip()) for clause in _CLAUSE.findall(gloss)
    )
