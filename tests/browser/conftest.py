import pytest

from tests.browser.chromium import PHONE, Visitors, chromium
from tests.browser.tables import Table


@pytest.fixture(scope="session")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Makes people. A console error, CSP violation or request to another origin fails the test."""
    visitors = Visitors(browser, server)
    yield visitors
    visitors.close()
    assert visitors.faults == []


@pytest.fixture
def deal(visit):
    """Starts a match in a position, with Ada on a phone in seat 0. Gives her and the table."""
    tables = []

    def start(*hands, rules=None, size=PHONE, **setup):
        table = Table(visit("Ada", size), len(hands), **(rules or {}))
        tables.append(table)
        table.start()
        table.arrange(**{"hands": hands, "discard": "R5", "draw": "Y1 Y2 Y3 Y4 Y6 Y8", **setup})
        return table.host, table

    yield start
    for table in tables:
        table.close()
