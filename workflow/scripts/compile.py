"""Curate one dictionary, write its formats, verify them, and swap its folder in."""

from wordkiln.formats import manifest
from wordkiln.pipeline import layout, script
from wordkiln.pipeline.compiling import Compilation
from wordkiln.pipeline.params import CompileParams
from wordkiln.release import changes
from wordkiln.release.publish import publishing


def compile_dictionary(params: CompileParams, job: script.Job) -> script.Hashes:
    folder = layout.folder_of(params.name, is_published=params.recipe.publish)
    compilation = Compilation(params, job.threads)
    with publishing(folder) as staged:
        lexicon = compilation.curate(staged)
        compilation.write(lexicon, staged)
        build = compilation.seal(lexicon, staged)
        if params.recipe.publish:
            changes.record(folder, build)
    hashes = {folder / name: file["sha256"] for name, file in build.manifest["files"].items()}
    return {**hashes, **script.hashed(folder / manifest.FILE)}


script.run(CompileParams, compile_dictionary)
