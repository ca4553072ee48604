"""The facts about a dictionary's words that puzzles are judged by."""

from statistics import fmean

import pyarrow.compute as pc

from wordkiln.columns import among, contiguous, strings, to_arrow, to_numpy
from wordkiln.curate.lookalikes import lookalikes
from wordkiln.formats import familiarity, ledger, parquet, table
from wordkiln.formats.manifest import Build
from wordkiln.known_facts import WITHHELD_LABELS

EASIEST = 7  # about the Zipf frequency of a language's commonest words


class Words:
    def __init__(self, build: Build) -> None:
        columns = ["word", "length", "letters", "hidden", "labels", "lemmas", "inflected"]
        rows = table.read(build, columns)
        played = contiguous(rows["word"])
        words: list[str] = played.to_pylist()
        self.length = dict(zip(words, to_numpy(rows["length"]).tolist(), strict=True))
        self.letters = dict(zip(words, rows["letters"].to_pylist(), strict=True))

        ranks = familiarity.columns(build)
        self.is_ranked = any(each.null_count < len(rows) for each in ranks.drop("common").columns)
        zipf = familiarity.familiarity(ranks)
        # This is empty if the dictionary says nothing about how familiar its words are.
        self.familiarity = dict(zip(words, zipf.tolist(), strict=True)) if zipf.any() else {}

        def flagged(name: str) -> set[str]:
            return set(played.filter(rows[name]).to_pylist())

        def listing(name: str) -> list[tuple[str, str]]:
            """Flatten a column of lists into pairs of a word and an item."""
            owners = played.take(pc.list_parent_indices(rows[name])).to_pylist()
            return list(zip(owners, pc.list_flatten(rows[name]).to_pylist(), strict=True))

        self.knows_inflections = rows["inflected"].null_count < len(rows)
        self.inflected = flagged("inflected")
        if not self.knows_inflections:
            self.inflected = set(lookalikes(played, played, build.language.endings))
        # These include forms that are also words of their own, since "building" is a dull pangram.
        self.forms = self.inflected | {word for word, _ in listing("lemmas")}

        tiers = [(word, label) for word, label in listing("labels") if label in WITHHELD_LABELS]
        # No puzzle features a withheld word.
        self.withheld = flagged("hidden") | {word for word, _ in tiers}
        # An excluded word is not in the dictionary, but players could see it in a puzzle's letters.
        self.excluded = _excluded(build) - self.length.keys()
        self.never_spelt = self.withheld | self.excluded
        # These are not even among a puzzle's other answers, as a merely sensitive word may be.
        self.unlistable = flagged("hidden") | {word for word, tier in tiers if tier != "sensitive"}

    def difficulty(self, words: list[str]) -> float | None:
        """Rate how rare the words are on average. Each point more is ten times as rare."""
        if not self.familiarity:
            return None
        return round(max(EASIEST - fmean(self.familiarity[word] for word in words), 0.0), 2)


def _excluded(build: Build) -> set[str]:
    if ledger.FILE not in build.manifest["files"]:
        return set()
    entries = parquet.read(build, ledger.FILE, ["word", "rule"])
    is_excluded = among(contiguous(entries["rule"]), strings(["excluded"]))
    return set(entries["word"].filter(to_arrow(is_excluded)).to_pylist())
