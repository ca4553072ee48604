"""Wiktionary's extracts as a source of words and facts."""

import bz2
import gzip
import json
import lzma

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.installed import facts_of
from wordkiln.errors import SourceError
from wordkiln.sources.parsers import wiktextract


def record(word, *senses, pos="noun", code="en", forms=(), **more):
    """A sense is "gloss:tags", and a form "text:tags"."""

    def split(key, text):
        value, _, tags = text.partition(":")
        return {key: [value] if key == "glosses" else value, "tags": tags.split()}

    senses = [split("glosses", sense) if isinstance(sense, str) else sense for sense in senses]
    forms = [split("form", form) for form in forms]
    return {"word": word, "pos": pos, "senses": senses, "forms": forms, "lang_code": code, **more}


def form_of(lemma, tags="plural"):
    return {"glosses": ["a form"], "tags": ["form-of", *tags.split()], "form_of": [{"word": lemma}]}


def lines(*records):
    return "".join(json.dumps(each) + "\n" for each in records).encode()


@pytest.fixture
def read(tmp_path):
    def read(data, language_code="en", **settings):
        (path := tmp_path / "wiki.jsonl").write_bytes(data)
        return facts_of(None, language_code, path=str(path), format="wiktextract", **settings)

    return read


def families(rows):
    return {entry: (*row["lemmas"], row["inflected"]) for entry, row in rows.items()}


def test_forms_come_from_tables_and_from_records_of_their_own(read):
    forms = ["saw:past", "sees:present", "seed:past dialectal", "sea:alternative", "en-verb:class"]
    data = lines(
        record("saw", "a tool", forms=["saws:plural", "-:plural", "more saw:comparative"]),
        record("see", "to look", pos="verb", forms=forms),
        record("geese", form_of("goose")),
        record("seer", form_of("see", "agent")),
        record("actress", form_of("actor", "feminine")),
        record("grande", form_of("grand", "feminine"), pos="adj"),
        record("went", {"glosses": ["a form"]}, pos="verb", form_of=[{"word": "go"}]),
    )
    assert families(read(data)) == {
        **dict.fromkeys(["see", "seer", "actress"], (False,)),
        **{"saw": ("see", False), "saws": ("saw", True), "sees": ("see", True)},
        **{"geese": ("goose", True), "grande": ("grand", True), "went": ("go", True)},
    }


def test_russian_stress_marks_old_spellings_and_aspect_pairs(read):
    snow = ["сне́г:stressed", "сне́г:nominative singular", "сне́га:genitive", "снѣгъ:dated singular"]
    whiten = ["побеле́ть:perfective", "беле́ть:imperfective infinitive", "беле́л:imperfective past"]
    data = lines(
        record("снег", "snow", forms=snow),
        record("белеть", "to whiten", pos="verb", forms=whiten),
        record("побелеть", form_of("беле́ть", "perfective"), pos="verb"),
        record("белыя", form_of("бе́лый", "plural dated"), pos="adj"),
    )
    assert families(rows := read(data)) == {
        **dict.fromkeys(["снег", "белеть", "побелеть"], (False,)),
        **{"снега": ("снег", True), "белел": ("белеть", True), "белыя": ("белый", True)},
    }
    assert rows["белыя"]["labels"] == ["archaic"]


def test_a_request_for_a_definition_is_no_definition(read):
    request = "definizione mancante; se vuoi, aggiungila tu"
    rows = read(lines(record("mare", request, "acqua salata"), record("sala", request)))
    assert [row["definition"] for row in rows.values()] == ["acqua salata", None]


def test_misspellings_affixes_and_phrases_are_no_words_and_names_keep_their_capitals(read):
    data = lines(
        record("teh", "the:misspelling", forms=["tehs:plural"]),
        record("un", "not", pos="prefix"),
        record("ice cream", "a dessert"),
        {"title": "colour", "redirect": "color", "pos": "hard-redirect"},
        record("Paris", "a city", pos="name"),
    )
    assert {entry: row["parts_of_speech"] for entry, row in read(data).items()} == {
        "Paris": ["name"]
    }


@pytest.mark.parametrize("batch", [1, 100])
def test_labels_and_definitions_weigh_all_the_records_of_a_word(read, monkeypatch, batch):
    monkeypatch.setattr(wiktextract, "_ROWS_IN_A_BATCH", batch)
    data = lines(
        record("dike", "an insult:slur", forms=["dikes:plural"]),
        record("darn", "an oath:vulgar", "a curse:vulgar", forms=["darns:plural"]),
        record("heck", "an oath:vulgar", forms=["hecks:plural"]),
        record("hecks", "a card game"),
        record("dike", "a ditch:archaic", "a wall"),
        record("darn", "a mend:rare", pos="verb"),
        record("wain", "a wagon:archaic"),
        record("wains", form_of("wain")),
    )
    rows = read(data)
    assert {entry: row["labels"] for entry, row in rows.items() if row["labels"]} == {
        **{word: ["vulgar", "offensive"] for word in ("darn", "darns", "heck")},
        **{word: ["archaic"] for word in ("wain", "wains")},
    }
    definitions = {"dike": "a wall", "darn": "a mend", "heck": "an oath", "wains": None}
    assert {word: rows[word]["definition"] for word in definitions} == definitions


@pytest.mark.parametrize("pack", [bytes, gzip.compress, lzma.compress, bz2.compress])
def test_one_language_is_read_from_a_dump_of_several(read, pack):
    translated = record("dog", "a pet", translations=[{"lang_code": "de", "word": "Köter"}])
    data = pack(lines(record("Hund", "dog", code="de"), translated, record("chat", code="fr")))
    assert list(read(data, "de")) == ["Hund"]
    assert list(read(data, "de", lang_code="fr")) == ["chat"]
    with pytest.raises(SourceError, match="language 'es', but has de, en, fr; set `lang_code`"):
        read(data, "es")
    with pytest.raises(SourceError, match="lang_code: de"):
        read(data, None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (lines(record("cat"), record("Hund", code="de"))[:-30], "line 2: not one whole"),
        (gzip.compress(lines(record("cat")))[:-9], "cannot be read after line"),
        (b"cat\ndog\n", "line 1: not one whole"),
        (lines(record("\ud800")), "line 1: not one whole"),
        (lines({"word": "cat"}), "no record with a lang_code"),
        (b"", "no record with a lang_code"),
    ],
    ids=["cut short", "packed and cut short", "plain list", "surrogate", "other JSON", "empty"],
)
def test_a_damaged_file_is_refused(read, data, message):
    with pytest.raises(SourceError, match=f"wiki.jsonl.*{message}"):
        read(data)


def test_the_limits_stop_an_endless_file(read, monkeypatch):
    monkeypatch.setattr(wiktextract, "MAX_BYTES", 1000)
    with pytest.raises(SourceError, match="the limit for Wiktextract"):
        read(gzip.compress(b"\n" * 2000))
    monkeypatch.setattr(wiktextract, "MAX_LINE_BYTES", 50)
    with pytest.raises(SourceError, match="line 1: not one whole"):
        read(lines(record("cat", "a pet")))


KEYS = st.sampled_from(
    ["word", "pos", "senses", "forms", "form", "form_of", "tags", "topics", "glosses"]
)
VALUES = st.recursive(
    st.sampled_from([None, 1, True, "", "cat", "vulgar", "a\nb"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=40)
@given(st.dictionaries(KEYS, VALUES, max_size=2))
def test_a_strange_record_raises_nothing_but_source_errors(tmp_path_factory, changes):
    path = tmp_path_factory.getbasetemp() / "strange.jsonl"
    path.write_bytes(lines(record("dog", "a pet"), record("cat", "a pet") | changes))
    try:
        assert "dog" in facts_of(None, "en", path=str(path), format="wiktextract")
    except SourceError as error:
        assert "line 2" in str(error)


@pytest.mark.parametrize(
    ("name", "expected", "absent"),
    [
        ("en-en", {"brought": ("bring", True), "falcon": (False,)}, "brung wayn magicall"),
        ("de-en", {"Füchse": ("Fuchs", True), "Fahrer": (False,)}, "weak haben de-conj Fahrerin"),
        ("de-de", {"befruchteten": ("befruchtet", True), "sieh": ("sehen", True)}, "haben Peet"),
        ("fr-fr", {"arrive": ("arriver", True), "avatars": ("avatar", True)}, "j’arrive avoir"),
    ],
)
def test_real_records_of_three_editions(shared, read, name, expected, absent):
    rows = read((shared / "wiktextract" / f"{name}.jsonl").read_bytes(), name[:2])
    assert expected.items() <= families(rows).items()
    assert not rows.keys() & set(absent.split())
    assert all(entry.isalpha() for entry in rows.keys() - {"1920's"})
    labelled = {entry for entry, row in rows.items() if row["labels"] and not row["inflected"]}
    assert labelled <= {"synonyme", "wain", "caritativ"}
