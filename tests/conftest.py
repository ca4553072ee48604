import os
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import settings

from tests.projects import build
from tests.support import wordkiln

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")

# The fixtures that run a real build or a browser, or read large lists.
SLOW_FIXTURES = {"built_once", "tab", "served", "shared"}


@pytest.hookimpl(tryfirst=True)  # before -m selects by the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """On a slow machine, lines of progress would turn up where a test expects no warning."""
    monkeypatch.setattr("wordkiln.progress.QUIET_SECONDS", float("inf"))


@pytest.fixture(scope="session")
def shared():
    """The folder of published lists and responses, which may not be redistributed."""
    if not (folder := os.environ.get("WORDKILN_SHARED")):
        pytest.skip("WORDKILN_SHARED does not name the folder of published lists")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def built_once(tmp_path_factory):
    """Make a project once for all of pytest-xdist's workers."""
    root = tmp_path_factory.getbasetemp()
    root = root.parent if "PYTEST_XDIST_WORKER" in os.environ else root

    def project(name, make):
        with FileLock(root / f"{name}.lock"):
            if not (root / f"{name}.done").exists():
                make(root / name)
                (root / f"{name}.done").touch()
        return root / name

    return project


@pytest.fixture(scope="session")
def default_project(built_once):
    """A folder in which the default project is built. Tests must not change it."""

    def make(folder):
        assert wordkiln("init", folder).status == 0
        build(folder)

    return built_once("default", make)


@pytest.fixture(scope="session")
def upstream_project(built_once, shared):
    """The same for config/upstream.yaml."""

    def make(folder):
        assert wordkiln("init", folder).status == 0
        mirror = shared / "upstream"
        assert mirror.is_dir(), "without the mirror, the build would go to the real addresses"
        build(folder, "--configfile", "config/upstream.yaml", WORDKILN_MIRROR=str(mirror))

    return built_once("upstream", make)
