"""The inflected forms of WordNet's entries, which it lists only where they are irregular."""

import re

from wordkiln.english.attested import is_attested
from wordkiln.english.grammar import (
    ENDINGS,
    SMALL_WORDS,
    compares_with_endings,
    plural,
    spellings,
    syllables,
)
from wordkiln.english.wordnet_files import Database, Entry

# WordNet's categories of nouns, by their numbers.
_ACT, _EVENT, _GROUP, _PERSON, _PROCESS, _STATE, _TIME = 4, 11, 14, 18, 22, 26, 28
_ATTRIBUTE, _THOUGHT, _FEELING, _PHENOMENON, _SUBSTANCE = 7, 9, 12, 19, 27
_UNCOUNTABLE = {_ATTRIBUTE, _THOUGHT, _FEELING, _PHENOMENON, _SUBSTANCE, _PROCESS, _STATE}
_COMMON, _VERY_COMMON = 10, 100  # in `Entry.uses`
# Words that look as if they took an ending and do not. The lists of exceptions leave them out.
_UNCHANGED = {
    "adjective": (
        *("blame", "in", "less", "more", "most", "next"),
        *("off", "on", "out", "own", "some", "up"),
    ),
    "noun": ("aircraft", "bison", "cattle", "deer", "moose", "offspring", "sheep", "swine"),
    "verb": (
        *("beat", "beset", "broadcast", "burst", "cast", "cost", "cut", "hit", "hurt", "let"),
        *("put", "quit", "read", "reset", "rid", "set", "shed", "shut", "slit", "split"),
        *("spread", "thrust", "upset"),
    ),
}
_GLOSSES_OF_NUMBERS = ("being one more", "being ten more", "coming next after")
_PREFIX = re.compile("re|un(?:der)?|over|out|mis|pre|fore|inter|up|be")
_NEVER_COMPARED = ("ic", "al", "ous", "ing", "less", "ish", "ive", "like", "an", "ar", "ble")


class Inflector:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._irregular_forms: dict[tuple[str, str], list[str]] = {}
        for part, exceptions in database.irregular.items():
            for form, bases in exceptions.items():
                for base in bases:
                    if base != form:
                        self._irregular_forms.setdefault((base, part), []).append(form)

    def forms(self, entry: Entry) -> dict[str, bool]:
        """Each form, and whether it is likely to be correct. Runned is only to be recognised."""
        base, part = entry.spelling, entry.part
        exceptions, vocabulary = self._database.irregular[part], self._database.vocabulary
        forms = dict.fromkeys(self._irregular_forms.get((base, part), ()), True)
        if part == "verb" and not forms:
            forms = self._forms_of_compound(base)
        if part == "verb" and f"{base}{base[-1]}ed" in forms:  # Equipped implies equipping.
            forms[f"{base}{base[-1]}ing"] = True
        replaced = {_ending_of(form, part) for form in forms}
        for ending in _endings(entry):
            if not (found := spellings(base, ending)):
                continue
            likeliest = None if ending in replaced else _likeliest(entry, ending, found, vocabulary)
            if ending in ("ed", "ing") and found[0] in vocabulary:  # Worked lives beside wrought.
                likeliest = found[0]
            if ending == "er" and _is_doer(base):
                continue
            for form in found:
                # The lists also say what is not a form: the line "bed bed" keeps bed from be.
                if form not in exceptions.get(form, ()) and form not in SMALL_WORDS:
                    forms.setdefault(form, form == likeliest)
        return forms

    def _forms_of_compound(self, verb: str) -> dict[str, bool]:
        """Refreeze probably goes like freeze, but behave does not go like have."""
        if not (prefix := _PREFIX.match(verb)):
            return {}
        root = verb[prefix.end() :]
        if self._database.vocabulary.intersection(spellings(root, "ed")):
            return {}
        forms = [prefix[0] + form for form in self._irregular_forms.get((root, "verb"), ())]
        return {
            form: form in self._database.vocabulary
            for form in forms
            if form not in spellings(verb, _ending_of(form, "verb"))[:1]
        }


def is_lookalike(word: str, own: list[Entry], base: Entry) -> bool:
    """Whether a listed word only looks like the plural of a rarer one, as species of specie."""
    is_regular_plural = base.part == "noun" and word == base.spelling + "s"
    return is_regular_plural and base.uses == 0 and own[0].uses >= _COMMON


def is_word_of_its_own(word: str, own: list[Entry], bases: list[Entry]) -> bool:
    """Whether a form that WordNet also lists means more than its ending says."""
    uses, base = sum(entry.uses for entry in own), bases[0]
    parts = {entry.part for entry in own}
    if base.part in ("adjective", "adverb"):
        return not parts <= {"adjective", "adverb"}
    if uses == 0 and base.uses >= _VERY_COMMON:  # Won is a currency too, and are a unit of area.
        return False
    if word.endswith("s") or base.part == "noun":
        # Means and data are used far more than their singulars; years and shoes are not.
        singular_uses = next((base.uses for base in bases if base.part == "noun"), 0)
        is_commoner = uses >= _COMMON and uses > 5 * singular_uses
        return is_commoner or parts != {"noun"} or word.endswith("ics")
    # Any participle can be an adjective, name an act (lynching) or name people (the accused).
    plain = (_ACT, _EVENT, _PROCESS, _STATE) if word.endswith("ing") else (_PERSON, _GROUP)
    nouns = (meaning for entry in own if entry.part == "noun" for meaning in entry.meanings)
    return "verb" in parts or any(meaning.category not in plain for meaning in nouns)


def _endings(entry: Entry) -> tuple[str, ...]:
    base, part = entry.spelling, entry.part
    if not base.islower():  # Mondays and Germans have plurals; Paris and genera do not.
        is_counted = any(m.category in (_PERSON, _TIME) and not m.is_name for m in entry.meanings)
        return ENDINGS["noun"] if is_counted and part == "noun" and not base.isupper() else ()
    if part == "adjective" and not _may_be_compared(entry):
        return ()
    return ENDINGS.get(part, ()) if len(base) > 1 else ()


def _may_be_compared(adjective: Entry) -> bool:
    base = adjective.spelling
    if base in _UNCHANGED["adjective"] or (base.endswith("ed") and len(base) > 3):
        return False
    if adjective.meanings and adjective.meanings[0].gloss.startswith(_GLOSSES_OF_NUMBERS):
        return False
    is_short = syllables(base) <= 2 + base.endswith("y")
    return compares_with_endings(base) or (is_short and not base.endswith(_NEVER_COMPARED))


def _is_doer(adjective: str) -> bool:
    """Whether the word with -er is someone who does it: there is ironing, and no ironest."""
    has = {end: any(map(is_attested, spellings(adjective, end))) for end in ("ing", "est")}
    return has["ing"] and not has["est"]


def _ending_of(irregular: str, part: str) -> str:
    """The regular ending that an irregular form stands in for."""
    if part == "verb":
        return "ing" if irregular.endswith("ing") else "s" if irregular.endswith("s") else "ed"
    return "s" if part == "noun" else "est" if irregular.endswith("st") else "er"


def _likeliest(entry: Entry, ending: str, found: list[str], vocabulary: set[str]) -> str | None:
    """Which of the possible spellings is the correct one, if the word takes the ending at all."""
    base, part = entry.spelling, entry.part
    if part == "adjective":
        is_compared = compares_with_endings(base) or spellings(base, "est")[0] in vocabulary
        return found[0] if is_compared else None
    if base in _UNCHANGED[part] and ending == ("ed" if part == "verb" else "s"):
        return None
    if part == "noun" and base.endswith(("sis", "man")):
        return plural(base)
    if ending == "plural":
        return None
    if part == "verb" and ending == "s" and base.endswith(("do", "go")):
        return found[-1]
    for form in found:
        if form in vocabulary:
            return form
    return found[0] if part == "verb" or _is_countable(entry) else None


def _is_countable(noun: Entry) -> bool:
    """A guess for a noun whose plural is in no gloss, as that of a common one would be."""
    if noun.spelling.endswith("s") and not noun.spelling.endswith(("ss", "us", "as", "is", "os")):
        return False
    return noun.uses < 2 * _COMMON and any(m.category not in _UNCOUNTABLE for m in noun.meanings)
