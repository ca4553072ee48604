"""Writing a recipe's `outputs`: Wordkiln's own formats, and those of a project's plugins."""

import shutil
import tempfile
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from types import ModuleType

from wordkiln.errors import BuildError
from wordkiln.formats import OUTPUTS, manifest
from wordkiln.formats.lexicon import Lexicon
from wordkiln.plugin_loading import Plugin


def modules(outputs: Iterable[str]) -> list[ModuleType]:
    return [import_module(OUTPUTS[name]) for name in dict.fromkeys(outputs) if name in OUTPUTS]


def write_format(module: ModuleType, lexicon: Lexicon, folder: Path) -> list[str]:
    """Write one of Wordkiln's own formats, and return its warnings."""
    try:
        module.write(lexicon, folder)
    except BuildError as error:
        raise BuildError(f"{lexicon.name}: {error}") from None
    return list(module.warnings(lexicon)) if hasattr(module, "warnings") else []


def write_with_plugin(plugin: Plugin, lexicon: Lexicon, folder: Path) -> None:
    """The plugin gets a folder of its own, so that it cannot spoil another format's file."""
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        plugin(lexicon.table.to_pandas(), Path(scratch))
        if not (written := manifest.files_besides(Path(scratch), ())):
            raise plugin.error("wrote no file; write it in the folder that the function is given")
        for path in written:
            name = path.relative_to(scratch)
            if (folder / name).exists() or name == Path(manifest.FILE):
                raise plugin.error(f"wrote {name}, as another output does; choose another name")
            if path.is_symlink():
                raise plugin.error(f"made {name} a link; write a file")
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.move(path, folder / name)
