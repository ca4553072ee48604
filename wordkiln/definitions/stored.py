"""The definitions and spellings in a built dictionary's word table."""

import re
from bisect import bisect_left
from typing import Any

from wordkiln.definitions import Sense, shipped, tidy
from wordkiln.english import wordnet
from wordkiln.formats import parquet, table
from wordkiln.formats.lexicon import NOTICE
from wordkiln.formats.manifest import Build
from wordkiln.known_facts import FACT_SOURCES

_FACTS = ("definition", "display", "lemmas", "inflected", "parts_of_speech", FACT_SOURCES)


class Stored:
    def __init__(self, build: Build) -> None:
        self._build = build
        self._table = parquet.read(
            build, table.FILE, ["word", "spellings", "hidden", *_FACTS], optional=_FACTS
        )

    @property
    def has_definitions(self) -> bool:
        rows = self._table
        return "definition" in rows.column_names and rows["definition"].null_count < len(rows)

    def spellings(self, word: str) -> list[str]:
        return list(self._row(word).get("spellings", []))

    def offers(self, word: str) -> bool:
        return self._row(word).get("hidden") is False

    def display(self, word: str) -> str:
        return self._row(word).get("display") or word

    def senses(self, word: str) -> list[Sense]:
        """The one stored definition, if there is any."""
        row = self._row(word)
        if not (definition := tidy(row.get("definition") or "")):
            return []
        lemmas = row.get("lemmas") if row.get("inflected") else None
        base = lemmas[0] if lemmas else row["word"]
        headword = self.display(base)
        part = next(iter(row.get("parts_of_speech") or []), "")
        giver = re.search("(?:^|; )definition=([^;,]+)", row.get(FACT_SOURCES) or "")
        source, credit = self._credit(giver[1] if giver else self._build.name)
        return [Sense(tidy(headword), tidy(part), definition, source, tidy(credit))]

    def _row(self, word: str) -> dict[str, Any]:
        played, words = self._build.language.play(word), self._table["word"]
        place = bisect_left(words, played, key=lambda scalar: scalar.as_py())
        rows: list[dict[str, Any]] = self._table.slice(place, 1).to_pylist()
        return rows[0] if rows and rows[0]["word"] == played else {}

    def _credit(self, source: str) -> tuple[str, str]:
        """What to call a source of the recipe, and the credit to print with its definitions."""
        record = self._build.manifest.get("sources", {}).get(source)
        settings = record["settings"] if record else {}
        credit, licence = settings.get("credit"), settings.get("licence")
        if settings.get("glossary", "").rstrip("/").endswith("raw/english/glossary"):
            return "glossary", shipped.CREDIT
        if settings.get("format") == "wordnet":
            return "WordNet", wordnet.CREDIT
        if settings.get("format") == "wiktextract":
            from wordkiln.sources.parsers import wiktextract

            source = "Wiktionary"
            credit, licence = credit or wiktextract.CREDIT, licence or wiktextract.LICENCE
        terms = f"licence: {licence}" if licence else f"see {self._build.folder / NOTICE}"
        return source, f"Definitions from {credit or source} ({terms})."
