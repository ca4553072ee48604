"""From a project to jobs.

A job is a JSON file of just the settings that it uses, with digests of its code and its raw files,
and it is named by its own hash. It is an input of its rule, so any change that matters reruns the
job, whatever the files' dates say, and no other change does.
"""

import hashlib
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wordkiln.config.project import Project
from wordkiln.config.schema import ROLES, Gates
from wordkiln.config.source import KINDS, LIST_FORMATS
from wordkiln.errors import ConfigError, SourceError
from wordkiln.files import sha256_of, write_text
from wordkiln.formats import OUTPUTS, wordlist
from wordkiln.formats.manifest import built_names
from wordkiln.pipeline import code, layout
from wordkiln.sources import EXPANDING, Reading

Files = Callable[[Any], list[str]]  # from a rule's wildcards to its input files

_TERMS = {"licence", "licence_file", "credit", "version", "restricted"}
_FOR_CURATION = {"only_capitalised", "may_be_empty"}
_AFTER_CURATION = {"outputs", "seed", "gates", "publish"}


@dataclass(frozen=True)
class Job:
    rule: str
    file: str
    needs: list[str]


class Plan:
    """The jobs that build a project's targets, by rule and output."""

    def __init__(self, project: Project) -> None:
        self.project = project
        self.jobs: dict[str, Job] = {}
        needed = project.with_ancestors(project.targets)
        self.published = [name for name in needed if project.dictionaries[name].publish]
        self._texts: dict[str, str] = {}
        self._fingerprints = self._examine_sources(needed)
        for name in needed:
            self._plan_dictionary(name)
        receipts = [layout.PUBLISHED.format(name=name) for name in self.published]
        others = [name for name in built_names() if name not in self.published]  # also reported
        self._add(layout.REPORTED, "report_page", {}, receipts, digests=others)

    def job_file(self, output: str) -> Callable[[Any], str]:
        return lambda wildcards: self.jobs[output.format(**wildcards)].file

    def needs(self, output: str) -> Files:
        return lambda wildcards: self.jobs[output.format(**wildcards)].needs

    def receipt_for(self, file: str) -> str:
        """The output that stands for a file of `build/`."""
        name, is_inside, _ = file.partition("/")
        return layout.PUBLISHED.format(name=name) if is_inside else layout.REPORTED

    def text_bytes(self, output: str, wildcards: Any) -> int:
        """The size of the lists that a job reads, as far as they exist yet."""
        folders = map(Path, self.needs(output)(wildcards))
        files = (folder / name for folder in folders for name in (layout.ENTRIES, wordlist.WORDS))
        return sum(file.stat().st_size for file in files if file.is_file())

    def save(self) -> None:
        for file, text in self._texts.items():
            if not Path(file).exists():
                write_text(Path(file), text)

    def forget_earlier_jobs(self) -> None:
        """So that a job that comes back after an undone edit is newer than its output."""
        for file in map(Path, self._texts):
            for version in file.parent.glob(f"{file.stem.rpartition('.')[0]}.{'?' * 16}.json"):
                if version != file:
                    version.unlink()

    def _add(
        self,
        output: str,
        rule: str,
        arguments: dict[str, Any],
        needs: Iterable[str] = (),
        modules: Sequence[str] = (),
        digests: object = None,
    ) -> str:
        if output not in self.jobs:
            module = f"wordkiln.pipeline.jobs.{rule}"
            job = {"module": module, "output": output, "arguments": arguments, "digests": digests}
            job["loads"] = [name for name in modules if name in OUTPUTS.values()]
            job["code"] = code.digest([module, *modules])
            text = json.dumps(job, indent=1, ensure_ascii=False)
            digest = hashlib.sha256(text.encode()).hexdigest()[:16]
            file = f"{layout.JOBS}/{output.removeprefix(layout.WORK + '/')}.{digest}.json"
            self._texts[file] = text
            self.jobs[output] = Job(rule, file, list(dict.fromkeys(needs)))
        return output

    def _examine_sources(self, dictionaries: list[str]) -> dict[str, dict[str, str]]:
        """Fingerprint every source in use, and report all that are missing at once."""
        project, fingerprints, errors = self.project, {}, []
        for name in dict.fromkeys(s for user in dictionaries for s in self._sources_named_by(user)):
            request, written = Reading(name, project.source(name)), project.written["sources"][name]
            try:
                fingerprints[name] = {} if request.source.kind == "url" else request.fingerprint()
            except SourceError as error:
                errors.append(written.error(str(error), request.source.kind))
            if (terms := request.settings.get("licence_file")) and not Path(terms).is_file():
                errors.append(written.error(f"{terms} does not exist; correct it", "licence_file"))
        if errors:
            raise ConfigError("\n".join(map(str, errors)))
        return fingerprints

    def _sources_named_by(self, user: str) -> Iterator[str]:
        names = (name for _, name in self.project.references(user))
        return (name for name in names if not self.project.is_dictionary(name, user))

    def _plan_list(self, name: str, user: str) -> dict[str, Any]:
        """Plan the reading of a list, and say how `user` is to take it."""
        if self.project.is_dictionary(name, user):
            return {"folder": layout.CURATED.format(name=name), "is_dictionary": True}
        request = Reading(name, self.project.source(name))
        kind, settings = request.source.kind, request.settings
        reading = {k: v for k, v in settings.items() if k not in _TERMS | _FOR_CURATION}
        max_letters = self._most_letters(user) if kind in EXPANDING else None
        needs, modules = [], [KINDS[kind]]
        if kind == "url":
            address = {key: reading[key] for key in ("url", "sha256", "format") if key in reading}
            fetching = {"name": name, "settings": address}
            needs = [self._add(layout.FETCHED.format(name=name), "fetch", fetching)]
        if kind in ("path", "url"):
            # Without `format`, only the file's content tells which reader it needs.
            guessed = [f for f in LIST_FORMATS if f not in ("jmdict", "edict")]
            modules += [
                LIST_FORMATS[f] for f in ([reading["format"]] if "format" in reading else guessed)
            ]
        pattern = layout.DERIVED if kind == "verdicts" else layout.READ
        folder = pattern.format(name=f"{name}@{max_letters}" if max_letters else name)
        arguments = {"name": name, "settings": reading, "max_letters": max_letters}
        self._add(folder, "read", arguments | {"planned": self._fingerprints[name]}, needs, modules)
        return {
            "folder": folder,
            "only_capitalised": "only_capitalised" in settings,
            "may_be_empty": "may_be_empty" in settings or kind == "verdicts",
        }

    def _most_letters(self, dictionary: str) -> int | None:
        """No word within `max_length` is written with more letters than this."""
        language = self.project.language_of(dictionary)
        longest = self.project.dictionaries[dictionary].max_length
        if longest is None or any(old.isalpha() and not new for old, new in language.folds.items()):
            return None
        shrinking = [-(-len(old) // len(new)) for old, new in language.folds.items() if new]
        return longest * max(map(len, language.tiles)) * max(shrinking, default=1)

    def _plan_dictionary(self, name: str) -> None:
        recipe = self.project.dictionaries[name]
        about = {"name": name, "language": self.project.language_of(name).to_dict()}
        lists: dict[str, Any] = {}
        gate_lists: dict[str, Any] = {}
        for keys, listed in self.project.references(name):
            (gate_lists if keys[0] == "gates" else lists)[listed] = self._plan_list(listed, name)

        curating = {**about, "recipe": recipe.model_dump(exclude=_AFTER_CURATION), "lists": lists}
        needs = [each["folder"] for each in lists.values()]
        words = self._add(layout.CURATED.format(name=name), "curate", curating, needs)
        if recipe.gates != Gates():
            gating = {**about, "gates": recipe.gates.model_dump(), "lists": gate_lists}
            needs = [words, *(each["folder"] for each in gate_lists.values())]
            self._add(layout.GATED.format(name=name), "gate", gating, needs)
        if not recipe.publish:
            return
        parts = [words]
        for output in dict.fromkeys(recipe.outputs):
            folder = layout.WRITTEN.format(name=name, format=output)
            writing = {**about, "format": output}
            parts.append(self._add(folder, "write", writing, [words], [OUTPUTS[output]]))
        if "lexica" in recipe.outputs:
            tuning = {**about, "seed": recipe.seed}
            parts.append(self._add(layout.TUNED.format(name=name), "tune", tuning, [words]))
        self._plan_publishing(name, about, parts)

    def _plan_publishing(self, name: str, about: dict[str, Any], parts: list[str]) -> None:
        project = self.project
        family, sources = [name], {}
        for user in family:
            for listed in (n for role in ROLES for n in getattr(project.dictionaries[user], role)):
                if not project.is_dictionary(listed, user):
                    sources[listed] = Reading(listed, project.source(listed)).settings
                elif listed not in family:
                    family.append(listed)
        recipes = {each: project.dictionaries[each] for each in family}
        gates = [layout.GATED.format(name=n) for n, r in recipes.items() if r.gates != Gates()]
        publishing = {
            **about,
            "recipe": recipes.pop(name).model_dump(),
            "parents": {n: r.model_dump(exclude=_AFTER_CURATION) for n, r in recipes.items()},
            "sources": sources,
            "parts": parts,
        }
        terms = [
            sha256_of(Path(s["licence_file"])) for s in sources.values() if "licence_file" in s
        ]
        readers = [OUTPUTS[output] for output in project.dictionaries[name].outputs]
        receipt = layout.PUBLISHED.format(name=name)
        self._add(receipt, "publish", publishing, [*parts, *gates], readers, terms)
