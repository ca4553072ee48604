"""Download a `url` source into raw/downloads/, unless it is there."""

from wordkiln.pipeline import script
from wordkiln.pipeline.params import SourceParams
from wordkiln.sources import download


def fetch(params: SourceParams, job: script.Job) -> script.Hashes:
    return script.hashed(download.fetch(params.source.reading(params.name)))


script.run(SourceParams, fetch)
