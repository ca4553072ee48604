"""Loading what earlier jobs left in the work folder."""

import json
from pathlib import Path
from typing import Any

from wordkiln.columns import read_lines
from wordkiln.curate.lists import WordList
from wordkiln.formats import parquet, table
from wordkiln.language import Language
from wordkiln.pipeline import layout


def load_list(name: str, planned: dict[str, Any], language: Language) -> WordList:
    if planned.get("is_dictionary"):
        words = parquet.load(Path(planned["folder"], table.FILE), ["word", "spellings"])
        return WordList.of_dictionary(name, words, language)
    entries = WordList.of(name, read_lines(Path(planned["folder"], layout.ENTRIES)), language)
    return entries.only_capitalised() if planned.get("only_capitalised") else entries


def load_about(folder: str | Path) -> dict[str, Any]:
    return dict(json.loads(Path(folder, layout.ABOUT).read_bytes()))
