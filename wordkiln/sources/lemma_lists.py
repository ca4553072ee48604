"""Which words are forms of which, from the lists of the library simplemma."""

from itertools import islice

from wordkiln.sources import Batches, Reading
from wordkiln.sources.forms import with_lemmas
from wordkiln.sources.libraries import fingerprint_library

LICENCE = (
    "share-alike: ODbL 1.0, CC BY-SA 4.0, CC BY 4.0 and others, by language; "
    "see simplemma's licenses folder"
)
CREDIT = (
    "simplemma, by Adrien Barbaresi, with data from Michal Měchura's lemmatization lists, "
    "Wiktionary, FreeLing, spaCy, UniMorph and Wikinflection"
)
_BATCH = 200_000


def fingerprint(reading: Reading) -> dict[str, str]:
    return fingerprint_library(reading, "strategies/dictionaries/data", r"(\w+)\.plzma")


def read(reading: Reading) -> Batches:
    """Keep the case, which tells the German noun Reise from reise, a form of reisen."""
    import pyarrow as pa
    import pyarrow.compute as pc

    fingerprint(reading)
    rows = pa.concat_tables(_listed_forms(reading.source.simplemma or ""))
    # A word that is some form's lemma is not marked inflected: chica is the lemma of chicas.
    is_a_lemma = pc.is_in(rows["entry"], pc.list_flatten(rows["lemmas"]).unique())
    inflected = pc.and_not(rows["inflected"], is_a_lemma)
    yield rows.drop_columns("inflected").append_column("inflected", inflected)


def _listed_forms(language: str) -> Batches:
    from simplemma.strategies.dictionaries import DefaultDictionaryFactory

    pairs = iter(DefaultDictionaryFactory(cache_max_size=0).get_dictionary(language).items())
    while batch := list(islice(pairs, _BATCH)):
        # Where only the case differs, as from pedro to Pedro, the lemma is the right spelling.
        forms = [lemma if lemma.lower() == form else form for form, lemma in batch]
        yield with_lemmas(forms, [lemma for _, lemma in batch])
