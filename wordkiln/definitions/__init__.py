"""What words mean: from a build's own definitions, our glossary, WordNet or Wiktionary.

Callers use `glossary.Glossary`. Unless it is `online`, it prints nothing and threads can share it.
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
        """Write the sense on one line, with its headword unless that is among `spellings`."""
        base = "" if self.headword.lower() in map(str.lower, spellings) else self.headword
        about = ", ".join(filter(None, [base, self.part_of_speech]))
        return f"({about}) {self.definition}" if about else self.definition


def tidy(text: str) -> str:
    """Put a text on one line, and remove control characters that a terminal would obey."""
    return "".join(filter(str.isprintable, " ".join(text.split())))
