from importlib import import_module
from pathlib import Path
from typing import Any

from wordkiln.columns import read_lines
from wordkiln.errors import BuildError
from wordkiln.formats import OUTPUTS, wordlist
from wordkiln.language import Language
from wordkiln.pipeline import layout
from wordkiln.tiled import TiledWords


def run(output: Path, name: str, language: dict[str, Any], format: str) -> None:
    played = read_lines(layout.at(layout.CURATED, name) / wordlist.WORDS)
    words = TiledWords.split(played, Language.from_dict(language))
    output.mkdir(parents=True)
    try:
        import_module(OUTPUTS[format]).write(words, output)
    except BuildError as error:
        raise BuildError(f"{name}: {error}") from None
