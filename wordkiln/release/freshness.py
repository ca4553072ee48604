"""Whether a built dictionary is still what its project would build."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from wordkiln.config.loading import load_project
from wordkiln.config.project import DEFAULT_FILE, Project
from wordkiln.config.schema import Dictionary
from wordkiln.errors import BuildError, ConfigError
from wordkiln.files import sha256_of
from wordkiln.formats.manifest import BUILD_FOLDER, Build
from wordkiln.release import notice

_DEFAULTS = Dictionary(language="", include=[""]).record()


def staleness(
    build: Build, in_use: Project | None = None, hash_of: Callable[[Path], str] = sha256_of
) -> str | None:
    """Warn if a dictionary is stale. A copy outside its project, as in an app, never is."""
    root = build.folder.parent.parent
    if build.folder.parent.name != BUILD_FOLDER.name or not (root / DEFAULT_FILE).is_file():
        return None
    project, shown = None, (BUILD_FOLDER / build.name).as_posix()
    with suppress(ConfigError):  # If the recipes cannot be read, only the files are compared.
        projects = (each for each in _projects(build, root, in_use) if _publishes(each, build.name))
        if not (project := next(projects, None)):
            return f"{shown} is stale: no recipe makes it any more; delete it if no app needs it"
    changes = chain(
        _changed_files(build, root, hash_of), _changed_settings(build, project) if project else ()
    )
    change = next(changes, None)
    return change and f"{shown} is stale: it is older than {change}; run `{build.build_command}`"


def of_folder(folder: Path, in_use: Project | None = None) -> str | None:
    """Like `staleness`. A dictionary that cannot be opened is damaged, and gets no warning."""
    try:
        return staleness(Build.open(folder), in_use)
    except BuildError:
        return None


def warnings(names: Iterable[str], in_use: Project) -> dict[str, str]:
    """Map each of these built dictionaries that is stale to its warning."""
    return {name: text for name in names if (text := of_folder(BUILD_FOLDER / name, in_use))}


def _projects(build: Build, root: Path, in_use: Project | None) -> Iterator[Project]:
    """The recipe files that may make a dictionary, likeliest first."""
    own = root / build.recipe_file
    if own.is_file() and own != root / DEFAULT_FILE:
        yield load_project([own], root=root)
    yield in_use or load_project(root=root)
    for path in sorted((root / "config").glob("*.yaml")):
        with suppress(ConfigError):
            yield load_project([path], root=root)


def _publishes(project: Project, name: str) -> bool:
    return name in project.dictionaries and project.dictionaries[name].publish


def _changed_files(build: Build, root: Path, hash_of: Callable[[Path], str]) -> Iterator[str]:
    hashes = build.manifest.get("licence_files", {}) | build.manifest.get("plugins", {})
    for record in build.manifest["sources"].values():
        source = notice.settings_of(record)
        if source.glossary:  # Its folder may have gained or lost a file.
            hashes |= dict.fromkeys(source.files_in(root), "") | record["fingerprint"]
        else:
            hashes |= zip(source.files, record["fingerprint"].values(), strict=False)
    for file, digest in hashes.items():
        if not (root / file).is_file() or hash_of(root / file) != digest:
            yield file


def _changed_settings(build: Build, project: Project) -> Iterator[str]:
    manifest = build.manifest
    for name, stored in {build.name: manifest["recipe"], **manifest["dictionaries"]}.items():
        now = dict(project.dictionaries[name].record()) if name in project.dictionaries else {}
        then = {**_DEFAULTS, **stored} if name == build.name else stored
        if any(now.get(key) != value for key, value in then.items() if key in _DEFAULTS):
            yield f"the recipe of {name}"
    for name, record in manifest["sources"].items():
        source = project.sources.get(name)
        now = source.model_dump(exclude_defaults=True) if source else {}
        terms = {k: v for k, v in record["settings"].items() if k in ("licence", "credit")}
        if terms | now != record["settings"]:  # A reader may have supplied the terms.
            yield f"the settings of {name}"
    if project.dictionaries[build.name].language in project.languages:
        new, old = project.language_of(build.name).to_dict(), build.language.to_dict()
        if any(new.get(key) != old.get(key) for key in manifest["language"]):
            yield f"the language {new['name']}"
