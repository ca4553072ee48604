"""The facts that every word table has a column for. A recipe may add columns of its own."""

from typing import Literal

Kind = Literal["text", "number", "whole number", "flag", "list"]

# The columns that curation computes, without any source of facts.
WORD_COLUMNS: dict[str, Kind] = {
    "word": "text",
    "spellings": "list",
    "length": "whole number",
    "letters": "text",
    "points": "whole number",
    "common": "flag",
    "hidden": "flag",
    "sources": "list",
}
FACT_SOURCES = "fact_sources"  # a last column, like "grade=scowl; labels=wordnet,rude"

FACTS: dict[str, Kind] = {
    "display": "text",
    "frequency": "number",
    "grade": "whole number",
    "lemmas": "list",
    "inflected": "flag",
    "parts_of_speech": "list",
    "labels": "list",
    "definition": "text",
    "note": "text",
}

# These two come from a glossary. A recipe without one may use the names for columns of its own.
RATINGS: dict[str, Kind] = {"known": "whole number", "age": "whole number"}
GLOSSARY_LABELS = ("british", "american", "adult")
SENSES = "_senses"  # a glossary's column that lists a word's senses, one for each part of speech

# Readers translate their own terms into these, and a rule can test each by name.
PARTS_OF_SPEECH = (
    *("noun", "verb", "adjective", "adverb", "pronoun", "preposition", "conjunction"),
    *("determiner", "interjection", "numeral", "particle", "name"),
)
LABELS = (
    *("slur", "vulgar", "sensitive", "offensive", "slang", "informal", "archaic", "dialect"),
    *("rare", "abbreviation", "medical", "trademark", "misspelling"),
)
# A word with one of these labels is never the answer to a puzzle.
WITHHELD_LABELS = ("slur", "vulgar", "sensitive", "offensive")
