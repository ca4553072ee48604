"""Reading a WordNet database in place, by binary search in its sorted files."""

import os
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from wordkiln.definitions import DefinitionError, Sense, tidy

CREDIT = "Definitions from WordNet, copyright Princeton University, under the WordNet licence."
USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0",
    "/usr/local/share/wordnet",
    "/usr/local/WordNet-3.0",
)
REMEDY = (
    "install Debian's wordnet-base, or name a folder that holds WordNet's index.noun and "
    "data.noun with --wordnet or WORDKILN_WORDNET"
)
PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# The regular endings of each part of speech, with what stands for each in the base form.
ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er:e est:e er: est:",
    "adv": "",
}
LISTED, IRREGULAR, REGULAR = range(3)


class WordNet:
    """Holds no open file and no state, so threads can share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def find(cls, folder: Path | None = None) -> "WordNet":
        """The database in `folder`, or else in WORDKILN_WORDNET, or else in a usual place."""
        named = folder or os.environ.get("WORDKILN_WORDNET")
        for place in map(Path, [named] if named else USUAL_FOLDERS):
            for inner in (place, place / "dict"):
                if (inner / "index.noun").is_file() and (inner / "data.noun").is_file():
                    return cls(inner)
        where = f"in {named}" if named else "installed"
        raise DefinitionError(f"there is no WordNet database {where}; {REMEDY}")

    def senses(self, spelling: str) -> list[Sense]:
        """Every sense, likeliest first. A word game means bill before Bill, and be before WA."""
        # WordNet writes no accents: café is under cafe.
        parts = unicodedata.normalize("NFD", "_".join(spelling.split()))
        bare = "".join(part for part in parts if not unicodedata.combining(part))
        ranked = []
        try:
            for part in PARTS:
                for kinship, base, fields in self._bases(bare.lower(), part):
                    count = int(fields[2])
                    familiarity = int(fields[-count - 1])
                    for offset in fields[-count:]:
                        sense = self._sense(part, base, offset)
                        other_case = sense.headword.islower() != bare.islower()
                        ranked.append(((other_case, kinship, -familiarity), sense))
        except (OSError, ValueError, IndexError, StopIteration):
            raise DefinitionError(
                f"the WordNet database in {self.folder} is damaged, or its line ends were "
                f"changed; {REMEDY}"
            ) from None
        return list(dict.fromkeys(sense for _, sense in sorted(ranked, key=lambda pair: pair[0])))

    def _bases(self, word: str, part: str) -> Iterator[tuple[int, str, list[str]]]:
        """The word itself and what it is an inflection of, each with its line of the index."""
        index = f"index.{part}"
        if fields := self._line(index, word):
            yield LISTED, word, fields
        if irregular := self._line(f"{part}.exc", word)[1:]:
            yield from ((IRREGULAR, b, f) for b in irregular if (f := self._line(index, b)))
            return
        if len(word) <= 2 or word.endswith("ss"):
            return
        for ending, replacement in (rule.split(":") for rule in ENDINGS[part].split()):
            base = word.removesuffix(ending) + replacement
            if word.endswith(ending) and (fields := self._line(index, base)):
                yield REGULAR, base, fields
                return  # hoped is from hope, and not also from hop

    def _line(self, name: str, key: str) -> list[str]:
        """The fields of the line that starts with `key`, if there is one."""
        path, prefix = self.folder / name, key.encode(errors="replace") + b" "
        if not key or not path.is_file():
            return []
        with path.open("rb") as file:

            def line_from(position: int) -> bytes:
                file.seek(max(position - 1, 0))
                if position:
                    file.readline()
                return file.readline()

            low, high = 0, file.seek(0, os.SEEK_END)
            while low < high:
                middle = (low + high) // 2
                if (line := line_from(middle)) and line < prefix:
                    low = middle + 1
                else:
                    high = middle
            line = line_from(low)
        return line.decode().split() if line.startswith(prefix) else []

    def _sense(self, part: str, base: str, offset: str) -> Sense:
        with (self.folder / f"data.{part}").open("rb") as file:
            file.seek(int(offset))
            head, gloss = file.readline().decode(errors="replace").split("|", 1)
        fields = head.split()
        if fields[0] != offset:
            raise ValueError("the index points into the middle of a line")
        # An adjective may carry a mark of its position, as in galore(ip).
        lemmas = [lemma.partition("(")[0] for lemma in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
        headword = base if base in lemmas else next(x for x in lemmas if x.lower() == base)
        definition = re.split(r'[;:]\s*"', gloss)[0].strip().rstrip(";")  # Examples follow it.
        return Sense(headword.replace("_", " "), PARTS[part], tidy(definition), "WordNet", CREDIT)
