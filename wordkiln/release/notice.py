"""`NOTICE`: the licence and credit of each source that fed a dictionary."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from wordkiln.config.source import Source
from wordkiln.encoding import to_text
from wordkiln.formats.manifest_types import SourceRecord, WordsRecord
from wordkiln.release import licence_terms

UNSTATED = "not stated"

_RESTRICTIVE = re.compile(
    r"(?<!un)restricted|proprietary|non-?commercial|\bNC\b|not for (re)?distribution"
    r"|all rights reserved|personal use",
    re.IGNORECASE,
)
_SHARE_ALIKE = re.compile(r"\bSA\b|share[- ]?alike|\b([AL]?GPL|MPL|ODbL|GFDL)", re.IGNORECASE)


def settings_of(record: SourceRecord) -> Source:
    """Load recorded settings unvalidated, since a later release may have added keys."""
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
        for needed in _standard_texts(source):
            if not licence_terms.text_of(needed):
                yield (
                    f"NOTICE lacks the text of {needed}, the licence of {name}; give `licence` its "
                    "SPDX name, such as GPL-2.0-only or BSD-3-Clause, or add a `licence_file`"
                )


def compose(
    dictionary: str,
    recipe: WordsRecord,
    parents: Mapping[str, WordsRecord],
    sources: Mapping[str, SourceRecord],
) -> str:
    parts = [f"The dictionary {dictionary} was compiled by Wordkiln from these sources.\n"]
    give_words, give_facts = _givers(recipe, parents, False), _givers(recipe, parents, True)
    files: dict[str, str] = {}  # the title of each licence file, by its path
    holders: dict[str, list[str]] = {}  # who holds the copyright, by standard licence
    for name, record in sources.items():
        source, facts = settings_of(record), record.get("facts", []) if name in give_facts else []
        titles = list(filter(licence_terms.text_of, _standard_texts(source)))
        for title in titles:
            holders.setdefault(title, []).append(source.credit or f"the authors of {name}")
        if path := source.licence_file:
            titles.append(files.setdefault(path, "/".join(Path(path).parts[-2:])))
        terms = [f"see {t} below" for t in titles] + licence_terms.addresses(source.licence or "")
        is_share_alike = _SHARE_ALIKE.search(source.licence or "")
        lines = {
            "Licence": source.licence or UNSTATED,
            "Restricted": "yes" if is_restricted(source) else None,
            "Share-alike": is_share_alike and _reach(name in give_words, facts),
            "Credit": source.credit,
            "Facts": ", ".join(facts),
            "Version": source.version,
            "Address": source.url,
            "Terms": "; ".join(terms),
        }
        parts.append(f"{name}\n" + "".join(f"  {k}: {v}\n" for k, v in lines.items() if v))
    texts = [(t, to_text(Path(path).read_bytes(), errors="replace")) for path, t in files.items()]
    texts += [(t, licence_terms.text_of(t, names) or "") for t, names in holders.items()]
    for title, text in texts:
        body = "\n".join(text.strip().splitlines())
        parts.append(f"{title}\n{'=' * len(title)}\n\n{body}\n")
    return "\n".join(parts)


def _standard_texts(source: Source) -> list[str]:
    """A source's own `licence_file` takes the place of the standard texts."""
    return [] if source.licence_file else licence_terms.texts_needed(source.licence or "")


def _givers(recipe: WordsRecord, parents: Mapping[str, WordsRecord], of_facts: bool) -> set[str]:
    """Name the lists that give a dictionary words or facts, directly or through other ones."""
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
            "any json, sqlite, npm, wheel or plugin output that has them"
        )
    return "it only selects words from the other sources; ledger.parquet records which"
