"""Swapping a dictionary's folder loses nothing, and no reader sees half of it."""

import stat
import subprocess
from pathlib import Path

import pytest

from tests.ordinary_user import as_ordinary_user
from tests.projects import snapshot
from tests.support import make_build, reseal
from wordkiln.errors import BuildError
from wordkiln.formats import graph, wordlist
from wordkiln.formats.manifest import Build, consistently
from wordkiln.release import publish


def test_a_reader_never_mixes_two_builds(tmp_path):
    folder, versions = tmp_path / "game", (["cat"], ["dog", "emu"])
    make_build(folder, versions[0], outputs=["kwg"])
    reads = []

    def read_across_a_rebuild(build):
        words = wordlist.read(build)
        if len(reads) < 3:
            with publish.publishing(folder) as staged:
                make_build(staged, versions[1 - len(reads) % 2], outputs=["kwg"])
        reads.append(words)
        return words, graph.read(build).find([4, 15, 7]) is not None

    assert consistently(folder, read_across_a_rebuild) == (["dog", "emu"], True)
    assert len(reads) == 4


def test_publishing_where_folders_cannot_be_swapped(tmp_path, monkeypatch):
    monkeypatch.setattr(publish, "_exchange", lambda one, other: False)
    folder = make_build(tmp_path / "game", ["cat"], outputs=[])
    with publish.publishing(folder) as staged:
        make_build(staged, ["dog"], outputs=[])
    assert list(tmp_path.iterdir()) == [folder]
    folder.rename(tmp_path / ".game.previous")  # as a kill between the two renames leaves it
    publish.recover(tmp_path)
    assert wordlist.read(Build.open(folder)) == ["dog"]


def republish(folder):
    with publish.publishing(folder) as staged:
        make_build(staged, ["dog"], outputs=[])


@pytest.mark.parametrize("names", [["thesis.tex"], ["words.txt"], ["words.txt", "notes.md"]])
def test_somebody_elses_folder_is_not_replaced(tmp_path, names):
    for name in names:
        (tmp_path / name).write_text("years of work")
    with pytest.raises(BuildError, match="is no built dictionary"):
        republish(tmp_path)
    assert snapshot(tmp_path) == dict.fromkeys(names, b"years of work")


@pytest.mark.parametrize("manifest", ["sound", "edited", "deleted"])
def test_a_users_file_in_a_dictionary_is_not_deleted(tmp_path, manifest):
    folder = make_build(tmp_path / "game", ["cat"], outputs=[])
    (folder / "statistics.json").write_text("{}")
    reseal(folder)
    if manifest == "edited":
        text = (folder / "manifest.json").read_text()
        (folder / "manifest.json").write_text(text.replace("hidden.txt", "notes.txt"))
    elif manifest == "deleted":
        (folder / "manifest.json").unlink()
    (folder / "notes.txt").write_text("mine")
    with pytest.raises(BuildError, match=r"notes\.txt .* move it out"):
        republish(folder)
    (folder / "notes.txt").rename(tmp_path / "notes.txt")
    with publish.publishing(folder) as staged:
        (make_build(staged, ["dog"], outputs=[]) / "statistics.json").write_text("{}")
    assert (folder / "words.txt").read_text() == "dog\n"


def test_a_dotted_file_stays_through_a_rebuild(tmp_path):
    folder = make_build(tmp_path / "game", ["cat"], outputs=[])
    (folder / ".htaccess").write_text("mine")
    republish(folder)
    assert [(folder / name).read_text() for name in ("words.txt", ".htaccess")] == ["dog\n", "mine"]


def test_a_link_to_an_apps_folder_stays_a_link(tmp_path):
    (tmp_path / "game").symlink_to(make_build(tmp_path / "app/words", ["cat"], outputs=[]))
    with publish.publishing(tmp_path / "game") as staged:
        make_build(staged, ["dog"], outputs=[])
    assert (tmp_path / "game").is_symlink()
    assert (tmp_path / "app/words/words.txt").read_text() == "dog\n"


def test_a_repository_in_a_dictionary_and_the_folders_mode_are_kept(tmp_path):
    folder = make_build(tmp_path / "game", ["cat"], outputs=[])
    git = ["git", "-C", folder, "-c", "user.name=a", "-c", "user.email=a@example.com"]
    for command in (["init"], ["add", "."], ["commit", "-m", "Cat"], ["gc"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    folder.chmod(0o750)

    def modes():
        return {path: path.stat().st_mode for path in [folder, *(folder / ".git").rglob("*")]}

    before = modes()
    republish(folder)
    assert modes() == before
    assert subprocess.check_output([*git, "show", "HEAD:words.txt"]) == b"cat\n"


def test_a_read_only_dictionary_is_replaced_again_and_again(tmp_path):
    folder = make_build(tmp_path / "game", ["cat"], outputs=[])
    (folder / ".well-known").mkdir()
    (folder / ".well-known/note").write_text("mine")
    subprocess.run(["chmod", "-R", "a-w", folder], check=True)
    with as_ordinary_user(tmp_path):
        for _ in range(2):
            republish(Path("game"))
    assert list(tmp_path.iterdir()) == [folder]
    assert [(folder / n).read_text() for n in ("words.txt", ".well-known/note")] == [
        "dog\n",
        "mine",
    ]
    assert stat.S_IMODE(folder.stat().st_mode) == 0o555
