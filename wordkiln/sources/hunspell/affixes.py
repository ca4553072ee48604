"""Affix rules, and finding those that fit a word."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter

Flags = frozenset[int]
CharacterTest = tuple[str, bool]  # characters, and whether the word's must be one of them


@dataclass(frozen=True, slots=True)
class Rule:
    flag: int
    strip: str
    add: str
    condition: tuple[CharacterTest, ...]  # from the edge of the word inwards
    growth: int  # in letters
    crosses: bool  # may combine with an affix at the other end
    continuation: Flags  # the flags that it gives to the new form
    needs_affix: bool
    is_circumfix: bool


@dataclass
class Affixes:
    """An `.aff` file. With COMPLEXPREFIXES, text is `mirrored` so that prefixes act as suffixes."""

    encoding: str
    flag_type: bytes
    mirrored: bool = False
    full_strip: bool = False
    has_compounds: bool = False
    ignored: str = ""
    aliases: list[Flags] = field(default_factory=list)
    needs_affix: Flags = frozenset()
    circumfix: Flags = frozenset()
    forbidden: Flags = frozenset()
    only_in_compound: Flags = frozenset()
    input_conversions: dict[str, str] = field(default_factory=dict)
    output_conversions: dict[str, str] = field(default_factory=dict)
    prefixes: list[Rule] = field(default_factory=list)
    suffixes: list[Rule] = field(default_factory=list)


class RuleTree:
    """A trie over the edges of words, grown on demand, so no condition is tested twice."""

    __slots__ = ("_children", "_depth", "_fitting", "_undecided")

    def __init__(self, rules: Iterable[Rule], depth: int = 0) -> None:
        self._depth = depth
        self._children: dict[str, RuleTree] = {}
        self._fitting: list[Rule] = []
        self._undecided: list[Rule] = []
        for rule in sorted(rules, key=attrgetter("growth")):
            (self._undecided if len(rule.condition) > depth else self._fitting).append(rule)

    def fitting(self, edge_first: str) -> list[Rule]:
        """Find the rules that fit a word, spelt from its edge inwards. Shorter forms come first."""
        node = self
        for character in edge_first:
            if not node._undecided:
                break
            node = node._children.get(character) or node._grow(character)
        return node._fitting

    def _grow(self, character: str) -> "RuleTree":
        passing = list(self._fitting)
        for rule in self._undecided:
            characters, wanted = rule.condition[self._depth]
            if (character in characters) == wanted:
                passing.append(rule)
        child = self._children[character] = RuleTree(passing, self._depth + 1)
        return child
