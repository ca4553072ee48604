"""One dictionary's way from its lists to its folder. The script `compile.py` has the order."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pyarrow.compute as pc

from wordkiln import __version__, plugin_loading
from wordkiln.curate.curation import curate
from wordkiln.curate.statistics import summarise
from wordkiln.errors import BuildError
from wordkiln.files import sha256_of, write_json, write_text
from wordkiln.formats import ledger, manifest, table
from wordkiln.formats.lexicon import NOTICE, Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.manifest_types import Counts
from wordkiln.pipeline import code, layout
from wordkiln.pipeline.ingredients import Ingredients
from wordkiln.pipeline.params import CompileParams
from wordkiln.release import gates, notice, outputs
from wordkiln.release.verify import verify
from wordkiln.sources import verdicts


class Compilation:
    def __init__(self, job: CompileParams, threads: int) -> None:
        self.job, self.threads = job, threads
        self.plugins = plugin_loading.load(job.plugins)
        self.outputs = job.recipe.outputs if job.recipe.publish else []

    def curate(self, folder: Path) -> Lexicon:
        """Choose the words and check the gates. Writes the ledger, which is then let go."""
        job, recipe, found = self.job, self.job.recipe, Ingredients.gather(self.job)
        facts = self.plugins["fact"]
        curation = curate(job.name, recipe, job.language, found.lists, facts, found.wordnet)
        self.sources, self.parents = found.sources, found.dictionaries
        self.warnings = [*found.warnings, *curation.warnings, *notice.warnings(found.sources)]
        self.entries = len(curation.ledger)
        credits = notice.compose(job.name, recipe.record(), self.parents, self.sources)
        lexicon = Lexicon(
            *(job.name, job.language, curation.table, credits, recipe.seed, recipe.export),
            added=curation.added,
            cache=self._cache(),
        )
        gates.enforce(job.name, recipe.gates, curation, job.language, found.lists, job.recipe_file)
        blocking = [*recipe.exclude, *recipe.hide]
        self.statistics = summarise(curation, lexicon.words, found.lists, blocking, found.doubts)
        if recipe.publish and not len(curation.table):
            losses = [
                f"{step['entries']:,} {step['description']}" for step in self.statistics["funnel"]
            ]
            problem = (
                f"{job.name} has no words, so it is not published; loosen its recipe. Its entries:"
            )
            raise BuildError("\n  ".join([problem, *(losses or ["none"]), *found.warnings]))
        ledger.write(curation.ledger, folder)
        return lexicon

    def write(self, lexicon: Lexicon, folder: Path) -> None:
        write_text(folder / NOTICE, lexicon.notice)
        with ThreadPoolExecutor(self.threads) as pool:
            words = pool.submit(table.write, lexicon.table, folder)
            formats = outputs.modules(self.outputs)
            for warnings in pool.map(
                lambda each: outputs.write_format(each, lexicon, folder), formats
            ):
                self.warnings += warnings
            words.result()
        self.statistics["figures"] = outputs.figures(formats, folder)
        write_json(folder / manifest.STATISTICS, self.statistics)
        for plugin in outputs.plugins_among(self.outputs, self.plugins["output"]):
            outputs.write_with_plugin(plugin, lexicon, folder)

    def seal(self, lexicon: Lexicon, folder: Path) -> Build:
        """Write the manifest, and read every file back."""
        job = self.job
        manifest.write(
            folder,
            {
                "name": job.name,
                "wordkiln": __version__,
                "libraries": code.library_versions(self.outputs),
                "counts": self._counts(lexicon),
                "language": job.language.to_dict(),
                "recipe_file": job.recipe_file,
                "recipe": job.recipe.record(),
                "dictionaries": self.parents,
                "sources": self.sources,
                "plugins": {file: sha256_of(Path(file)) for file in job.plugins},
                "warnings": list(dict.fromkeys(self.warnings)),
            },
        )
        build = Build.open(folder)
        try:
            if job.recipe.publish:
                verify(build, threads=self.threads)
        except BuildError as error:
            faults = "; ".join(line.split("; run `")[0] for line in str(error).splitlines())
            raise BuildError(f"{job.name} is not published: {faults}; please report this") from None
        return build

    def _counts(self, lexicon: Lexicon) -> Counts:
        words = lexicon.table
        counts: Counts = {
            "entries": self.entries,
            "words": len(words),
            "common": pc.sum(words["common"]).as_py() or 0,
            "hidden": pc.sum(words["hidden"]).as_py() or 0,
        }
        if stores := {record["settings"].get("verdicts") for record in self.sources.values()} - {
            None
        }:
            checked = {
                word for store in stores for word in verdicts.checked_words(Path(str(store)))
            }
            counts["checked"] = (
                len(checked.intersection(words["word"].to_pylist())) if checked else 0
            )
            counts["verdicts"] = len(checked)
        return counts

    def _cache(self) -> Path:
        """A folder for the formats' slow results, which only this version of the code has used."""
        folder = layout.at(layout.CACHE, self.job.name) / self.job.code
        if not folder.is_dir():
            shutil.rmtree(folder.parent, ignore_errors=True)
            folder.mkdir(parents=True)
        return folder
