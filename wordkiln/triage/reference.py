"""The English dictionary that `audit` compares a list with. It is built once, in the cache."""

import hashlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from wordkiln import __version__, template
from wordkiln.cache import cache_folder
from wordkiln.errors import BuildError
from wordkiln.files import sha256_of
from wordkiln.formats.manifest import Build
from wordkiln.pipeline import code, layout

_RECIPE = Path(__file__).with_suffix(".yaml")


def english_reference(tell: Callable[[str], None]) -> Build:
    files = [_RECIPE, *(template.ROOT / name for name in template.project_files())]
    digest = hashlib.sha256(" ".join([__version__, *map(sha256_of, files)]).encode()).hexdigest()
    folder = cache_folder() / f"reference-{digest[:16]}"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_name("reference.lock")):
        with suppress(BuildError):  # A damaged copy is built again.
            build = Build.open(folder)
            if all(path.is_file() and sha256_of(path) == h for path, h in build.hashes().items()):
                return build
        tell(f"building the English reference in {folder}; this is needed only once")
        _build(folder)
    return Build.open(folder)


def _build(folder: Path) -> None:
    with tempfile.TemporaryDirectory(dir=folder.parent) as project:
        template.copy_to(Path(project), github=False)
        command = [sys.executable, "-m", "wordkiln", "build", "--until", "curate"]
        command += ["--configfile", shutil.copy(_RECIPE, project)]
        variables = os.environ | {"PYTHONPATH": code.python_path()}
        done = subprocess.run(
            command, cwd=project, env=variables, capture_output=True, encoding="utf-8"
        )
        if done.returncode:
            raise BuildError(
                f"the reference could not be built; name another with -d\n{done.stderr}"
            )
        shutil.rmtree(folder, ignore_errors=True)
        (project / layout.curated_folder("reference")).rename(folder)
