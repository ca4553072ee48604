"""WordNet as a source of facts: a row for each of its single words, and for each of their forms."""

import gc
from collections import defaultdict
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa

from wordkiln.english import wordnet_files
from wordkiln.english.attested import is_attested
from wordkiln.english.grammar import SMALL_WORDS
from wordkiln.english.senses import short_definition
from wordkiln.english.wordnet_files import Database, Entry
from wordkiln.english.wordnet_forms import Inflector, is_lookalike, is_word_of_its_own
from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS, LABELS
from wordkiln.sources import Batch, Reading

LICENCE = "WordNet's permissive licence"
CREDIT = "WordNet 3.0, copyright 2006 by Princeton University"


class Row(NamedTuple):
    entry: str
    lemmas: list[str]
    inflected: bool
    parts_of_speech: list[str]
    labels: list[str]
    definition: str | None
    doubtful: bool


def read_file(path: Path, reading: Reading) -> Iterator[Batch]:
    gc.disable()  # Looking for cycles among a million small objects would double the time.
    try:
        files = wordnet_files.unpack(path)
        if not {"index.noun", "data.noun"} <= files.keys():
            raise ValueError("it holds no index.noun and data.noun")
        columns = list(zip(*_rows(Database(lambda name: files.get(name, b""))), strict=True))
    except wordnet_files.DAMAGE as error:
        raise SourceError(
            f"{path} is not a tar archive of WordNet's database ({str(error).splitlines()[0]}); "
            "delete it and run `wordkiln init` to restore raw/wordnet/wordnet.tar.xz, or correct "
            f"`path` in the source {reading.name}"
        ) from None
    finally:
        gc.enable()
    types = {"entry": pa.string(), **{name: TYPES[FACTS[name]] for name in Row._fields[1:-1]}}
    schema = pa.schema({**types, "_doubtful": pa.bool_()})
    yield pa.table(columns, schema=schema)


def _rows(database: Database) -> Iterator[Row]:
    entries = sorted(database.single_words(), key=attrgetter("uses"), reverse=True)
    listed: dict[str, list[Entry]] = {word: [] for word in SMALL_WORDS}
    for entry in entries:
        listed.setdefault(entry.spelling, []).append(entry)
    labels = {word: found for word, own in listed.items() if (found := _labels(word, own))}
    sure, doubtful = _bases_by_form(database, [*entries, *_unlisted_bases(database, listed)])

    def form_row(form: str, bases: list[Entry], own: list[Entry], *, is_doubtful: bool) -> Row:
        lemmas, entries = _lemmas(bases), bases + own
        shared = labels.get(lemmas[0], [])
        shared = shared and [x for x in shared if all(x in labels.get(y, ()) for y in lemmas)]
        definition = short_definition(entries)
        return Row(form, lemmas, True, _parts(entries), shared, definition, is_doubtful)

    for word, own in listed.items():
        if word in SMALL_WORDS:  # WordNet's "it" is information technology, which nobody means.
            yield Row(word, [], False, SMALL_WORDS[word], [], None, False)
            continue
        bases = sure.get(word) or [b for b in doubtful.get(word, ()) if _is_likely(word, b)]
        bases = bases and [base for base in bases if not is_lookalike(word, own, base)]
        if bases and not is_word_of_its_own(word, own, bases):
            yield form_row(word, bases, own, is_doubtful=False)
        else:
            bases = [base for base in bases if word in sure or base.part == "verb"]
            parts, definition = _parts(own + bases), short_definition(own + bases)
            yield Row(word, _lemmas(bases), False, parts, labels.get(word, []), definition, False)
    for form, bases in (doubtful | sure).items():
        if form not in listed:
            is_seen = is_attested(form) or form in database.vocabulary
            yield form_row(form, bases, [], is_doubtful=not (is_seen and form in sure))


def _unlisted_bases(database: Database, listed: dict[str, list[Entry]]) -> Iterator[Entry]:
    """The lists of exceptions name some words that have no entry."""
    for part, exceptions in database.irregular.items():
        for base in dict.fromkeys(base for bases in exceptions.values() for base in bases):
            if base.isalpha() and all(entry.part != part for entry in listed.get(base, ())):
                yield Entry(base, part, 0, [])


def _bases_by_form(
    database: Database, entries: list[Entry]
) -> tuple[dict[str, list[Entry]], dict[str, list[Entry]]]:
    """The entries that each sure form comes from, and those of each doubtful form."""
    sure: dict[str, list[Entry]] = defaultdict(list)
    doubtful: dict[str, list[Entry]] = defaultdict(list)
    inflector = Inflector(database)
    for entry in entries:
        for form, is_sure in inflector.forms(entry).items():
            if form.isalpha() and (entry.meanings or form in database.irregular[entry.part]):
                (sure if is_sure else doubtful)[form].append(entry)
    return sure, doubtful


def _is_likely(listed_word: str, base: Entry) -> bool:
    """Whether to trust a doubtful form: takings is from taking, but alba is not from album."""
    return base.part == "verb" or (base.part == "noun" and listed_word.endswith("s"))


def _lemmas(bases: list[Entry]) -> list[str]:
    return list({base.spelling: None for base in bases}) if bases else []


def _parts(entries: list[Entry]) -> list[str]:
    parts = []
    for entry in entries:
        is_name = not entry.spelling.islower() and any(m.is_name for m in entry.meanings)
        if (part := "name" if is_name else entry.part) not in parts:
            parts.append(part)
    return parts


def _labels(word: str, entries: list[Entry]) -> list[str]:
    """A label must fit the commonest sense and most of all senses: spade is no slur."""
    labels = ["abbreviation"] if len(word) > 1 and word.isupper() else []
    for label in entries[0].meanings[0].labels if entries else ():
        fits = [label in meaning.labels for entry in entries for meaning in entry.meanings]
        if 2 * sum(fits) > len(fits) and label in LABELS and label not in labels:
            labels.append(label)
    return labels
