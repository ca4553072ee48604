"""Looking single words up in WordNet."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from wordkiln import template
from wordkiln.cache import cache_folder
from wordkiln.english import wordnet_files
from wordkiln.english.grammar import SMALL_WORDS
from wordkiln.english.senses import Gloss, glosses
from wordkiln.english.wordnet_files import PARTS, Database, Entry
from wordkiln.english.wordnet_forms import Inflector, is_lookalike, is_word_of_its_own
from wordkiln.errors import DefinitionError
from wordkiln.files import replacing, sha256_of
from wordkiln.language import without_accents

CREDIT = "Definitions from WordNet, copyright Princeton University, under the WordNet licence."
PACKED = template.ROOT / "raw/wordnet/wordnet.tar.xz"
USUAL_FOLDERS = (
    "/usr/share/wordnet",
    "/usr/share/wordnet-3.0",
    "/usr/local/share/wordnet",
    "/usr/local/WordNet-3.0",
)
REMEDY = (
    "give --wordnet or WORDKILN_WORDNET a folder that holds WordNet's index.noun and data.noun, "
    "as Debian's wordnet-base does"
)


class WordNet:
    """Keeps the files that it has read, and no open one. Threads can share it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @classmethod
    def find(cls, folder: Path | None = None) -> "WordNet":
        """The database in `folder`, in WORDKILN_WORDNET, in a usual place, or in Wordkiln."""
        named = folder or os.environ.get("WORDKILN_WORDNET")
        for place in map(Path, [named] if named else USUAL_FOLDERS):
            for inner in (place, place / "dict"):
                if (inner / "index.noun").is_file() and (inner / "data.noun").is_file():
                    return cls(inner)
        if named:
            raise DefinitionError(f"there is no WordNet database in {named}; {REMEDY}")
        try:
            return cls(_unpacked())
        except wordnet_files.DAMAGE:
            raise DefinitionError(f"{PACKED} is missing or damaged; {REMEDY}") from None

    def senses(self, spelling: str) -> list[Gloss]:
        """Every sense, likeliest first, and an offensive one only if there is no other."""
        bare = _as_indexed(spelling)
        with self._reporting_damage():
            entries = self._own_entries_and_bases(bare.lower())
        # A word game means bill before Bill, and be before WA.
        entries.sort(key=lambda entry: entry.spelling.islower() != bare.islower())
        found = list(dict.fromkeys(glosses(entries)))
        return [gloss for gloss in found if not gloss.is_offensive] or found

    def possible_bases(self, form: str) -> list[tuple[str, str]]:
        """Each text that a form could come from, which may be no word, with its part of speech."""
        from wordkiln.english import suffixes  # Importing Arrow is slow.

        with self._reporting_damage():
            listed = {part: self._database.irregular[part].get(form, []) for part in PARTS}
        found = [(base, part) for part, bases in listed.items() for base in bases]
        if form not in SMALL_WORDS:
            # The lists also say what is not a form: the line "bed bed" keeps bed from be.
            found += [pair for pair in suffixes.possible_bases(form) if form not in listed[pair[1]]]
        return [(base, part) for base, part in dict.fromkeys(found) if base != form]

    def forms_of(self, word: str) -> list[str]:
        """The likely inflected forms of a word. Some, such as gonest, may never have been seen."""
        with self._reporting_damage():
            entries = self._entries(_as_indexed(word).lower())
            entries = [entry for entry in entries if entry.spelling == word] or entries
            forms = [pair for entry in entries for pair in self._inflector.forms(entry).items()]
        return list(dict.fromkeys(form for form, is_sure in forms if is_sure and form.isalpha()))

    def capitalised(self, word: str) -> str | None:
        """Paris for paris and NASA for nasa, but nothing for a word that is also in lower case."""
        lower = _as_indexed(word).lower()
        with self._reporting_damage():
            spellings = [entry.spelling for entry in self._entries(lower)]
            if not spellings or lower in (*spellings, *SMALL_WORDS):
                return None
            is_a_form = any(base.spelling.islower() for base in self._bases(lower))
        return None if is_a_form else spellings[0].replace("_", " ")

    @cached_property
    def _database(self) -> Database:
        if self.folder.is_file():
            files = wordnet_files.unpack(self.folder)
            return Database(lambda name: files.get(name, b""))
        return Database(self._read)

    @cached_property
    def _inflector(self) -> Inflector:
        return Inflector(self._database)

    def _read(self, name: str) -> bytes:
        return path.read_bytes() if (path := self.folder / name).exists() else b""

    def _entries(self, word: str) -> list[Entry]:
        found = (entry for part in PARTS for entry in self._database.entries(word, part))
        return sorted(found, key=lambda entry: -entry.uses) if word else []

    def _bases(self, word: str) -> list[Entry]:
        found = (
            entry
            for base, part in self.possible_bases(word)
            for entry in self._database.entries(base, part)
        )
        return sorted(found, key=lambda entry: -entry.uses)

    def _own_entries_and_bases(self, word: str) -> list[Entry]:
        own, bases = self._entries(word), self._bases(word)
        if own:
            bases = [base for base in bases if not is_lookalike(word, own, base)]
        is_its_own = not (own and bases) or is_word_of_its_own(word, own, bases)
        return own + bases if is_its_own else bases + own

    @contextmanager
    def _reporting_damage(self) -> Iterator[None]:
        try:
            yield
        except wordnet_files.DAMAGE:
            is_ours = self.folder.is_relative_to(cache_folder())
            remedy = "delete that folder, which will be made again" if is_ours else REMEDY
            raise DefinitionError(
                f"the WordNet database in {self.folder} is damaged, or its line ends were "
                f"changed; {remedy}"
            ) from None


def _as_indexed(spelling: str) -> str:
    """WordNet joins words with _, and writes no accents: café is under cafe."""
    return without_accents("_".join(spelling.split()))


def _unpacked() -> Path:
    """The folder that holds the packed database, or the archive itself if none can be made."""
    folder = cache_folder() / f"wordnet-{sha256_of(PACKED)[:16]}"
    if all((folder / name).is_file() for name in wordnet_files.FILES):
        return folder
    files = wordnet_files.unpack(PACKED)
    try:
        for name, contents in files.items():
            with replacing(folder / name) as partial:
                partial.write_bytes(contents)
    except OSError:
        return PACKED
    return folder
