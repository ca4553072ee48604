"""The words of a dictionary that are a slip or two away from a given one."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wordkiln.formats import wordlist
from wordkiln.formats.manifest import Build

MOST = 8


class NearSpellings:
    def __init__(self, build: Build) -> None:
        self._words = wordlist.read(build, wordlist.WORDS)
        self._hidden = set(wordlist.read(build, wordlist.HIDDEN))
        self._common = set(wordlist.read(build, wordlist.COMMON))

    def of(self, played: str) -> list[str]:
        """The nearest, with everyday words first and no hidden ones.

        A slip is a letter added, dropped, changed or swapped with the next.
        """
        most_slips = 2 if len(played) > 4 else 1
        found = process.extract(
            played, self._words, scorer=OSA.distance, score_cutoff=most_slips, limit=None
        )
        slips = {word: count for word, count, _ in found if count and word not in self._hidden}
        fewest = min(slips.values(), default=0)
        nearest = [word for word in slips if slips[word] == fewest]
        nearest.sort(key=lambda word: (word not in self._common, word[0] != played[0], word))
        return nearest[:MOST]
