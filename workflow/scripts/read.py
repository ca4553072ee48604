"""Turn one source into a table of entries and facts, for every dictionary that uses it."""

from wordkiln.pipeline import script
from wordkiln.pipeline.params import ReadParams
from wordkiln.pipeline.source_tables import SourceTable


def read(params: ReadParams, job: script.Job) -> script.Hashes:
    entries = job.receipt.with_suffix(".arrow")
    SourceTable.read(params.name, params.source).save(entries)
    return script.hashed(entries)


script.run(ReadParams, read)
