"""The table of facts that the packed WordNet gives."""

import codecs
import tarfile

import pyarrow as pa
import pytest

from tests.curate import support
from tests.curate.support import prepared
from tests.installed import facts_of
from tests.support import CHECKOUT, wordkiln
from wordkiln.curate.curation import curate
from wordkiln.errors import SourceError
from wordkiln.known_facts import LABELS, PARTS_OF_SPEECH
from wordkiln.sources.word_list import WordList

pytestmark = pytest.mark.slow

PACKED = CHECKOUT / "raw/wordnet/wordnet.tar.xz"


@pytest.fixture(scope="module")
def rows():
    return facts_of(path=str(PACKED), format="wordnet")


def test_forms_are_traced_to_their_words(rows):
    families = [
        "loaf loaves; lynch lynched lynches lynching; year years; shoe shoes; bake baked",
        "be was are been; win won; work worked; travel traveled travelled; equip equipping",
        "big bigger biggest; woman women; human humans; go goes went; tear tears",
    ]
    for lemma, *forms in map(str.split, "; ".join(families).split("; ")):
        assert rows[lemma]["inflected"] is False
        for form in forms:
            row = rows[form]
            assert (row["lemmas"], row["inflected"], row["_doubtful"]) == ([lemma], True, False)
    assert rows["geese"]["definition"] == rows["goose"]["definition"]
    assert rows["hoped"]["lemmas"] == ["hope"]
    assert rows["helices"]["lemmas"] == ["helix"] and "sices" not in rows


def test_a_word_of_its_own_is_not_inflected(rows):
    own = {"saw": ["see"], "building": ["build"], "evening": ["even"], "means": ["mean"]}
    own |= {word: [] for word in ("news", "species", "during", "sibling", "butter", "his", "bed")}
    assert {word: rows[word]["lemmas"] for word in own} == own
    assert {rows[word]["inflected"] for word in own} == {False}


def test_every_line_of_the_exceptions_is_read(rows):
    assert set(rows["involucra"]["lemmas"]) == {"involucre", "involucrum"}
    assert set(rows["aurar"]["lemmas"]) == {"eyir", "eyrir"}
    assert set(rows["axes"]["lemmas"]) == {"ax", "axe", "axis"}


@pytest.mark.parametrize(
    "form", ["runned", "awfuller", "informations", "visitted", "cutted", "gonest"]
)
def test_a_form_that_nobody_should_add_is_doubtful(rows, form):
    assert rows[form]["inflected"] and rows[form]["_doubtful"]


@pytest.mark.parametrize(
    ("word", "definition"),
    [
        ("quirky", "informal terms; strikingly unconventional"),
        ("sandy", "of hair color; pale yellowish to yellowish brown"),
        ("obtuse", "of an angle; between 90 and 180 degrees"),
        ("push", "move with force"),
        ("screw", "turn like a screw"),
        ("igloo", None),
        ("peter", None),
    ],
)
def test_a_definition_is_whole_and_fit_to_show(rows, word, definition):
    assert rows[word]["definition"] == definition


def test_an_afterthought_is_no_definition_and_a_name_lends_no_uses(rows):
    assert "cultivated" not in rows["peach"]["definition"]
    assert rows["march"]["parts_of_speech"][0] == "verb"


def test_a_dictionary_takes_no_sense_of_a_name_or_of_the_wrong_part_of_speech(rows):
    words = "amen,angora,oh,morris,peter,petered,curate,curated,ear,earing,scarf,scarfed,Paris"
    words += ",iron,ironer,blame,blamer,blamest,blaming,spice,spicer,spicest,spicing"
    recipe, language, lists = prepared({"a": words}, facts=["wordnet"], proper_nouns="keep")
    entries = pa.Table.from_pylist([{"entry": entry, **row} for entry, row in rows.items()])
    lists["wordnet"] = WordList.of("wordnet", entries, language)
    found = support.rows(curate("game", recipe, language, lists, wordnet="wordnet"))
    for word in ("amen", "angora", "oh", "morris", "petered", "curated", "earing"):
        assert found[word]["definition"] is None, word
    assert found["scarfed"]["parts_of_speech"] == ["verb"]
    assert "France" in found["paris"]["definition"]
    assert [found[word]["lemmas"] for word in ("ironer", "blamer", "spicer")] == [None] * 3


def test_a_label_describes_the_word_and_not_its_rarest_sense(rows):
    for word in ("frog", "dike", "dikes", "spade", "boy", "runt", "diazepam"):
        assert rows[word]["labels"] == []
    slur = codecs.decode("xvxr", "rot13")
    assert "slur" in rows[slur]["labels"] and "slur" in rows[f"{slur}s"]["labels"]
    assert (rows["Valium"]["labels"], rows["NASA"]["labels"]) == (["trademark"], ["abbreviation"])
    assert rows["dike"]["definition"].startswith("a barrier")
    assert rows["dikes"]["definition"].startswith("a barrier")


def test_names_keep_their_capitals_and_every_term_is_known(rows):
    assert rows["Paris"]["parts_of_speech"] == ["name"] and "paris" not in rows
    assert {label for row in rows.values() for label in row["labels"]} <= set(LABELS)
    assert {x for row in rows.values() for x in row["parts_of_speech"]} <= set(PARTS_OF_SPEECH)


@pytest.mark.parametrize("fault", ["cut short", "no archive", "another archive"])
def test_a_damaged_archive_is_refused_and_init_restores_it(tmp_path, fault):
    (path := tmp_path / "raw/wordnet/wordnet.tar.xz").parent.mkdir(parents=True)
    path.write_bytes(PACKED.read_bytes()[:50_000] if fault == "cut short" else b"cat\n")
    if fault == "another archive":
        with tarfile.open(path, "w:xz") as archive:
            archive.add(CHECKOUT / "LICENSE", "LICENSE")
    with pytest.raises(SourceError, match="delete it and run `wordkiln init`"):
        facts_of(path=str(path), format="wordnet")
    path.unlink()
    assert wordkiln("init", tmp_path).status == 0
    assert path.read_bytes() == PACKED.read_bytes()
