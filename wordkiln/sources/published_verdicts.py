"""The lists of other people's verdicts that `wordkiln check --import` takes from a recipe."""

from pathlib import Path

from wordkiln.config.loading import load_project
from wordkiln.merriam_webster.evidence import MEDICAL, NOT_IN_DICTIONARY, PROPER_NOUN
from wordkiln.sources import Reading, download
from wordkiln.sources.entries import read_entries

SOURCE_OF_VERDICT = {
    MEDICAL: "published-medical",
    PROPER_NOUN: "published-proper-nouns",
    NOT_IN_DICTIONARY: "published-not-in-merriam",
}


def read_lists(recipe: Path) -> dict[str, list[str]]:
    """Read each verdict's list, downloading it if need be."""
    project, lists = load_project([recipe]), {}
    for verdict, name in SOURCE_OF_VERDICT.items():
        download.fetch(reading := Reading(name, project.source(name)))
        lists[verdict] = read_entries(reading).to_pylist()
    return lists
