from pathlib import Path
from typing import Any

from wordkiln.boards import tuning
from wordkiln.columns import among, read_lines, to_arrow
from wordkiln.formats import wordlist
from wordkiln.language import Language
from wordkiln.pipeline import layout
from wordkiln.tiled import TiledWords


def run(output: Path, name: str, language: dict[str, Any], seed: int) -> None:
    folder = layout.at(layout.CURATED, name)
    played, hidden = read_lines(folder / wordlist.WORDS), read_lines(folder / wordlist.HIDDEN)
    offered = played.filter(to_arrow(~among(played, hidden)))
    output.mkdir(parents=True)
    tuning.write(TiledWords.split(offered, Language.from_dict(language)), output, seed=seed)
