from importlib import import_module
from pathlib import Path
from typing import Any

from wordkiln.errors import BuildError
from wordkiln.formats import OUTPUTS, parquet, table
from wordkiln.formats.lexicon import Lexicon
from wordkiln.language import Language
from wordkiln.pipeline import layout


def run(output: Path, name: str, language: dict[str, Any], format: str) -> None:
    rows = parquet.load(layout.at(layout.CURATED, name) / table.FILE)
    words = Lexicon(name, Language.from_dict(language), rows)
    output.mkdir(parents=True)
    try:
        import_module(OUTPUTS[format]).write(words, output)
    except BuildError as error:
        raise BuildError(f"{name}: {error}") from None
