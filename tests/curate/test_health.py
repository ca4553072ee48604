"""Noticing a list that is not what its recipe takes it for."""

import pytest

from tests.curate.support import prepared, word_list
from wordkiln.config.source import Source
from wordkiln.curate import health
from wordkiln.errors import SourceError


def warnings_for(entries, role="include", *, may_be_empty=False):
    recipe, _, loaded = prepared({"other": "cat", "a": entries}, **{role: ["a"]})
    return " ".join(
        health.inspect(
            loaded["a"], recipe, Source(path="a.txt", may_be_empty=may_be_empty), label="a.txt"
        )
    )


def warnings_for_line(line):
    recipe, language, _ = prepared({"other": "cat"}, exclude=["a"])
    entries = word_list("a", {"darn": {}, "drat": {}, line: {}}, language)
    return " ".join(health.inspect(entries, recipe, Source(path="a.txt"), label="a.txt"))


def test_a_useless_list_is_never_a_quiet_success():
    with pytest.raises(SourceError, match=r"a\.txt has no entries"):
        warnings_for("")
    with pytest.raises(SourceError, match="'кот' with 'к'"):
        warnings_for("кот")
    assert "2 of the 3 entries" in warnings_for("cat,кот,пёс")
    assert "has no entries" in warnings_for("", "exclude")
    assert "U+0441" in warnings_for("dog,emu,\u0441at", "exclude")
    assert "'heck, gosh'" in warnings_for_line("heck, gosh")
    assert "`proper_nouns: keep`" in warnings_for("Cat,Dog")
    assert warnings_for("", may_be_empty=True) == warnings_for("cat,dog,it's") == ""
