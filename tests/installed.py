"""Debian's dictionaries, and reading a source without a build."""

import os
import shutil
from importlib import import_module
from pathlib import Path

import pytest

from tests.support import reading_of
from wordkiln.config.source import KINDS
from wordkiln.sources.entries import read_table


def need(package, *, program=None, file=None):
    """Skip where a package is missing, except under .ci/run, which installs them all."""
    if (program and not shutil.which(program)) or (file and not Path(file).exists()):
        stop = pytest.fail if os.environ.get("WORDKILN_NEEDS_PACKAGES") else pytest.skip
        stop(f"the package {package} is not installed")


def forms_of(max_letters=None, **settings):
    request = reading_of("list", {key: str(value) for key, value in settings.items()}, max_letters)
    batches = import_module(KINDS[request.source.kind]).read(request)
    return {form for batch in batches for form in batch}


def facts_of(max_letters=None, language_code=None, **settings):
    """Each entry's row."""
    request = reading_of(
        "list", settings, max_letters, with_stems=True, language_code=language_code
    )
    return {row["entry"]: row for row in read_table(request).to_pylist()}


def families_of(max_letters=None, **settings):
    rows = facts_of(max_letters, **{key: str(value) for key, value in settings.items()})
    return {entry: (row["lemmas"], row["inflected"]) for entry, row in rows.items()}
