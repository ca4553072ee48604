"""The user's cache folder, for files that can be made or fetched again."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("WORDKILN_CACHE") or platformdirs.user_cache_path("wordkiln"))
