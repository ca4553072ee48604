"""`words.json`: the words and their facts for a web app, one word a line."""

import json
from pathlib import Path
from typing import Any

from wordkiln.formats import export
from wordkiln.formats.export import compact_json
from wordkiln.formats.lexicon import Lexicon
from wordkiln.formats.manifest import Build
from wordkiln.formats.parquet import ROW_GROUP

FILE = "words.json"

# Written as escapes, so that no text can end a <script> element or a JavaScript line.
_UNSAFE_IN_A_PAGE = "<>&\u2028\u2029"


def write(lexicon: Lexicon, folder: Path) -> None:
    with (folder / FILE).open("wb") as file:
        file.write(_safe(compact_json(export.about(lexicon)).removesuffix("}") + ',"words":['))
        separator = "\n"
        for batch in export.exported(lexicon).to_batches(ROW_GROUP):
            if len(batch):
                file.write(_safe(separator + ",\n".join(map(compact_json, batch.to_pylist()))))
                separator = ",\n"
        file.write(b"\n]}\n")


def check(build: Build, lexicon: Lexicon) -> None:
    heading, rows = build.parse(FILE, _parse)
    expected = export.exported(lexicon)
    keys = expected.column_names
    export.expect_rows(build, FILE, [tuple(map(row.get, keys)) for row in rows], expected)
    if any(list(row) != keys for row in rows):
        raise build.damaged(FILE, f"has a word whose keys are not {', '.join(keys)}")
    export.expect_keys(build, FILE, heading, export.about(lexicon))


def _safe(text: str) -> bytes:
    for character in _UNSAFE_IN_A_PAGE:
        text = text.replace(character, f"\\u{ord(character):04x}")
    return text.encode()


def _parse(data: bytes) -> tuple[dict[str, Any], list[dict[str, Any]]]:
    document = json.loads(data)
    rows = document.pop("words", None) if isinstance(document, dict) else None
    if not isinstance(rows, list) or not all(isinstance(row, dict) for row in rows):
        raise ValueError("it has no list of objects under `words`")
    return document, rows
