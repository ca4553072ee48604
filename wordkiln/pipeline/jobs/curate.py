from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import pyarrow.compute as pc

from wordkiln.columns import read_lines
from wordkiln.curate import health
from wordkiln.curate.filters import curate
from wordkiln.curate.lists import WordList
from wordkiln.curate.statistics import summarise
from wordkiln.files import write_json
from wordkiln.formats import ledger, manifest, table, wordlist
from wordkiln.language import Language
from wordkiln.pipeline import layout, staged


def run(
    output: Path, name: str, language: dict[str, Any], recipe: dict[str, Any], lists: dict[str, Any]
) -> None:
    alphabet = Language.from_dict(language)
    sources: dict[str, Any] = {}
    loaded, hidden, warnings = {}, {}, []
    for listed, planned in lists.items():
        entries = loaded[listed] = staged.load_list(listed, planned, alphabet)
        about = staged.load_about(planned["folder"])
        # A dictionary's own sources already have their counts.
        sources |= {
            key: {"entries": len(entries), **facts} for key, facts in about["sources"].items()
        }
        may_be_empty = planned.get("may_be_empty", False)
        warnings += about["warnings"]
        warnings += health.inspect(entries, recipe, label=about["label"], may_be_empty=may_be_empty)
        if planned.get("is_dictionary") and listed in (*recipe["include"], *recipe["allow"]):
            inherited = read_lines(Path(planned["folder"], wordlist.HIDDEN))
            hidden[listed] = WordList.of(listed, inherited, alphabet).played

    curation = curate(recipe, alphabet, loaded, hidden)
    output.mkdir(parents=True)
    blocklists = {listed: loaded[listed] for listed in (*recipe["exclude"], *recipe["hide"])}
    with ThreadPoolExecutor(2) as pool:
        writes = [
            pool.submit(table.write, curation.table, output),
            pool.submit(ledger.write, curation.ledger, output),
        ]
        write_json(output / manifest.STATISTICS, summarise(curation, blocklists))
        for write in writes:
            write.result()
    counts = {"entries": len(curation.ledger), "words": len(curation.table)}
    counts |= {flag: pc.sum(curation.table[flag]).as_py() or 0 for flag in ("common", "hidden")}
    about = {"label": name, "sources": sources, "warnings": warnings, "counts": counts}
    write_json(output / layout.ABOUT, about)
