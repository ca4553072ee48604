"""What the next build would do with one word if some lists changed, and which gates would fail.

It follows the lists and the limits. It cannot work out a recipe's `rules`, which need the facts
that only a build has, so it says where one of them may still step in.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

from wordkiln.config.schema import WORD_GATES, Dictionary
from wordkiln.language import Language
from wordkiln.triage.lists import Lists


@dataclass(frozen=True)
class Obstacle:
    dictionary: str
    gate: str
    through: str | None  # the list by which the gate names the word, unless it does so itself
    is_certain: bool


def limits_needed(recipe: Dictionary, language: Language, word: str) -> dict[str, int]:
    """The limits of a recipe that shut a word out, each with the value that would let it in."""
    tiles = language.split(language.play(word))
    length, distinct = len(tiles), len(set(tiles))
    limits = (
        ("min_length", length, length < (recipe.min_length or length)),
        ("max_length", length, length > (recipe.max_length or length)),
        ("max_distinct", distinct, distinct > (recipe.max_distinct or distinct)),
    )
    return {key: need for key, need, is_in_the_way in limits if is_in_the_way}


def has_rules(recipe: Dictionary, action: str) -> bool:
    return any(rule.action == action for rule in recipe.rules)


@dataclass
class Forecast:
    lists: Lists
    word: str
    changes: dict[str, bool] = field(default_factory=dict)  # whether each path will have the word
    widened: set[str] = field(default_factory=set)  # the dictionaries whose limits will let it in

    def change(self, name: str, *, has_word: bool) -> None:
        self.changes[self.lists.path(name)] = has_word

    def reaches(self, dictionary: str) -> bool:
        project = self.lists.project
        names = [*project.lists_of(dictionary), *self._allowing(dictionary)]
        names += self.lists.named_for(dictionary, "block")
        return dictionary in self.widened or any(
            self.reaches(name)
            if project.is_dictionary(name, dictionary)
            else self.lists.path(name) in self.changes
            for name in names
        )

    def is_in(self, name: str, user: str) -> bool:
        """Whether a list in the recipe of `user` will have the word."""
        if not self.lists.project.is_dictionary(name, user):
            changed = self.changes.get(self.lists.path(name))
            return self.lists.has(name, self.word, user) if changed is None else changed
        if (
            has_rules(self._recipe(name), "drop")
            and self.lists.build(name)
            and not self.reaches(name)
        ):
            return any(row["kept"] for row in self.lists.ledger_rows(name, self.word))
        return self.is_kept(name)

    def fits(self, dictionary: str) -> bool:
        language = self.lists.language(dictionary)
        return dictionary in self.widened or not (
            language.first_stray(language.play(self.word))
            or limits_needed(self._recipe(dictionary), language, self.word)
        )

    def is_allowed(self, dictionary: str) -> bool:
        return any(self.is_in(name, dictionary) for name in self._allowing(dictionary))

    def excluding(self, dictionary: str) -> list[str]:
        names = self.lists.named_for(dictionary, "block")
        return [name for name in names if self.is_in(name, dictionary)]

    def is_kept(self, dictionary: str) -> bool:
        recipe, own_blocklist = (
            self._recipe(dictionary),
            self.lists.named_for(dictionary, "block")[0],
        )
        if not self.fits(dictionary) or self.is_in(own_blocklist, dictionary):
            return False
        if self.is_allowed(dictionary):
            return True
        changed_first = sorted(recipe.include, key=lambda n: self.lists.path(n) not in self.changes)
        return (
            not self.excluding(dictionary)
            and any(self.is_in(name, dictionary) for name in changed_first)
            and all(self.is_in(name, dictionary) for name in recipe.require)
        )

    def is_hidden(self, dictionary: str) -> bool:
        return any(self.is_in(name, dictionary) for name in self._recipe(dictionary).hide) or any(
            self.is_hidden(parent) and self.is_kept(parent) for parent in self.parents(dictionary)
        )

    def parents(self, dictionary: str) -> list[str]:
        """The dictionaries whose words it takes."""
        recipe, project = self._recipe(dictionary), self.lists.project
        return [n for n in (*recipe.include, *recipe.allow) if project.is_dictionary(n, dictionary)]

    def obstacles(self) -> Iterator[Obstacle]:
        for dictionary in filter(self.reaches, self.lists.project.dictionaries):
            recipe, play = self._recipe(dictionary), self.lists.language(dictionary).play
            for gate in WORD_GATES:
                named = getattr(recipe.gates, gate)
                ways = [None] if play(self.word) in map(play, named.words) else []
                ways += [name for name in named.lists if self.is_in(name, dictionary)]
                if ways and self._fails(dictionary, gate):
                    is_certain = gate == "must_have" or self._is_beyond_rules(dictionary, gate)
                    yield from (Obstacle(dictionary, gate, way, is_certain) for way in ways)

    def _fails(self, dictionary: str, gate: str) -> bool:
        if gate == "must_not_offer" and self.is_hidden(dictionary):
            return False
        return self.is_kept(dictionary) != (gate == "must_have")

    def _is_beyond_rules(self, dictionary: str, gate: str) -> bool:
        recipe = self._recipe(dictionary)
        if gate == "must_not_offer" and has_rules(recipe, "hide"):
            return False
        return self.is_allowed(dictionary) or not has_rules(recipe, "drop")

    def _allowing(self, dictionary: str) -> list[str]:
        return self.lists.named_for(dictionary, "add")

    def _recipe(self, dictionary: str) -> Dictionary:
        return self.lists.project.dictionaries[dictionary]


def size_gate(lists: Lists, dictionary: str, growth: int) -> str | None:
    """The gate that this many more words, or fewer, than its last build had would fail."""
    gates, build = lists.project.dictionaries[dictionary].gates, lists.build(dictionary)
    if not build:
        return None
    words = build.manifest["counts"]["words"] + growth
    if growth > 0 and gates.max_words and words > gates.max_words:
        return "max_words"
    return "min_words" if growth < 0 and gates.min_words and words < gates.min_words else None
