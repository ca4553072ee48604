"""`wordkiln apply` and `wordkiln define --set`."""

import json
import tempfile
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import build, snapshot, write_project
from tests.support import wordkiln
from tests.triage.support import lines_of
from wordkiln.triage import sheet

GLOSSARY = (
    "word\tpart of speech\tknown\tage\tlabels\tdefinition\n"
    "otter\tnoun\t4\t6\tbritish\ta river animal\n"
)


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sources = {
        "glossary": {"glossary": "raw/glossary.tsv"},
        "forms": {"path": "raw/forms.csv", "columns": {"lemmas": "base", "inflected": "only"}},
        "scored": {"path": "raw/scored.csv", "columns": {"known": "by"}},
    }
    game = {"language": "en", "include": ["main"], "exclude": ["block"], "allow": ["add"]}
    game |= {"facts": ["glossary", "forms"], "outputs": []}
    recipes = {
        "game": game | {"gates": {"must_have": ["cat"], "clean_definitions": ["darn"]}},
        "other": game | {"facts": ["scored"]},
    }
    config = {"sources": sources, "dictionaries": recipes}
    write_project(tmp_path, config, main="cat goose geese otter otters ramen", block="", add="")
    Path("raw/glossary.tsv").write_text(GLOSSARY)
    Path("raw/forms.csv").write_text("word,base,only\notters,otter,true\n")
    Path("raw/scored.csv").write_text("word,by\ncat,children\n")
    return tmp_path


def apply(text, *flags, encoding="utf-8"):
    Path("sheet.csv").write_bytes(text.encode(encoding))
    return wordkiln("apply", "sheet.csv", *flags)


def test_every_action_is_carried_out_once(project):
    text = (
        "Complaints, May\n\n"
        "Player;Action;Word;Note;Dictionary;Definition\r\n"
        'Ann;Block;GOOSE;"\'=rude; she says\n""so"" # 1";;\r\n'
        "Bo;add;geese;;;\r\n"
        "Cy;block;yeet;;other;\r\n"
        "Cy;add;yeet;;;to throw\r\n"
        ";;;;;\r\n"
        "Di;common;ramen;;game;\r\n"
        "Di;common;rizz;;game;\r\n"
        "Ed;;x-ray;undecided;;\r\n"
    )
    before = snapshot(Path("raw"))
    dry = apply(text, "--dry-run", encoding="utf-16")
    assert snapshot(Path("raw")) == before
    real = apply(text, encoding="utf-8-sig")
    assert dry.out.splitlines()[:-1] == real.out.splitlines()[:-1]
    blocked = list(filter(None, lines_of("raw/block.txt")))
    assert blocked[0] == 'goose  # =rude; she says "so" # 1'
    assert {"goosed", "geese"} & {line.split()[0] for line in blocked} == {"goosed"}
    assert lines_of("raw/add.txt")[1:] == ["geese", "yeet"]
    assert lines_of("raw/edits/other.block.txt") == ["yeet"]
    assert lines_of("raw/edits/game.common.txt") == ["ramen", "rizz"]
    assert lines_of("raw/edits/game.add.txt") == ["rizz"]
    assert lines_of("raw/edits/definitions.en.tsv")[1:] == ["yeet\t\t\t\t\tto throw"]
    after = snapshot(Path("raw"))
    assert "Nothing changed" in apply(text).out
    assert snapshot(Path("raw")) == after


def test_a_sheet_warns_as_block_does(project):
    warnings = apply("word,action\ncat,block\n", "--dry-run").err
    assert "game will fail the gate `must_have`" in warnings
    assert warnings == wordkiln("block", "cat").err


@pytest.mark.parametrize(
    ("row", "problem"),
    [
        ("dog,blok", "did you mean 'block'?"),
        ("x-ray,add", "add xray instead"),
        (",add", "expected one word"),
        ("dog,define", "the column `definition`"),
        ("dog,add,,gaem", "did you mean 'game'?"),
        ("EMU,block", "contradicts line 3"),
        ("dog,add,a note, with a comma,game", "no column name"),
        ('dog,add,"never closed\nyak,add', "quotation"),
    ],
)
def test_a_bad_row_is_named_by_its_line_and_nothing_changes(project, row, problem):
    before = snapshot(Path("raw"))
    answer = apply(f'word,action,note,dictionary\nemu,add,"two\nlines"\n{row}\n')
    assert answer.status == 1
    assert "sheet.csv, line 4: " in answer.err
    assert problem in answer.err
    assert snapshot(Path("raw")) == before


@given(st.lists(st.text("'=+-@ \",;1aé", min_size=1).filter(lambda s: s == s.strip()), max_size=4))
def test_cells_come_back_unchanged_and_none_is_a_formula(texts):
    rows = [sheet.Row(text, note=text) for text in [*texts, "true", "'tis"]]
    with tempfile.TemporaryDirectory() as folder:
        sheet.write(path := Path(folder, "sheet.csv"), rows)
        assert [row for _, row in sheet.read(path)] == rows
        assert not any(line.lstrip('"')[0] in "=+-@" for line in lines_of(path))


def test_a_definition_is_checked_and_replaces_the_last(project):
    assert "`clean_definitions`" in wordkiln("define", "otter", "--set", "a darn weasel").err
    assert wordkiln("define", "Otter", "--set", '"sea" weasel\tor\nso').err == ""
    assert len(lines_of("raw/edits/definitions.en.tsv")) == 2
    assert '1. "sea" weasel or so' in wordkiln("define", "otters").out
    assert "not in any dictionary" in wordkiln("define", "yeet", "--set", "to throw").err
    assert wordkiln("define", "otter", "--set", " ").status == 2


def test_a_glossary_that_a_spreadsheet_rearranged_keeps_its_shape(project):
    heading = "word;definition;part of speech;known;age;labels;by\r\n"
    Path("raw/edits").mkdir()
    path = Path("raw/edits/definitions.en.tsv")
    path.write_bytes(f"{heading}otter;old;noun;2;;;Ann\r\n".encode())
    apply("word,action,definition\notter,define,new; better\ncat,define,a pet\n")
    assert (
        path.read_bytes().decode()
        == f'{heading}otter;"new; better";noun;2;;;Ann\r\ncat;a pet;;;;;\r\n'
    )


@pytest.mark.slow
def test_a_definition_reaches_forms_diff_and_report_and_changes_no_rating(project):
    def rows(name):
        return {r["word"]: r for r in pq.read_table(f"build/{name}/words.parquet").to_pylist()}

    build(project)
    before = rows("game")
    Path("build").rename("old")
    build(project)
    wordkiln("define", "otter", "--set", "a <b>playful</b> swimmer")
    assert "1 redefined" in build(project)
    for word in ("otter", "otters"):
        changed = {key for key, value in rows("game")[word].items() if value != before[word][key]}
        assert changed == {"definition", "fact_sources"}
    assert rows("other")["cat"]["known"] == "children"
    change = {"old": "a river animal", "new": "a <b>playful</b> swimmer"}
    [found] = json.loads(wordkiln("diff", "old/game", "game", "--json").out)["dictionaries"]
    assert found["redefined"] == [{"word": "otter", **change}, {"word": "otters", **change}]
    assert "otters     a river animal  a <b>" in wordkiln("diff", "old/game", "game").out
    assert "a river animal<td>a &lt;b&gt;playful" in Path("build/report.html").read_text("utf-8")
