"""How well players know each word, from whichever facts a dictionary has."""

import numpy as np
import pyarrow as pa

from wordkiln.columns import Numbers, to_numpy

COLUMNS = ["frequency", "grade", "common"]

# SCOWL's sizes, and about the Zipf frequency of a typical word of each.
_GRADES = (10, 20, 35, 50, 70, 95)
_ZIPF = (4.5, 3.6, 2.7, 2.1, 1.3, 0.5)
_COMMON, _UNKNOWN = 2.7, 0.0
_LEAST_IF_COMMON, _MOST_IF_UNCOMMON = 2.5, 2.4


def familiarity(words: pa.Table) -> Numbers:
    """On the Zipf scale: a word's `frequency`, or else a guess from its `grade` or `common`.

    A recipe that marks common words has the last say: each of them is above every other word.
    """
    frequency, grade = (
        np.where(to_numpy(words[name].is_valid()), to_numpy(words[name]), np.nan)
        for name in ("frequency", "grade")
    )
    is_common = to_numpy(words["common"])
    guess = np.where(is_common, _COMMON, _UNKNOWN)
    guess = np.where(np.isnan(grade), guess, np.interp(grade, _GRADES, _ZIPF))
    zipf = np.where(np.isnan(frequency), guess, frequency)
    if not is_common.any():
        return zipf
    return np.where(is_common, zipf.clip(min=_LEAST_IF_COMMON), zipf.clip(max=_MOST_IF_UNCOMMON))
