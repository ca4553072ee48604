"""A proposed language as a recipe file, with the evidence beside each guess."""

import json
import unicodedata
from collections.abc import Mapping
from typing import Any

from wordkiln.add_language.proposal import Proposal
from wordkiln.config.schema import RECIPE_VERSION
from wordkiln.language import describe_character

_MOST_LISTED = 12


def draft_recipe(proposal: Proposal, source: Mapping[str, Any], lengths: Mapping[str, int]) -> str:
    name, source_name = (_quoted(proposal.language.name + end) for end in ("", "-words"))
    lines = [
        f"# Proposed by `wordkiln add-language` from {proposal.words:,} words, for you to review.",
        "# The number after a character says how often it occurs in them.",
        *([f"# Warning: {proposal.warning}."] if proposal.warning else []),
        f"version: {RECIPE_VERSION}",
        "",
        "languages:",
        f"  {name}:",
        *(_shipped_definition(proposal) if proposal.extends else _counted_definition(proposal)),
        "",
        "sources:",
        f"  {source_name}:",
        *(f"    {key}: {_quoted(value)}" for key, value in source.items()),
        "    licence:  # Fill these in; they go into the dictionary's NOTICE.",
        "    credit:",
        "",
        "dictionaries:",
        f"  {name}:",
        f"    language: {name}",
        f"    include: [{source_name}]",
        "    exclude: []  # Name a source of swear words here.",
        *(f"    {key}: {length}" for key, length in lengths.items()),
        "    outputs: [anagrams, primes, blossom, kwg, lexica]",
    ]
    return "\n".join(lines) + "\n"


def _shipped_definition(proposal: Proposal) -> list[str]:
    return [
        "    # Wordkiln ships this language. A key that you set here replaces its own.",
        f"    extends: {_quoted(proposal.extends)}",
        f"    # tiles: {_quoted(' '.join(proposal.language.tiles))}",
        *_left_out(proposal),
    ]


def _counted_definition(proposal: Proposal) -> list[str]:
    language, counts = proposal.language, proposal.counts

    def counted(key: str, values: Mapping[str, str | int]) -> list[str]:
        rows = [f"      {_quoted(c)}: {_quoted(v)}  # {counts[c]:,}" for c, v in values.items()]
        return [f"    {key}:{'' if rows else ' {}'}", *rows]

    return [
        "    # A tile may have several characters, like ch. To ignore an accent, take the letter",
        "    # out of `tiles`, `vowels` and `points`, and fold it.",
        f"    tiles: {_quoted(' '.join(language.tiles))}",
        f"    vowels: {_quoted(' '.join(language.vowels))}  # Add any others, such as y.",
        *counted("points", language.points),
        "    # Characters that are played as other tiles.",
        *counted("folds", language.folds),
        *_left_out(proposal),
        *([f"    lower: {_quoted(language.lower)}"] if language.lower else []),
        f"    qu_tile: {_quoted(language.qu_tile)}",
        f"    # {proposal.capitalised_share:.0%} of the entries are capitalised. "
        "With true they are words; with false, names to drop.",
        f"    capitalised_nouns: {_quoted(language.capitalised_nouns)}",
    ]


def _left_out(proposal: Proposal) -> list[str]:
    language = proposal.language
    letters = set("".join(language.tiles))
    strays = [
        (character, count)
        for character, count in proposal.counts.most_common()
        if not letters.issuperset(language.fold(character))
    ]
    lines = [f"{describe_character(c)}: {count:,}" for c, count in strays[:_MOST_LISTED]]
    if len(strays) > _MOST_LISTED:
        lines.append(f"and {len(strays) - _MOST_LISTED:,} rarer characters")
    heading = ["    # Words with these are dropped, unless you give them a tile or a fold:"]
    return heading + [f"    #   {line}" for line in lines] if lines else []


def _quoted(value: object) -> str:
    """JSON is YAML. An accent on its own is escaped, or it would sit on the quotation mark."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(f"\\U{ord(c):08x}" if unicodedata.combining(c) else c for c in text)
