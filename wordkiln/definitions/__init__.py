"""What words mean: from a build's own definitions, our glossary, WordNet or Wiktionary.

`glossary.Glossary` is the way in. Left offline it prints nothing and can be shared among threads.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sense:
    headword: str  # the base form, where an inflection was followed
    part_of_speech: str  # empty if it is not known
    definition: str
    source: str
    credit: str

    def one_line(self, *spellings: str) -> str:
        """The headword is named unless it is one of the spellings that the reader sees anyway."""
        base = "" if self.headword.lower() in map(str.lower, spellings) else self.headword
        about = ", ".join(filter(None, [base, self.part_of_speech]))
        return f"({about}) {self.definition}" if about else self.definition


def tidy(text: str) -> str:
    """One line, with nothing in it that a terminal would obey."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
