"""The shipped languages and their recipes."""

import csv
import json
import unicodedata

import pytest

from tests.curate.support import curated, rows
from tests.support import CHECKOUT
from wordkiln.config.document import Document
from wordkiln.config.languages import define, shipped, shipped_names
from wordkiln.config.loading import load_project
from wordkiln.errors import ConfigError
from wordkiln.formats import distribution
from wordkiln.formats.lexicon import Lexicon
from wordkiln.language import Language
from wordkiln.lexica import output
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_entries


@pytest.mark.parametrize("name", shipped_names())
def test_every_tile_has_points_and_survives_capitals(name):
    language = shipped(name)
    assert language.points.keys() == set(language.tiles)
    assert all(1 <= points <= 12 for points in language.points.values())
    for tile in language.tiles:
        assert language.play(language.upper_case(tile)) == tile
    assert language.vowels or name in ("fa", "ja")  # Their scripts have no vowel letters.
    assert Language.from_dict(json.loads(json.dumps(language.to_dict()))) == language


def test_a_capital_is_one_letter():
    assert shipped("de").upper_case("straße ŉ") == "STRAẞE ŉ"
    assert shipped("tr").upper_case("inci ılık") == "İNCİ ILIK"


def test_polish_points():
    points = shipped("pl").points
    assert [sum(map(points.get, word)) for word in ("żal", "źle")] == [8, 12]


def test_bags_are_those_of_the_engines(shared):
    lines = (shared / "engine-alphabets.tsv").read_text("utf-8").splitlines()[1:]
    for code, row in zip(("en", "fr", "de", "nl", "pl", "ca"), lines, strict=True):
        language = shipped(code)
        assert row.split()[2:] == [
            f"{tile.upper()}:{copies}:{points}{'*' * (tile in language.vowels)}"
            for tile, copies, points in language.bag
        ]


@pytest.mark.parametrize(
    ("name", "written", "tiles"),
    [
        ("de", "Bär", "b ä r"),
        ("de", "Maße", "m a s s e"),
        ("de_DE_no_diacritics", "Bär", "b a e r"),
        ("es", "caña", "c a ñ a"),
        ("es_solo_enne", "cañón", "c a ñ o n"),
        ("fi", "sää", "s ä ä"),
        ("ru", "мой", "м о й"),
        ("ru", "ёлка\u0301", "е л к а"),
        ("ru_extended", "ёж", "ё ж"),
        ("tr", "İNCİ", "i n c i"),
        ("tr", "ILIK", "ı l ı k"),
        ("tr", "İz".lower(), "i z"),
        ("nl", "crème", "c r e m e"),
        ("nl", "ĳs", "i j s"),
        ("fr", "Œufs", "o e u f s"),
        ("fr", "été", "e t e"),
        ("fr_FR", "été", "é t é"),
        ("pt", "ação", "a ç a o"),
        ("pt_BR_no_diacritics", "ação", "a c a o"),
        ("ca", "cel·la", "c e l l a"),
        ("br", "merc’h", "m e r c'h"),
        ("br_no_diacritics", "sac'h", "s a q"),
        ("br_no_diacritics", "chom", "c o m"),
        ("hr", "Ljudi", "lj u d i"),
        ("hr_HR", "Ljudi", "ǉ u d i"),
        ("ja", "コーヒー", "こ ー ひ ー"),
        ("uk", "м’яч", "м ' я ч"),
        ("fa", "\u0643\u064e\u064a", "\u06a9 \u06cc"),
        ("en", "co\u00adop", "c o o p"),
    ],
)
def test_how_words_are_played(name, written, tiles):
    language = shipped(name)
    assert language.split(language.play(written)) == tiles.split()


def defined(**settings):
    return define("mine", Document("mine.yaml", settings), {})


def test_only_the_marks_that_no_tile_has_are_stripped():
    vietnamese = defined(tiles="a â c n o ơ t u ư", strip_accents=True)
    assert vietnamese.play("Nước tận tán") == "nươc tân tan"


def test_tiles_written_by_hand_split_tamil_and_korean():
    tamil = defined(tiles="அ ம ம் மா")
    assert tamil.split(tamil.play("அம்மா")) == ["அ", "ம்", "மா"]
    letters = list(unicodedata.normalize("NFD", "한글"))
    korean = defined(tiles=letters, strip_accents=True)
    assert korean.split(korean.play("한글")) == letters


def test_a_new_alphabet_keeps_the_vowels_that_it_has_but_not_the_bag():
    assert (shipped("de_DE").bag, shipped("de_DE_no_diacritics").bag) == (shipped("de").bag, ())
    assert shipped("de_DE_no_diacritics").vowels == tuple("aeiou")


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"vowels": "a é"}, "'é' is not a tile"),
        ({"bag": "a:9"}, "write 'a:9' as tile:copies:points"),
        ({"bag": "a:9:1 a:1:1"}, "listed twice"),
        ({"bag": "A:9:1"}, "not made of `tiles`"),
    ],
)
def test_wrong_vowels_and_bags_are_refused(settings, message):
    with pytest.raises(ConfigError, match=message):
        defined(tiles="a b", **settings)


def test_a_language_with_accent_tiles_does_not_misspell():
    assert shipped("fr_FR").first_stray(shipped("fr_FR").play("déjà")) == "à"


def test_lexicas_tiles_and_points(shared):
    with (shared / "lexica-languages.tsv").open(encoding="utf-8") as file:
        listed = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    assert len(listed) == 24
    for row in listed:
        language = shipped(row["lexica_name"])
        pairs = row["points"].replace("qu=", "q=").replace("v=41", "v=4").split()
        points = {tile: int(value) for tile, value in (pair.split("=") for pair in pairs)}
        if language.name == "pl":
            points["ź"], points["ż"] = points["ż"], points["ź"]
        assert list(language.tiles) == row["tiles_on_its_boards"].split()
        assert language.points == {tile: points[tile] for tile in language.tiles}
        assert language.qu_tile == (row["qu_tile"] == "yes")


@pytest.mark.parametrize("name", ["en_US", "fr_FR", "de_DE", "es", "ru", "ja", "tr", "fi"])
def test_lexicas_words_are_played_as_they_stand(shared, name):
    lines = (shared / f"upstream/dictionary.{name}.txt").read_text("utf-8").splitlines()
    text = "".join(line for line in lines if not line.startswith("#")).lower()
    assert shipped(name).play(text) == text
    assert not shipped(name).first_stray(text)


def test_there_is_a_credited_recipe_for_each_of_lexicas_languages(monkeypatch):
    monkeypatch.chdir(CHECKOUT)
    project = load_project([CHECKOUT / "config/languages.yaml"])
    assert len(set(project.targets)) == 24
    for name in project.targets:
        recipe = project.dictionaries[name]
        assert name == f"lexica-{recipe.language}"
        assert "lexica" in recipe.outputs
        assert all(project.sources[s].licence and project.sources[s].credit for s in recipe.include)
        for swears in (source for source in recipe.exclude if source.startswith("swears-")):
            assert swears == f"swears-{recipe.language[:2]}"
            assert len(read_entries(Reading(swears, project.source(swears)))) > 30


@pytest.mark.parametrize(
    ("language", "entries", "max_length", "words"),
    [
        ("de", "Haus,laufen,GmbH,Bär,Bar,Maße,Masse,Straße", 6, "bar bär haus laufen masse"),
        ("tr", "İNCİ,ILIK", None, "inci ılık"),
        (defined(tiles="a c ch h i n ñ s"), "chicha,chichas,caña,cana", 4, "cana caña chicha"),
        ("es", "cœur,cana", None, "cana"),  # Only typed text has its ligatures taken apart.
    ],
)
def test_each_language_applies_its_rules(language, entries, max_length, words):
    assert list(rows(curated({"list": entries}, language, max_length=max_length))) == words.split()


def test_a_loan_letter_is_on_no_board(tmp_path):
    table = curated({"list": "crème,aardappel,boterham,fietsen"}, "nl").table
    assert "creme" in table["word"].to_pylist()
    output.write(Lexicon("nl", shipped("nl"), table), tmp_path)
    for file in ("letters_nl.txt", "tuned/letters_nl.txt"):
        assert "".join(distribution.parse((tmp_path / "lexica" / file).read_bytes())).isascii()
