"""A fact that a project's own function works out from the word table."""

import numpy as np
import pandas as pd
import pyarrow as pa

from wordkiln.columns import contiguous
from wordkiln.facts.join import Knowledge
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS, WORD_COLUMNS
from wordkiln.plugin_loading import Plugin


def knowledge_of(plugin: Plugin, words: pa.Table) -> Knowledge:
    if plugin.name in WORD_COLUMNS:
        raise plugin.error("has the name of a column that Wordkiln fills; rename it")
    frame = words.to_pandas()
    # Not a RangeIndex, so that rows which a merge or a sort has numbered afresh can be told apart.
    frame.index = index = pd.Index(np.arange(len(frame)))
    in_order, values = frame["word"].copy(), plugin(frame)
    if isinstance(values, pd.Series):
        is_renumbered = isinstance(values.index, pd.RangeIndex) and (
            0 < len(values) < len(index) or _is_shuffled(frame, in_order)
        )
        if is_renumbered or not (values.index.is_unique and values.index.isin(index).all()):
            raise plugin.error(
                "returns a column with another index; keep that of the table, as "
                '`words["word"].map(…)` does'
            )
        values = values.reindex(index)  # The function may have sorted or filtered the rows.
    elif not isinstance(values, list | np.ndarray | pa.Array) or len(values) != len(words):
        raise plugin.error(f"must return a column, with a value for each of {len(words):,} words")
    try:
        column = contiguous(pa.array(values, from_pandas=True))
        column = column.cast(TYPES[FACTS[plugin.name]] if plugin.name in FACTS else _type(column))
    except (pa.ArrowException, TypeError, OverflowError) as error:
        problem = f"must return numbers, flags, texts or lists of texts, of one kind ({error})"
        raise plugin.error(problem) from None
    return Knowledge(plugin.name, np.arange(len(words)), pa.table({plugin.name: column}))


def _is_shuffled(frame: pd.DataFrame, in_order: "pd.Series[str]") -> bool:
    """Whether the function has moved the table's own rows to other numbers."""
    is_renumbered = isinstance(frame.index, pd.RangeIndex)
    return is_renumbered and "word" in frame and not frame["word"].equals(in_order)


def _type(column: pa.Array) -> pa.DataType:
    if pa.types.is_integer(column.type):
        return pa.int64()
    if pa.types.is_floating(column.type):
        return TYPES["number"]
    if pa.types.is_boolean(column.type):
        return TYPES["flag"]
    return TYPES["list" if pa.types.is_nested(column.type) else "text"]
