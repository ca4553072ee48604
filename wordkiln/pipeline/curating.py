"""The work of the rule `curate`: from a recipe's lists to its word table and ledger."""

import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln import __version__, plugin_loading
from wordkiln.columns import to_lines
from wordkiln.curate import screening
from wordkiln.curate.curation import Curation, curate
from wordkiln.curate.statistics import summarise
from wordkiln.errors import BuildError, ConfigError
from wordkiln.files import sha256_of, write_json, write_text
from wordkiln.formats import ledger, manifest, table
from wordkiln.formats.lexicon import NOTICE
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import Counts, Description
from wordkiln.pipeline import layout
from wordkiln.pipeline.ingredients import Ingredients
from wordkiln.pipeline.params import CurateParams
from wordkiln.release import gates, notice
from wordkiln.sources import verdicts
from wordkiln.threads import run_all
from wordkiln.tiled import TiledWords


def write_tables(job: CurateParams, folder: Path, threads: int) -> Build:
    """Curate a dictionary, check its gates, and fill `folder` with the result."""
    recipe, found = job.recipe, Ingredients.gather(job)
    plugins = plugin_loading.load(job.plugins)["fact"]
    try:
        curation = curate(job.name, recipe, job.language, found.lists, plugins, found.wordnet)
    except ConfigError as error:  # A few mistakes in a rule show only when it is applied.
        raise ConfigError(f"{job.recipe_file}: dictionaries.{job.name}.rules: {error}") from None
    edits = [found.lists[name] for name, use in job.sources.items() if use.source.may_be_empty]
    found.warnings += gates.enforce(
        job.name, recipe.gates, curation, job.language, found.lists, job.recipe_file, edits
    )
    words = TiledWords.split(curation.table["word"], job.language)
    blocking = [*recipe.exclude, *recipe.hide]
    statistics = summarise(curation, words, found.lists, blocking, found.doubts)
    if recipe.publish and not len(words):
        losses = [f"{step['entries']:,} {step['description']}" for step in statistics["funnel"]]
        problem = f"{job.name} has no words, so it is not published; loosen its recipe."
        lines = [f"{problem} Its entries:", *(losses or ["none"]), *found.warnings]
        raise BuildError("\n  ".join(lines))

    shutil.rmtree(folder, ignore_errors=True)
    write_json(folder / manifest.STATISTICS, statistics)
    terms = notice.compose(job.name, recipe.record(), found.dictionaries, found.sources)
    write_text(folder / NOTICE, terms)
    write_text(folder / layout.ADDED, to_lines(curation.added))
    writers: list[Callable[[], None]] = [
        partial(ledger.write, curation.ledger, folder),
        partial(table.write, curation.table, folder),
    ]
    run_all(writers, threads)
    manifest.write(folder, _describe(job, found, curation))
    return Build.open(folder)


def _describe(job: CurateParams, found: Ingredients, curation: Curation) -> Description:
    warnings = [*found.warnings, *curation.warnings, *notice.warnings(found.sources)]
    licences = (notice.settings_of(record).licence_file for record in found.sources.values())
    description: Description = {
        "name": job.name,
        "wordkiln": __version__,
        "libraries": {},
        "counts": _counts(found, curation),
        "language": job.language.to_dict(),
        "recipe_file": job.recipe_file,
        "recipe": job.recipe.record() | {"outputs": []},
        "dictionaries": found.dictionaries,
        "sources": found.sources,
        "licence_files": {file: sha256_of(Path(file)) for file in licences if file},
        "plugins": {file: sha256_of(Path(file)) for file in job.plugins},
        "warnings": list(dict.fromkeys(warnings)),
    }
    if job.recipe.publish and screening.holds_answers(job.name):
        description["warnings"] += screening.warnings(description, is_answers=True)
    return description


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
