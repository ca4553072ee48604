import pytest

from tests.puzzles.support import build


@pytest.fixture(scope="session")
def made_up(tmp_path_factory):
    return build(tmp_path_factory.mktemp("build") / "made-up")
