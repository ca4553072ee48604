"""The verdict store as a file that people edit, and the lists that a build derives from it."""

import csv
import io
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import CHECKOUT, reading_of
from wordkiln.errors import SourceError
from wordkiln.merriam_webster import store_format
from wordkiln.merriam_webster.evidence import Evidence
from wordkiln.merriam_webster.store import Store
from wordkiln.sources import verdicts

DAY = "2026-01-31"
ROWS = [
    Evidence("abasia", "medical", "abasia", "abasia", "noun", way="api", date=DAY),
    Evidence("acre", "main", "acre", "acre", "noun", "old, rare; US", True, way="page", date=DAY),
    Evidence("acre", "geog", "Acre", "Acre", way="page", date=DAY),
    Evidence("null", "absent", way="second-hand", date=DAY),
    Evidence("true", "main", "true", "true", way="page", date=DAY),
    Evidence("zurich", "geog", "Zürich", "Zürich", way="saved-page", date=DAY),
]
HEAD = store_format.render(store_format.Contents())
TEXT = HEAD + store_format.render_rows(ROWS)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "verdicts.tsv").write_bytes(TEXT.encode())
    return tmp_path / "verdicts.tsv"


def request(path, verdict="medical"):
    return reading_of("mw", {"verdicts": str(path), "verdict": verdict})


def derived(path, verdict):
    return [word for batch in verdicts.read(request(path, verdict)) for word in batch]


def rows_in(path):
    return [row for rows in store_format.read(path).evidence.values() for row in rows]


def from_a_spreadsheet(separator, **style):
    out = io.StringIO()
    rows = [line.split("\t") for line in TEXT.replace("true", "TRUE").splitlines()]
    csv.writer(out, delimiter=separator, **style).writerows(r + [""] * (11 - len(r)) for r in rows)
    return out.getvalue()


def test_the_three_lists(path):
    lists = [derived(path, v) for v in ("medical", "proper-noun", "not-in-dictionary")]
    assert lists == [["abasia"], ["zurich"], ["null"]]
    assert verdicts.checked_words(path) == {"abasia", "acre", "null", "true", "zurich"}


def test_first_hand_evidence_wins_wherever_it_stands(path):
    ours = Evidence("watts", "main", "watt", "watts", way="page")
    theirs = Evidence("watts", "medical", way="second-hand")
    for rows in ([ours._replace(section="biog"), theirs], [theirs, ours]):
        path.write_text(HEAD + store_format.render_rows(rows))
        assert derived(path, "medical") == []


def test_the_fingerprint_follows_the_store_and_a_missing_one_has_a_remedy(path):
    before = verdicts.fingerprint(request(path))
    path.write_text(HEAD)
    assert verdicts.fingerprint(request(path)) != before
    path.unlink()
    with pytest.raises(SourceError, match="wordkiln check --limit 0"):
        verdicts.fingerprint(request(path))


def test_the_store_of_the_checkout_is_in_the_current_format():
    assert (CHECKOUT / "raw" / "verdicts.tsv").read_text(encoding="utf-8").startswith(HEAD)


def test_a_build_reads_the_store_without_the_network_libraries():
    code = "import sys, wordkiln.sources.verdicts; print({'requests', 'bs4'} & set(sys.modules))"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=CHECKOUT, text=True)
    assert output.strip() == "set()"


@pytest.mark.parametrize(
    "data",
    [
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("\n", "\r\n").encode("utf-8-sig"),
        TEXT.replace("\n", " \n\n").rstrip().encode(),
        TEXT.replace("ü", "u\u0308").encode(),
        from_a_spreadsheet("\t").encode(),
        from_a_spreadsheet(",").encode(),
        from_a_spreadsheet(";", quoting=csv.QUOTE_ALL).encode(),
        "\n".join("\t".join(line.split("\t")[::-1]) for line in TEXT.splitlines()).encode(),
    ],
    ids=["utf-16", "bom", "spaces", "decomposed", "tabs", "commas", "quoted", "reordered"],
)
def test_what_editors_and_spreadsheets_save_is_read_and_put_back_in_form(path, data):
    path.write_bytes(data)
    assert rows_in(path) == ROWS
    with Store.open(path, pytest.fail):
        assert path.read_bytes() == TEXT.encode()


def test_comments_and_added_columns_survive_a_check(path):
    text = TEXT.replace("\tdate\n", "\tdate\tMy note\n# ask Ann\n")
    path.write_bytes(text.replace(f"hand\t{DAY}", f"hand\t{DAY}\tdoubtful").encode())
    with Store.open(path, pytest.fail) as store:
        store.append([Evidence("null", "main", "null", "null", way="page", date=DAY)])
    text = path.read_text(encoding="utf-8")
    assert "# ask Ann\n" in text and "\tMy note\n" in text and f"page\t{DAY}\tdoubtful" in text


def test_an_edit_during_a_run_is_kept(path):
    new = Evidence("kiln", "absent", way="api", date=DAY)
    with Store.open(path, pytest.fail) as store:
        path.write_bytes((HEAD + store_format.render_rows(ROWS[:1])).rstrip().encode())
        store.append([new])
    assert rows_in(path) == [ROWS[0], new]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("format 1", "format 2", "upgrade Wordkiln"),
        ("\tsection\t", "\t", "no verdict store"),
        ("\tlabels\t", "\t", "line 2: .* `labels`"),
        ("\nword", "\naa\tabsent\t\t\t\t\t\t\tapi\nword", "line 2: this row is above the header"),
        ("\tmedical\t", "\tmedicinal\t", "line 3: `section` is 'medicinal'"),
        ("\tyes\t", "\tperhaps\t", "line 4: `unabridged`"),
        ("null\t", "=======\nnull\t", "line 6: .* merge conflict"),
        ("null\t", '"null\t', "line 6: a quotation mark"),
        (f"api\t{DAY}", f"api\t{DAY}\tmy note", "line 3: a cell has no column name"),
        ("zurich\t", "geneva\t", "line 8: the spelling"),
        ("ü", "\udcfc", "line 8: not UTF-8"),
    ],
)
def test_a_damaged_store_is_an_error_and_is_left_as_it_is(path, old, new, complaint):
    path.write_bytes(data := TEXT.replace(old, new).encode(errors="surrogateescape"))
    with pytest.raises(SourceError, match=complaint), Store.open(path, print):
        pass
    assert path.read_bytes() == data


def test_a_last_row_torn_at_any_byte_costs_only_that_row(path):
    whole = TEXT.encode()
    for end in range(whole.index(b"zurich") + 1, len(whole)):
        path.write_bytes(whole[:end])
        notes = []
        with Store.open(path, notes.append):
            rows = [row._replace(date=DAY) for row in rows_in(path)]
        assert rows == (ROWS[:-1] if notes else ROWS)


@given(st.text(st.sampled_from("ab=+-@'\"\t\n #,é"), max_size=8))
def test_any_text_from_a_service_stays_one_cell_and_no_formula(tmp_path_factory, headword):
    path = tmp_path_factory.getbasetemp() / "one-row.tsv"
    line = store_format.render_rows([ROWS[0]._replace(headword=headword)])
    path.write_bytes((HEAD + line).encode())
    assert not line.split("\t")[2].startswith(tuple("=+-@"))
    assert rows_in(path) == [
        ROWS[0]._replace(headword=" ".join(headword.replace('"', "”").split()))
    ]
