"""What a recipe demands of its words before they may be published."""

from collections.abc import Iterator, Mapping, Sequence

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
    edits: Sequence[WordList] = (),
) -> list[str]:
    """Raise if a gate fails. Otherwise, return warnings.

    A word of the user's `edits` that lacks a definition is only a warning, so that adding a word
    never stops a build.
    """
    bare = undefined(gates, curation.table)
    failures = list(_failures(gates, curation, language, lists))
    if len(failing := without_edits(bare, edits)):
        failures.append(f"must_define: it has no definition of {_to_define(failing)}")
    if failures:
        raise BuildError(
            f"{name} fails its gates, so nothing of it is published\n"
            + "".join(f"  {failure}\n" for failure in failures)
            + f"Mend the lists or, if the change is meant, the `gates` of {name} in {recipe_file}."
        )
    return [f"there is no definition of {_to_define(bare)}"] if len(bare) else []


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
    if len(crude := unclean(gates.clean_definitions, curation.table, lists)):
        yield f"clean_definitions: a listed word is in the definition of {_to_define(crude)}"
    if (fewest := gates.min_words) and len(words) < fewest:
        yield f"min_words: it has {counted(len(words), 'word')}, fewer than {fewest:,}"
    if (most := gates.max_words) and len(words) > most:
        yield f"max_words: it has {len(words):,} words, more than {most:,}"


def undefined(gates: Gates, table: pa.Table) -> pa.Array:
    if not gates.must_define:
        return strings([])
    is_bare = pc.and_not(table["definition"].is_null(), table["hidden"])
    if gates.must_define == "common":
        is_bare = pc.and_(is_bare, table["common"])
    return contiguous(table["word"].filter(is_bare))


def without_edits(words: pa.Array, edits: Sequence[WordList]) -> pa.Array:
    edited = pa.concat_arrays([strings([]), *(each.played for each in edits)])
    return words.filter(~among(words, edited))


def unclean(gate: GateWords, table: pa.Table, lists: Mapping[str, WordList]) -> pa.Array:
    offered = table.select(["word", "definition"]).filter(pc.invert(table["hidden"]))
    named = [lists[name] for name in gate.lists]
    spellings = [column for each in named for column in (each.written, each.played)]
    unwanted = pa.concat_arrays([strings(gate.words), *spellings])
    return contiguous(offered["word"].filter(mentions(offered["definition"], unwanted)))


def _to_define(words: pa.Array) -> str:
    shown = _some(words[:_SHOWN].to_pylist(), len(words))
    return f"{shown}; give each a definition with `wordkiln define WORD --set TEXT`"


def _some(shown: list[str], count: int) -> str:
    return ", ".join(shown) + (f" and {count - len(shown):,} more" if count > len(shown) else "")


def _explain(rows: pa.Table, word: str) -> str:
    if not (entries := ledger.as_entries(rows.filter(pc.equal(rows["word"], word)).to_pylist())):
        return "in no source"
    sources = dict.fromkeys(entry["source"] for entry in entries if entry["kept"])
    return f"from {', '.join(sources)}" if sources else filters.describe(filters.deciding(entries))
