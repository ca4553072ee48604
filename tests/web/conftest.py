"""One browser and one server for all the tests of the page."""

import pytest

from tests.web.support import chromium, serving
from wordkiln.web.app import create_app


@pytest.fixture(scope="package")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="package")
def address(default_project):
    with serving(create_app(default_project / "build")) as address:
        yield address


@pytest.fixture
def page(browser):
    """A page that must raise no error, break no policy and fetch nothing from elsewhere."""
    page, faults, fetched = browser.new_page(), [], []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda line: "a status of" in line.text or faults.append(line.text))
    page.on("request", lambda request: fetched.append(request.url))
    yield page
    page.close()
    assert faults == []
    assert all(url.startswith("http://127.0.0.1:") for url in fetched)
