"""Where Wordkiln keeps what it can make or fetch again. Never in the installation."""

import os
from pathlib import Path

import platformdirs


def cache_folder() -> Path:
    return Path(os.environ.get("WORDKILN_CACHE") or platformdirs.user_cache_path("wordkiln"))
