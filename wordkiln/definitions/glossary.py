"""Definitions of a dictionary's words, looked up under their original spellings."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable
from pathlib import Path

from wordkiln.definitions import DefinitionError, Sense
from wordkiln.definitions.wordnet import WordNet
from wordkiln.formats.manifest import Build

MAX_REQUESTS = 20


class Glossary:
    """Wiktionary if `online`, and then WordNet. Without a `build`, words are English as typed.

    A source that is missing or fails gives no senses, and adds a line to `problems`.
    """

    def __init__(
        self, build: Build | None, *, online: bool = False, wordnet: Path | None = None
    ) -> None:
        self.problems: set[str] = set()
        self._sources: list[Callable[[str], list[Sense]]] = []
        self._build, self._table = build, None
        language = build.language.name if build else "en"
        code = re.split("[-_]", language.lower())[0].replace("english", "en")
        if online:
            from wordkiln.definitions.wiktionary import Wiktionary

            wiktionary = Wiktionary(MAX_REQUESTS)
            self._sources.append(lambda spelling: wiktionary.senses(spelling, code))
        try:
            if code != "en":
                raise DefinitionError(f"WordNet defines English, not {language}; add --online")
            self._sources.append(WordNet.find(wordnet).senses)
        except DefinitionError as error:
            if not online or (wordnet and code == "en"):
                self.problems.add(str(error))
        if build and self._sources:
            from wordkiln.formats import table

            self._table = table.read(build, ["word", "spellings"])

    def senses(self, word: str) -> list[Sense]:
        """The senses of every spelling of a word, from the first source that has any."""
        spellings = self._spellings(word)
        for look_up in self._sources:
            senses: list[Sense] = []
            try:
                for guesses in spellings:
                    senses += next(filter(None, map(look_up, guesses)), [])
            except DefinitionError as error:
                self.problems.add(str(error))
            if senses:
                return list(dict.fromkeys(senses))
        return []

    def first_senses(self, words: Iterable[str]) -> dict[str, Sense]:
        """The likeliest sense of each word that has one."""
        return {word: senses[0] for word in words if (senses := self.senses(word))}

    def _spellings(self, word: str) -> list[list[str]]:
        """For each spelling, the cases in which to try it. Capitals may be only a list's habit."""
        spellings = self._listed_spellings(word) or [word]
        spellings.sort(key=lambda text: (not text.islower(), text.lower() != word.lower()))
        cases = ([s.lower(), s.title(), s] if s.isupper() else [s, s.lower()] for s in spellings)
        return [list(dict.fromkeys(guesses)) for guesses in cases]

    def _listed_spellings(self, word: str) -> list[str]:
        if self._build is None or self._table is None:
            return []
        played, words = self._build.language.play(word), self._table["word"]
        row = bisect_left(words, played, key=lambda scalar: scalar.as_py())
        is_listed = row < len(words) and words[row].as_py() == played
        return list(self._table["spellings"][row].as_py()) if is_listed else []
