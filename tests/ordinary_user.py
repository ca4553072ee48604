"""Root ignores permissions, so a test of them must not run as root."""

import os
from contextlib import chdir, contextmanager

NOBODY = 65534


@contextmanager
def as_ordinary_user(folder):
    """Work in `folder` as its owner. Use relative paths, as its parents may be closed."""
    with chdir(folder):
        if os.geteuid():
            yield
            return
        for path in [folder, *folder.rglob("*")]:
            os.chown(path, NOBODY, -1)
        os.seteuid(NOBODY)
        try:
            yield
        finally:
            os.seteuid(0)
