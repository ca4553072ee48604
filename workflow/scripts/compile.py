"""Write one dictionary's formats from its word table, verify them, and swap its folder in."""

import pyarrow

from wordkiln.formats.manifest import BUILD_FOLDER, Build
from wordkiln.pipeline import compiling, script
from wordkiln.pipeline.params import CompileParams
from wordkiln.release import changes
from wordkiln.release.publish import publishing


def compile_dictionary(params: CompileParams, job: script.Job) -> script.Hashes:
    pyarrow.set_cpu_count(job.threads)
    folder = BUILD_FOLDER / params.name
    with publishing(folder) as staged:
        build = compiling.write_formats(params, staged, job.threads)
        job.check_inputs()
        changes.record(folder, build)
    return Build.open(folder).hashes()


script.run(CompileParams, compile_dictionary)
