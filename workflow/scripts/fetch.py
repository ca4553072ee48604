"""Download a `url` source into raw/downloads/, unless it is there."""

from wordkiln.pipeline import script
from wordkiln.pipeline.params import FetchParams
from wordkiln.sources import Reading, download


def fetch(params: FetchParams, job: script.Job) -> script.Hashes:
    return script.hashed(download.fetch(Reading(params.name, params.source)))


script.run(FetchParams, fetch)
