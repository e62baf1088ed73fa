from contextlib import ExitStack, closing

import pytest

from tests.browser.arena import Fighter
from tests.browser.chromium import DESKTOP, PHONE, Visitors, chromium
from tests.browser.line import Line
from tests.browser.tables import Table
from tests.support.client import Guest


@pytest.fixture(scope="session")
def browser():
    # A test's page is gone before the optimizing compiler has paid for itself.
    with chromium("--js-flags=--max-optimized-bytecode-size=0") as running:
        yield running


@pytest.fixture(scope="session")
def visitors(browser, server):
    return Visitors(browser, server)


@pytest.fixture
def visit(visitors):
    """Makes people. A console error, CSP violation or request to another origin fails the test."""
    yield visitors
    assert visitors.dismiss() == []


@pytest.fixture
def seat_table():
    """Makes a `Table`, and closes its sockets after the test."""
    with ExitStack() as tables:
        yield lambda *people, **settings: tables.enter_context(closing(Table(*people, **settings)))


@pytest.fixture
def tapped(visit, deal):
    """A match at Ada's turn, with her page's sockets running through a `Line`."""
    ada = visit("Ada", PHONE)
    line = Line(ada.page)
    _, table = deal("R1 R2 B3", "R6 G1 G2", host=ada)
    return ada, table, line


@pytest.fixture
def open_arena(server):
    """Gives the address of a new arena with these rules. Its host never comes."""
    return lambda **rules: f"/r/{Guest(server, 'Hana').create_room('arena', rules=rules)}"


@pytest.fixture
def in_lobby(visit, open_arena):
    """Puts Ada in an arena that waits for more players, with her socket on a `Line`."""

    def enter(size=DESKTOP, query=""):
        ada = Fighter.of(visit("Ada", size))
        line = Line(ada.page)
        return ada.enter(open_arena(min_players=3) + query), line

    return enter


@pytest.fixture
def deal(visit, seat_table):
    """Starts a match in a position, with Ada on a phone in seat 0. Gives her and the table."""

    def start(*hands, rules=None, size=PHONE, host=None, **setup):
        table = seat_table(host or visit("Ada", size), len(hands), **(rules or {}))
        table.start()
        usual = {"hands": list(hands), "discard": "R5", "draw": "Y1 Y2 Y3 Y4 Y6 Y8"}
        table.arrange(**usual | setup)
        return table.host, table

    return start
