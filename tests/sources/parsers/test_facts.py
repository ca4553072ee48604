"""A list keeps what it knows of its words."""

import json
import re

import pytest
import yaml
from pydantic import ValidationError

from tests.sources.parsers.test_lists import parquet, tarred, workbook
from wordkiln.config.source import Source
from wordkiln.errors import SourceError
from wordkiln.formats.table import TYPES
from wordkiln.known_facts import FACTS

HEADER = ["Word", "Uses", "Sense", "POS", "Syll", "Easy"]
ROWS = [["cat", 900, "a pet", "n.", 1, True], ["dingo", 100, None, "N/adj", 2.125, False]]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]
SHAPES = {
    "a.csv": "Word,Uses,Sense,POS,Syll,Easy\ncat,900,a pet,n.,1,yes\ndingo,100,,N/adj,2.125,no\n",
    "a.txt": "Word;Uses;Sense;POS;Syll;Easy\ncat;0,9;a pet;nn;1;TRUE\ndingo;0,1;;n. a.;2,1250;no",
    "a.json": json.dumps([RECORDS[0], RECORDS[1] | {"POS": ["noun", "adj"]}]),
    "a.xlsx": workbook(Pets=[HEADER, *ROWS]),
    "a.parquet": parquet(**{name: [record[name] for record in RECORDS] for name in HEADER}),
}


@pytest.mark.parametrize("name", SHAPES)
def test_columns_give_typed_facts_in_every_shape(facts, notes, name):
    columns = {"frequency": "uses", "definition": "3", "parts_of_speech": "POS"}
    found = facts(SHAPES[name], name, columns=columns | {"syllables": "Syll", "easy": "Easy"})
    assert found == {
        "cat": {"frequency": 8.95, "definition": "a pet", "parts_of_speech": ["noun"]}
        | {"syllables": 1, "easy": True},
        "dingo": {"frequency": 8.0, "parts_of_speech": ["noun", "adjective"]}
        | {"syllables": 2.125, "easy": False},
    }
    assert notes == []


def test_known_facts_have_their_types(table):
    text = f'word,{",".join(FACTS)}\ncats,Cats,3,35,cat,yes,n,"Obs., sl; Scots",pets,mine\n'
    found = table(text, "a.csv", columns={fact: fact for fact in FACTS})
    assert {fact: found[fact].type for fact in FACTS} == {f: TYPES[k] for f, k in FACTS.items()}
    assert found["labels"].to_pylist() == [["archaic", "slang", "scots"]]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("word,count\nthe,999000\ncat,1000\nyak,0\n", [9.0, 6.0, None]),
        ("the 999,000\ncat 1,000\nyak\n", [9.0, 6.0, None]),
        ("  9990 the\n    10 cat\n", [9.0, 6.0]),
        ("word,freq per million\nthe,50000\ncat,1\nyak,NA\n", [7.7, 3.0, None]),
        ("word,frequency\nthe,0.05\ncat,1e-6\n", [7.7, 3.0]),
        ("word,freq %\nthe,5\ncat,0.0001\n", [7.7, 3.0]),
        ("word,count,Zipf\nthe,9,7.731\ncat,1,4.780\n", [7.73, 4.78]),
        ("word,frequency\nthe,０．０５\ncat,1e-6\n", [7.7, 3.0]),
        ("word,count\nthe,450\nthe,450\ncat,100\n", [8.95, 8.0]),
    ],
)
def test_counts_of_any_scale_become_zipf_values(table, text, expected):
    assert table(text)["frequency"].to_pylist() == expected


def test_top_does_not_change_a_frequency(facts):
    assert facts("cat 1\nthe 9\n", top=1) == {"the": {"frequency": 8.95}}


@pytest.mark.parametrize(
    "text",
    [
        "1. the\n2. of\n3. cat\n",
        "1 the\n2 of\n4 cat\n",
        "the 3\nof 2\ncats 4\n",
        "word,Frequency Rank\nof,2\nthe,1\n",
        "word,letter count\nof,2\nthe,3\n",
        "word,frequency\n" + "".join(f"w{n},{n * 7 % 30 + 1}\n" for n in range(30)),
        "word,frequency\nof,high\nthe,low\n",
        "cat 1.234\ndog 20\n",
    ],
)
def test_other_numbers_are_not_taken_for_counts(table, text):
    assert "frequency" not in table(text).column_names


def test_a_bad_count_that_nobody_asked_for_costs_only_the_frequency(facts, notes):
    assert facts("word,count\ncat,3\ndog,4\nemu,about 5\n") == {"cat": {}, "dog": {}, "emu": {}}
    assert re.match("no frequency is read, .*line 4: 'emu' has 'about 5'", notes[0])


def test_text_is_kept_as_one_printable_line(facts):
    found = facts(json.dumps([{"word": "cat", "meaning": "\x1b[32ma\xa0small \r\n pet\0"}]))
    assert found == {"cat": {"definition": "a small pet"}}


def test_plain_headings_need_no_setting(facts, notes):
    text = "id,word,Meaning,Notes\n1,cat,a pet,\n2,dog,,asked for\n"
    assert facts(text, "a.csv") == {"cat": {"definition": "a pet"}, "dog": {"note": "asked for"}}
    assert notes == []


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "word,meaning,POS,Length,Age: mean,class\ncat,a pet,n,3,2.5,A\n",
            {"definition": "a pet", "parts_of_speech": ["noun"], "listed_length": 3}
            | {"age_mean": 2.5, "listed_class": "A"},
        ),
        ("cat,90\ndog,10\n", {"frequency": 8.95}),
        ("word,frequency\ncat,high\n", {"listed_frequency": "high"}),
        ('{"cat": "Katze"}', {"definition": "Katze"}),
    ],
)
def test_a_column_that_is_passed_over_is_mentioned_with_a_line_that_keeps_it(
    facts, notes, text, expected
):
    facts(text)
    (note,) = notes
    setting = yaml.load(re.search("`(columns: .*)`", note)[1], yaml.BaseLoader)
    Source(path="a", **setting)
    assert facts(text, **setting)["cat"] == expected
    assert len(notes) == 1


@pytest.mark.parametrize(
    ("text", "columns", "message"),
    [
        ("word,n\ncat,1\n", {"grade": "size"}, r"no column is 'size'; set `columns.grade`.*'n'"),
        ("word,n\ncat,1\n\ndog,x\n", {"grade": "n"}, "line 4: 'dog' has 'x' where `grade` needs"),
        ("word,n\ncat,1.5\n", {"grade": "n"}, "line 2: .* needs a whole number"),
        ("word,n\ncat,1\nant,2\ndog,l\n", {"legs": "n"}, "line 4: 'dog' has 'l' where `legs`"),
        ("word,n\ncat,perhaps\n", {"inflected": "n"}, "line 2: .* needs true or false"),
        ("word,n\ncat,-3\n", {"frequency": "n"}, "line 2: .* is no count"),
        ("word,zipf\ncat,300\n", {"frequency": "zipf"}, "line 2: .* is no Zipf value"),
        ("word,rank\ncat,3\n", {"frequency": "rank"}, "holds ranks"),
        ("word,Lg10WF\ncat,3\n", {"frequency": "2"}, "holds logarithms"),
        ("cat\ndog\n", {"frequency": "2"}, "no column is '2'"),
    ],
)
def test_a_bad_cell_or_heading_is_named(table, text, columns, message):
    with pytest.raises(SourceError, match=rf"list\.txt, .*{message}"):
        table(text, columns=columns)


@pytest.mark.parametrize("name", ["word", "entry", "length", "Syll", "_line", "my fact", "not"])
def test_a_fact_cannot_have_any_name(name):
    with pytest.raises(ValidationError, match=repr(name)):
        Source(path="a.csv", columns={name: "x"})


def test_a_members_size_is_its_grade(facts):
    files = {"words.10": b"cat\n", "words.95": b"cat\nzax\n", "more.txt": b"yeet\n"}
    expected = {"cat": {"grade": 10}, "zax": {"grade": 95}, "yeet": {}}
    assert facts(tarred(files), member=["*"]) == expected
    assert facts("cat\n", "words.10") == {"cat": {}}


@pytest.mark.parametrize("name", ["a.txt", "a.csv"])
@pytest.mark.parametrize(
    "remark",
    ['asked for, see ticket 12; "too grim"', "12", "a\tb\t3", 'a "b', "x|y # z", "= ['a']"],
)
def test_a_remark_is_a_note_and_never_changes_the_shape(facts, name, remark):
    text = f"# Mine, all mine\nlynch  # {remark}\nyeet  # {remark}\ncat\n"
    assert facts(text, name) == {"lynch": {"note": remark}, "yeet": {"note": remark}, "cat": {}}


def test_remarks_in_other_shapes(facts):
    assert facts("png # a pet\n", rot13=True) == {"cat": {"note": "a pet"}}
    assert facts("cat 9 # a, b\ndog 1\n")["cat"] == {"frequency": 8.95, "note": "a, b"}
    found = facts("word,meaning\ncat # mine,a pet\nhash,the # sign\ndog,a pet  # a, b\n")
    assert found == {
        "cat": {"definition": "a pet", "note": "mine"},
        "hash": {"definition": "the # sign"},
        "dog": {"definition": "a pet", "note": "a, b"},
    }
