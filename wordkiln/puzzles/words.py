"""What a setter of puzzles needs to know of each word."""

from statistics import fmean
from typing import Any

from wordkiln.columns import to_numpy
from wordkiln.formats import familiarity, table
from wordkiln.formats.manifest import Build
from wordkiln.known_facts import WITHHELD_LABELS

EASIEST = 7  # about the Zipf frequency of a language's commonest words


class Words:
    def __init__(self, build: Build) -> None:
        columns = ["word", "length", "letters", "hidden", "labels", "lemmas", "inflected"]
        rows = table.read(build, [*columns, *familiarity.COLUMNS])
        words: list[str] = rows["word"].to_pylist()

        def column(name: str) -> dict[str, Any]:
            pairs = zip(words, rows[name].to_pylist(), strict=True)
            return {word: value for word, value in pairs if value}

        def labelled(*labels: str) -> set[str]:
            return {word for word, own in labels_of.items() if any(map(own.__contains__, labels))}

        self.length = dict(zip(words, to_numpy(rows["length"]).tolist(), strict=True))
        self.letters: dict[str, str] = column("letters")
        zipf = familiarity.familiarity(rows).tolist()
        # Empty if the dictionary has nothing to judge by.
        self.familiarity: dict[str, float] = (
            dict(zip(words, zipf, strict=True)) if any(zipf) else {}
        )
        self.inflected = set(column("inflected"))
        # Building is a word of its own, but it makes as dull a pangram as any other -ing form.
        self.forms = self.inflected | set(column("lemmas"))
        labels_of = column("labels")
        self.withheld = labelled(*WITHHELD_LABELS) | set(column("hidden"))
        # A player may find a word that is only sensitive, so a list of answers may have it.
        self.unlistable = labelled(*set(WITHHELD_LABELS) - {"sensitive"}) | set(column("hidden"))
        self.is_ranked = any(rows[name].null_count < len(rows) for name in ("frequency", "grade"))
        self.knows_inflections = bool(self.forms) or rows["inflected"].null_count < len(rows)

    def difficulty(self, words: list[str]) -> float | None:
        """How rare the words are on average. One more means ten times as rare."""
        if not self.familiarity:
            return None
        mean = fmean(self.familiarity[word] for word in words)
        return round(max(EASIEST - mean, 0.0), 2)
