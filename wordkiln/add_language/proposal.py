"""A first guess at a language: a shipped definition, or else from the characters of its words."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, replace

from wordkiln.config.languages import shipped, shipped_names
from wordkiln.errors import SourceError
from wordkiln.language import MAX_TILES, Language, plainer_forms, points_by_rarity
from wordkiln.sources.parsers.japanese import in_hiragana

# Occurrences for each word of the list, below which a character does not get a tile.
_RARE_IF_FOLDABLE = 0.002
_RARE_IN_MAIN_SCRIPT = 0.0001
_RARE_IN_OTHER_SCRIPT = 0.05

# Names alone do not make this share of a spelling dictionary capitalised.
_NOUNS_SHARE = 0.3

_DOTTED_I = {"I": "ı", "İ": "i"}
_UNDECOMPOSED = {"ß": "ss", "æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d"}
_VOWELS = set("aeiouæøœıə" + "αεηιουω" + "аеиоуыэюяєі")
_SEMIVOWELS = set("йўŭ")
_BY_HAND = "write its tiles by hand, as docs/languages.md shows"


@dataclass(frozen=True)
class Proposal:
    language: Language
    counts: Counter[str]  # of each character, in lower case
    words: int
    capitalised_share: float
    extends: str | None = None  # the shipped language that it is
    warning: str | None = None


def propose(name: str, entries: list[str]) -> Proposal:
    text = "\n".join(entries)
    is_turkic = text.count("ı") + text.count("İ") > 0.02 * len(entries)
    casing = Language(name, (), lower=_DOTTED_I if is_turkic else {})
    capitalised = [entry for entry in entries if _is_capitalised(entry)]
    share = len(capitalised) / max(len(entries), 1)
    has_capitalised_nouns = share > _NOUNS_SHARE
    # Names bring foreign letters, so they are counted only where case says nothing.
    ordinary = [entry for entry in entries if entry == entry.lower()]
    ordinary += capitalised if has_capitalised_nouns else []
    words = ordinary if 10 * len(ordinary) > len(entries) else entries
    text = casing.lower_case("\n".join(words))
    counts = Counter(text)
    del counts["\n"]

    if base := _shipped_for(name, words):
        return Proposal(replace(base, name=name), counts, len(words), share, extends=base.name)

    tiles, folds = _tiles_and_folds(counts, len(words))
    warning = _why_counting_fails(tiles)
    if warning and len(tiles) > MAX_TILES:
        raise SourceError(warning)
    if not 0 < len(tiles) <= MAX_TILES:
        raise SourceError(
            f"the list would need {len(tiles):,} tiles, and a language has 1 to {MAX_TILES}; "
            "give a list of words in an alphabet or a syllabary, or check --column and --format"
        )
    language = Language(
        name,
        tuple(tiles),
        points=_points(tiles, folds, counts),
        lower=casing.lower,
        folds=folds,
        qu_tile={"q", "u"} <= set(tiles) and text.count("qu") >= 0.9 * counts["q"],
        capitalised_nouns=has_capitalised_nouns,
        vowels=tuple(filter(_is_vowel, tiles)),
    )
    return Proposal(language, counts, len(words), share, warning=warning)


def _shipped_for(name: str, words: list[str]) -> Language | None:
    """The shipped language of this code, or of its first part, if it plays most of the words."""
    codes = [code for code in (name, re.split("[-_]", name)[0]) if code in shipped_names()]
    if not codes:
        return None
    language, sample = shipped(codes[0]), words[:: len(words) // 1000 + 1]
    playable = sum(not language.first_stray(language.play(word)) for word in sample)
    return language if 2 * playable > len(sample) else None


def _why_counting_fails(tiles: list[str]) -> str | None:
    if any(_script(tile) == "HANGUL" for tile in tiles):
        return f"counting cannot split Korean syllables into their letters; {_BY_HAND}"
    if any(unicodedata.category(tile).startswith("M") for tile in tiles):
        return f"counting cannot tell which signs of this script join a letter's tile; {_BY_HAND}"
    return None


def _is_vowel(letter: str) -> bool:
    return list(plainer_forms(letter))[-1] in _VOWELS and letter not in _SEMIVOWELS


def _is_capitalised(entry: str) -> bool:
    return entry[0].isupper() and entry[1:].islower()


def _tiles_and_folds(counts: Counter[str], words: int) -> tuple[list[str], dict[str, str]]:
    letters = sorted(c for c in counts if unicodedata.category(c)[0] in "LM")
    by_script: Counter[str] = Counter()
    for letter in letters:
        by_script[_script(letter)] += counts[letter]
    main_script = max(by_script, key=by_script.__getitem__, default="")

    def is_frequent(letter: str) -> bool:
        is_native = _script(letter) == main_script
        return counts[letter] >= words * (
            _RARE_IN_MAIN_SCRIPT if is_native else _RARE_IN_OTHER_SCRIPT
        )

    folds: dict[str, str] = {}
    for letter in letters:
        is_rare = counts[letter] < words * _RARE_IF_FOLDABLE
        usual = _usual_shape(letter)
        forms = [usual, *(plainer_forms(_UNDECOMPOSED.get(letter, usual)) if is_rare else ())]
        for plain in forms:
            if plain != letter and all(map(is_frequent, plain)):
                folds[letter] = folds.get(plain, plain)
                break
    tiles = [letter for letter in letters if letter not in folds and is_frequent(letter)]
    return tiles, {old: new for old, new in folds.items() if set(new) <= set(tiles)}


def _script(letter: str) -> str:
    script = re.split("[ -]", unicodedata.name(letter, ""))[0]
    return "HIRAGANA" if script == "KATAKANA" else script


def _usual_shape(letter: str) -> str:
    """Final sigma and katakana are other shapes of a letter, however common they are."""
    if "ァ" <= letter <= "ヶ":
        return in_hiragana([letter])[0]
    return "σ" if letter == "ς" else letter


def _points(tiles: list[str], folds: dict[str, str], counts: Counter[str]) -> dict[str, int]:
    played = {tile: counts[tile] for tile in tiles}
    for old, new in folds.items():
        for tile in new:
            played[tile] += counts[old]
    return points_by_rarity(played)
