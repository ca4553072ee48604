"""WordNet as a source of facts: a row for each of its single words, and for each of their forms."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from wordkiln.english_grammar import SMALL_WORDS
from wordkiln.errors import SourceError
from wordkiln.formats import wordnet
from wordkiln.formats.table import TYPES
from wordkiln.formats.wordnet import Database, Entry, Meaning
from wordkiln.formats.wordnet_forms import ACT, EVENT, GROUP, PERSON, PROCESS, STATE, Inflector
from wordkiln.known_facts import FACTS
from wordkiln.sources import Batch, Reading

LICENCE = "WordNet's permissive licence"
CREDIT = "WordNet 3.0, copyright 2006 by Princeton University"

_VERY_COMMON = 100  # uses in WordNet's tagged texts
_FIRST_CLAUSE = re.compile(r"(?:\([^)]*\)|[^;])+")


class Row(NamedTuple):
    entry: str
    lemmas: list[str]
    inflected: bool
    parts_of_speech: list[str]
    labels: list[str]
    definition: str | None
    doubtful: bool


def read_file(path: Path, reading: Reading) -> Iterator[Batch]:
    try:
        files = wordnet.unpack(path)
        if not {"index.noun", "data.noun"} <= files.keys():
            raise ValueError("it holds no index.noun and data.noun")
        rows = list(_rows(Database(lambda name: files.get(name, b""))))
    except wordnet.DAMAGE as error:
        raise SourceError(
            f"{path} is not a tar archive of WordNet's database ({str(error).splitlines()[0]}); "
            "delete it and run `wordkiln init` to restore raw/wordnet/wordnet.tar.xz, or correct "
            f"`path` in the source {reading.name}"
        ) from None
    types = {"entry": pa.string(), **{name: TYPES[FACTS[name]] for name in Row._fields[1:-1]}}
    schema = pa.schema({**types, "_doubtful": pa.bool_()})
    yield pa.table([[row[n] for row in rows] for n in range(len(schema))], schema=schema)


def _rows(database: Database) -> Iterator[Row]:
    listed: dict[str, list[Entry]] = defaultdict(list)
    for entry in sorted(database.single_words(), key=lambda entry: -entry.uses):
        listed[entry.spelling].append(entry)
    sure, doubtful = _bases_by_form(database, listed)
    labels = {word: _labels(word, entries) for word, entries in listed.items()}
    for word in sorted({*listed, *sure, *doubtful, *SMALL_WORDS}):
        own = listed.get(word, [])
        bases = sure.get(word) or ([] if own else doubtful.get(word, []))
        if own and bases:
            bases = [base for base in bases if not _is_lookalike(word, own, base, database)]
        inflected = bool(bases) and not (own and _is_word_of_its_own(word, own, bases))
        lemmas = list(dict.fromkeys(base.spelling for base in bases))
        entries = [*bases, *own] if inflected else [*own, *bases]
        if inflected:
            first, *others = (labels.get(lemma, []) for lemma in lemmas)
            described = [label for label in first if all(label in other for other in others)]
        else:
            described = labels.get(word, [])
        parts = list(dict.fromkeys([*SMALL_WORDS.get(word, ()), *map(_part_of_speech, entries)]))
        # WordNet's "it" is information technology, which is not what anyone means.
        definition = None if word in SMALL_WORDS else _definition(entries)
        is_doubtful = inflected and not own and word not in sure
        yield Row(word, lemmas, inflected, parts, described, definition, is_doubtful)


def _bases_by_form(
    database: Database, listed: dict[str, list[Entry]]
) -> tuple[dict[str, list[Entry]], dict[str, list[Entry]]]:
    """The entries that each sure form and each doubtful form comes from, commonest first."""
    entries = [entry for same_word in listed.values() for entry in same_word]
    for part, exceptions in database.irregular.items():  # Some name a base that has no entry.
        bases = sorted({base for found in exceptions.values() for base in found if base.isalpha()})
        lacking = (base for base in bases if all(e.part != part for e in listed.get(base, ())))
        entries += [Entry(base, part, 0, []) for base in lacking]
    sure, doubtful, inflector = defaultdict(list), defaultdict(list), Inflector(database)
    for entry in sorted(entries, key=lambda entry: -entry.uses):
        for form, is_sure in inflector.forms(entry).items():
            is_regular = form not in database.irregular[entry.part]
            if form.isalpha() and (entry.meanings or not is_regular):
                (sure if is_sure else doubtful)[form].append(entry)
    return sure, doubtful


def _is_lookalike(word: str, own: list[Entry], base: Entry, database: Database) -> bool:
    """Whether a listed word only looks like the plural of a rarer one, as species of specie."""
    if base.part != "noun" or word in database.irregular["noun"]:
        return False
    return base.uses == 0 and any(entry.uses for entry in own)


def _is_word_of_its_own(word: str, own: list[Entry], bases: list[Entry]) -> bool:
    """Whether a form that WordNet also lists means more than its ending says."""
    uses, base = sum(entry.uses for entry in own), bases[0]
    if uses == 0 and base.uses >= _VERY_COMMON:  # Won is a currency too, and are a unit of area.
        return False
    parts = {entry.part for entry in own}
    if word.endswith("s") or base.part == "noun":  # Goods and means are; years and shoes are not.
        base_uses = next((base.uses for base in bases if base.part == "noun"), base.uses)
        return parts != {"noun"} or word.endswith("ics") or 2 * uses > base_uses
    if base.part != "verb":
        return not parts <= {"adjective", "adverb"}
    # Any participle can be an adjective, name an act (lynching) or name people (the accused).
    plain = (ACT, EVENT, PROCESS, STATE) if word.endswith("ing") else (PERSON, GROUP)
    nouns = (meaning for entry in own if entry.part == "noun" for meaning in entry.meanings)
    return "verb" in parts or any(meaning.category not in plain for meaning in nouns)


def _part_of_speech(entry: Entry) -> str:
    is_name = not entry.spelling.islower() and any(meaning.is_name for meaning in entry.meanings)
    return "name" if is_name else entry.part


def _labels(word: str, entries: list[Entry]) -> list[str]:
    """A label must fit the commonest sense and most of all senses: frog is no slur."""
    labels = ["abbreviation"] if len(word) > 1 and word.isupper() else []
    for label in entries[0].meanings[0].labels:
        fits = [label in meaning.labels for entry in entries for meaning in entry.meanings]
        if 2 * sum(fits) > len(fits) and label not in labels:
            labels.append(label)
    return labels


def _definition(entries: list[Entry]) -> str | None:
    offensive: Meaning | None = None
    for entry in entries:
        for meaning in entry.meanings:
            if not (meaning.labels and meaning.is_offensive):
                return _shortened(meaning.gloss)
            offensive = offensive or meaning
    return _shortened(offensive.gloss) if offensive else None


def _shortened(gloss: str) -> str:
    return clause[0].strip() if ";" in gloss and (clause := _FIRST_CLAUSE.match(gloss)) else gloss
