"""The words of a dictionary that someone may have meant by a word that it lacks."""

from collections import defaultdict
from collections.abc import Collection
from functools import cache, partial

import pyarrow as pa
import pyarrow.compute as pc
from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordkiln.columns import among, contiguous, strings, to_arrow
from wordkiln.formats import ledger, parquet, wordlist
from wordkiln.formats.manifest import Build
from wordkiln.language import without_accents

MOST = 8
_DIGRAPHS = {"ä": "ae", "ö": "oe", "ü": "ue", "å": "aa", "ø": "oe"}


class NearSpellings:
    """`respelt` has the ledger's rows for those of the `played` words that only lack accents."""

    def __init__(self, build: Build, played: Collection[str] = ()) -> None:
        self._list = cache(partial(wordlist.read, build))
        self.respelt = _with_accents(build, played)

    def of(self, played: str) -> list[str]:
        """The word with its accents, and then those that the fewest slips lead to.

        A slip is a letter added, dropped, changed or swapped with the next. Everyday words come
        first, and hidden ones are left out.
        """
        most_slips = 2 if len(played) > 4 else 1
        words = self._list(wordlist.WORDS)
        found = process.extract(
            played, words, scorer=OSA.distance, score_cutoff=most_slips, limit=None
        )
        slips = {word: count for word, count, _ in found if count}
        slips |= {row["word"]: 0 for row in self.respelt.get(played, []) if row["kept"]}
        for word in slips.keys() & self._list(wordlist.HIDDEN):
            del slips[word]
        fewest = min(filter(None, slips.values()), default=0)
        common = slips.keys() & self._list(wordlist.COMMON)
        nearest = [word for word in slips if slips[word] <= fewest]
        nearest.sort(key=lambda word: (slips[word], word not in common, word[0] != played[0], word))
        return nearest[:MOST]


def likely_spellings(unknown: Collection[str], words: pa.Table) -> dict[str, str]:
    """For each of many unknown words, the best known word of a table that is one slip away."""
    familiar = words.filter(pc.or_kleene(words["common"], pc.greater(words["known"], 1)))
    ranked = (familiar if len(familiar) else words).sort_by([("known", "descending")])["word"]
    # Two words that are one slip apart are alike once each has lost at most one letter.
    asked: dict[str, list[str]] = defaultdict(list)
    for word in (word for word in unknown if len(word) > 3):
        for key in _shortenings(word):
            asked[key].append(word)
    found: dict[str, str] = {}
    for choice in ranked.to_pylist() if asked else ():
        for key in asked.keys() & _shortenings(choice):
            found |= {
                w: choice for w in asked[key] if w not in found and OSA.distance(w, choice) == 1
            }
    return found


def _shortenings(word: str) -> list[str]:
    return [word[:at] + word[at + 1 :] for at in range(len(word) + 1)]


def _with_accents(build: Build, played: Collection[str]) -> dict[str, list[ledger.Entry]]:
    """For words typed as eleve or maedchen, the ledger's rows for élève, élevé or mädchen."""
    letters = set("".join(build.language.tiles))
    bare = {c: without_accents(c) for c in letters if without_accents(c) != c}
    digraphs = {c: pair for c, pair in _DIGRAPHS.items() if c in letters}
    if not (played and (bare or digraphs)):
        return {}
    words = contiguous(parquet.read(build, ledger.FILE, ["word"])["word"])
    words, found = words.filter(pc.invert(pc.string_is_ascii(words))), dict[str, list[str]]()
    for replacements in (bare, bare | digraphs):
        keys, typed = (_replaced(each, replacements) for each in (words, strings(list(played))))
        is_meant = to_arrow(among(keys, typed))
        pairs = list(
            zip(*(each.filter(is_meant).to_pylist() for each in (keys, words)), strict=True)
        )
        for word, own in zip(played, typed.to_pylist(), strict=True):
            found.setdefault(word, []).extend(meant for key, meant in pairs if key == own)
    rows = ledger.by_word(ledger.look_up(build, *{x for own in found.values() for x in own}))
    meanings = {word: sorted(set(meant)) for word, meant in found.items() if meant}
    return {word: [row for each in meant for row in rows[each]] for word, meant in meanings.items()}


def _replaced(words: pa.Array, replacements: dict[str, str]) -> pa.Array:
    for old, new in replacements.items():
        words = pc.replace_substring(words, old, new)
    return words
