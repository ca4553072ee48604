"""Choosing a dictionary for someone who names none."""

from collections.abc import Sequence
from pathlib import Path

from wordkiln.errors import BuildError
from wordkiln.formats.manifest import BUILD_FOLDER, Build, built_names, locate


class NoDefaultError(BuildError):
    """No dictionary was named, and there is not exactly one to fall back on."""


def choose_dictionary(given: str | None, default: str, output: str | None = None) -> Path:
    """Find the folder that a command reads: the one `given` with -d, or else a default."""
    if given is not None:
        return locate(given)
    if locate(default).is_dir():
        return locate(default)
    return BUILD_FOLDER / default_among(BUILD_FOLDER, built_names(), default, output)


def default_among(root: Path, names: Sequence[str], default: str, output: str | None) -> str:
    """Choose `default` if it is built, or else the only dictionary that has `output`."""
    if default in names:
        return default
    suitable = [name for name in names if not output or _may_have(root / name, output)]
    if len(suitable) == 1:
        return suitable[0]
    if suitable:
        raise NoDefaultError(
            f"the default dictionary, {default}, is not built; choose with -d from "
            f"{', '.join(suitable)}"
        )
    if names:
        raise NoDefaultError(
            f"no dictionary in {root} was built with {output}; add {output} to the `outputs` of "
            f"one of {', '.join(names)} and build it again"
        )
    raise NoDefaultError(f"no built dictionary in {root}; run `wordkiln build`")


def _may_have(folder: Path, output: str) -> bool:
    try:
        return output in Build.open(folder).manifest["recipe"]["outputs"]
    except BuildError:
        return True  # Passing over a damaged dictionary would quietly answer from another.
