"""From a project to its jobs: what each reads, and its params."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property
from pathlib import Path

from wordkiln import plugin_loading
from wordkiln.config import checks
from wordkiln.config.project import Project
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import DATABASE_FORMATS, KINDS, LIST_FORMATS, Source
from wordkiln.errors import ConfigError, SourceError
from wordkiln.files import sha256_of
from wordkiln.formats import OUTPUTS, REPLACEABLE, manifest
from wordkiln.formats.manifest import BUILD_FOLDER, built_names
from wordkiln.pipeline import code, layout, params
from wordkiln.pipeline.params import FORMAT_KEYS, Params, SourceUse
from wordkiln.release import freshness
from wordkiln.sources import EXPANDING, Reading

# A job costs far more than reading a short list, so each dictionary reads those for itself.
SHORT_LIST_BYTES = 100_000
_PLAIN_SUFFIXES = (".txt", ".list", ".csv", ".tsv", ".json")
_TERMS = {"licence", "licence_file", "credit", "version", "restricted"}
_FOR_CURATION = {"only_capitalised", "may_be_empty", "inflections"}


class Plan:
    """The jobs that build a project's targets."""

    def __init__(self, project: Project, is_made: Callable[[str], bool]) -> None:
        """`is_made` says whether some rule makes a file. It is asked once all rules are known."""
        self.project, self.is_made = project, cache(is_made)
        self.dictionaries = project.with_ancestors(project.targets)
        self.published = [name for name in self.dictionaries if project.dictionaries[name].publish]
        self._plugins = plugin_loading.load(project.plugins)
        facts, outputs = self._plugins["fact"], self._plugins["output"]
        for name in outputs.keys() & (OUTPUTS.keys() - REPLACEABLE):
            raise outputs[name].error("has the name of a built-in format; rename it")
        for name in facts.keys() & project.sources.keys():
            raise facts[name].error("has the name of a source; rename one")
        checks.report_all(checks.plugin_names(project, facts=facts, outputs=outputs))
        self._hashes: dict[str, str | None] = {}
        self._fingerprints: dict[str, dict[str, str]] = {}
        self._jobs: dict[str, Params] = {}

    @cached_property
    def jobs(self) -> dict[str, Params]:
        """Every job, by the path of its receipt."""
        lists = dict.fromkeys(n for each in self.dictionaries for n in self.project.lists_of(each))
        sources = [name for name in lists if name in self.project.sources]
        checks.report_all(error for name in sources for error in self._examine(name))
        for name in self.dictionaries:
            self._plan_curating(name)
        for name in self.published:
            self._plan_compiling(name)
        report = params.ReportParams(
            name="report",
            code=code.digest("report_page"),
            dictionaries=self.published,
            other_manifests=[f"{BUILD_FOLDER}/{name}/{manifest.FILE}" for name in self._others],
            stale=self.stale,
        )
        self._add(layout.REPORTED, report)
        return self._jobs

    @cached_property
    def stale(self) -> dict[str, str]:
        """A warning for each dictionary in build/ that is out of date and is not being built."""
        return freshness.warnings(self._others, self.project)

    @cached_property
    def _others(self) -> list[str]:
        return [name for name in built_names() if name not in self.published]

    def hash_of(self, path: str) -> str | None:
        if path not in self._hashes:
            self._hashes[path] = sha256_of(Path(path)) if Path(path).is_file() else None
        return self._hashes[path]

    def _add(self, receipt: str, job: Params) -> None:
        given = (path for path in job.inputs if not self.is_made(path))
        hashes = {path: (self.hash_of(path) or "")[:12] for path in given}
        self._jobs[receipt] = job.model_copy(update={"hashes": hashes})

    def _examine(self, name: str) -> Iterable[ConfigError]:
        source, written = self.project.sources[name], self.project.written["sources"][name]
        try:
            if source.kind != "url" and not any(map(self.is_made, source.files)):
                found = self._fingerprints[name] = Reading(name, source).fingerprint()
                if source.path:
                    self._hashes[source.files[0]] = found["sha256"]  # Do not hash it twice.
        except SourceError as error:
            yield written.error(str(error), source.kind)
        if (terms := source.licence_file) and not (Path(terms).is_file() or self.is_made(terms)):
            yield written.error(f"{terms} does not exist; correct it", "licence_file")

    def _plan_curating(self, name: str) -> None:
        project, lists = self.project, self.project.lists_of(name)
        parents = project.parents_of(name)
        uses = {each: self._plan_source(each, name) for each in lists if each not in parents}
        readers = [module for use in uses.values() if not use.entries for module in _readers(use)]
        recipe = project.dictionaries[name].model_dump(exclude=FORMAT_KEYS, exclude_defaults=True)
        job = params.CurateParams(
            name=name,
            code=code.digest("curate", readers),
            recipe=Dictionary(**recipe),
            recipe_file=project.recipe_file(name),
            language=project.language_of(name),
            sources=uses,
            dictionaries=parents,
            plugins=sorted({self._plugins["fact"][f].file for f in project.plugin_facts(name)}),
        )
        self._add(layout.CURATED.format(name=name), job)

    def _plan_compiling(self, name: str) -> None:
        recipe, plugins = self.project.dictionaries[name], self._plugins["output"]
        job = params.CompileParams(
            name=name,
            code=code.digest("compile", filter(None, map(OUTPUTS.get, recipe.outputs))),
            formats={key: value for key, value in recipe.record().items() if key in FORMAT_KEYS},
            plugins=sorted({plugins[each].file for each in recipe.outputs if each in plugins}),
        )
        self._add(layout.COMPILED.format(name=name), job)

    def _plan_source(self, name: str, user: str) -> SourceUse:
        source = self.project.sources[name]
        files = [layout.FETCHED.format(name=name)] if source.url else source.files
        if source.url:
            address = Source(url=source.url, sha256=source.sha256, format=source.format)
            fetch = params.FetchParams(name=name, code=code.digest("fetch"), source=address)
            self._add(files[0], fetch)
        is_expanded, language = source.kind in EXPANDING, self.project.language_of(user)
        use = SourceUse(
            source=source,
            files=files,
            max_letters=self._most_letters(user) if is_expanded else None,
            with_stems=is_expanded and self.project.takes_stems(user, name),
            language_code=language.iso_code if source.format == "wiktextract" else None,
            version=None if files else self._fingerprints[name],
        )
        if self._is_quick_to_read(source):
            return use
        parts = [name, use.max_letters, use.language_code, use.with_stems and "stems"]
        variant = "@".join(str(part) for part in parts if part)
        bare = Source(**source.model_dump(exclude=_TERMS | _FOR_CURATION, exclude_defaults=True))
        reading = use.model_copy(update={"source": bare})
        job = params.ReadParams(name=name, code=code.digest("read", _readers(use)), source=reading)
        self._add(layout.READ.format(name=variant), job)
        return use.model_copy(update={"entries": layout.ENTRIES.format(name=variant)})

    def _is_quick_to_read(self, source: Source) -> bool:
        if source.words is not None or source.url:
            return not source.url or (source.url.endswith((".txt", ".zip")) and not source.format)
        return (
            len(source.files) == 1
            and source.files[0].endswith(_PLAIN_SUFFIXES)
            and not self.is_made(source.files[0])
            and Path(source.files[0]).stat().st_size <= SHORT_LIST_BYTES
        )

    def _most_letters(self, dictionary: str) -> int | None:
        """The most letters with which a word of `max_length` tiles can be written."""
        language = self.project.language_of(dictionary)
        longest = self.project.dictionaries[dictionary].max_length
        if longest is None or any(old.isalpha() and not new for old, new in language.folds.items()):
            return None
        shrinking = [-(-len(old) // len(new)) for old, new in language.folds.items() if new]
        return longest * max(map(len, language.tiles)) * max(shrinking, default=1)


def _readers(use: SourceUse) -> list[str]:
    """The modules that may read a source."""
    source = use.source
    if source.format:
        return [KINDS[source.kind], (LIST_FORMATS | DATABASE_FORMATS)[source.format]]
    # Without `format`, only the file's content tells which parser it needs.
    return [KINDS[source.kind], *(LIST_FORMATS.values() if source.path or source.url else [])]
