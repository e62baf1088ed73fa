from pathlib import Path

import pytest

from tests.browser.chromium import Visitors

STUDIO = Path(__file__).with_name("studio.js").read_text(encoding="utf-8")


@pytest.fixture(scope="package")
def page(browser, server):
    """The arena's page with its modules and constants, but without its own program running."""
    visitors = Visitors(browser, server)
    page = visitors().page
    page.route("**/arena/main.*", lambda route: route.fulfill(content_type="text/javascript"))
    page.goto("/arena/?quality=low")
    page.evaluate(STUDIO)
    yield page
    assert visitors.close() == []


@pytest.fixture
def run(page):
    return lambda body, given=None: page.evaluate(f"async (given) => {{ {body} }}", given)
