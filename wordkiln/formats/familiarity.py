"""How well players know each word, from whichever facts a dictionary has."""

import numpy as np
import pyarrow as pa

from wordkiln.columns import Numbers, to_numpy
from wordkiln.formats import table
from wordkiln.formats.manifest import Build

# SCOWL's sizes, and about the Zipf frequency of a typical word of each.
_GRADES = (10, 20, 35, 50, 70, 95)
_ZIPF = (4.5, 3.6, 2.7, 2.1, 1.3, 0.5)
# The same for each value of `known`, and how far a word's grade may move it within that value.
_ZIPF_OF_KNOWN = (0.5, 1.2, 1.9, 2.55, 3.2, 4.2)
_WEIGHT_OF_GRADE, _MOST_BY_GRADE = 0.15, 0.1
_COMMON, _UNKNOWN = 2.7, 0.0
LEAST_IF_COMMON, _MOST_IF_UNCOMMON = 2.5, 2.4


def columns(build: Build) -> pa.Table:
    """Read the facts to judge by. A user's own `known` is ignored, as its scale may differ."""
    sources = build.manifest.get("sources", {}).values()
    has_glossary = any("glossary" in source["settings"] for source in sources)
    words = table.read(build, ["common", "frequency", "grade", "known"])
    is_rated = has_glossary and words["known"].type == table.TYPES["whole number"]
    unrated = {"known": pa.nulls(len(words), "int32")}
    return words if is_rated else table.with_columns(words, unrated)


def familiarity(words: pa.Table) -> Numbers:
    """Estimate each word's Zipf frequency from `known`, or else `frequency`, `grade` or `common`.

    In a recipe that marks common words, each of them is above every other word.
    """
    known, frequency, grade = (
        np.where(to_numpy(words[name].is_valid()), to_numpy(words[name]), np.nan)
        for name in ("known", "frequency", "grade")
    )
    is_common = to_numpy(words["common"])
    guess = np.where(is_common, _COMMON, _UNKNOWN)
    guess = np.where(np.isnan(grade), guess, np.interp(grade, _GRADES, _ZIPF))
    zipf = np.where(np.isnan(frequency), guess, frequency)
    rated = np.interp(known, range(len(_ZIPF_OF_KNOWN)), _ZIPF_OF_KNOWN)
    nudge = (_WEIGHT_OF_GRADE * (zipf - rated)).clip(-_MOST_BY_GRADE, _MOST_BY_GRADE)
    zipf = np.where(np.isnan(known), zipf, rated + nudge * (zipf > _UNKNOWN))
    if not is_common.any():
        return zipf
    return np.where(is_common, zipf.clip(min=LEAST_IF_COMMON), zipf.clip(max=_MOST_IF_UNCOMMON))
