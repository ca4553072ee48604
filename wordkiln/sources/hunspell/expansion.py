"""Every form of every stem: the stem, up to two suffixes, and a prefix.

This runs Hunspell's check backwards. Where the program is more lenient than its manual, as with
half of a circumfix, the manual is followed.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, filterfalse, islice

from wordkiln.sources import Batches
from wordkiln.sources.forms import NO_LIMIT, bases_of, count_letters, short_enough, with_lemmas
from wordkiln.sources.hunspell.affixes import Affixes, Flags, Rule, RuleTree
from wordkiln.sources.hunspell.conversion import Spelling

BATCH = 200_000
Stem = tuple[str, Flags]


def expand(
    affixes: Affixes, stems: list[Stem], max_letters: int | None, *, with_stems: bool = False
) -> Batches:
    """Yield lists of forms or, `with_stems`, tables that also give each form's lemma."""
    spelling = Spelling(affixes)
    limit = NO_LIMIT if max_letters is None or spelling.may_shorten else max_letters
    expander, unusable = _Expander(affixes, limit), affixes.forbidden | affixes.only_in_compound
    usable = [stem for stem in stems if not stem[1] & unusable]
    forbidden = [stem for stem in stems if stem[1] & affixes.forbidden]
    barred = {word for word, _ in forbidden}
    listed = [w for w, flags in usable if not flags & affixes.needs_affix and w not in barred]
    barred.update(expander.affixed(forbidden))  # A forbidden stem's forms bar no listed word.
    if with_stems:
        affixed = (pair for stem in usable for pair in expander.forms_and_bases(*stem))
        pairs = chain(zip(listed, listed, strict=True), (p for p in affixed if p[0] not in barred))
        while some := list(islice(pairs, BATCH)):
            words, bases = (spelling.written([pair[side] for pair in some]) for side in (0, 1))
            yield with_lemmas(words, bases, max_letters)
    else:
        forms = chain(listed, filterfalse(barred.__contains__, expander.affixed(usable)))
        while batch := list(islice(forms, BATCH)):
            yield short_enough(list(filter(None, spelling.written(batch))), max_letters)


class _Side:
    """The rules for one side of a word, prefixes or suffixes, with cached look-ups by flag."""

    def __init__(self, rules: list[Rule]) -> None:
        by_flag = defaultdict(list)
        for rule in rules:
            by_flag[rule.flag].append(rule)
        self._by_flag = dict(by_flag)
        self._trees = {flag: RuleTree(rules) for flag, rules in by_flag.items()}
        self._least = {flag: min(r.growth for r in rules) for flag, rules in by_flag.items()}
        self.trees = cache(self._trees_of)
        self.least_growth = cache(self._least_growth)
        self.continuations = cache(self._continuations)

    def _trees_of(self, flags: Flags) -> list[RuleTree]:
        return [self._trees[flag] for flag in sorted(flags & self._trees.keys())]

    def _least_growth(self, flags: Flags) -> int:
        """The fewest letters that these flags add. It is at most 0, as affixes are optional."""
        return min([0, *(self._least.get(flag, 0) for flag in flags)])

    def _continuations(self, flags: Flags) -> Flags:
        rules = (rule for flag in flags for rule in self._by_flag.get(flag, ()))
        return frozenset().union(*{rule.continuation for rule in rules})


class _Expander:
    def __init__(self, affixes: Affixes, limit: int) -> None:
        self._limit, self._needs_affix = limit, affixes.needs_affix
        self._least_kept = 0 if affixes.full_strip else 1
        self._prefixes, self._suffixes = _Side(affixes.prefixes), _Side(affixes.suffixes)
        # A form over the limit is worth keeping only while a later affix could shorten it enough.
        second = frozenset().union(*{rule.continuation for rule in affixes.suffixes})
        self._suffix_slack = -self._suffixes.least_growth(second)
        self._prefix_slack = -min([0, *(rule.growth for rule in affixes.prefixes)])

    def affixed(self, stems: Iterable[Stem]) -> Iterator[str]:
        return chain.from_iterable(self._forms(word, flags) for word, flags in stems if flags)

    def forms_and_bases(self, stem: str, flags: Flags) -> Iterator[tuple[str, str]]:
        forms = list(self._forms(stem, flags))
        prefixed = [
            word
            for prefix, word in self._prefixed(stem, flags, NO_LIMIT)
            if word != stem and not (prefix.needs_affix or prefix.is_circumfix)
        ]
        bases = bases_of(forms, stem, prefixed)
        if flags & self._needs_affix and not self._takes_empty_suffix(stem, flags):
            bases = ["" if base == stem else base for base in bases]  # A bound stem is no lemma.
        return zip(forms, bases, strict=True)

    def _takes_empty_suffix(self, stem: str, flags: Flags) -> bool:
        """Whether a suffix leaves the stem as it is, which is how French makes most stems words."""
        return any(form == stem for _, form in self._suffixed(stem, flags, 0))

    def _forms(self, stem: str, flags: Flags) -> Iterator[str]:
        room = self._limit - count_letters(stem)
        has_prefixes = bool(self._prefixes.trees(flags))
        if has_prefixes:
            for prefix, form in self._prefixed(stem, flags, room):
                if not (prefix.needs_affix or prefix.is_circumfix):
                    yield form
        # A prefix may permit suffixes that the stem alone does not take.
        lent = self._prefixes.continuations(flags) if has_prefixes else None
        for inner, outer, form in self._suffix_chains(stem, flags | lent if lent else flags, room):
            last = outer or inner
            left = room - inner.growth - (outer.growth if outer else 0)
            is_bound = last.needs_affix or inner.is_circumfix or last.is_circumfix
            if left >= 0 and inner.flag in flags and not is_bound:
                yield form
            if last.crosses and (has_prefixes or inner.continuation):
                offered = flags.union(inner.continuation, last.continuation)
                for prefix, prefixed in self._prefixed(form, offered, left):
                    if _may_cross(flags, prefix, inner, outer):
                        yield prefixed

    def _suffix_chains(
        self, stem: str, flags: Flags, room: int
    ) -> Iterator[tuple[Rule, Rule | None, str]]:
        room += self._prefix_slack
        for inner, form in self._suffixed(stem, flags, room + self._suffix_slack):
            yield inner, None, form
            left = room - inner.growth
            if inner.continuation and left >= self._suffixes.least_growth(inner.continuation):
                for outer, longer in self._suffixed(form, inner.continuation, left):
                    yield inner, outer, longer

    def _suffixed(self, word: str, flags: Flags, room: int) -> Iterator[tuple[Rule, str]]:
        backwards = word[::-1]
        for tree in self._suffixes.trees(flags):
            for rule in tree.fitting(backwards):
                if rule.growth > room:
                    break
                kept = len(word) - len(rule.strip)
                if kept >= self._least_kept and (kept or rule.add):
                    yield rule, word[:kept] + rule.add

    def _prefixed(self, word: str, flags: Flags, room: int) -> Iterator[tuple[Rule, str]]:
        for tree in self._prefixes.trees(flags):
            for rule in tree.fitting(word):
                if rule.growth > room:
                    break
                kept = word[len(rule.strip) :]
                if len(kept) >= self._least_kept and (kept or rule.add):
                    yield rule, rule.add + kept


def _may_cross(stem: Flags, prefix: Rule, inner: Rule, outer: Rule | None) -> bool:
    """Whether a prefix may join these suffixes: flags permit each, and a circumfix is whole."""
    if not prefix.crosses or (prefix.needs_affix and (outer or inner).needs_affix):
        return False
    if outer and prefix.flag in outer.continuation:
        return (
            inner.flag in stem
            and not inner.is_circumfix
            and prefix.is_circumfix == outer.is_circumfix
        )
    return (
        inner.crosses
        and prefix.is_circumfix == inner.is_circumfix
        and (prefix.is_circumfix or not (outer and outer.is_circumfix))
        and (inner.flag in stem or inner.flag in prefix.continuation)
        and (prefix.flag in stem or prefix.flag in inner.continuation)
    )
