"""Turn one source into a table of entries and facts, for every dictionary that uses it."""

from wordkiln.pipeline import layout, script
from wordkiln.pipeline.params import SourceParams
from wordkiln.pipeline.source_tables import SourceTable


def read(params: SourceParams, job: script.Job) -> script.Hashes:
    entries = layout.at(layout.ENTRIES, job.receipt.stem)
    SourceTable.read(params.name, params.source).save(entries)
    return script.hashed(entries)


script.run(SourceParams, read)
