from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import strings
from wordkiln.files import write_text
from wordkiln.formats import ledger, parquet, table
from wordkiln.language import Language
from wordkiln.pipeline import layout, staged
from wordkiln.release.gates import enforce


def run(
    output: Path, name: str, language: dict[str, Any], gates: dict[str, Any], lists: dict[str, Any]
) -> None:
    alphabet, folder = Language.from_dict(language), layout.at(layout.CURATED, name)

    def played_forms(words: list[str], names: list[str]) -> pa.Array:
        listed = [staged.load_list(each, lists[each], alphabet).played for each in names]
        return pa.concat_arrays([strings([alphabet.play(word) for word in words]), *listed])

    def explain(word: str) -> str:
        entries = parquet.load(folder / ledger.FILE)
        if not (rows := entries.filter(pc.equal(entries["word"], word)).to_pylist()):
            return "in no source"
        rule, detail = ledger.deciding(rows)
        return f"from {rows[0]['source']}" if rule.keeps else rule.describe(detail)

    demanded = {
        gate: played_forms(named["words"], named["lists"])
        for gate, named in gates.items()
        if isinstance(named, dict)
    }
    enforce(name, gates, parquet.load(folder / table.FILE, ["word", "hidden"]), demanded, explain)
    write_text(output, "")
