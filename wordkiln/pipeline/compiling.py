"""The work of the rule `compile`: from a curated folder to a dictionary with all its formats."""

import json
import shutil
import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import cast

import pyarrow as pa

from wordkiln import plugin_loading
from wordkiln.columns import from_lines
from wordkiln.errors import BuildError
from wordkiln.files import sha256_of, write_json
from wordkiln.formats import manifest, modules
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import RecipeRecord
from wordkiln.pipeline import code, layout
from wordkiln.pipeline.params import CompileParams
from wordkiln.release.verify import verify
from wordkiln.threads import run_all

# Above this, formats are written one at a time. Side by side, Polish's would need over 2 GB.
_MANY_WORDS = 1_000_000


def write_formats(job: CompileParams, folder: Path, threads: int) -> Build:
    """Fill `folder` with the curated files, the formats and a manifest, and verify."""
    curated, names = _curated(job), job.formats["outputs"]
    for name in curated.manifest["files"].keys() - {layout.ADDED}:
        (folder / name).write_bytes(curated.read(name))
    added = from_lines(curated.read(layout.ADDED).decode())
    lexicon = replace(Lexicon.read(curated), added=added, cache=_cache_folder(job))

    threads = threads if len(lexicon.table) <= _MANY_WORDS else 1
    plugins = plugin_loading.load(job.plugins)["output"]
    curated.manifest["plugin_outputs"] = [name for name in dict.fromkeys(names) if name in plugins]
    formats = modules(name for name in names if name not in plugins)
    writers = [partial(_write_format, each, lexicon, folder) for each in formats]
    curated.manifest["warnings"] += [text for own in run_all(writers, threads) for text in own]
    statistics = curated.parse(manifest.STATISTICS, json.loads)
    charted = (each for each in formats if hasattr(each, "figures"))
    statistics["figures"] = [table for each in charted for table in each.figures(folder)]
    write_json(folder / manifest.STATISTICS, statistics)
    for name in curated.manifest["plugin_outputs"]:
        write_with_plugin(plugins[name], lexicon, folder)
    manifest.write(folder, curated.manifest)

    build = Build.open(folder)
    pa.default_memory_pool().release_unused()
    try:
        verify(build, lexicon, threads=threads)
    except BuildError as error:
        faults = str(error).replace(f"; {build.rebuild_advice}", "")
        raise BuildError(f"{build.name} is not published: {faults}; please report this") from None
    return build


def _write_format(module: ModuleType, lexicon: Lexicon, folder: Path) -> list[str]:
    """Write one of Wordkiln's own formats, and return its warnings."""
    try:
        module.write(lexicon, folder)
    except BuildError as error:
        raise BuildError(f"{lexicon.name}: {error}") from None
    return list(module.warnings(lexicon)) if hasattr(module, "warnings") else []


def write_with_plugin(plugin: plugin_loading.Plugin, lexicon: Lexicon, folder: Path) -> None:
    """The plugin gets a folder of its own, so that it cannot spoil another format's file."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        plugin(lexicon.table.to_pandas(), Path(scratch))
        if not (written := manifest.files_besides(Path(scratch), ())):
            raise plugin.error("wrote no file; write it in the folder that the function is given")
        for path in written:
            name = path.relative_to(scratch)
            if (folder / name).exists() or name == Path(manifest.FILE):
                raise plugin.error(f"wrote {name}, as another output does; choose another name")
            if path.is_symlink():
                raise plugin.error(f"made {name} a link; write a file")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, folder / name)


def _curated(job: CompileParams) -> Build:
    """The curated dictionary, with the settings of its formats added to its manifest."""
    build = Build.open(layout.curated_folder(job.name))
    build.manifest["recipe"].update(cast(RecipeRecord, job.formats))
    build.manifest["libraries"] = code.library_versions(job.formats["outputs"])
    build.manifest["plugins"] |= {file: sha256_of(Path(file)) for file in job.plugins}
    return build


def _cache_folder(job: CompileParams) -> Path:
    """A folder for the formats' slow results. It is emptied whenever the code changes."""
    folder = Path(layout.CACHE.format(name=job.name), job.code)
    if not folder.is_dir():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
    return folder
