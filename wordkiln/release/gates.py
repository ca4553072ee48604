"""What a recipe demands of its words before they may be published."""

from collections.abc import Iterator, Mapping

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.columns import among, contiguous, strings
from wordkiln.config.schema import Gates, GateWords
from wordkiln.curate import filters
from wordkiln.curate.curation import Curation
from wordkiln.errors import BuildError
from wordkiln.facts.mentions import mentions
from wordkiln.formats import ledger
from wordkiln.language import Language
from wordkiln.sources.word_list import WordList
from wordkiln.terminal import counted

_SHOWN = 10
_VERBS = {"must_have": "lacks", "must_not_have": "has", "must_not_offer": "offers"}


def enforce(
    name: str,
    gates: Gates,
    curation: Curation,
    language: Language,
    lists: Mapping[str, WordList],
    recipe_file: str,
) -> None:
    if failures := list(_failures(gates, curation, language, lists)):
        raise BuildError(
            f"{name} fails its gates, so nothing of it is published\n"
            + "".join(f"  {failure}\n" for failure in failures)
            + f"Mend the lists or, if the change is meant, the `gates` of {name} in {recipe_file}."
        )


def wrong_words(
    gates: Gates, table: pa.Table, language: Language, lists: Mapping[str, WordList]
) -> Iterator[tuple[str, pa.Array]]:
    """Each gate that says which words a dictionary has, with the words that fail it."""
    words = contiguous(table["word"])
    offered = words.filter(pc.invert(contiguous(table["hidden"])))
    for gate in _VERBS:
        pool = offered if gate == "must_not_offer" else words
        demanded: GateWords = getattr(gates, gate)
        own = strings([language.play(word) for word in demanded.words])
        named = pa.concat_arrays([own, *(lists[each].played for each in demanded.lists)]).unique()
        is_present = among(named, pool.filter(among(pool, named)))
        yield gate, named.filter(~is_present if gate == "must_have" else is_present)


def _failures(
    gates: Gates, curation: Curation, language: Language, lists: Mapping[str, WordList]
) -> Iterator[str]:
    words = curation.table["word"]
    for gate, wrong in wrong_words(gates, curation.table, language, lists):
        if len(wrong):
            verb = _VERBS[gate]
            shown = [f"{w} ({_explain(curation.ledger, w)})" for w in wrong[:_SHOWN].to_pylist()]
            yield f"{gate}: it {verb} {_some(shown, len(wrong))}"
    yield from _faulty_definitions(gates, curation.table, lists)
    if (fewest := gates.min_words) and len(words) < fewest:
        yield f"min_words: it has {counted(len(words), 'word')}, fewer than {fewest:,}"
    if (most := gates.max_words) and len(words) > most:
        yield f"max_words: it has {len(words):,} words, more than {most:,}"


def _faulty_definitions(
    gates: Gates, table: pa.Table, lists: Mapping[str, WordList]
) -> Iterator[str]:
    offered = table.select(["word", "common", "definition"]).filter(pc.invert(table["hidden"]))
    remedy = "; give each a definition with `wordkiln define WORD --set TEXT`"
    if gates.must_define:
        demanded = offered.filter(offered["common"]) if gates.must_define == "common" else offered
        if len(bare := demanded["word"].filter(demanded["definition"].is_null())):
            shown = _some(bare[:_SHOWN].to_pylist(), len(bare))
            yield f"must_define: it has no definition of {shown}{remedy}"
    named = [lists[name] for name in gates.clean_definitions.lists]
    spellings = [column for each in named for column in (each.written, each.played)]
    unwanted = pa.concat_arrays([pa.array(gates.clean_definitions.words, pa.string()), *spellings])
    if len(unclean := offered["word"].filter(mentions(offered["definition"], unwanted))):
        shown = _some(unclean[:_SHOWN].to_pylist(), len(unclean))
        yield f"clean_definitions: a listed word is in the definition of {shown}{remedy}"


def _some(shown: list[str], count: int) -> str:
    return ", ".join(shown) + (f" and {count - len(shown):,} more" if count > len(shown) else "")


def _explain(rows: pa.Table, word: str) -> str:
    if not (entries := ledger.as_entries(rows.filter(pc.equal(rows["word"], word)).to_pylist())):
        return "in no source"
    sources = dict.fromkeys(entry["source"] for entry in entries if entry["kept"])
    return f"from {', '.join(sources)}" if sources else filters.describe(filters.deciding(entries))
