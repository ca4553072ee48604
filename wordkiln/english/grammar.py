"""How English spells its regular endings, and the small words that take none."""

import re
from functools import cache
from typing import NamedTuple


class Rule(NamedTuple):
    """One way to spell an ending: pony gets its "s" by dropping y and adding ies."""

    ending: str
    after: str  # a pattern for the last letters of the base, at most four
    drop: str
    add: str
    doubles: bool = False  # whether the last letter of the base is written twice
    usual: bool = True  # if not, only some such words are spelt this way

    def apply(self, base: str) -> str:
        return base.removesuffix(self.drop) + (base[-1] if self.doubles else "") + self.add


# A "plural" is one that is not made with s, such as firemen or larvae.
ENDINGS = {"noun": ("s", "plural"), "verb": ("s", "ed", "ing"), "adjective": ("er", "est")}

_VOWEL_Y, _CONSONANT_Y = "(?:[aeio]|[^q]u)y", "(?:[^aeiou]|qu)y"
DOUBLING = "bdfgklmnprstvz"
_SHORT_SYLLABLE = f"(?:^|[^aeiou]|qu)[aeiouy][{DOUBLING}]"
RULES = (
    Rule("s", f"[^shxzy]|[^csz]h|{_VOWEL_Y}", "", "s"),
    Rule("s", "[sxz]|[csz]h", "", "es"),
    Rule("s", _CONSONANT_Y, "y", "ies"),
    Rule("s", "[^aeiou]o", "", "es", usual=False),
    Rule("s", "ch", "", "s", usual=False),
    Rule("s", "(?:[^aeiou]|qu)[aeiou][sz]", "", "es", doubles=True, usual=False),
    *(
        Rule("plural", after, drop, add, usual=False)
        for after, drop, add in (
            *(("man", "man", "men"), ("[sx]is", "is", "es"), ("[^aeou]a", "", "e")),
            *(("[^aeo]us", "us", "i"), (".[^aeou]um", "um", "a"), (".[^aeiou]ix", "ix", "ices")),
            *(("oma", "", "ta"), ("itis", "s", "des"), ("eau", "", "x"), ("hild", "", "ren")),
            *(("(?:l|oo|ea)f", "f", "ves"), ("ife", "fe", "ves")),
        )
    ),
    Rule("ing", "[^e]|[eoy]e|^be", "", "ing"),
    Rule("ing", ".[^eioy]e", "e", "ing"),
    Rule("ing", "ie", "ie", "ying"),
    Rule("ing", "[gu]e", "", "ing", usual=False),
    *(
        rule
        for ending in ("ed", "er", "est")
        for rule in (
            Rule(ending, "e", "e", ending),
            Rule(ending, f"[^ey]|{_VOWEL_Y}", "", ending),
            Rule(ending, _CONSONANT_Y, "y", "i" + ending),
        )
    ),
    *(
        Rule(ending, _SHORT_SYLLABLE, "", ending, doubles=True, usual=False)
        for ending in ("ed", "ing", "er", "est")
    ),
    *(Rule(ending, "[aeiou]c", "", "k" + ending, usual=False) for ending in ("ed", "ing")),
)

# WordNet has none of these, so without this list his would be the plural of hi.
_SMALL_WORDS = {
    "pronoun": """anybody anyone anything everybody everyone everything he her hers herself him
        himself his it its itself me mine myself oneself ours ourselves she something thee theirs
        them themselves these they this those thou us we what whatever which whichever who whoever
        whom whose you yours yourself yourselves""",
    "determiner": "an her his its my our that the their these this those thy your",
    "preposition": """against amid amidst among amongst as at beside during for from into of onto
        per to toward towards unto upon versus via with without""",
    "conjunction": """although and as because if nor or since than that unless until when whenever
        where whereas whether whilst""",
    "verb": "cannot could ought shall should would",
}
SMALL_WORDS = {
    word: [part for part, words in _SMALL_WORDS.items() if word in words.split()]
    for word in " ".join(_SMALL_WORDS.values()).split()
}

_NOT_MEN = ("human", "shaman", "talisman", "ottoman", "caiman", "cayman", "German", "Roman")
_VOWELS = re.compile("[aeiou]+y?|(?<=[^aeiou])y")  # Layer and dying have two syllables.


def syllables(word: str) -> int:
    """A rough count, in which a final e is silent."""
    return len(_VOWELS.findall(word.removesuffix("e"))) or 1


def spellings(base: str, ending: str) -> list[str]:
    """The ways that `base` might be spelt with an ending, likeliest first."""
    rules = _rules_after(base[-4:], ending)
    if len(rules) > 1 and rules[-1].doubles and ending != "s" and syllables(base) == 1:
        return [rules[-1].apply(base)]  # The past of hop is never hoped.
    return [rule.apply(base) for rule in rules]


def plural(noun: str) -> str:
    """The likeliest plural of a noun of which nothing else is known."""
    is_compound_of_man = noun.endswith("man") and not noun.endswith(_NOT_MEN)
    return spellings(noun, "plural" if is_compound_of_man or noun.endswith("sis") else "s")[0]


@cache
def _rules_after(last_letters: str, ending: str) -> list[Rule]:
    return [rule for rule, after in _patterns(ending) if after.search(last_letters)]


@cache
def _patterns(ending: str) -> list[tuple[Rule, re.Pattern[str]]]:
    return [(rule, re.compile(f"(?:{rule.after})$")) for rule in RULES if rule.ending == ending]


def inflect(word: str, part_of_speech: str) -> list[str]:
    """The regular forms of a new word: yeet as a verb gives yeets, yeeted and yeeting."""
    if not word or (part_of_speech == "adjective" and not compares_with_endings(word)):
        return []
    if part_of_speech == "noun":
        return [plural(word)]
    endings = ENDINGS.get(part_of_speech, ())
    return [form for ending in endings for form in spellings(word, ending)[:1]]


def compares_with_endings(adjective: str) -> bool:
    """Whether it is big and bigger, rather than awful and more awful."""
    count = syllables(adjective)
    return count == 1 or (count == 2 and adjective.endswith("y"))
