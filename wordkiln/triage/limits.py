"""Which words a game cannot play at all, because of its letters or its limits."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

from wordkiln.columns import strings
from wordkiln.config.schema import Dictionary
from wordkiln.curate.candidates import Candidates, Step
from wordkiln.curate.filters import FILTERS, LIMITS
from wordkiln.language import Language
from wordkiln.sources.word_list import WordList
from wordkiln.triage.lists import Lists


@dataclass(frozen=True)
class Misfit:
    dictionary: str  # whose recipe sets the limit
    step: Step


def outside_limits(
    recipe: Dictionary, language: Language, played: Iterable[str]
) -> dict[str, Step]:
    """Run the filters for a recipe's limits on words that need not be in any source."""
    words = strings([word for word in played if not language.first_stray(word)])
    asked = WordList("", language, pa.table({"entry": words}), words, np.ones(len(words), np.bool_))
    alone = recipe.model_copy(update={"include": [""], "allow": []})
    entries = Candidates("", alone, language, {"": asked})
    for key in LIMITS:
        FILTERS[key].apply(entries)
    decided = zip(entries.played.to_pylist(), entries.step, strict=True)
    return {word: entries.steps[step] for word, step in decided if step >= 0}


def misfits(lists: Lists, dictionary: str, words: Iterable[str]) -> dict[str, Misfit]:
    """The played words outside a dictionary's limits, or those of one that it is made from."""
    recipe, language = lists.project.dictionaries[dictionary], lists.language(dictionary)
    played = list(map(language.play, words))
    found: dict[str, Misfit] = {}
    for base in lists.bases(dictionary):
        found |= misfits(lists, base, played)
    own = outside_limits(recipe, language, played)
    return found | {word: Misfit(dictionary, step) for word, step in own.items()}
