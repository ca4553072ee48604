"""Noticing a list that is not what its recipe takes it for, and accounting for its lost lines."""

import re
from itertools import product

import pytest
import yaml

from tests.projects import build, words_of, write_project
from tests.sources.parsers.test_lists import tarred
from wordkiln.config.languages import shipped
from wordkiln.config.schema import Dictionary
from wordkiln.config.source import Source
from wordkiln.curate import health
from wordkiln.errors import SourceError
from wordkiln.sources import Reading
from wordkiln.sources.entries import read_table
from wordkiln.sources.word_list import WordList

SIXTY = "".join(f"{a}{b}t\n" for a, b in product("bcdfghlmnprs", "aeiou"))


@pytest.fixture
def listed(tmp_path):
    def word_list(content, language="en", **settings):
        (tmp_path / "a").write_bytes(content.encode() if isinstance(content, str) else content)
        source = Source(path=str(tmp_path / "a"), **settings)
        return WordList.of("a", read_table(Reading("a", source)), shipped(language)), source

    return word_list


@pytest.fixture
def warnings(listed):
    def joined(content, role="include", **settings):
        entries, source = listed(content, **settings)
        recipe = Dictionary(**{"language": "en", "include": ["other"], role: ["a"]})
        return "\n".join(health.inspect(entries, recipe, source, label="a.txt"))

    return joined


def test_a_useless_list_is_never_a_quiet_success(warnings):
    with pytest.raises(SourceError, match=r"a\.txt has no entries"):
        warnings("")
    with pytest.raises(SourceError, match="'кот' with 'к'"):
        warnings("кот", expected_losses=["foreign_letters"])
    assert "2 of the 3 entries" in warnings("cat\nкот\nпёс")
    assert "has no entries" in warnings("", "exclude")
    assert "`proper_nouns: keep`" in warnings("Cat\nDog")
    assert warnings("", may_be_empty=True) == warnings("cat\ndog") == ""


@pytest.mark.parametrize(
    ("line", "cause", "key"),
    [
        ("yak{}%", "a stray character", "symbols"),
        ("yak{}*", "a stray character", "symbols"),
        ("yak{} (rare)", "a remark or a number after the word", "symbols"),
        ("yak{} emu", "several words on a line", "phrases"),
        ("yak{}, emu", "several words on a line, with separators", "symbols"),
        ("yak{}'s", "possessives", "possessives"),
        ("o'yak{}", "apostrophes", "apostrophes"),
        ("yak-yak{}", "hyphens", "hyphens"),
        ("yak{}2", "digits", "digits"),
        ("як{}", "a look-alike letter", "foreign_letters"),
    ],
)
def test_a_loss_has_its_count_cause_and_line_until_it_is_expected(warnings, line, cause, key):
    text = SIXTY + "\n# more\n" + "\n".join(map(line.format, "abcde"))
    warning = warnings(text)
    assert warning.startswith("5 of the 65 entries of a.txt")
    assert re.search(rf"is {cause}.*as in .{re.escape(line.format('a'))}.* \(line 63\)", warning)
    setting = yaml.safe_load(re.search("`(expected_losses: .*)`", warning)[1])
    assert setting == {"expected_losses": [key]}
    assert warnings(text, **setting) == ""


def test_only_unexpected_losses_count_towards_two_in_a_hundred(warnings):
    text = SIXTY + "cat's\ndog's\nemu's\no'er\n"
    assert "4 of the 64 entries" in warnings(text)
    assert "commonest cause, in 3, is possessives" in warnings(text)
    assert warnings(text, expected_losses="possessives") == ""
    assert "[possessives, apostrophes]" in warnings(text + "e'en", expected_losses="possessives")


@pytest.mark.parametrize(
    ("line", "advice", "mended", "settings", "gained"),
    [
        ("yak emu", "`format: words`", "yak emu", {"format": "words"}, ["yak", "emu"]),
        ("yak, emu", "`format: words`", "yak, emu", {"format": "words"}, ["yak", "emu"]),
        ("yak an ox", "`format: glossary`", "yak an ox", {"format": "glossary"}, ["yak"]),
        ("yak (rare)", "a space and a # before it", "yak # (rare)", {}, ["yak"]),
        ("yak%", "delete the character", "yak", {}, ["yak"]),
    ],
)
def test_the_remedy_brings_the_words(warnings, listed, line, advice, mended, settings, gained):
    assert advice in warnings(SIXTY + line, "allow")
    assert listed(SIXTY + mended, **settings)[0].played[60:].to_pylist() == gained
    assert warnings(SIXTY + mended, "allow", **settings) == ""


@pytest.mark.parametrize("role", ["exclude", "hide"])
def test_a_blocklist_entry_that_matches_nothing_is_always_reported(warnings, role):
    assert warnings(SIXTY + "big deal") == ""
    assert re.search(r"block nothing.*'big deal' \(line 61\)", warnings(SIXTY + "big deal", role))
    assert warnings(SIXTY + "big deal", role, expected_losses=["phrases"]) == ""
    assert "'heck, gosh'" in warnings(SIXTY + "heck, gosh", role, expected_losses=["phrases"])


def test_a_line_that_a_shell_appended_to_a_utf16_blocklist(warnings):
    content = "pear\r\n".encode("utf-16") + b"darn\r\n"
    assert re.match(r"1 of the 2 .* block nothing.*\(line 2\)", warnings(content, "exclude"))


@pytest.mark.parametrize("pattern", ["darn*", "*darn", "darn.*", "^darn", "d?rn", "d[ae]rn"])
def test_a_pattern_in_a_blocklist(warnings, pattern):
    warning = warnings(f"big deal\nno way\nheck\nno2\n{pattern}\n", "exclude")
    assert re.search(r"block nothing.* wildcard.*line 5.*write out each word", warning)


@pytest.mark.parametrize(
    ("language", "words"), [("fr_FR", "café thé"), ("de_DE", "Bär Öl"), ("ru", "кот пар")]
)
def test_double_encoding_is_named_however_rare(warnings, language, words):
    garbled = words.encode().decode("cp1252").replace(" ", "\n")
    plain = "дом\n" if language == "ru" else SIXTY + SIXTY.replace("t", "z")
    assert re.match("2 of .* double encoding", warnings(plain + garbled, language=language))


@pytest.mark.parametrize("role", ["include", "exclude"])
@pytest.mark.parametrize("text", ["\ufeffaa\naah\n", "AA\nAAH\n", 'pets = ["aa","aah"]\n'])
def test_a_sound_list_serves_in_any_role_without_a_warning(warnings, listed, text, role):
    entries, _ = listed(text)
    assert entries.played.filter(entries.is_ordinary).to_pylist() == ["aa", "aah"]
    assert warnings(text, role) == ""


def test_a_look_alike_letter_is_named_however_rare(warnings):
    assert "U+0441" in warnings(SIXTY + "\u0441at")


def test_a_line_is_shown_as_its_file_has_it(warnings):
    assert "'ovt qrny' (line 2)" in warnings("qnea\novt qrny", "exclude", rot13=True)
    packed = tarred({"one": b"cat", "two": b"dog\nemu%"})
    assert "'emu%' (two, line 2)" in warnings(packed, member="*")
    assert "'emu%' (item 2)" in warnings('["cat", "emu%"]')


@pytest.mark.slow
def test_a_build_reads_code_as_a_blocklist_and_says_what_it_lost(tmp_path):
    recipe = {"language": "en", "include": ["words"], "exclude": ["block"]}
    write_project(tmp_path, {"dictionaries": {"g": recipe}}, words="", block="")
    (tmp_path / "raw/words.txt").write_text(f"bat\nowl\ncat\n{'a' * 7000}\ndog%\n")
    (tmp_path / "raw/block.txt").write_text('pets = ["bat","owl","darn*"]\n')
    summary = " ".join(build(tmp_path).split())
    assert words_of(tmp_path, "g") == ["cat"]
    for expected in ("line 4: 'aaaa", "'dog%' (line 5)", "'darn*' (item 3)"):
        assert expected in summary
