"""The three stages of the rule `compile`. Each lets go of what the next does not need."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln import __version__
from wordkiln.curate.curation import Curation, curate
from wordkiln.curate.statistics import Statistics, summarise
from wordkiln.errors import BuildError, ConfigError
from wordkiln.files import sha256_of, write_json, write_text
from wordkiln.formats import ledger, manifest, table
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import Counts, Description
from wordkiln.pipeline import code, layout
from wordkiln.pipeline.ingredients import Ingredients
from wordkiln.pipeline.params import CompileParams
from wordkiln.plugin_loading import Plugins
from wordkiln.release import gates, notice, outputs
from wordkiln.release.verify import verify
from wordkiln.sources import verdicts
from wordkiln.threads import run_all

# Above this, formats take turns: side by side, Polish's would need well over 2 GB.
_MANY_WORDS = 1_000_000


@dataclass(frozen=True)
class Curated:
    lexicon: Lexicon
    statistics: Statistics
    description: Description


def choose_words(job: CompileParams, plugins: Plugins, folder: Path) -> Curated:
    """Curate, check the gates, and write the ledger."""
    recipe, found = job.recipe, Ingredients.gather(job)
    try:
        curation = curate(
            job.name, recipe, job.language, found.lists, plugins["fact"], found.wordnet
        )
    except ConfigError as error:  # A few mistakes in a rule show only when it is applied.
        raise ConfigError(f"{job.recipe_file}: dictionaries.{job.name}.rules: {error}") from None
    gates.enforce(job.name, recipe.gates, curation, job.language, found.lists, job.recipe_file)
    lexicon = Lexicon(
        job.name,
        job.language,
        curation.table,
        notice=notice.compose(job.name, recipe.record(), found.dictionaries, found.sources),
        seed=recipe.seed,
        export=recipe.export,
        added=curation.added,
        cache=_cache_folder(job),
        package_settings=recipe.record().get("package"),
    )
    blocking = [*recipe.exclude, *recipe.hide]
    statistics = summarise(curation, lexicon.words, found.lists, blocking, found.doubts)
    if recipe.publish and not len(curation.table):
        losses = [f"{step['entries']:,} {step['description']}" for step in statistics["funnel"]]
        problem = f"{job.name} has no words, so it is not published; loosen its recipe."
        lines = [f"{problem} Its entries:", *(losses or ["none"]), *found.warnings]
        raise BuildError("\n  ".join(lines))
    ledger.write(curation.ledger, folder)
    return Curated(lexicon, statistics, _describe(job, found, curation))


def write_outputs(curated: Curated, plugins: Plugins, folder: Path, threads: int) -> Build:
    """Write the word table, the formats and the manifest."""
    lexicon, description = curated.lexicon, curated.description
    names = description["recipe"]["outputs"] if description["recipe"]["publish"] else []
    formats = outputs.modules(names)
    write_text(folder / NOTICE, lexicon.notice)
    writers: list[Callable[[], list[str] | None]] = [partial(table.write, lexicon.table, folder)]
    writers += [partial(outputs.write_format, each, lexicon, folder) for each in formats]
    for warnings in run_all(writers, _affordable(threads, description)):
        description["warnings"] += warnings or []
    statistics = {**curated.statistics, "figures": outputs.figures(formats, folder)}
    write_json(folder / manifest.STATISTICS, statistics)
    for plugin in outputs.plugins_among(names, plugins["output"]):
        outputs.write_with_plugin(plugin, lexicon, folder)
    manifest.write(folder, description)
    return Build.open(folder)


def read_back(build: Build, threads: int) -> None:
    try:
        verify(build, threads=_affordable(threads, build.manifest))
    except BuildError as error:
        faults = str(error).replace(f"; {build.rebuild_advice}", "")
        raise BuildError(f"{build.name} is not published: {faults}; please report this") from None


def _affordable(threads: int, description: Description) -> int:
    if description["counts"]["words"] <= _MANY_WORDS:
        return threads
    pa.default_memory_pool().release_unused()
    return 1


def _describe(job: CompileParams, found: Ingredients, curation: Curation) -> Description:
    warnings = [*found.warnings, *curation.warnings, *notice.warnings(found.sources)]
    licence_files = [notice.settings_of(record).licence_file for record in found.sources.values()]
    return {
        "name": job.name,
        "wordkiln": __version__,
        "libraries": code.library_versions(job.recipe.outputs),
        "counts": _counts(found, curation),
        "language": job.language.to_dict(),
        "recipe_file": job.recipe_file,
        "recipe": job.recipe.record(),
        "dictionaries": found.dictionaries,
        "sources": found.sources,
        "licence_files": {file: sha256_of(Path(file)) for file in licence_files if file},
        "plugins": {file: sha256_of(Path(file)) for file in job.plugins},
        "warnings": list(dict.fromkeys(warnings)),
    }


def _counts(found: Ingredients, curation: Curation) -> Counts:
    words = curation.table
    counts: Counts = {
        "entries": len(curation.ledger),
        "words": len(words),
        "common": pc.sum(words["common"]).as_py() or 0,
        "hidden": pc.sum(words["hidden"]).as_py() or 0,
    }
    settings = (record["settings"] for record in found.sources.values())
    if stores := {Path(each["verdicts"]) for each in settings if "verdicts" in each}:
        checked = {word for store in stores for word in verdicts.checked_words(store)}
        is_checked = pc.is_in(words["word"], pa.array(checked, pa.string()))
        counts["checked"], counts["verdicts"] = pc.sum(is_checked).as_py() or 0, len(checked)
    return counts


def _cache_folder(job: CompileParams) -> Path:
    """A folder for the formats' slow results, which only this version of the code has used."""
    folder = layout.at(layout.CACHE, job.name) / job.code
    if not folder.is_dir():
        shutil.rmtree(folder.parent, ignore_errors=True)
        folder.mkdir(parents=True)
    return folder
