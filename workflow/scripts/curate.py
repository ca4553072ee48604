"""Choose one dictionary's words, and leave its word table and ledger in work/curated/."""

import pyarrow

from wordkiln.pipeline import curating, script
from wordkiln.pipeline.params import CurateParams


def curate(params: CurateParams, job: script.Job) -> script.Hashes:
    pyarrow.set_cpu_count(job.threads)
    return curating.write_tables(params, job.receipt.parent, job.threads).hashes()


script.run(CurateParams, curate)
