"""How often words are used, from the library wordfreq."""

from wordkiln.sources import Batches, Reading
from wordkiln.sources.libraries import fingerprint_library

LICENCE = "CC BY-SA 4.0"
CREDIT = (
    "wordfreq, by Robyn Speer, with data from Wikipedia, OpenSubtitles, Google Books Ngrams, "
    "the freely available SUBTLEX lists of Marc Brysbaert and others, and the other corpora "
    "that its README names"
)


def fingerprint(reading: Reading) -> dict[str, str]:
    return fingerprint_library(reading, "data", r"(?:small|large)_(\w+)\.msgpack\.gz")


def read(reading: Reading) -> Batches:
    import pyarrow as pa
    import pyarrow.compute as pc

    fingerprint(reading)
    import wordfreq

    bands = wordfreq.get_frequency_list(reading.source.wordfreq)
    zipfs = [round(wordfreq.cB_to_zipf(-number), 2) for number in range(len(bands))]
    words = pa.array([word for band in bands for word in band], pa.string())
    frequencies = [zipf for zipf, band in zip(zipfs, bands, strict=True) for _ in band]
    # wordfreq folds Greek's final ς to σ, so restore it.
    words = pc.replace_substring_regex(words, "(.)σ$", r"\1ς")
    yield pa.table({"entry": words, "frequency": pa.array(frequencies, pa.float64())})
