"""The inflected forms of WordNet's entries, which it lists only where they are irregular."""

from collections.abc import Iterator

from wordkiln.english_grammar import (
    ENDINGS,
    SMALL_WORDS,
    compares_with_endings,
    possible_bases,
    spellings,
    syllables,
)
from wordkiln.formats.wordnet import Database, Entry

# WordNet's categories of nouns, by their numbers.
ACT, ANIMAL, ARTIFACT, BODY, COMMUNICATION, EVENT, FOOD, GROUP = 4, 5, 6, 8, 10, 11, 13, 14
LOCATION, OBJECT, PERSON, PLANT, PROCESS, QUANTITY, SHAPE = 15, 17, 18, 20, 22, 23, 25
STATE, TIME = 26, 28
_COUNTABLE = {ANIMAL, ARTIFACT, BODY, COMMUNICATION, EVENT, FOOD, GROUP, LOCATION, OBJECT, PERSON}
_COUNTABLE |= {PLANT, QUANTITY, SHAPE, TIME}
# A word that is used this often would show its regular forms in the glosses, if it had them.
_WELL_USED = 20
# The exception lists leave out a form that is the same as its base.
_UNCHANGED = {
    "noun": ("aircraft", "bison", "cattle", "deer", "moose", "offspring", "sheep", "swine"),
    "verb": (
        *("beat", "beset", "broadcast", "burst", "cast", "cost", "cut", "hit", "hurt", "let"),
        *("put", "quit", "read", "reset", "rid", "set", "shed", "shut", "slit", "split"),
        *("spread", "thrust", "upset"),
    ),
}
_NEVER_COMPARED = ("ic", "al", "ous", "ed", "ing", "less", "ish", "ive", "like", "an", "ar", "ble")


class Inflector:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._irregular_forms: dict[tuple[str, str], list[str]] = {}
        for part, exceptions in database.irregular.items():
            for form, bases in exceptions.items():
                for base in bases:
                    if base != form:
                        self._irregular_forms.setdefault((base, part), []).append(form)

    def bases(self, form: str, part: str) -> list[str]:
        """The texts that `form` may be an inflection of, some of which are no words."""
        listed = self._database.irregular[part].get(form)
        if listed is None and (form in SMALL_WORDS or len(form) < 3):
            return []
        return [base for base in listed or possible_bases(form, part) if base != form]

    def forms(self, entry: Entry) -> dict[str, bool]:
        """Each form, and whether it is surely correct. Runned is there only to be recognised."""
        base, part = entry.spelling, entry.part
        irregular = self._irregular_forms.get((base, part), [])
        forms = dict.fromkeys(irregular, True)
        exceptions, vocabulary = self._database.irregular[part], self._database.vocabulary
        for ending in _endings(entry):
            found = spellings(base, ending)
            is_replaced = any(_ending_of(form, part) == ending for form in irregular)
            likeliest = None if is_replaced else _likeliest(entry, ending, found, vocabulary)
            for form in found:
                # The lists also say what is not a form: the line "bed bed" keeps bed from be.
                if base in exceptions.get(form, [base]) and form not in SMALL_WORDS:
                    is_seen = form in vocabulary and (not is_replaced or form == found[0])
                    forms.setdefault(form, form == likeliest or (is_seen and ending == "ed"))
        return forms


def _endings(entry: Entry) -> Iterator[str]:
    base, part = entry.spelling, entry.part
    if len(base) < 2 or not any(vowel in base for vowel in "aeiouy"):
        return
    if not base.islower():  # Mondays and Germans have plurals; Paris and genera do not.
        is_counted = any(m.category in (PERSON, TIME) and not m.is_name for m in entry.meanings)
        if not is_counted:
            return
    if part == "adjective" and not compares_with_endings(base):
        if syllables(base) > 2 + base.endswith("y") or base.endswith(_NEVER_COMPARED):
            return
    yield from ENDINGS.get(part, ())


def _ending_of(irregular: str, part: str) -> str:
    """The regular ending that an irregular form stands in for."""
    if part == "verb":
        return "ing" if irregular.endswith("ing") else "s" if irregular.endswith("s") else "ed"
    return "s" if part == "noun" else "est" if irregular.endswith("st") else "er"


def _likeliest(entry: Entry, ending: str, found: list[str], vocabulary: set[str]) -> str | None:
    """Which of the possible spellings is the correct one, if the word takes the ending at all."""
    base, part = entry.spelling, entry.part
    if base in _UNCHANGED.get(part, ()) and (part == "noun" or ending == "ed"):
        return None
    if part == "adjective":
        is_compared = compares_with_endings(base) or spellings(base, "est")[0] in vocabulary
        return found[0] if is_compared else None
    if part == "noun" and base.endswith(("sis", "man")):
        return found[0] if base.endswith(("human", "shaman", "talisman", "German")) else found[-1]
    if part == "verb" and base.endswith("o") and ending == "s":
        return found[-1] if base.endswith(("do", "go")) or found[-1] in vocabulary else found[0]
    if seen := [form for form in found if form in vocabulary]:
        return seen[0]
    if part == "noun":
        is_plural = base.endswith("s") and not base.endswith(("ss", "us", "as", "is", "os"))
        is_counted = any(meaning.category in _COUNTABLE for meaning in entry.meanings)
        if is_plural or not is_counted or entry.uses >= _WELL_USED:
            return None
    return found[0]
