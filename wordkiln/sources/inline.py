"""A source whose `words` stand in the recipe."""

import hashlib

from wordkiln.sources import Batches, Reading


def fingerprint(reading: Reading) -> dict[str, str]:
    return {"sha256": hashlib.sha256("\n".join(reading.source.words or []).encode()).hexdigest()}


def read(reading: Reading) -> Batches:
    # Imported here, because planning needs only the fingerprint and must be quick.
    import pyarrow as pa

    from wordkiln.sources.word_length import without_enormous_words

    rows = pa.table({"entry": pa.array(reading.source.words, pa.string())})
    yield without_enormous_words(rows, f"the source {reading.name}", reading)
