"""What a table costs to load, and what becomes of it in an upgrade."""

import shutil
from contextlib import closing
from pathlib import Path

import pytest
import unoproject_assets
from playwright.sync_api import expect

from game.engines.catalog import GAMES
from tests.browser.chromium import PHONE, Visitors
from tests.browser.tables import Table
from tests.browser.traffic import bytes_to_load, stranger_with_cookies
from tests.support.server import Server


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_table_is_light_at_first_and_nearly_free_on_a_return_visit(
    browser, visit, seat_table, game
):
    ada = visit("Ada", PHONE)
    seat_table(ada, game.max_seats, game=game.slug).start()
    with closing(stranger_with_cookies(browser, ada, language="zh-CN")) as profile:
        first, again = (bytes_to_load(profile, ada.page.url) for _ in range(2))
    assert sum(first.values()) < 200_000
    assert [address for address, size in again.items() if size] == [ada.page.url]
    assert sum(again.values()) < 8_000


def test_a_page_left_open_through_an_upgrade_plays_on_with_the_new_scripts(browser, tmp_path):
    upgrade = tmp_path / "unoproject_assets"
    shutil.copytree(Path(unoproject_assets.__file__).parent, upgrade)
    with (upgrade / "static/vendor/lit-html/lit-html.js").open("a") as script:
        script.write("\ndocument.body.dataset.upgraded = 'yes';")

    with Server(RATE_LIMITS="off") as server:
        visit = Visitors(browser, server)
        ada = visit("Ada", PHONE)
        with closing(Table(ada)) as table:
            table.start()
            table.arrange(hands=["R1 B3", "G1 G2"], discard="R5")
        server.stop()
        server.env["PYTHONPATH"] = tmp_path
        server.start()
        expect(ada.page.locator("body")).to_have_attribute("data-upgraded", "yes")
        ada.expect_hand("R1 B3")
        assert [fault for fault in visit.close() if "WebSocket" not in fault] == []
