import os
import shutil
import subprocess

import pytest

from tests.installed import families_of, forms_of, need
from tests.projects import build, words_of, write_project
from tests.support import reading_of
from wordkiln.errors import SourceError
from wordkiln.sources import aspell


@pytest.fixture(autouse=True)
def _german():
    need("aspell-de", program="aspell", file="/usr/lib/aspell/de_DE.multi")


def run_aspell(*arguments, text=""):
    command = ["aspell", "--encoding=utf-8", *arguments]
    return subprocess.run(
        command, input=text, capture_output=True, encoding="utf-8", check=True
    ).stdout


def wrap_aspell(folder, script):
    """A PATH on which `aspell` runs `script` before it becomes the real program."""
    folder.mkdir(exist_ok=True)
    (folder / "aspell").write_text(f'#!/bin/sh\n{script}\nexec {shutil.which("aspell")} "$@"\n')
    (folder / "aspell").chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "language", "words"),
    [("de_DE", "de", "Häuser Straße gelaufen"), ("fr_FR", "fr", "été mangeaient")],
)
def test_it_reads_what_the_two_commands_print(name, language, words):
    need(f"aspell-{language}", file=f"/usr/lib/aspell/{name}.multi")
    dump = run_aspell("-d", name, "dump", "master")
    expected = set(run_aspell("-l", language, "expand", text=dump).split())
    assert forms_of(aspell=name) == expected >= set(words.split())
    for limit in (4, 9):
        assert forms_of(limit, aspell=name) == {form for form in expected if len(form) <= limit}


def test_pruning_spares_forms_that_an_affix_shortens(tmp_path, monkeypatch):
    (tmp_path / "xx.dat").write_text(
        "name xx\ncharset iso-8859-1\nsoundslike none\naffix xx\naffix-compress true\n"
    )
    (tmp_path / "xx_affix.dat").write_text(
        "PFX R Y 1\nPFX R 0 re .\nSFX S Y 1\nSFX S ation e ation\nSFX L Y 1\nSFX L 0 ally .\n"
    )
    (tmp_path / "xx.multi").write_text("add xx.rws\n")
    monkeypatch.setenv("ASPELL_CONF", f"dict-dir {tmp_path}")
    run_aspell("-l", "xx", "create", "master", tmp_path / "xx.rws", text="citation/RSL\nnorm/L\n")
    assert forms_of(6, aspell="xx") == {"cite", "recite", "norm"}

    before = aspell.fingerprint(reading_of("list", {"aspell": "xx"}))
    run_aspell("-l", "xx", "create", "master", tmp_path / "xx.rws", text="norm/L\n")
    assert aspell.fingerprint(reading_of("list", {"aspell": "xx"})) != before
    assert "/" not in str(before)


@pytest.mark.slow
def test_stems_give_lemmas_and_change_no_form():
    families = families_of(8, aspell="de_DE")
    assert families.keys() == forms_of(8, aspell="de_DE")
    assert families["Tischen"] == (["Tisch"], True)
    assert families["Tisch"] == families["unklar"] == ([], False)
    assert families["unklare"] == (["unklar"], True)


def test_the_locale_and_the_name_make_no_difference(monkeypatch):
    expected = forms_of(4, aspell="de_DE")
    monkeypatch.setenv("LC_ALL", "tr_TR.ISO-8859-9")
    assert forms_of(4, aspell="deutsch") == expected
    assert "Bär" in expected


def test_another_region_is_read_with_a_note():
    request = reading_of("list", {"aspell": "de_LU"}, 3)
    assert any(aspell.read(request))
    assert request.notes == ["Aspell has no de_LU, so its de was read"]


@pytest.mark.parametrize("name", ["zz_ZZ", "zz"])
def test_a_missing_dictionary_gives_the_install_command(name):
    with pytest.raises(SourceError, match=r"it has .*de_DE.*apt install aspell aspell-zz`"):
        aspell.fingerprint(reading_of("list", {"aspell": name}))


@pytest.mark.parametrize("name", ["", "--help", "../aspell/de_DE", "de\0"])
def test_a_name_is_never_an_option_or_a_path(name):
    with pytest.raises(SourceError, match="has no dictionary"):
        aspell.fingerprint(reading_of("list", {"aspell": name}))


def test_a_missing_program_gives_the_install_command(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SourceError, match="apt install aspell aspell-pt-br`"):
        aspell.fingerprint(reading_of("list", {"aspell": "pt_BR"}))


def test_a_failure_part_way_is_no_success(tmp_path, monkeypatch):
    script = 'case "$*" in *expand) echo Haus; echo out of memory >&2; exit 1;; esac'
    monkeypatch.setenv("PATH", wrap_aspell(tmp_path, script))
    with pytest.raises(SourceError, match=r"expand` failed \(out of memory\)"):
        forms_of(aspell="de_DE")


@pytest.mark.slow
def test_an_upgrade_rebuilds(tmp_path):
    recipe = {"language": "de", "include": ["german"], "max_length": 4, "outputs": ["kwg"]}
    config = {"sources": {"german": {"aspell": "de_DE"}}, "dictionaries": {"short": recipe}}
    manifest = write_project(tmp_path, config) / "build/short/manifest.json"
    build(tmp_path)
    assert {"haus", "bär", "bar"} <= set(words_of(tmp_path, "short"))
    assert "9.99" not in manifest.read_text()
    script = '[ "$1" = --version ] && echo "Ispell 3.1.20 (but really Aspell 9.99)" && exit'
    build(tmp_path, PATH=wrap_aspell(tmp_path / "bin", script))
    assert '"aspell": "9.99"' in manifest.read_text()
