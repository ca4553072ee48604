"""The words of a dictionary that are a slip or two away from a given one."""

import re
from collections.abc import Iterator

from wordkiln.formats import wordlist
from wordkiln.formats.manifest import Build

MOST = 8
_LONGEST = 30


def near_spellings(build: Build, played: str) -> list[str]:
    """Everyday words first, and no hidden ones."""
    if len(played) > _LONGEST:
        return []
    text = "\n" + build.read(wordlist.WORDS).decode()
    hidden = {played, *wordlist.read(build, wordlist.HIDDEN)}
    patterns = set(_slips(tuple(map(re.escape, played))))
    found = _matching(text, patterns) - hidden
    if not found and len(played) > 4:
        # People seldom miss the first letter, and holding it fixed keeps this quick.
        first = re.escape(played[0])
        further = {two for one in patterns for two in _slips(one) if two[0] == first}
        found = _matching(_starting_with(text, played[0]), further) - hidden
    common = set(wordlist.read(build, wordlist.COMMON)) if len(found) > 1 else set()
    return sorted(found, key=lambda word: (word not in common, word[0] != played[0], word))[:MOST]


def _slips(letters: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    """Patterns for one letter added, dropped, changed or swapped with the next."""
    for at in range(len(letters) + 1):
        before, after = letters[:at], letters[at:]
        yield (*before, ".", *after)
        if after:
            yield (*before, ".", *after[1:])
            if len(letters) > 1:
                yield (*before, *after[1:])
            yield (*before, *after[1:2], after[0], *after[2:])


def _matching(text: str, patterns: set[tuple[str, ...]]) -> set[str]:
    return set(re.findall(f"\n({_tree(patterns)})(?=\n)", text))


def _tree(patterns: set[tuple[str, ...]]) -> str:
    """One expression in which the patterns share their beginnings, so most words fail at once."""
    firsts = sorted({pattern[0] for pattern in patterns if pattern})
    branches = [first + _tree({p[1:] for p in patterns if p[:1] == (first,)}) for first in firsts]
    branches += [""] if () in patterns else []
    return branches[0] if len(branches) == 1 else f"(?:{'|'.join(branches)})"


def _starting_with(text: str, letter: str) -> str:
    start, last = text.find("\n" + letter), text.rfind("\n" + letter)
    return text[start : text.find("\n", last + 1) + 1] if start >= 0 else ""
