"""What a setter of puzzles needs to know of each word."""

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
        # Empty if the dictionary has nothing to judge by.
        self.familiarity = dict(zip(words, zipf.tolist(), strict=True)) if zipf.any() else {}

        def flagged(name: str) -> set[str]:
            return set(played.filter(rows[name]).to_pylist())

        def listing(name: str) -> list[tuple[str, str]]:
            """Each item of a column of lists, after its word."""
            owners = played.take(pc.list_parent_indices(rows[name])).to_pylist()
            return list(zip(owners, pc.list_flatten(rows[name]).to_pylist(), strict=True))

        self.knows_inflections = rows["inflected"].null_count < len(rows)
        self.inflected = flagged("inflected")
        if not self.knows_inflections:
            self.inflected = set(lookalikes(played, played, build.language.endings))
        # Building is a word of its own, but it makes as dull a pangram as any other -ing form.
        self.forms = self.inflected | {word for word, _ in listing("lemmas")}

        tiers = [(word, label) for word, label in listing("labels") if label in WITHHELD_LABELS]
        self.withheld = flagged("hidden") | {word for word, _ in tiers}
        # A blocked word is no answer, but a puzzle's letters could still be seen to spell it.
        self.excluded = _excluded(build) - self.length.keys()
        self.unsightly = self.withheld | self.excluded
        # A player may find a word that is only sensitive, so a list of answers may have it.
        self.unlistable = flagged("hidden") | {word for word, tier in tiers if tier != "sensitive"}

    def difficulty(self, words: list[str]) -> float | None:
        """How rare the words are on average. One more means ten times as rare."""
        if not self.familiarity:
            return None
        return round(max(EASIEST - fmean(self.familiarity[word] for word in words), 0.0), 2)


def _excluded(build: Build) -> set[str]:
    if ledger.FILE not in build.manifest["files"]:
        return set()
    entries = parquet.read(build, ledger.FILE, ["word", "rule"])
    is_excluded = among(contiguous(entries["rule"]), strings(["excluded"]))
    return set(entries["word"].filter(to_arrow(is_excluded)).to_pylist())
