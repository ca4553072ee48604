"""What words mean: offline from WordNet, or from Wiktionary.

`glossary.Glossary` is the way in. Left offline it prints nothing and can be shared among threads.
"""

from dataclasses import dataclass

from wordkiln.errors import WordkilnError


class DefinitionError(WordkilnError):
    """A source of definitions is missing or damaged."""


@dataclass(frozen=True)
class Sense:
    headword: str  # the base form, where an inflection was followed
    part_of_speech: str
    definition: str
    source: str
    credit: str

    def one_line(self, word: str) -> str:
        base = "" if self.headword.lower() == word.lower() else f"{self.headword}, "
        return f"({base}{self.part_of_speech}) {self.definition}"


def tidy(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
