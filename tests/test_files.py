"""Replacing a file changes its content and nothing else."""

import os
from pathlib import Path

import pytest

from tests.ordinary_user import NOBODY, as_ordinary_user
from tests.projects import write_project
from tests.support import wordkiln
from wordkiln.files import write_text

needs_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


def permissions(path):
    status = path.stat()
    return status.st_mode, status.st_uid, status.st_gid


def make_private(path):
    path.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(path, NOBODY, NOBODY)
    return permissions(path)


def test_a_rewritten_file_keeps_its_mode_and_owner(tmp_path):
    write_text(calendar := tmp_path / "bee.json", "old")
    before = make_private(calendar)
    write_text(calendar, "new")
    assert (calendar.read_text(), permissions(calendar)) == ("new", before)


def test_add_keeps_the_mode_and_owner_of_its_list(tmp_path, monkeypatch):
    recipe = {"language": "en", "include": ["pets"], "allow": ["add"]}
    monkeypatch.chdir(
        write_project(tmp_path, {"dictionaries": {"g": recipe}}, pets="cat", add="emu")
    )
    before = make_private(listed := tmp_path / "raw/add.txt")
    assert wordkiln("add", "sheepish").status == 0
    assert "sheepish" in listed.read_text().split()
    assert permissions(listed) == before


@needs_root
def test_a_colleagues_file_stays_theirs(tmp_path):
    (shared := tmp_path / "add.txt").write_text("a longer text")
    shared.chmod(0o666)
    with as_ordinary_user(tmp_path):
        os.seteuid(0)
        os.chown(shared, NOBODY - 1, -1)
        before = permissions(shared)
        os.seteuid(NOBODY)
        write_text(Path("add.txt"), "new")
    assert (shared.read_text(), permissions(shared)) == ("new", before)
    assert list(tmp_path.iterdir()) == [shared]
