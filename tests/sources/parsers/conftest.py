import pytest

from tests.support import reading_of
from wordkiln.sources.entries import read_table


@pytest.fixture
def notes():
    """What the readers have told the maintainer."""
    return []


@pytest.fixture
def table(tmp_path, notes):
    def rows(content, name="list.txt", **settings):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        settings = {"path": str(tmp_path / name), **settings}
        return read_table(reading_of("mine", settings, notes=notes))

    return rows


@pytest.fixture
def read(table):
    return lambda *file, **settings: table(*file, **settings)["entry"].to_pylist()


@pytest.fixture
def facts(table):
    """Like {"cat": {"grade": 10}}, with only what is known."""

    def by_entry(*file, **settings):
        return {
            row.pop("entry"): {k: v for k, v in row.items() if v is not None and k[0] != "_"}
            for row in table(*file, **settings).to_pylist()
        }

    return by_entry
