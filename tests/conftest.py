import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of published lists and responses, which may not be redistributed."""
    if not (folder := os.environ.get("WORDKILN_SHARED")):
        pytest.skip("WORDKILN_SHARED does not name the folder of published lists")
    return Path(folder).resolve()
