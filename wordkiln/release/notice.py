"""`NOTICE`: the licence and credit of each source that fed a dictionary."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from wordkiln.config.source import Source
from wordkiln.formats.manifest_types import SourceRecord, WordsRecord

UNSTATED = "not stated"

_RESTRICTIVE = re.compile(
    r"(?<!un)restricted|proprietary|non-?commercial|\bNC\b|not for (re)?distribution"
    r"|all rights reserved|personal use",
    re.IGNORECASE,
)
_SHARE_ALIKE = re.compile(r"\bSA\b|share[- ]?alike|\b([AL]?GPL|MPL|ODbL|GFDL)", re.IGNORECASE)


def settings_of(record: SourceRecord) -> Source:
    """Unchecked, since a later release may have written keys that this one does not know."""
    return Source.model_construct(**record["settings"])


def is_restricted(source: Source) -> bool:
    return bool(source.restricted or _RESTRICTIVE.search(source.licence or ""))


def warnings(sources: Mapping[str, SourceRecord]) -> Iterator[str]:
    for name, source in zip(sources, map(settings_of, sources.values()), strict=True):
        if is_restricted(source):
            terms = source.licence or UNSTATED
            yield f"the licence of {name} is restricted ({terms}); check before you ship"
        elif not (source.licence or source.licence_file or source.words is not None):
            yield f"the licence of {name} is {UNSTATED}; add `licence` to the source"


def compose(
    dictionary: str,
    recipe: WordsRecord,
    parents: Mapping[str, WordsRecord],
    sources: Mapping[str, SourceRecord],
) -> str:
    parts = [f"The dictionary {dictionary} was compiled by Wordkiln from these sources.\n"]
    give_words, give_facts = _givers(recipe, parents, False), _givers(recipe, parents, True)
    with_terms = {}
    for name, record in sources.items():
        source, facts = settings_of(record), record.get("facts", []) if name in give_facts else []
        title = "/".join(Path(source.licence_file or "").parts[-2:])
        is_share_alike = _SHARE_ALIKE.search(source.licence or "")
        lines = {
            "Licence": source.licence or UNSTATED,
            "Restricted": "yes" if is_restricted(source) else None,
            "Share-alike": is_share_alike and _reach(name in give_words, facts),
            "Credit": source.credit,
            "Facts": ", ".join(facts),
            "Version": source.version,
            "Address": source.url,
            "Terms": title and f"see {title} below",
        }
        parts.append(f"{name}\n" + "".join(f"  {k}: {v}\n" for k, v in lines.items() if v))
        if source.licence_file:
            with_terms[source.licence_file] = title
    for path, title in with_terms.items():
        terms = Path(path).read_text("utf-8-sig", "replace").strip()
        parts.append(f"{title}\n{'=' * len(title)}\n\n{terms}\n")
    return "\n".join(parts)


def _givers(recipe: WordsRecord, parents: Mapping[str, WordsRecord], of_facts: bool) -> set[str]:
    """The lists whose words, or facts, reach a dictionary, also through those that it names."""
    names = {*recipe["include"], *recipe["allow"], *(recipe.get("facts", []) if of_facts else [])}
    for name in names & parents.keys():
        others = {key: parent for key, parent in parents.items() if key != name}
        names |= _givers(parents[name], others, of_facts)
    return names


def _reach(gives_words: bool, facts: list[str]) -> str:
    if gives_words:
        return "its words are in every file of this dictionary, so its terms reach them all"
    if facts:
        return (
            "its terms reach the files that hold its facts: words.parquet, ledger.parquet, and "
            "any json, sqlite or plugin output that has them"
        )
    return "it only selects words from the other sources; ledger.parquet records which"
