"""Auditing a word list against a built dictionary: what it should lose, and what it lacks."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import pyarrow as pa

from wordkiln.columns import among, strings, to_numpy
from wordkiln.config.schema import Dictionary
from wordkiln.curate import filters
from wordkiln.curate.curation import BLOCKING
from wordkiln.curate.rules import holds
from wordkiln.errors import SourceError
from wordkiln.formats import ledger, table
from wordkiln.formats.manifest import Build
from wordkiln.sources.word_list import WordList
from wordkiln.triage import gaps, typed_words
from wordkiln.triage.limits import outside_limits
from wordkiln.triage.near_spellings import likely_spellings
from wordkiln.triage.sheet import Row

FINDINGS = ("offensive", "name", "unknown", "missing-form", "missing-word")
# Each tier of offence, worst first, with its proposed action and its note.
TIERS = {
    "slur": ("block", "a slur"),
    "vulgar": ("block", "vulgar"),
    "offensive": ("block", "on a list of offensive words"),
    "sensitive": ("", "sensitive: a valid word, but a poor answer to a puzzle"),
}
_NAMING_RULES = ("proper-noun", "capitals", "name")  # The last is a rule of reference.yaml.


@dataclass(frozen=True)
class Audit:
    rows: list[Row]  # worst first
    words: int
    unplayable: int  # entries with a character that is no letter
    unjudged: int  # words outside the limits of the dictionary
    lengths: tuple[int, int]  # of the missing words that were looked for
    left_out: list[str]  # other kinds of word that were not looked for


def audit(entries: pa.Table, reference: Build, label: str) -> Audit:
    language = reference.language
    listed = WordList.of(label, entries, language)
    if not len(played := listed.played.filter(listed.is_playable).unique()):
        raise SourceError(f"{label} has no word in {language.name}; name its dictionary with -d")
    recipe = Dictionary.model_validate(reference.manifest["recipe"], extra="ignore")
    unjudged = outside_limits(recipe, language, played.to_pylist())
    words = table.read(reference, gaps.COLUMNS)
    faults = list(_Faults(reference, words).among(listed, unjudged.keys()))
    notes = [note for _, note in TIERS.values()]
    faults.sort(key=lambda r: (FINDINGS.index(r.finding), r.note in notes and notes.index(r.note)))
    missing = gaps.Gaps(words, played, language)
    return Audit(
        [*faults, *missing.rows()],
        len(played),
        int((~listed.is_playable).sum()),
        len(unjudged),
        missing.lengths,
        missing.left_out,
    )


class _Faults:
    """Finds what is wrong with the words that a list has."""

    def __init__(self, reference: Build, words: pa.Table) -> None:
        self._reference, self._words = reference, words

    def among(self, listed: WordList, unjudged: Collection[str]) -> Iterator[Row]:
        words, language = self._words, listed.language
        is_sound = ~to_numpy(words["hidden"]) & ~holds(words["labels"], "sensitive")
        is_suspect = ~among(listed.played, words["word"].filter(is_sound))
        suspects = listed.part(is_suspect)
        spellings = dict(
            zip(suspects.played.to_pylist(), suspects.written.to_pylist(), strict=True)
        )
        capitalised = set(suspects.played.filter(~suspects.is_ordinary).to_pylist())
        rows = ledger.by_word(ledger.look_up(self._reference, *spellings))
        kept = words.filter(among(words["word"], strings(list(spellings))))
        labels = dict(zip(kept["word"].to_pylist(), kept["labels"].to_pylist(), strict=True))
        unknown = [word for word in spellings if word not in rows and word not in unjudged]
        likely = likely_spellings(unknown, words.filter(is_sound))
        for word, spelling in spellings.items():
            if word in unjudged:
                continue
            if language.first_stray(word):
                yield Row(spelling, "unknown", "", typed_words.describe_stray(word, language))
            elif word in rows:
                yield from self._judge(spelling, rows[word], labels.get(word) or [])
            elif word in capitalised:
                yield Row(spelling, "name", "", "the list has it with capitals")
            else:
                guess = f"; perhaps {likely[word]}" if word in likely else ""
                yield Row(spelling, "unknown", "", f"no source has it{guess}")

    def _judge(
        self, spelling: str, rows: Sequence[ledger.Entry], labels: Sequence[str]
    ) -> Iterator[Row]:
        entry = filters.deciding(rows)
        rule, blocklist = entry["rule"], entry["detail"] if entry["rule"] in BLOCKING else ""
        tiers = self._tiers_of(blocklist) if blocklist else []
        if rule == "hidden":  # Its labels say more than the list's name does.
            tiers = [each for each in TIERS if each in labels][:1] or tiers or ["offensive"]
        elif "sensitive" in labels:
            tiers = ["sensitive"]
        names = [row["entry"] for row in rows if row["rule"] in _NAMING_RULES]
        if tiers:
            yield Row(spelling, "offensive", *TIERS[tiers[-1]])
        elif rule == "roman-numeral":
            yield Row(spelling, "name", "", "a Roman numeral")
        elif names and not entry["kept"]:
            name = min(names, key=lambda each: (not each.istitle(), each.islower(), each))
            yield Row(
                spelling, "name", "", f"{'a name' if name.istitle() else 'an abbreviation'}: {name}"
            )
        elif blocklist:
            finding = "name" if re.search("names|proper", blocklist) else "unknown"
            yield Row(spelling, finding, "", filters.describe(entry))

    def _tiers_of(self, name: str) -> list[str]:
        """The tiers of offence that a list stands for, by its labels or else by its name."""
        manifest = self._reference.manifest
        settings = manifest["sources"][name]["settings"] if name in manifest["sources"] else {}
        if found := [
            tier for tier in TIERS if tier in (*settings.get("labels", ()), *name.split("-"))
        ]:
            return found
        return ["offensive"] if settings.get("rot13") or "swear" in name else []
