"""Reading a project: `config.yaml`, with any other recipe files laid over it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from wordkiln.config import checks, edits, extending, languages
from wordkiln.config.document import Document
from wordkiln.config.project import DEFAULT_FILE, OVERRIDES, Project
from wordkiln.config.schema import NAME, RECIPE_VERSION, Dictionary, RecipeFile
from wordkiln.config.source import KINDS, Source
from wordkiln.errors import ConfigError
from wordkiln.language import iso_code

_SECTIONS = ("languages", "sources", "dictionaries")
_RESERVED = ("report.html", "readme.md")


def load_project(
    files: Sequence[Path] = (),
    overrides: Mapping[str, Any] | None = None,
    *,
    alone: bool = False,
    root: Path = Path(),
) -> Project:
    """Read and check the recipes. The last file that has dictionaries says which to build.

    With `alone`, the folder's config.yaml is not read, as it belongs to another workflow.
    """
    default = root / DEFAULT_FILE
    paths = [default] if default.exists() and not alone else []
    paths += [_shortened(path) for path in files if path.resolve() != default.resolve()]
    documents = [Document.read(path) for path in paths]
    if overrides:
        documents.append(Document(OVERRIDES, dict(overrides)))
    if not documents:
        raise ConfigError(f"there is no {DEFAULT_FILE} in this folder; run `wordkiln init` first")

    project = Project(written={section: {} for section in _SECTIONS})
    selection = documents[0]
    for document in documents:
        if (chosen := _lay_over(project, document, root)) is not None:
            project.targets, selection = chosen, document
    checks.report_all(_type_entries(project))
    _add_own_edits(project, root)
    checks.report_all(checks.references(project, selection))
    checks.report_all(checks.facts_and_rules(project))
    if not any(project.dictionaries[name].publish for name in project.targets):
        raise selection.error("there is nothing to build; add a dictionary", "dictionaries")
    return project


def _shortened(path: Path) -> Path:
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def _lay_over(project: Project, document: Document, root: Path) -> list[str] | None:
    """Add a file's entries, and return what it asks to build."""
    if isinstance(document.value, dict):
        version = str(document.value.get("version"))
        if version.isdecimal() and float(version) > RECIPE_VERSION:
            problem = f"this Wordkiln reads recipes up to version {RECIPE_VERSION}; upgrade it"
            raise document.error(problem, "version")
    file, written = document.validate(RecipeFile), project.written
    for key in ("plugins", "custom_rules"):
        for number, path in enumerate(getattr(file, key)):
            if not (root / path).is_file():
                raise document.error(f"{path} does not exist; correct the path", key, number)
            if path not in getattr(project, key):
                getattr(project, key).append(path)
    for name in {*file.sources} ^ {*file.dictionaries}:
        written["dictionaries" if name in file.sources else "sources"].pop(name, None)
    defined = []
    for section in _SECTIONS:
        for name, value in getattr(file, section).items():
            entry, earlier = document[section][name], written[section].get(name)
            if not re.fullmatch(NAME, name) or name.endswith(".") or name.lower() in _RESERVED:
                raise entry.error("choose another name, of letters, digits, - and _")
            if earlier and _amends(value) and isinstance(earlier.value, dict):
                entry = entry.over(earlier)
            elif section == "dictionaries":
                defined.append(name)
            written[section][name] = entry
    checks.report_all(extending.resolve(written["dictionaries"], defined))
    if file.build is not None:
        return [name.strip() for names in file.build for name in names.split(",")]
    return defined or None


def _amends(value: object) -> bool:
    """Whether an entry amends an earlier one of its name, as it does if it names no words."""
    return isinstance(value, dict) and not value.keys() & {*KINDS, "include", "tiles", "extends"}


def _type_entries(project: Project) -> Iterator[ConfigError]:
    for section in _SECTIONS:
        seen: dict[str, str] = {}
        for name, entry in project.written[section].items():
            if (twin := seen.setdefault(name.lower(), name)) != name:
                yield entry.error(
                    f"differs from {twin!r} only in case, as files may not; rename it"
                )
            try:
                if section == "languages":
                    project.languages[name] = languages.define(name, entry, project.languages)
                elif section == "sources":
                    project.sources[name] = entry.validate(Source)
                else:
                    project.dictionaries[name] = _dictionary(project, entry)
            except ConfigError as error:
                yield error


def _dictionary(project: Project, entry: Document) -> Dictionary:
    """Validate a recipe, and accept its language's code in any spelling: en_US, en-us, EN_US."""
    recipe = entry.validate(Dictionary)
    known = [*languages.shipped_names(), *project.written["languages"]]
    by_code = {name.lower().replace("-", "_"): name for name in known}
    language = by_code.get(recipe.language.lower().replace("-", "_"), recipe.language)
    return recipe.model_copy(update={"language": language})


def _add_own_edits(project: Project, root: Path) -> None:
    named = set(project.sources)
    for name, recipe in project.dictionaries.items() if (root / edits.FOLDER).is_dir() else ():
        for role, (listed, source) in edits.own_sources(name, iso_code(recipe.language)).items():
            if (root / source.files[0]).is_file() and listed not in named:
                project.sources[listed] = source
                project.written["sources"][listed] = Document(source.files[0], {})
                recipe = recipe.model_copy(update={role: [listed, *getattr(recipe, role)]})
        project.dictionaries[name] = recipe
