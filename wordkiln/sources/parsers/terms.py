"""The usual abbreviations of parts of speech and labels, under the names in `known_facts`."""

import re

_ABBREVIATIONS = {
    "parts_of_speech": {
        "noun": "n nn nns nouns sb subst",
        "verb": "v vb vt vi vbd vbg vbn vbp vbz aux verbs",
        "adjective": "a adj jj jjr jjs",
        "adverb": "adv r rb rbr rbs",
        "pronoun": "pron prp",
        "preposition": "prep adp",
        "conjunction": "conj cconj sconj cc",
        "determiner": "det dt art article",
        "interjection": "int intj interj uh excl exclamation",
        "numeral": "num number cd",
        "particle": "part prt rp",
        "name": "propn nnp nnps propernoun propername",
    },
    "labels": {
        "vulgar": "vulg obscene",
        "offensive": "off offens derog derogatory",
        "slang": "sl",
        "informal": "inf colloq coll colloquial",
        "archaic": "arch obs obsolete",
        "dialect": "dial dialectal",
        "abbreviation": "abbr abbrev acronym initialism",
        "medical": "med medicine",
        "trademark": "tm ™ ®",
        "misspelling": "misspelt misspelled",
    },
}
_NAMES = {
    fact: {short: name for name, shorts in names.items() for short in (name, *shorts.split())}
    for fact, names in _ABBREVIATIONS.items()
}


def items_of(fact: str, cell: str) -> list[str]:
    """Split and spell out a cell such as `n., adj.` or `['noun', 'verb']`."""
    if re.fullmatch(r"\[.*\]", cell):
        cell = re.sub(r"""(^|,)\s*['"]|['"](?=\s*(,|$))""", r"\1", cell[1:-1])
    items = [item.strip() for item in re.split(r"[,;|/\n]", cell)]
    if names := _NAMES.get(fact):
        items = [name for item in items for name in _known_names(item.lower(), names)]
    return list(dict.fromkeys(filter(None, items)))


def _known_names(item: str, names: dict[str, str]) -> list[str]:
    if whole := names.get(re.sub(r"[\s._()-]", "", item)):
        return [whole]
    parts = re.findall(r"[^\s.()&]+", item)
    return [names[part] for part in parts] if all(part in names for part in parts) else [item]
