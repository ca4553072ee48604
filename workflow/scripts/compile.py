"""Curate one dictionary, write its formats, verify them, and swap its folder in."""

import shutil

import pyarrow

from wordkiln import plugin_loading
from wordkiln.formats import manifest
from wordkiln.pipeline import layout, script
from wordkiln.pipeline.compiling import choose_words, read_back, write_outputs
from wordkiln.pipeline.params import CompileParams
from wordkiln.release import changes
from wordkiln.release.publish import publishing


def compile_dictionary(params: CompileParams, job: script.Job) -> script.Hashes:
    folder = layout.folder_of(params.name, is_published=params.recipe.publish)
    pyarrow.set_cpu_count(job.threads)
    plugins = plugin_loading.load(params.plugins)
    if not params.recipe.publish:  # It is only a cache, so whatever state it is in, it can go.
        shutil.rmtree(folder, ignore_errors=True)
    with publishing(folder) as staged:
        build = write_outputs(choose_words(params, plugins, staged), plugins, staged, job.threads)
        if params.recipe.publish:
            read_back(build, job.threads)
            changes.record(folder, build)
    hashes = {folder / name: file["sha256"] for name, file in build.manifest["files"].items()}
    return {**hashes, **script.hashed(folder / manifest.FILE)}


script.run(CompileParams, compile_dictionary)
