"""WordNet's database: sorted indexes of words, and files of senses that they point into."""

import lzma
import re
import string
import tarfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from wordkiln.known_facts import WITHHELD_LABELS

PARTS = {"noun": "noun", "verb": "verb", "adjective": "adj", "adverb": "adv"}  # as files name them
USES = "cntlist.rev"
FILES = frozenset(
    {USES, *(f for p in PARTS.values() for f in (f"index.{p}", f"data.{p}", f"{p}.exc"))}
)
# What reading raises when the files are not as they should be.
DAMAGE = (OSError, EOFError, ValueError, IndexError, tarfile.TarError, lzma.LZMAError)
_LARGEST_FILE = 100_000_000
_PART_BY_DIGIT = dict(zip("12345", [*PARTS, "adjective"], strict=True))

# The terms of usage domains, of topic domains and of remarks in glosses that stand for each label.
_USAGE = {
    "slur": "ethnic_slur",
    "vulgar": "obscenity",
    "offensive": "ethnic_slur obscenity disparagement",
    "slang": "slang street_name",
    "informal": "colloquialism",
    "archaic": "archaism",
    "dialect": "dialect regionalism",
    "abbreviation": "abbreviation acronym",
    "trademark": "trademark trade_name",
}
_MEDICAL_TOPICS = ("medicine", "pathology", "anatomy", "surgery", "psychiatry", "pharmacology")
_UNKIND = "unkind"  # enough to pass over a sense, and too little to label runt or madhouse
_OFFENSIVE = frozenset({*WITHHELD_LABELS, _UNKIND})
_REMARKS = {
    "slur": "ethnic slur",
    "vulgar": "obscene|vulgar",
    "offensive": "slur|obscene|vulgar|offensive|derogatory|insulting",
    _UNKIND: "disparaging|pejorative",
    "slang": "slang",
    "informal": "informal|colloquial",
    "archaic": "archaic|obsolete",
    "rare": r"^\(rare\)",
    "trademark": r"^\((?:registered )?trade ?mark\)",
    "medical": rf"^\((?:{'|'.join(_MEDICAL_TOPICS)})\)",
}
# How the glosses begin of insults that WordNet does not mark as such.
_UNMARKED_INSULTS = (
    *("a person of French descent", "a poor White person", "a person of subnormal"),
    *("a person (usually but not", "a dull unattractive", "a large unpleasant", "an ugly evil"),
    *("a woman who engages in sexual", "a prostitute who", "a coarse term", "terms of abuse"),
)
# A remark opens a gloss: "(slang) ..." or "an offensive term for ...".
_REMARK = re.compile(
    r"(?:\((?!of )[^)]*\) )?(?:(?:\S+ ){0,5}?(?:terms?|names?|words?|slang) (?:for|of|used) )?"
)
_NAMES_A_TERM = re.compile(" (?:term|name|word|slang)").search  # a quick test before _REMARK
_EXAMPLES = re.compile(r"""[;:,](?: as in)?(?: e\.g\.,?)?\s*"|\s"[^"]* [^"]* [^"]*"\s*(?:;|$)""")
_DOMAIN = re.compile(r" ;([uc]) (\d{8}) n (\w\w)")
_ONLY_LETTERS = bytes(c if chr(c) in string.ascii_letters else ord(" ") for c in range(256))
_Uses = Counter[tuple[str, str, int]]  # by word, part of speech and the number of the sense


class Meaning(NamedTuple):
    gloss: str  # without its examples
    category: int  # the number of the lexicographer file, such as 18 for people
    labels: tuple[str, ...]
    is_name: bool

    @property
    def is_offensive(self) -> bool:
        return not _OFFENSIVE.isdisjoint(self.labels)


class Entry(NamedTuple):
    """One spelling in one part of speech. Bill and bill are different entries."""

    spelling: str
    part: str
    uses: int  # in the texts that WordNet's authors tagged
    meanings: list[Meaning]  # commonest first


def unpack(path: Path) -> dict[str, bytes]:
    """The database's files in a tar archive, from whichever folder holds them."""
    files = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            if name in FILES and member.isfile() and (file := archive.extractfile(member)):
                if member.size > _LARGEST_FILE:
                    raise ValueError(f"{name} is too large")
                files[name] = file.read()
    return files


class Database:
    """`read` gives the contents of a file by its name, and nothing for one that is missing."""

    def __init__(self, read: Callable[[str], bytes]) -> None:
        self._read = cache(read)

    def entries(self, word: str, part: str) -> list[Entry]:
        """The entries of a lower-case word, in any case."""
        uses = _count_uses(self._lines(USES, f"{word}%"))
        lines = self._lines(f"index.{PARTS[part]}", f"{word} ")
        return [entry for line in lines for entry in self._entries(line, part, uses)]

    def single_words(self) -> Iterator[Entry]:
        """Every entry that is made of letters alone."""
        uses = _count_uses(self._read(USES).decode().splitlines())
        for part, suffix in PARTS.items():
            for line in re.findall(r"(?m)^[a-z]+ .*", self._read(f"index.{suffix}").decode()):
                yield from self._entries(line, part, uses)

    @cached_property
    def irregular(self) -> dict[str, dict[str, list[str]]]:
        """For each part of speech, the bases of each form in its list of exceptions."""
        found: dict[str, dict[str, list[str]]] = {part: {} for part in PARTS}
        for part, suffix in PARTS.items():
            for line in self._read(f"{suffix}.exc").decode().splitlines():
                form, *bases = line.split()
                found[part].setdefault(form, []).extend(bases)
        return found

    @cached_property
    def vocabulary(self) -> set[str]:
        """The words of all glosses and examples: a million words of correctly spelt English."""
        found: set[bytes] = set()
        for suffix in PARTS.values():
            glosses = b" ".join(re.findall(rb"\| .*", self._read(f"data.{suffix}")))
            found.update(glosses.translate(_ONLY_LETTERS).split())
        return {word.decode() for word in found}

    def _lines(self, name: str, start: str) -> Iterator[str]:
        """The lines of a sorted file that begin with `start`, found by binary search."""
        data, prefix = self._read(name), start.encode(errors="replace")
        low, high = 0, len(data)
        while low < high:
            line_start = data.rfind(b"\n", 0, (low + high) // 2) + 1
            if (line := _line_at(data, line_start)) < prefix:
                low = line_start + len(line) + 1
            else:
                high = line_start
        while (line := _line_at(data, low)).startswith(prefix):
            yield line.decode()
            low += len(line) + 1

    def _entries(self, line: str, part: str, uses: _Uses) -> list[Entry]:
        fields, data = line.split(), self._read(f"data.{PARTS[part]}")
        word, meanings, counts = fields[0], defaultdict(list), Counter[str]()
        for number, offset in enumerate(fields[-int(fields[2]) :], start=1):
            spelling, meaning = self._meaning(word, _synset(data, offset))
            meanings[spelling].append(meaning)
            counts[spelling] += uses[word, part, number]  # March lends no uses to march.
        return [Entry(spelling, part, counts[spelling], own) for spelling, own in meanings.items()]

    def _meaning(self, word: str, synset: str) -> tuple[str, Meaning]:
        """How a line of a data file spells `word`, and what it says of it."""
        head, _, gloss = synset.partition("| ")
        _, category, _, count, rest = head.split(" ", 4)
        synonyms = rest.split(" ", 2 * int(count, 16))[:-1:2]
        if word not in synonyms:  # An adjective may carry a mark of its position: galore(ip).
            synonyms = [synonym.partition("(")[0] for synonym in synonyms]
        place = (synonyms if word in synonyms else [*map(str.lower, synonyms)]).index(word)
        if '"' in gloss:
            gloss = _EXAMPLES.split(gloss, 1)[0]
        labels = _remarked_labels(gloss) if gloss[0] == "(" or _NAMES_A_TERM(gloss, 0, 60) else ()
        if gloss.startswith(_UNMARKED_INSULTS):
            labels = (_UNKIND,)
        if " ;" in head:
            labels = tuple(dict.fromkeys([*labels, *self._domain_labels(head, place + 1)]))
        return synonyms[place], Meaning(gloss.strip("; "), int(category), labels, " @i " in head)

    def _domain_labels(self, head: str, synonym_number: int) -> Iterator[str]:
        for kind, offset, about in _DOMAIN.findall(head):
            if int(about, 16) not in (0, synonym_number):  # Valium is a trademark; diazepam is not.
                continue
            domain = _synset(self._read("data.noun"), offset).split(" ", 5)[4]
            if kind == "u":
                yield from (label for label, terms in _USAGE.items() if domain in terms.split())
            elif domain in _MEDICAL_TOPICS:
                yield "medical"


def _synset(data: bytes, offset: str) -> str:
    line = _line_at(data, int(offset)).decode(errors="replace")
    if not line.startswith(offset):
        raise ValueError("the index points into the middle of a line")
    return line


def _line_at(data: bytes, start: int) -> bytes:
    end = data.find(b"\n", start)
    return data[start:end] if end >= 0 else data[start:]


def _count_uses(lines: Iterable[str]) -> _Uses:
    uses: _Uses = Counter()
    for line in lines:  # such as "year%1:28:01:: 1 426"
        word, _, rest = line.partition("%")
        _, number, count = rest.split()
        uses[word, _PART_BY_DIGIT.get(rest[0], ""), int(number)] += int(count)
    return uses


def _remarked_labels(gloss: str) -> tuple[str, ...]:
    remark = _REMARK.match(gloss)
    return _labels_in(remark[0]) if remark else ()


@cache
def _labels_in(remark: str) -> tuple[str, ...]:
    return tuple(label for label, terms in _REMARKS.items() if re.search(terms, remark))
