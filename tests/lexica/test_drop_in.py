"""`wordkiln lexica`, on a small stand-in for the game's repository."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest

from tests.support import make_build, wordkiln
from wordkiln.formats import distribution, manifest
from wordkiln.language import Language
from wordkiln.lexica.checkout import CLASSES, GRADLE, KOTLIN, LABELS

TILES = ("a", "ch", "q", "u", "ß", "å")
SWEDISH = Language("sv", TILES, {"a": 1, "q": 5, "ß": 7, "å": 4}, qu_tile=True)
STAND_IN = {
    GRADLE.file: 'def other = [\n  "sv",\n]\ndef languages = [\n  "en_US",\n  "uk"\n]\n',
    KOTLIN.file: 'val allLanguages = mapOf(\r\n\t"en_US" to American(),\r\n)\r\n',
    LABELS.file: (
        '<resources xmlns:tools="tools">\n'
        '  <string name="pref_dict_en_US">English</string>\n'
        "</resources>\n"
    ),
    f"{CLASSES}/American.java": "class American extends English {}",
    f"{CLASSES}/English.java": 'class English extends Language { p.put("a", 1); p.put("qu", 5); }',
    "assets/dictionaries/dictionary.en_US.txt": "old\n",
    "app/src/main/res/raw/letters_en_us.txt": "o 1\n",
    "app/src/test/resources/letters_en_us.txt": "o 1\n",
}
# What the game's own class asks of a subclass, and a program that puts a subclass to work.
LANGUAGE_JAVA = """package com.serwylo.lexica.lang;
public abstract class Language {
    public abstract String getName();
    public abstract java.util.Locale getLocale();
    public boolean isBeta() { return false; }
    protected abstract java.util.Map<String, Integer> getLetterPoints();
    public abstract String applyMandatorySuffix(String value);
    public abstract String toDisplay(String value);
    public abstract String toRepresentation(String value);
    public abstract String getDefinitionUrl();
    public static String getWiktionaryDefinitionUrl(String code) { return code; }
    public static void main(String[] arguments) throws Exception {
        Language swedish = new Swedish();
        for (String letter : "a q ß å".split(" ")) {
            String tile = swedish.applyMandatorySuffix(letter);
            String face = swedish.toDisplay(tile) + swedish.getLetterPoints().get(tile) + " ";
            System.out.write(face.getBytes("UTF-8"));
        }
        System.out.println(swedish.getName() + " " + swedish.getLocale());
    }
}
"""


@pytest.fixture
def game(tmp_path):
    for name, text in STAND_IN.items():
        (tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "game" / name).write_bytes(text.encode())
    return tmp_path / "game"


def dictionary(game, words=("aqua", "chåß"), language=SWEDISH, **more):
    """A build whose tuned distribution is the counted one under a comment."""
    folder = make_build(
        game.parent / "mine", words, language, outputs=["lexica"], notice="Credits\n", **more
    )
    build = manifest.Build.open(folder)
    tuned = folder / distribution.file_name(build.language, tuned=True)
    tuned.parent.mkdir(exist_ok=True)
    tuned.write_bytes(b"# tuned\n" + build.read(distribution.file_name(build.language)))
    manifest.write(folder, {k: build.manifest[k] for k in ("name", "language", "recipe", "counts")})
    return folder


def files_of(game):
    paths = (path for path in game.rglob("*") if path.is_file())
    return {path.relative_to(game).as_posix(): path.read_bytes().decode() for path in paths}


def test_a_new_language_is_shown_first_and_added_once(game):
    command = ["lexica", game, "-d", dictionary(game), "--label", "Swedish"]
    shown = wordkiln(*command).out
    assert files_of(game) == STAND_IN
    assert f"create   {CLASSES}/Swedish.java" in shown
    assert '+ "sv" to Swedish(),' in shown

    assert "gradlew buildDictionary_sv" in wordkiln(*command, "--write").out
    files = files_of(game)
    assert files["assets/dictionaries/dictionary.sv.txt"] == "aqua\nchåß\n"
    assert files["assets/dictionaries/dictionary.sv.LICENSE"].startswith("Credits\n")
    assert files["app/src/main/res/raw/letters_sv.txt"].startswith("# tuned\na 1 1\n")
    assert files["app/src/test/resources/letters_sv.txt"].startswith("# tuned\n")
    assert files[GRADLE.file].endswith('languages = [\n  "en_US",\n  "sv",\n  "uk"\n]\n')
    assert files[KOTLIN.file].endswith('American(),\r\n\t"sv" to Swedish(),\r\n)\r\n')
    assert ElementTree.fromstring(files[LABELS.file])[1].text == "Swedish"

    for again in (command, command[:-2]):
        assert "already" in wordkiln(*again, "--write").out
        assert files_of(game) == files


def test_a_line_never_follows_one_without_a_comma():
    text = GRADLE.with_line(STAND_IN[GRADLE.file], "vi", '"vi",')
    assert text.endswith('  "vi",\n  "uk"\n]\n')


def test_a_language_of_the_game_keeps_its_class_and_registrations(game):
    mine = dictionary(game, ["qa", "aaa"], "en_US", hidden=["aaa"])
    done = wordkiln("lexica", game, "-d", mine, "--write")
    changed = {name for name, text in files_of(game).items() if text != STAND_IN.get(name)}
    assert {name.rpartition("/")[2] for name in changed} == {
        "dictionary.en_US.txt",
        "dictionary.en_US.LICENSE",
        "letters_en_us.txt",
    }
    assert "will show the 1 hidden words" in done.err


def test_the_credit_in_the_games_licence_file_is_never_lost(game):
    licence = game / "assets/dictionaries/dictionary.en_US.LICENSE"
    licence.write_bytes(b"By Kotus, P\xe4ivitetty 2023\r\n")
    command = ["lexica", game, "-d", dictionary(game, ["qa"], "en_US"), "--write"]
    wordkiln(*command)
    first = licence.read_bytes()
    assert first.startswith(b"Credits\n") and first.endswith(b"\nBy Kotus, P\xe4ivitetty 2023\r\n")
    licence.write_bytes(first.replace(b"Credits", b"An older notice") + b"And by me\n")
    wordkiln(*command)
    assert licence.read_bytes() == first + b"And by me\n"


def test_the_games_test_that_expects_its_old_words_is_named(game):
    test = "app/src/test/java/com/serwylo/lexica/FullUsGbTrieTest.java"
    (game / test).parent.mkdir(parents=True)
    (game / test).touch()
    assert "@Ignore" not in wordkiln("lexica", game, "-d", dictionary(game)).out
    shutil.rmtree(game.parent / "mine")
    shown = wordkiln("lexica", game, "-d", dictionary(game, ["qa", "aaa"], "en_US")).out
    assert f"testLoadingCompressedTries, in {test}" in shown and "@Ignore" in shown


def test_a_letter_that_the_class_cannot_score_is_refused_with_a_remedy(game):
    command = ["lexica", game, "-d", dictionary(game, ["zap"], "en_US"), "--write"]
    assert "American.java gives no points for p z" in wordkiln(*command).err
    assert files_of(game) == STAND_IN
    (game / CLASSES / "American.java").unlink()
    assert wordkiln(*command).status == 0
    assert 'put("z", 10)' in files_of(game)[f"{CLASSES}/American.java"]
    assert 'new Locale("en", "US")' in files_of(game)[f"{CLASSES}/American.java"]


def test_a_label_stays_text_and_can_be_changed(game):
    command = ["lexica", game, "-d", dictionary(game), "--write"]
    wordkiln(*command)
    assert f"{CLASSES}/LanguageSv.java" in files_of(game)
    wordkiln(*command, "--label", "<Finn's> & \\1")
    assert ElementTree.parse(game / LABELS.file).getroot()[1].text == "<Finn\\'s> & \\\\1"


@pytest.mark.parametrize(
    ("language", "label", "message"),
    [
        (SWEDISH, "English", "class English already"),
        (SWEDISH, "Language", "class Language already"),
        (SWEDISH, "two\nlines", "not one line"),
        (Language("en_us", TILES), "Mine", "would take the files of the game's en_US"),
    ],
)
def test_a_clash_changes_nothing(game, language, label, message):
    mine = dictionary(game, language=language)
    assert message in wordkiln("lexica", game, "-d", mine, "--label", label, "--write").err
    assert files_of(game) == STAND_IN


@pytest.mark.parametrize("file", [GRADLE.file, KOTLIN.file, LABELS.file])
@pytest.mark.parametrize("content", [None, "something else\n"])
def test_an_unrecognised_checkout_is_left_alone(game, file, content):
    (game / file).write_text(content) if content else (game / file).unlink()
    before = files_of(game)
    done = wordkiln("lexica", game, "-d", dictionary(game), "--write")
    assert (done.status, files_of(game)) == (2, before)
    assert file in done.err


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("javac"), reason="needs a Java compiler")
def test_the_class_compiles_and_shows_and_scores_its_tiles(game):
    wordkiln("lexica", game, "-d", dictionary(game), "--label", "Swedish", "--write")
    (game / CLASSES / "Language.java").write_text(LANGUAGE_JAVA, "utf-8")
    sources = [f"{CLASSES}/{name}.java" for name in ("Language", "Swedish")]
    subprocess.run(["javac", "-encoding", "UTF-8", "-d", "out", *sources], cwd=game, check=True)
    run = ["java", "-cp", "out", "com.serwylo.lexica.lang.Language"]
    assert subprocess.check_output(run, cwd=game).decode().split() == [
        *("A1", "Qu5", "ẞ7", "Å4", "sv", "sv")
    ]
