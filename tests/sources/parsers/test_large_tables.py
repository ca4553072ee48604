"""The quick and thrifty ways to read a large table agree with the plain ones."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources.parsers import delimited, json_list, table_entries, tables
from wordkiln.sources.parsers.headers import under_header

CELLS = st.sampled_from(["", "a", " é", '"a"', '"a,b"', '"a""b"', 'a"b"', '"a"b', ' "a"', '"a\nb"'])


@given(st.lists(st.lists(CELLS, min_size=2, max_size=2).map(",".join) | st.just(""), max_size=4))
def test_arrow_and_the_csv_module_read_the_same_cells(lines):
    def cells(table):
        table = under_header(table, reading_of("mine", {"path": "a"}))
        return table.lines.tolist(), table.sample

    text = "\n".join(["word,note", *lines])
    if regular := delimited._regular_table("a", text, ","):
        assert cells(regular) == cells(delimited._ragged_table("a", text, ","))


RECORDS = [{"word": f"w{n}", "count": n * n} for n in range(400)] + [{"word": "x", "note": "new"}]


@pytest.mark.parametrize(
    "text",
    [
        json.dumps(RECORDS),
        json.dumps([record | {"meaning": "}, {"} for record in RECORDS], indent=1),
        "\n".join(map(json.dumps, RECORDS)),
        json.dumps({f"w{n}": n * n for n in range(400)}),
        json.dumps({f"w{n}": ["a b", "c"] for n in range(400)}),
        json.dumps({"version": 1, "words": RECORDS}),
        json.dumps({"words": [f"w{n}" for n in range(400)]}),
        json.dumps({n: f"w{n}" for n in range(400)}),
    ],
    ids=range(8),
)
def test_json_in_pieces_is_the_same_as_whole(table, monkeypatch, text):
    whole = table(text)
    monkeypatch.setattr(json_list, "_PIECE", 1500)
    assert len(whole) >= 400
    assert table(text).to_pylist() == whole.to_pylist()
    with pytest.raises(SourceError, match="not JSON"):
        table(text[:-1])


def test_blocks_of_rows_may_differ_in_width_and_repeat_words(facts, monkeypatch):
    monkeypatch.setattr(tables, "_BLOCK", 2)
    monkeypatch.setattr(table_entries, "_BATCH", 5)
    found = facts("Pets of mine\nword,count,note\n" + "cat,10\n" * 9 + "dog,10,mine\n", "a.csv")
    assert found == {"cat": {"frequency": 8.95}, "dog": {"frequency": 8.0, "note": "mine"}}
