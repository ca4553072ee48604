"""A running server and a browser, for the tests of the page and the examples."""

import shutil
import threading
from contextlib import contextmanager

import pytest
from werkzeug.serving import make_server

QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def serving(app):
    """Yield the address of a WSGI application on loopback."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=[0.01])
    thread.start()
    try:
        yield f"http://127.0.0.1:{server.port}/"
    finally:
        server.shutdown()
        thread.join()


@contextmanager
def chromium():
    playwright = pytest.importorskip("playwright.sync_api")
    if not (program := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        playwright.expect.set_options(timeout=20_000)
        yield driver.chromium.launch(executable_path=program, args=QUIET)


def shown(page, selector):
    """What a selector finds in the open tab."""
    return page.locator(f"section:not([hidden]) {selector}")
