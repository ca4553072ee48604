"""Recognising column headings: those of words, counts, ranks and facts."""

import re

from wordkiln.language import normalise

# In order of preference: a table with both `word` and `lemma` means the first.
WORD_HEADINGS = [
    "word", "words", "wordform", "headword", "entry", "term", "token", "spelling", "lemma",
    "wort", "wörter", "mot", "mots", "palabra", "parola", "woord", "palavra", "słowo", "слово",
    "kelime",
]  # fmt: skip
COUNT_HEADINGS = ["count", "frequency", "freq", "occurrences", "freqcount", "zipf"]
RANK_HEADINGS = ["rank", "ranking", "position", "rang"]
FACT_HEADINGS = {
    "definition": ["definition", "definitions", "meaning", "meanings", "gloss", "def"],
    "note": ["note", "notes", "remark", "remarks", "comment", "comments", "reason"],
    "parts_of_speech": ["partofspeech", "partsofspeech"],
    "labels": ["labels"],
}

_RANK = re.compile(r"rank|\b(rang|rango|position|pos|order|place|platz)\b")
_COUNT = re.compile(r"freq|fréq|frecuencia|zipf|häufigkeit|\b(counts?|occurrences|anzahl|uses)\b")
_OTHER_NUMBER = re.compile(
    r"\b(id|key|index|idx|row|line|page|len|length|size|letters?|chars?|characters?|tiles?|vowels?"
    r"|syll\w*|points?|year|date|day|age|level|grade|difficulty|länge|longueur|longitud)\b"
)


def heading(cell: str) -> str:
    """Normalise a heading for comparison: `Head_Word:` becomes `headword`."""
    return re.sub(r"[\s_:*-]+", "", normalise(cell)).casefold()


def in_words(name: str) -> str:
    """`FreqRank` and `freq_rank` both become `freq rank`."""
    parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", normalise(name))
    return " ".join(re.findall(r"[^\W_]+", parted.casefold()))


def names_ranks(name: str) -> bool:
    return bool(_RANK.search(in_words(name)))


def names_counts(name: str) -> bool:
    is_other = names_ranks(name) or names_other_numbers(name)
    return bool(_COUNT.search(in_words(name))) and not is_other


def names_a_column(name: str) -> bool:
    """Whether this is more likely to be a heading than a word of a list."""
    is_fact = any(heading(name) in known for known in FACT_HEADINGS.values())
    return is_fact or names_counts(name) or names_ranks(name) or heading(name) in WORD_HEADINGS


def names_other_numbers(name: str) -> bool:
    """Whether it heads numbers that say nothing of how common a word is, such as its length."""
    words = in_words(name)
    return bool(_OTHER_NUMBER.search(words)) and not re.search("freq|zipf|rank", words)
