from functools import cache, partial
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import strings
from wordkiln.errors import BuildError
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
        listed = []
        for each in names:
            entries = staged.load_list(each, lists[each], alphabet)
            if not entries.is_playable.any() and not lists[each].get("may_be_empty"):
                raise BuildError(f"{each} has no word for the gates of {name} to check; restore it")
            listed.append(entries.played)
        return pa.concat_arrays([strings([alphabet.play(word) for word in words]), *listed])

    load_ledger = cache(partial(parquet.load, folder / ledger.FILE))  # needed only if a gate fails

    def explain(word: str) -> str:
        entries = load_ledger()
        if not (rows := entries.filter(pc.equal(entries["word"], word)).to_pylist()):
            return "in no source"
        rule, detail = ledger.deciding(rows)
        sources = dict.fromkeys(row["source"] for row in rows if row["kept"])
        return f"from {', '.join(sources)}" if rule.keeps else rule.describe(detail)

    demanded = {
        gate: played_forms(named["words"], named["lists"])
        for gate, named in gates.items()
        if isinstance(named, dict)
    }
    enforce(name, gates, parquet.load(folder / table.FILE, ["word", "hidden"]), demanded, explain)
    write_text(output, "")
