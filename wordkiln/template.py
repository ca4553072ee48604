"""The default project: the Snakefile, recipes and lists that come with Wordkiln."""

import shutil
from pathlib import Path

from wordkiln.errors import WordkilnError
from wordkiln.files import replacing

_PACKAGE = Path(__file__).parent
# A wheel carries the project inside the package. In a checkout it is the checkout.
ROOT = _PACKAGE / "project" if (_PACKAGE / "project").is_dir() else _PACKAGE.parent
SNAKEFILE = ROOT / "Snakefile"
GITHUB_WORKFLOW = Path(".github/workflows/dictionaries.yaml")

_IGNORED = "/build/\n/work/\n/raw/downloads/\n.snakemake/\n.*.lock\n"


def project_files() -> list[Path]:
    """The recipes and lists, as paths inside `ROOT`."""
    inside = [path for part in ("config", "raw") for path in sorted((ROOT / part).rglob("*"))]
    names = [Path("config.yaml"), *(path.relative_to(ROOT) for path in inside if path.is_file())]
    return [name for name in names if "downloads" not in name.parts and name.suffix != ".lock"]


def copy_to(folder: Path, *, github: bool) -> tuple[list[Path], list[Path]]:
    """Write the files that are not there yet. Return those written and those left alone."""
    if folder.is_file():
        raise WordkilnError(f"{folder} is a file; name a folder")
    names = [*project_files(), Path(".gitattributes"), Path(".gitignore")]
    names += [GITHUB_WORKFLOW] if github else []
    kept = [name for name in names if (folder / name).exists()]
    written = [name for name in names if name not in kept]
    for name in written:
        with replacing(folder / name) as partial:
            if name == Path(".gitignore"):
                partial.write_bytes(_IGNORED.encode())
            else:
                shutil.copyfile(ROOT / name, partial)
    _protect_line_ends(folder / ".gitattributes")
    return written, kept


def _protect_line_ends(attributes: Path) -> None:
    """Append to an existing .gitattributes those of our lines that it lacks."""
    present = attributes.read_bytes()
    needed = (ROOT / attributes.name).read_bytes().splitlines()
    if missing := [line for line in needed if line not in present.splitlines()]:
        with attributes.open("ab") as file:
            file.write(b"\n".join([b"", *missing, b""]))
