"""One browser and one server for all the tests of the page."""

import pytest

from tests.web.support import chromium, serving
from wordkiln.web.app import create_app


@pytest.fixture(scope="package")
def tab():
    """Opening a tab for each test would take longer than the tests do."""
    with chromium() as browser:
        page, faults = browser.new_page(), []
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "a status of" in line.text or faults.append(line.text))
        page.on("request", lambda sent: "//127.0.0.1:" in sent.url or faults.append(sent.url))
        yield page, faults


@pytest.fixture(scope="package")
def address(default_project):
    with serving(create_app(default_project / "build")) as address:
        yield address


@pytest.fixture
def page(tab):
    """A page that must raise no error, break no policy and fetch nothing from elsewhere."""
    page, faults = tab
    faults.clear()
    page.set_viewport_size({"width": 1280, "height": 720})
    yield page
    page.unroute_all()
    assert faults == []
