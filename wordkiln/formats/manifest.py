"""`manifest.json`, and reading a built dictionary through it.

Every read is checked against the manifest's hash, so a damaged file is never parsed and files of
two builds are never mixed.
"""

import hashlib
import json
import re
import shlex
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, TypeVar

from wordkiln.errors import BuildError, UnsuitableError, UsageError
from wordkiln.files import sha256_of, write_json
from wordkiln.formats.manifest_types import Description, Manifest
from wordkiln.language import Language

FILE = "manifest.json"
STATISTICS = "statistics.json"
FORMAT_VERSION = 1
BUILD_FOLDER = Path("build")
DEFAULT_RECIPE_FILE = "config.yaml"
REBUILD = "run `wordkiln build` to make it again"

T = TypeVar("T")


class BuildReplacedError(BuildError):
    """A newer build was published in the folder since its manifest was read."""


def write(folder: Path, description: Description) -> None:
    """Write the manifest of the files now in `folder`."""
    paths = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    files = {
        name: {"sha256": sha256_of(path), "bytes": path.stat().st_size}
        for name, path in sorted(paths.items())
        if path.is_file() and name != FILE
    }
    content = {"format_version": FORMAT_VERSION, **description, "files": files}
    content.pop("digest", None)  # The description may be an earlier manifest.
    write_json(folder / FILE, {**content, "digest": _digest(content)})


@dataclass(frozen=True)
class Build:
    """One build of a `build/NAME` folder. Opening it reads only the manifest."""

    folder: Path
    manifest: Manifest
    language: Language

    @classmethod
    def open(cls, folder: Path) -> "Build":
        manifest = _read_manifest(folder)
        return cls(folder, manifest, Language.from_dict(manifest["language"]))

    @property
    def name(self) -> str:
        return self.manifest["name"]

    @property
    def recipe_file(self) -> str:
        return self.manifest.get("recipe_file", DEFAULT_RECIPE_FILE)

    @property
    def build_command(self) -> str:
        return command_to_build(self.name, self.recipe_file)

    @property
    def rebuild_advice(self) -> str:
        return f"run `{self.build_command}` to make it again"

    def hashes(self) -> dict[Path, str]:
        """The SHA-256 of each file, the manifest included."""
        listed = {self.folder / name: f["sha256"] for name, f in self.manifest["files"].items()}
        return listed | {self.folder / FILE: sha256_of(self.folder / FILE)}

    def is_current(self) -> bool:
        """Whether the folder still holds this build, and not a newer one."""
        return _read_manifest(self.folder)["digest"] == self.manifest["digest"]

    def require(self, output: str) -> None:
        if output not in self.manifest["recipe"]["outputs"]:
            raise UnsuitableError(
                f"the dictionary {self.name} was built without {output}; add {output} to its "
                f"`outputs` in {self.recipe_file} and run `{self.build_command}`, or choose "
                "another dictionary"
            )

    def read(self, name: str) -> bytes:
        if (expected := self.manifest["files"].get(name)) is None:
            raise self.damaged(name, "is not in the manifest")
        try:
            with (self.folder / name).open("rb") as file:
                data = file.read(expected["bytes"] + 1)
        except OSError as error:
            problem = f"cannot be read ({error.strerror})"
        else:
            if hashlib.sha256(data).hexdigest() == expected["sha256"]:
                return data
            problem = "was altered: its SHA-256 is not the manifest's"
            if len(data) < expected["bytes"]:
                problem = f"is cut short: {len(data):,} bytes of {expected['bytes']:,}"
        if not self.is_current():
            raise BuildReplacedError(f"{self.folder} was rebuilt while being read; try again")
        raise self.damaged(name, problem)

    def parse(self, name: str, parser: Callable[[bytes], T]) -> T:
        """Read a file through a parser, which raises `ValueError` to say what is wrong."""
        data = self.read(name)
        try:
            return parser(data)
        except (ValueError, RecursionError) as error:  # JSON may be nested too deeply.
            raise self.damaged(name, f"is malformed: {error}") from None

    def strays(self) -> list[Path]:
        """The files in the folder that the manifest does not list."""
        return files_besides(self.folder, {*self.manifest["files"], FILE})

    def damaged(self, name: str, problem: str) -> BuildError:
        return BuildError(f"{self.folder / name} {problem}; {self.rebuild_advice}")


def consistently(folder: Path, answer: Callable[[Build], T]) -> T:
    """Call `answer` with the dictionary, and again if it is rebuilt while being read."""
    while True:
        try:
            return answer(Build.open(folder))
        except BuildReplacedError:
            continue


def sizes(manifest: Manifest) -> dict[str, int]:
    """Each file's size in bytes, for showing. The many files of the npm package count as one."""
    found: Counter[str] = Counter()
    for name, file in manifest["files"].items():
        found["npm/" if name.startswith("npm/") else name] += file["bytes"]
    return dict(found)


def files_besides(folder: Path, names: Collection[str]) -> list[Path]:
    paths = (path for path in folder.rglob("*") if path.is_symlink() or not path.is_dir())
    return sorted(path for path in paths if path.relative_to(folder).as_posix() not in names)


def built_names(root: Path = BUILD_FOLDER) -> list[str]:
    folders = (path.parent.name for path in root.glob(f"*/{FILE}"))
    return sorted(name for name in folders if not name.startswith("."))


def locate(dictionary: str) -> Path:
    """Find the folder that `-d` names: a dictionary in `build/`, or else a path."""
    if not dictionary:
        raise UsageError("the dictionary's name is empty; give a folder of build/ or a path")
    named = BUILD_FOLDER / dictionary
    is_name = Path(dictionary).name == dictionary and dictionary != ".."
    if is_name and (named.is_dir() or not Path(dictionary).is_dir()):
        return named
    return Path(dictionary)


def command_to_build(name: str, recipe_file: str) -> str:
    if recipe_file == DEFAULT_RECIPE_FILE:
        return "wordkiln build"
    return f"wordkiln build --configfile {shlex.quote(recipe_file)} --config build={name}"


def _likely_recipe_file(folder: Path) -> str:
    """Guess which recipe file defines a dictionary, without loading a YAML parser."""
    root, key = folder.parent.parent, re.compile(rf"""(?m)^ +["']?{re.escape(folder.name)}["']?:""")
    for path in [root / DEFAULT_RECIPE_FILE, *sorted(root.glob("config/*.yaml"))]:
        if path.is_file() and key.search(path.read_text("utf-8", "replace")):
            return path.relative_to(root).as_posix()
    return DEFAULT_RECIPE_FILE


def _digest(content: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _read_manifest(folder: Path) -> Manifest:
    path = folder / FILE
    try:
        manifest: Manifest = json.loads(path.read_bytes())
        version = manifest["format_version"]
        if version > FORMAT_VERSION:
            raise BuildError(
                f"{path} has format version {version}, and this Wordkiln reads up to "
                f"{FORMAT_VERSION}; upgrade Wordkiln, or {REBUILD}"
            )
        content = {key: value for key, value in manifest.items() if key != "digest"}
        if manifest["digest"] != _digest(content) or any(map(_leaves_folder, manifest["files"])):
            raise BuildError(f"{path} was altered after it was written; {REBUILD}")
    except (FileNotFoundError, NotADirectoryError):
        others = built_names(folder.parent)
        choice = f", or choose with -d from {', '.join(others)}" if others else ""
        command = command_to_build(folder.name, _likely_recipe_file(folder))
        raise BuildError(f"no built dictionary at {folder}; run `{command}`{choice}") from None
    except OSError as error:
        raise BuildError(f"{path} cannot be read ({error.strerror}); {REBUILD}") from None
    except (ValueError, KeyError, TypeError, RecursionError):
        raise BuildError(f"{path} is cut short or is no Wordkiln manifest; {REBUILD}") from None
    return manifest


def _leaves_folder(name: str) -> bool:
    return PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts
