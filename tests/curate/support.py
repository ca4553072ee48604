"""Curating small lists in memory."""

import pyarrow as pa

from wordkiln.config.languages import shipped
from wordkiln.config.schema import Dictionary
from wordkiln.curate.curation import curate
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS
from wordkiln.sources.word_list import WordList


def word_list(name, entries, language="en"):
    """`entries` is a text split by commas, or a dict from each entry to its facts."""
    language = shipped(language) if isinstance(language, str) else language
    if isinstance(entries, str):
        entries = {entry: {} for entry in entries.split(",") if entry}
    columns = {
        fact: pa.array([facts.get(fact) for facts in entries.values()], TYPES.get(FACTS.get(fact)))
        for fact in dict.fromkeys(fact for facts in entries.values() for fact in facts)
    }
    return WordList.of(name, pa.table({"entry": pa.array(entries, "string"), **columns}), language)


def prepared(lists, language="en", **settings):
    """The first list is included unless the recipe says otherwise."""
    recipe = Dictionary(**{"language": "x", "include": [next(iter(lists))], **settings})
    loaded = {name: word_list(name, entries, language) for name, entries in lists.items()}
    return recipe, next(iter(loaded.values())).language, loaded


def curated(lists, language="en", **settings):
    return curate("game", *prepared(lists, language, **settings))


def rows(curation):
    return {row["word"]: row for row in curation.table.to_pylist()}


def fates(curation):
    return {row["entry"]: row for row in curation.ledger.to_pylist()}
