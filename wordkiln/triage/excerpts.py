"""A project's sources, cut down to the entries that bear on a few words."""

import json
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pyarrow as pa

from wordkiln.columns import among, contiguous, strings
from wordkiln.config.source import Source
from wordkiln.english import suffixes
from wordkiln.errors import WordkilnError
from wordkiln.files import sha256_of
from wordkiln.language import Language
from wordkiln.pipeline import layout
from wordkiln.pipeline.source_tables import SourceTable
from wordkiln.sources import EXPANDING, Reading, file
from wordkiln.sources.entries import read_table
from wordkiln.sources.word_list import WordList, play
from wordkiln.triage.lists import Lists

# A list of up to this many entries is kept whole, since a gate may seek its words in definitions.
_SHORT = 10_000
# Only a build reads a source that is larger than this. Packed files hold more in each byte.
_MOST_TEXT_BYTES, _MOST_OTHER_BYTES = 5_000_000, 200_000


class Excerpts:
    """Each source is read at most once."""

    def __init__(self, lists: Lists) -> None:
        self._lists = lists
        self._tables: dict[str, pa.Table | None] = {}
        self._whole: dict[tuple[str, str], WordList] = {}
        self._parts: dict[tuple[int, frozenset[str]], WordList] = {}

    def of(
        self, dictionary: str, names: Collection[str], words: Sequence[str]
    ) -> dict[str, WordList]:
        """These sources as a dictionary plays them, without any that only a build can read.

        Besides the words, an excerpt has their lemmas and those lemmas' lemmas, since a form
        takes facts from its lemma and is blocked with it.
        """
        language = self._lists.language(dictionary)
        found = {n: each for n in names if (each := self._read(n, dictionary)) is not None}
        wanted = frozenset(map(language.play, words))
        for _ in range(2):
            parts = [self._part(each, wanted) for each in found.values() if "lemmas" in each.facts]
            if language.iso_code == "en":
                wanted = wanted.union(suffixes.evidence_for(strings(list(wanted))))
            wanted = wanted.union(*(_lemmas(part, language) for part in parts))
        return {
            name: replace(
                self._part(each, wanted) if len(each) > _SHORT else each, language=language
            )
            for name, each in found.items()
        }

    def _part(self, whole: WordList, words: frozenset[str]) -> WordList:
        if (key := (id(whole), words)) not in self._parts:
            self._parts[key] = whole.part(among(whole.played, strings(list(words))))
        return self._parts[key]

    def _read(self, name: str, user: str) -> WordList | None:
        if not (source := self._lists.source(name)):
            return None
        stored, language = self._stored_table(name, source, user), self._lists.language(user)
        if (place := stored or name) not in self._tables:
            self._tables[place] = None
            with suppress(WordkilnError, OSError):  # The build reports a source that is at fault.
                self._tables[place] = self._entries(name, source, stored)
        if (entries := self._tables[place]) is None:
            return None
        # Languages that differ only in their points, such as en and en_GB, can share the work.
        alphabet = repr((language.tiles, language.lower, language.folds, language.strip_accents))
        if (key := (place, f"{alphabet} {language.capitalised_nouns}")) not in self._whole:
            whole = WordList.of(name, entries, language)
            self._whole[key] = whole.only_capitalised() if source.only_capitalised else whole
        return self._whole[key]

    def _stored_table(self, name: str, source: Source, user: str) -> str | None:
        """The table in work/ that the last build used, if the source's settings are the same."""
        with suppress(OSError, ValueError, KeyError):
            receipt = self._lists.root / layout.CURATED.format(name=user)
            use = json.loads(receipt.read_bytes())["params"]["sources"][name]
            return use["entries"] if Source(**use["source"]) == source else None
        return None

    def _entries(self, name: str, source: Source, stored: str | None) -> pa.Table | None:
        root = self._lists.root
        if stored and _is_current(root, stored):
            return SourceTable.load(root / stored).entries
        if source.words is not None:
            return read_table(Reading(name, source))
        if source.url:
            download = file.location(Reading(name, source)).as_posix()
            source = source.model_copy(update={"url": None, "path": download})
        paths = [root / each for each in source.files_in(root)]
        if source.may_be_empty and not any(path.exists() for path in paths):
            return pa.table({"entry": strings([])})
        if source.kind in EXPANDING or not paths:
            return None
        is_text = all(path.suffix in (".txt", ".tsv", ".csv") for path in paths)
        if sum(p.stat().st_size for p in paths) > (
            _MOST_TEXT_BYTES if is_text else _MOST_OTHER_BYTES
        ):
            return None
        place = root / Path(getattr(source, source.kind)).expanduser()
        return read_table(Reading(name, source.model_copy(update={source.kind: str(place)})))


def _is_current(root: Path, table: str) -> bool:
    """Whether a table's files are unchanged. Only newer ones are hashed, as a dump may be 20 GB."""
    with suppress(OSError, ValueError, KeyError):
        hashes = json.loads((root / layout.receipt_of(table)).read_bytes())["files"]
        written = (root / table).stat().st_ctime_ns
        newer = [path for path in hashes if (root / path).stat().st_ctime_ns > written]
        return all(sha256_of(root / path) == hashes[path] for path in newer)
    return False


def _lemmas(listed: WordList, language: Language) -> list[str]:
    return list(play(contiguous(listed.entries["lemmas"]).flatten(), language)[0].to_pylist())
