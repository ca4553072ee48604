"""Definitions of a dictionary's words, from the first source that has them."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from pathlib import Path

from wordkiln.definitions import Sense, shipped, tidy
from wordkiln.english.wordnet import CREDIT, WordNet
from wordkiln.errors import DefinitionError
from wordkiln.formats.manifest import Build

MAX_REQUESTS = 20

LookUp = Callable[[str], list[Sense]]


class Glossary:
    """Asks in turn Wiktionary if `online`, a named `wordnet`, the build, our glossary and WordNet.

    Without a `build`, words are English as typed, and what `define --set` wrote comes first.
    A source that is missing or fails gives no
    senses, and adds a line to `problems`.
    """

    def __init__(
        self, build: Build | None, *, online: bool = False, wordnet: Path | None = None
    ) -> None:
        self.problems: set[str] = set()
        self._sources: list[LookUp] = []
        self._stored, self._folder = None, wordnet
        code = build.language.iso_code if build else "en"
        if online:
            from wordkiln.definitions.wiktionary import Wiktionary

            look_up = partial(Wiktionary(MAX_REQUESTS).senses, language_code=code)
            self._sources.append(partial(self._by_spelling, look_up))
        english = [self._from_wordnet] if wordnet else [self._from_shipped, self._from_wordnet]
        offline: list[LookUp] = list(english) if code == "en" else []
        if not build and not wordnet:
            offline.insert(0, self._from_own)
        if build:
            from wordkiln.definitions.stored import Stored

            self._stored = Stored(build)
            if self._stored.has_definitions:
                offline.insert(len(offline) if wordnet else 0, self._stored.senses)
        self._sources += offline
        if build and not self._sources:
            self.problems.add(
                f"WordNet defines English, not {build.language.name}; add --online, or give the "
                "recipe `facts` that have definitions"
            )

    def senses(self, word: str) -> list[Sense]:
        """The senses of every spelling of a word, likeliest first."""
        found = self._found(word)
        senses = next(found, [])
        # A build stores only one sense, and WordNet has rarer ones that the glossary lacks.
        for more in found if senses and senses[0].source in ("glossary", "WordNet") else ():
            is_fuller = more[0].source == senses[-1].source and len(senses) == 1
            if is_fuller and more[0].definition.startswith(senses[0].definition):
                senses = more
            elif more[0].source in (senses[-1].source, "WordNet"):
                senses += [sense for sense in more if sense not in senses]
        return senses

    def first_senses(self, words: Iterable[str]) -> dict[str, Sense]:
        """The likeliest sense of each word that has one."""
        return {word: senses[0] for word in words if (senses := next(self._found(word), None))}

    def one_line(self, word: str, sense: Sense) -> str:
        """A sense as it is shown beside the word's display spelling."""
        return sense.one_line(word, self._stored.display(word) if self._stored else word)

    def _found(self, word: str) -> Iterator[list[Sense]]:
        for look_up in self._sources:
            try:
                if senses := look_up(word):
                    yield senses
            except DefinitionError as error:
                self.problems.add(str(error))

    @cached_property
    def _wordnet(self) -> WordNet:
        return WordNet.find(self._folder)

    def _from_own(self, word: str) -> list[Sense]:
        return shipped.own_senses(word.lower(), lambda form: self._wordnet.possible_bases(form))

    def _from_shipped(self, word: str) -> list[Sense]:
        look_up = partial(shipped.senses, bases_of=lambda form: self._wordnet.possible_bases(form))
        return self._by_spelling(look_up, word)

    def _from_wordnet(self, word: str) -> list[Sense]:
        """Look a word up in WordNet. An ordinary word gets no offensive sense, nor a name's."""
        is_offered = bool(self._stored and self._stored.offers(word))
        is_ordinary = is_offered or bool(self._from_shipped(word))

        def look_up(spelling: str) -> list[Sense]:
            return [
                Sense(gloss.headword, gloss.part_of_speech, tidy(gloss.text), "WordNet", CREDIT)
                for gloss in self._wordnet.senses(spelling)
                if not (is_ordinary and gloss.is_offensive)
                and not (is_ordinary and spelling.islower() and not gloss.headword.islower())
            ]

        return self._by_spelling(look_up, word)

    def _by_spelling(self, look_up: LookUp, word: str) -> list[Sense]:
        senses: list[Sense] = []
        try:
            for guesses in self._spellings(word):
                senses += next(filter(None, map(look_up, guesses)), [])
        except DefinitionError as error:  # The senses of earlier spellings are still good.
            self.problems.add(str(error))
        return list(dict.fromkeys(senses))

    def _spellings(self, word: str) -> list[list[str]]:
        """List the cases in which to try each spelling, since a list may be all in capitals."""
        spellings = (self._stored.spellings(word) if self._stored else []) or [word]
        spellings.sort(key=lambda text: (not text.islower(), text.lower() != word.lower()))
        cases = ([s.lower(), s.title(), s] if s.isupper() else [s, s.lower()] for s in spellings)
        return [list(dict.fromkeys(guesses)) for guesses in cases]
